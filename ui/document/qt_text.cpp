#include "ui/document/qt_text.h"

#include <QCoreApplication>

namespace buffsmith {

QString translated(const char* engineText) {
    return QCoreApplication::translate("engine", engineText);
}

QString translated(const Message& message) {
    const QByteArray pattern = translated(message.pattern).toUtf8();
    Message local{pattern.constData(), message.arguments};
    // Values are a designer's own words, but for the noun of a kind in these two.
    const std::string_view english = message.pattern;
    if (english.starts_with("there is no %1 named") || english.starts_with("a %1 is named"))
        local.arguments[0] = translated(message.arguments[0].c_str()).toStdString();
    return toQt(local.text());
}

} // namespace buffsmith
