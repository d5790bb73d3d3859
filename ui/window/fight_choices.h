#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace buffsmith {

/// The tool bar's scenario, variant and seed.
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
};

} // namespace buffsmith
