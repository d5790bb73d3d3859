#include "ui/document/qt_text.h"

#include <QCoreApplication>

namespace buffsmith {

QString translated(const char* engineText) {
    return QCoreApplication::translate("engine", engineText);
}

QString translated(const Message& message) {
    const QByteArray pattern = translated(message.pattern).toUtf8();
    Message local{pattern.constData(), message.arguments};
    if (message.firstIsNoun) local.arguments[0] = translated(message.arguments[0].c_str()).toStdString();
    return toQt(local.text());
}

QString translated(const DesignError& error) {
    return translated(error.problems().front().cause);
}

} // namespace buffsmith
