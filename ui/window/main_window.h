#pragma once

#include "ui/document/workbench.h"

#include <QMainWindow>

namespace buffsmith {

/// The library, the editor and the results, side by side.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    void open(const QString& file);

private:
    Workbench m_workbench;
};

} // namespace buffsmith
