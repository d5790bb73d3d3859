#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Buffsmith");
    QApplication::setApplicationVersion(BUFFSMITH_VERSION);
    QApplication::setDesktopFileName("buffsmith");
    buffsmith::applyPreferences();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "The design to open; without one, an example."), "[FILE]");
    parser.process(application);

    buffsmith::MainWindow* window = buffsmith::MainWindow::openNew();
    if (!parser.positionalArguments().isEmpty()) window->files().open(parser.positionalArguments().front());
    window->offerLostEdits();
    return QApplication::exec();
}
