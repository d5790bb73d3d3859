#pragma once

#include "ui/window/param_slider.h"

#include <QFrame>

class QVBoxLayout;

namespace buffsmith {

/// A slider for each param.
class ParamPanel : public QFrame {
    Q_OBJECT

public:
    explicit ParamPanel(Workbench& workbench, QWidget* parent = nullptr);

    void commitTyping();

private:
    void followDesign();

    Workbench& m_workbench;
    QLabel* m_hint;
    QVBoxLayout* m_column;
    std::vector<ParamSlider*> m_sliders;
    /// The params, and the chosen variant.
    Value::List m_shown;
};

} // namespace buffsmith
