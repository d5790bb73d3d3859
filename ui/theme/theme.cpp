#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace buffsmith {

const Theme& Theme::light() {
    static const Theme theme{false,    0xf3f4f7, 0xffffff, 0xf6f7f9, 0xdde1e7, 0x1f2430,
                             0x667085, 0x2161c9, 0xe5edfb, 0x0b7a55, 0xa86400, 0xc62f2f};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{true,     0x15181e, 0x1f232b, 0x272c36, 0x39404d, 0xe7eaf0,
                             0x9aa3b2, 0x6ea8ff, 0x263a5a, 0x4cc79a, 0xf0b44c, 0xff7b72};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

} // namespace buffsmith
