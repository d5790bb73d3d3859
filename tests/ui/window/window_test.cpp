#include "tests/ui/window/window_test.h"

#include "tests/ui/settle.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace buffsmith::test {

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext&, const QString& text) {
    // The offscreen screen lacks some things, and the fonts lack the scripts of a table read in the wrong encoding.
    const bool isOfMachine = text.contains("This plugin does not support") || text.contains("OpenType support missing");
    if (type != QtDebugMsg && type != QtInfoMsg && !isOfMachine) ADD_FAILURE() << "Qt warns: " << text.toStdString();
}

} // namespace

WindowTest::WindowTest() {
    qInstallMessageHandler(failOnWarning);
    preferences().clear();
    QDir(recoveryFolder()).removeRecursively();
    const auto reply = [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog) return;
        const auto* job = dialog->findChild<BackgroundJob*>();
        if (!job || !job->isRunning()) replyTo(*dialog);
    };
    // Queued, since a reply may open the next dialog, and a timer does not fire inside its own slot.
    QObject::connect(&m_replier, &QTimer::timeout, &m_replier, reply, Qt::QueuedConnection);
    m_replier.start(5);
    launch();
}

WindowTest::~WindowTest() {
    EXPECT_TRUE(m_replies.empty()) << "nothing asked for " << m_replies.front().toStdString();
    m_window.reset();
    applyLanguage(Language::English);
    preferences().clear();
    qInstallMessageHandler(nullptr);
}

void WindowTest::launch() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->runner().setFightLimit(4);
    m_window->resize(1366, 768);
    m_window->show();
    QApplication::setActiveWindow(m_window.get());
    m_window->offerLostEdits();
}

void WindowTest::setArmor(double armor) {
    m_window->workbench().document().set("params.boss_armor.value", armor, "Armour");
}

void WindowTest::settle() {
    test::settle(m_window->runner());
}

std::string WindowTest::bytesOf(const QString& file) {
    QFile source(file);
    return source.open(QIODevice::ReadOnly) ? source.readAll().toStdString() : "(no file)";
}

QRect WindowTest::rowOf(std::string_view path) {
    auto* tree = find<LibraryTree>();
    const QModelIndex row = tree->entries().indexOf(path);
    tree->scrollTo(row);
    return tree->visualRect(row);
}

void WindowTest::clickRow(std::string_view path, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(find<LibraryTree>()->viewport(), Qt::LeftButton, modifiers, rowOf(path).center());
    find<LibraryTree>()->setFocus();
    QCoreApplication::processEvents();
}

void WindowTest::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QApplication::setActiveWindow(m_window.get());
    QTest::keyClick(m_window->focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

void WindowTest::type(const QString& text) {
    key(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(m_window->focusWidget(), text);
    key(Qt::Key_Return);
}

void WindowTest::chooseInMenu(const QString& text) {
    for (QMenu* menu : m_window->menuBar()->findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions())
            if (action->text().remove('&').startsWith(text)) return action->trigger();
    }
    FAIL() << "no menu has " << text.toStdString();
}

void WindowTest::waitForReplies() {
    ASSERT_TRUE(QTest::qWaitFor([this] { return m_replies.empty(); }, 60'000));
}

void WindowTest::chooseFile(QDialog& fileDialog, const QString& file) {
    fileDialog.findChild<QListView*>("listView")->clearSelection();
    fileDialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
    fileDialog.accept();
}

void WindowTest::replyTo(QDialog& dialog) {
    auto* box = qobject_cast<QMessageBox*>(&dialog);
    if (box) m_asked = box->text().toStdString();
    const QString reply = m_replies.empty() ? QString() : m_replies.front();
    if (!m_replies.empty()) m_replies.pop_front();
    if (qobject_cast<QFileDialog*>(&dialog) && !reply.isEmpty()) return chooseFile(dialog, reply);
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        if (button->text().remove('&') == reply) return button->click();
    ADD_FAILURE() << "'" << reply.toStdString() << "' is no reply to " << m_asked;
    dialog.reject();
}

} // namespace buffsmith::test
