#include "ui/theme/language.h"
#include "ui/theme/style.h"
#include "ui/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    buffsmith::applyTheme(qEnvironmentVariableIsSet("BUFFSMITH_DARK") ? buffsmith::Theme::dark()
                                                                      : buffsmith::Theme::light());
    if (qEnvironmentVariableIsSet("BUFFSMITH_CHINESE")) buffsmith::applyLanguage(buffsmith::Language::Chinese);
    buffsmith::MainWindow window;
    window.open(QApplication::arguments().value(1, ":/examples/duel.buff.json"));
    if (argc > 2) window.workbench().select(argv[2]);
    window.show();
    return QApplication::exec();
}
