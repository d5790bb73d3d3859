#pragma once

#include "ui/document/runner.h"

#include <QSplitter>

namespace buffsmith {

class EntryEditor;
class Library;
class ParamPanel;
class ProblemList;
class ResultsPanel;

/// The three columns: library and sliders, editor and problems, results. Their sizes are remembered.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    Workspace(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);

    Library& library() const { return *m_library; }
    ProblemList& problems() const { return *m_problems; }
    ResultsPanel& results() const { return *m_results; }

    /// Puts what is still being typed into the design.
    void commitTyping();
    /// Moves the keyboard to the next panel.
    void focusNextPanel();
    void resetLayout();

private:
    QSplitter* addColumn(QWidget* top, QWidget* bottom);

    Library* m_library;
    ParamPanel* m_params;
    EntryEditor* m_editor;
    ProblemList* m_problems;
    ResultsPanel* m_results;
    QSplitter* m_left;
    QSplitter* m_middle;
};

} // namespace buffsmith
