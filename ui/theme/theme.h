#pragma once

#include <QColor>

namespace buffsmith {

/// The colours of the window and of charts. A chart is given one, so that an export can differ from the window.
struct Theme {
    bool isDark = false;
    QColor window;
    QColor card;
    QColor band;
    QColor line;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor accentTint;
    QColor good;
    QColor warning;
    QColor bad;

    static const Theme& light();
    static const Theme& dark();
    /// Follows the application's palette, so a widget hears of a change by `QEvent::PaletteChange`.
    static const Theme& current();
};

} // namespace buffsmith
