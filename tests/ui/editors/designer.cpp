#include "tests/ui/editors/designer.h"

#include "engine/edit/item_path.h"
#include "ui/document/entry_mime.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/entry_editor.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/entry_page.h"
#include "ui/editors/formula_field.h"
#include "ui/window/library_delegate.h"
#include "ui/window/library_tree.h"

#include <QTest>
#include <QtWidgets>

namespace buffsmith::test {

Designer::Designer(const Value& design) {
    m_window.runner().setFightLimit(1);
    m_window.workbench().document().reset(design);
    m_window.workbench().select("units.0");
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window)) throw std::runtime_error("the window did not open");
}

void Designer::settle() {
    QTest::qWait(1);
    const auto* editor = m_window.findChild<EntryEditor*>();
    if (!QTest::qWaitFor([&] { return !m_window.runner().isBusy() && !editor->isBusy(); }, 60'000))
        throw std::runtime_error("the window stays busy");
}

double Designer::mean(std::string_view metric) {
    settle();
    if (!m_window.runner().isCurrent()) throw DesignError(m_window.runner().problems());
    const Results& results = *m_window.runner().results();
    return results.batch().summary(results.rules->findMetric(metric)).mean;
}

QString Designer::nameOfPlace(std::string_view path) {
    return toQt(pathByIndex(design(), path));
}

QWidget* Designer::page() {
    return find<EntryPage>(&m_window, [](EntryPage*) { return true; }, "a page");
}

Editor* Designer::part(const QString& name) {
    return find<Editor>(nullptr, [&](Editor* each) { return each->accessibleName() == name; }, name);
}

QAbstractButton* Designer::button(const QString& text, const QWidget* inside) {
    return find<QAbstractButton>(
        inside, [&](QAbstractButton* each) { return each->text() == text || each->objectName() == text; }, text);
}

QWidget* Designer::box(std::string_view path) {
    return editor<TypedField>(path)->focusProxy();
}

QString Designer::shown(const QWidget* inside) {
    settle();
    QStringList texts;
    for (const QLabel* label : visible<QLabel>(inside ? inside : page())) texts.append(label->text());
    return texts.join('|');
}

void Designer::clickInLibrary(const QModelIndex& row, bool isOnPlus) {
    ++m_steps;
    returnToWindow();
    auto* library = m_window.findChild<LibraryTree*>();
    library->scrollTo(row);
    const QRect area = library->visualRect(row);
    QTest::mouseClick(library->viewport(), Qt::LeftButton, {},
                      (isOnPlus ? LibraryDelegate::plusIn(area) : area).center());
}

void Designer::open(std::string_view path) {
    auto* library = m_window.findChild<LibraryTree*>();
    const QModelIndex row = library->entries().indexOf(path);
    if (!library->isExpanded(row.parent())) clickInLibrary(row.parent(), false);
    clickInLibrary(row, false);
}

void Designer::create(std::string_view list, const QString& name) {
    const LibraryModel& entries = m_window.findChild<LibraryTree*>()->entries();
    for (int row = 1; row < entries.rowCount(); ++row)
        if (entries.listAt(entries.index(row, 0))->name == list) clickInLibrary(entries.index(row, 0), true);
    type(name);
    QCoreApplication::processEvents();
}

void Designer::returnToWindow() {
    QCoreApplication::processEvents();
    // Without a screen, a menu that has closed does not hand the keyboard back.
    if (QApplication::activePopupWidget() || QGuiApplication::focusWindow() == m_window.windowHandle()) return;
    m_window.activateWindow();
    QCoreApplication::processEvents();
}

void Designer::click(QWidget* widget) {
    ++m_steps;
    returnToWindow();
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) widget = area->viewport();
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(7, widget->height() / 2));
}

void Designer::press(const QString& text, const QWidget* inside) {
    click(button(text, inside));
}

void Designer::pick(const QString& item) {
    ++m_steps;
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text() != item || !action->isEnabled()) continue;
        menu->setActiveAction(action);
        if (!action->menu() || !action->menu()->isVisible()) QTest::keyClick(menu, Qt::Key_Return);
        return;
    }
    throw std::runtime_error("no open menu offers " + item.toStdString());
}

void Designer::add(std::string_view path, const QString& item) {
    press("add", editor(path));
    pick(item);
}

void Designer::choose(QComboBox* dropdown, const QString& item) {
    click(dropdown);
    ++m_steps;
    const int row = dropdown->findText(item);
    if (row < 0) throw std::runtime_error("the drop-down does not offer " + item.toStdString());
    QTest::keyClick(dropdown->view(), Qt::Key_Home);
    for (int passed = 0; passed < row; ++passed) QTest::keyClick(dropdown->view(), Qt::Key_Down);
    QTest::keyClick(dropdown->view(), Qt::Key_Return);
}

void Designer::choose(std::string_view path, const QString& item) {
    choose(editor(path)->findChild<QComboBox*>(), item);
}

void Designer::more(std::string_view path) {
    click(editor<EntryForm>(path)->findChild<QAbstractButton*>("more", Qt::FindDirectChildrenOnly));
}

void Designer::keys(const QString& text) {
    for (const QChar sign : text) {
        const auto code = static_cast<Qt::Key>(sign.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, m_window.focusWidget(), code, QString(sign), {});
    }
}

void Designer::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    returnToWindow();
    QTest::keyClick(m_window.focusWidget(), key, modifiers);
}

void Designer::type(const QString& text) {
    ++m_steps;
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    keys(text);
    key(Qt::Key_Return);
}

void Designer::type(std::string_view path, const QString& text) {
    click(box(path));
    type(text);
}

void Designer::drop(std::string_view path, QWidget* onto, QPoint at) {
    QMimeData dragged;
    dragged.setData(entryMimeType, toQt(path).toUtf8());
    const QPoint point = onto->mapTo(&m_window, at);
    QDragEnterEvent enter(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    if (enter.isAccepted()) QApplication::sendEvent(m_window.windowHandle(), &release);
}

void Designer::drag(QWidget* handle, QWidget* onto, int y) {
    settle();
    m_window.findChild<EntryEditor*>()->findChild<QScrollArea*>()->ensureWidgetVisible(handle);
    const QPoint from = handle->mapTo(&m_window, handle->rect().center());
    const QPoint to(from.x(), onto->mapTo(&m_window, QPoint(0, y)).y());
    QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(m_window.windowHandle(), to);
    QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, to);
}

} // namespace buffsmith::test
