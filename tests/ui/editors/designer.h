#pragma once

#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/editors/editor.h"
#include "ui/window/main_window.h"

#include <gmock/gmock.h>

#include <QCoreApplication>

class QAbstractButton;
class QComboBox;

namespace buffsmith::test {

/// Works the real window with mouse and keys, and counts the clicks and typed values. What it cannot find, it throws.
class Designer {
public:
    explicit Designer(const Value& design);

    MainWindow& window() { return m_window; }
    const Value& design() { return m_window.workbench().design(); }
    const Value& at(std::string_view path) { return valueAt(design(), path); }
    int steps() const { return m_steps; }

    /// Waits for the fights, and for the values at the cursor.
    void settle();
    double mean(std::string_view metric);

    /// The widgets of the class that can be seen, in the order in which they were made.
    template <typename Widget>
    static QList<Widget*> visible(const QWidget* inside) {
        QList<Widget*> found = inside->findChildren<Widget*>();
        found.removeIf([](const Widget* each) { return !each->isVisible(); });
        return found;
    }

    template <typename Widget>
    Widget* find(const QWidget* inside, const std::function<bool(Widget*)>& fits, const QString& what) {
        QCoreApplication::processEvents();
        for (Widget* each : visible<Widget>(inside ? inside : page()))
            if (fits(each)) return each;
        throw std::runtime_error("the page does not show " + what.toStdString());
    }

    /// The outermost editor of the place, unless the class asks for one further in.
    template <typename Widget = Editor>
    Widget* editor(std::string_view path) {
        const QString name = nameOfPlace(path);
        return find<Widget>(nullptr, [&](Widget* each) { return each->objectName() == name; }, name);
    }

    QWidget* page();
    /// By its name for a screen reader: a stat's row, a column of adjustments.
    Editor* part(const QString& name);
    /// By its text or its object name.
    QAbstractButton* button(const QString& text, const QWidget* inside = nullptr);
    /// The box in which the place's text is typed.
    QWidget* box(std::string_view path);
    /// All the text that labels show.
    QString shown(const QWidget* inside = nullptr);

    // In the library.
    void open(std::string_view path);
    void create(std::string_view list, const QString& name);

    void click(QWidget* widget);
    void press(const QString& text, const QWidget* inside = nullptr);
    /// In the open menu.
    void pick(const QString& item);
    /// With the + of the list at the path.
    void add(std::string_view path, const QString& item);
    void choose(QComboBox* dropdown, const QString& item);
    void choose(std::string_view path, const QString& item);
    /// Opens the folded fields of the entry at the path.
    void more(std::string_view path);
    /// Where the focus is, without confirming.
    void keys(const QString& text);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Where the focus is, and then Enter.
    void type(const QString& text);
    void type(std::string_view path, const QString& text);
    /// An entry from the library.
    void drop(std::string_view path, QWidget* onto, QPoint at);
    /// With the mouse, from the middle of the one widget to that height in the other.
    void drag(QWidget* handle, QWidget* onto, int y);

private:
    void returnToWindow();
    void clickInLibrary(const QModelIndex& row, bool isOnPlus);
    QString nameOfPlace(std::string_view path);

    MainWindow m_window;
    int m_steps = 0;
};

} // namespace buffsmith::test
