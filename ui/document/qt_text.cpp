#include "ui/document/qt_text.h"

#include <QCoreApplication>

namespace buffsmith {

QString translated(const char* engineText) {
    return QCoreApplication::translate("engine", engineText);
}

QString translated(const Message& message) {
    const QByteArray pattern = translated(message.pattern).toUtf8();
    return toQt(Message{pattern.constData(), message.arguments}.text());
}

} // namespace buffsmith
