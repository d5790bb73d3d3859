#pragma once

#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/window/library_tree.h"
#include "ui/window/main_window.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <deque>

namespace buffsmith::test {

/// The real window on the duel, with preferences and a folder of its own. A warning from Qt fails the test.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

    /// As starting the program does; a window that was open ends as in a crash.
    void launch();
    MainWindow& window() { return *m_window; }
    const Value& design() { return m_window->workbench().design(); }
    const Value& at(std::string_view path) { return valueAt(design(), path); }
    void setArmor(double armor);
    void settle();

    QString fileNamed(const QString& name) const { return m_folder.filePath(name); }
    static std::string bytesOf(const QString& file);

    template <typename Widget>
    Widget* find(const QString& accessibleName = {}) {
        for (Widget* each : m_window->findChildren<Widget*>())
            if (accessibleName.isEmpty() || each->accessibleName() == accessibleName) return each;
        throw std::runtime_error("the window has no " + accessibleName.toStdString());
    }

    /// In the library, whose group is opened if need be.
    QRect rowOf(std::string_view path);
    void clickRow(std::string_view path, Qt::KeyboardModifiers modifiers = {});
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text where the focus is, and presses Enter.
    void type(const QString& text);
    void chooseInMenu(const QString& text);

    /// For the next dialog: the button to press, or the file to choose. One that was not foreseen fails the test.
    void willReply(const QString& reply) { m_replies.push_back(reply); }
    void waitForReplies();
    /// The text of the last question.
    const std::string& asked() const { return m_asked; }
    virtual void replyTo(QDialog& dialog);
    static void chooseFile(QDialog& fileDialog, const QString& file);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    std::deque<QString> m_replies;
    std::string m_asked;
    QTimer m_replier;
};

} // namespace buffsmith::test
