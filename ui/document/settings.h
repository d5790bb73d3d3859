#pragma once

#include <QSettings>

namespace buffsmith {

/// Where what is remembered from one run to the next is kept.
inline QSettings preferences() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "Buffsmith", "Buffsmith");
}

} // namespace buffsmith
