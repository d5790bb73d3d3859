#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;

namespace buffsmith {

/// One param: its value to type, and its slider. If the chosen variant sets the param, that is the value it changes.
class ParamSlider : public QWidget {
    Q_OBJECT

public:
    ParamSlider(Workbench& workbench, std::size_t place, QWidget* parent = nullptr);

    void refresh();
    void commitTyping();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Value& param() const { return m_workbench.design()["params"].at(m_place); }
    const Value& changesOfVariant() const;
    /// Its path in the chosen variant's changes; empty if that leaves it alone.
    std::string keyInVariant() const;
    double value() const;
    void setValue(double value, const QString& gesture);
    void fitRange();
    void showTitle();

    Workbench& m_workbench;
    std::size_t m_place;
    QLabel* m_title;
    QLineEdit* m_number;
    QSlider* m_slider;
    /// What the range was made for: the param without its value.
    Value m_shape;
    double m_low = 0;
    double m_high = 0;
    double m_step = 1;
};

} // namespace buffsmith
