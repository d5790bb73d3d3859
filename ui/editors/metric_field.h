#pragma once

#include "engine/design/metric_name.h"
#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

namespace buffsmith {

/// A check's metric, as whose it is, what is measured, and of which origin, adjustment or effect.
class MetricField : public Editor {
    Q_OBJECT

public:
    MetricField(Draft& draft, std::string path);

protected:
    void sync() override;

private:
    MetricName metric() const;
    Dropdown::Choices subjects() const;
    Dropdown::Choices parts(Measure measure) const;
    void chooseMeasure(const std::string& name);
    void change(std::string MetricName::* piece, const std::string& name);

    Dropdown* m_measure;
    Dropdown* m_part;
    Dropdown* m_subject;
};

} // namespace buffsmith
