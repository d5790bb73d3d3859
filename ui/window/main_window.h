#pragma once

#include "ui/document/runner.h"

#include <QMainWindow>

namespace buffsmith {

/// The library, the editor and the results, side by side.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Runner& runner() { return m_runner; }
    void open(const QString& file);

private:
    Workbench m_workbench;
    Runner m_runner{m_workbench};
};

} // namespace buffsmith
