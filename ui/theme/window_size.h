#pragma once

#include <QScreen>
#include <QWidget>

namespace buffsmith {

inline void resizeWithinScreen(QWidget& window, QSize size) {
    constexpr QSize titleBarAndFrame(8, 40);
    window.resize(size.boundedTo(window.screen()->availableSize() - titleBarAndFrame));
}

} // namespace buffsmith
