#pragma once

#include "ui/editors/draft.h"

#include <QFrame>
#include <optional>

namespace buffsmith {

/// A widget that shows and changes one place in a design. Its path counts list items by index, so a rename leaves it
/// standing. It keeps no copy of the design: `refresh` brings it up to date, and reuses its widgets.
class Editor : public QFrame {
    Q_OBJECT

public:
    Editor(Draft& draft, std::string path);

    const std::string& path() const { return m_path; }

    /// Updates it and the editors inside it that are not folded away.
    void refresh();
    /// Unfolds the way to the place, and gives the editor that comes closest to it.
    Editor* reveal(const std::string& place);
    /// Puts text that is still being typed into the design.
    virtual void commitTyping() {}

    /// Hides the widget and deletes it once its events are over. Its editors change nothing more.
    static void retire(QWidget* widget);
    /// Scrolls the page until the widget and some of what is around it can be seen.
    static void scrollTo(QWidget* widget);

protected:
    virtual void sync() {}
    virtual void unfold(const std::string&) {}

    Draft& draft() const { return m_draft; }
    const Value& value() const;
    std::string pathOf(std::string_view step) const;
    std::string pathOf(std::size_t index) const { return pathOf(std::to_string(index)); }
    bool isRetired() const { return m_isRetired; }
    /// Null removes it. Changes with `isGesture` merge into one step to undo, until the gesture is ended.
    void setValue(const Value& changed, bool isGesture = false);

private:
    Draft& m_draft;
    std::string m_path;
    bool m_isRetired = false;
};

} // namespace buffsmith
