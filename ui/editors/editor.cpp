#include "ui/editors/editor.h"

#include "engine/design/path.h"
#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/editors/parts.h"

#include <QScrollArea>
#include <QTimer>

namespace buffsmith {
namespace {

void collectEditors(const QWidget* parent, std::vector<Editor*>& found) {
    for (QObject* child : parent->children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (!widget || isFoldedAway(*widget)) continue;
        if (auto* editor = qobject_cast<Editor*>(widget)) {
            found.push_back(editor);
        } else {
            collectEditors(widget, found);
        }
    }
}

std::vector<Editor*> editorsRightInside(const QWidget* parent) {
    std::vector<Editor*> found;
    collectEditors(parent, found);
    return found;
}

} // namespace

Editor::Editor(Draft& draft, std::string path) : m_draft(draft), m_path(std::move(path)) {
    setObjectName(toQt(m_path));
}

void Editor::refresh() {
    if (m_isRetired) return;
    sync();
    for (Editor* editor : editorsRightInside(this)) editor->refresh();
}

Editor* Editor::reveal(const std::string& place) {
    unfold(place);
    refresh();
    Editor* closest = this;
    for (Editor* editor : editorsRightInside(this)) {
        if (!isWithin(place, editor->path())) continue;
        Editor* inner = editor->reveal(place);
        const bool takesFocusInstead = inner->path() == closest->path() && !closest->focusProxy();
        if (inner->path().size() > closest->path().size() || takesFocusInstead) closest = inner;
        // A page may hold a second editor of the place, which can stay folded.
        if (closest->path() == place && closest->focusProxy()) break;
    }
    return closest;
}

void Editor::retire(QWidget* widget) {
    for (Editor* editor : widget->findChildren<Editor*>()) editor->m_isRetired = true;
    if (auto* editor = qobject_cast<Editor*>(widget)) editor->m_isRetired = true;
    // Left to Qt, the focus would go on to a neighbour that is not up to date yet.
    if (widget->isAncestorOf(widget->window()->focusWidget())) widget->parentWidget()->setFocus();
    widget->hide();
    widget->deleteLater();
}

void Editor::scrollTo(QWidget* widget) {
    // Each level of nested layouts settles in a turn of its own.
    constexpr std::chrono::milliseconds settling(30);
    constexpr int margin = 120;
    QTimer::singleShot(settling, widget, [widget] {
        if (auto* scroller = enclosing<QScrollArea>(widget)) scroller->ensureWidgetVisible(widget, 0, margin);
    });
}

const Value& Editor::value() const {
    return valueAt(m_draft.design(), m_path);
}

std::string Editor::pathOf(std::string_view step) const {
    return pathInside(m_path, step);
}

void Editor::setValue(const Value& changed, bool isGesture) {
    if (!m_isRetired) m_draft.set(m_path, changed, isGesture);
}

} // namespace buffsmith
