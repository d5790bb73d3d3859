#pragma once

#include "ui/document/results.h"

#include <QString>

namespace buffsmith {

/// One headline number, in words.
struct Tile {
    QString title;
    QString figure;
    /// "± 0.2"; empty if it never varies.
    QString interval;
    QString detail;
    /// "▲ 4.1% on baseline"; empty without one.
    QString change;
};

std::vector<Tile> tilesOf(const Results& results);

} // namespace buffsmith
