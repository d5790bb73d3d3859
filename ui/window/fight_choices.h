#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace buffsmith {

/// The tool bar's scenario, variant, seed and baseline.
class FightChoices : public QWidget {
    Q_OBJECT

public:
    explicit FightChoices(Workbench& workbench, QWidget* parent = nullptr);

private:
    void refresh();

    Workbench& m_workbench;
    QComboBox* m_scenario;
    QComboBox* m_variant;
    QSpinBox* m_seed;
    QToolButton* m_pin;
};

} // namespace buffsmith
