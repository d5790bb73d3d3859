#pragma once

#include "ui/document/background_job.h"
#include "ui/editors/draft.h"

#include <QFrame>
#include <QTimer>

class QScrollArea;
class QToolButton;

namespace buffsmith {

class Editor;
class EntryPage;
struct RuleSet;

/// The middle column: the page of whatever is selected. A selection deep inside an entry is unfolded and focused.
class EntryEditor : public QFrame {
    Q_OBJECT

public:
    EntryEditor(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);
    ~EntryEditor() override;

    /// Puts text that is still being typed into the design. Clicks, shortcuts and closing do so by themselves.
    void commitTyping();
    /// Whether the values at the time cursor are still being worked out.
    bool isBusy() const { return m_valuesJob.isRunning() || m_refreshSoon.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    /// Null if the page has none with the focus.
    Editor* focusedEditor() const;
    void followSelection();
    void followDesign();
    void showPage(const std::string& path);
    void showNewPage(const std::string& path);
    void orderTabStops();
    void showPlace(const std::string& path);
    void reveal(const std::string& place);
    void requestValues();

    Draft m_draft;
    QToolButton* m_back;
    QScrollArea* m_scroller;
    EntryPage* m_page = nullptr;
    /// The place from which a link on a page led to this one.
    std::string m_cameFrom;
    QTimer m_refreshSoon;

    /// What the values were last asked for: rules, seed, fight, time and page.
    std::tuple<std::shared_ptr<const RuleSet>, std::uint64_t, std::uint64_t, double, std::string> m_asked;
    BackgroundJob m_valuesJob;
};

} // namespace buffsmith
