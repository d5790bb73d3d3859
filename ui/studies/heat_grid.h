#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace buffsmith {

class Canvas;

struct HeatCell {
    /// Without one, the cell is left blank.
    std::optional<double> value;
    /// Shown where there is room; `detail` goes under it.
    QString text;
    QString detail;
    QString tip;
};

struct HeatGrid {
    QString rowsTitle;
    QString columnsTitle;
    QString valueTitle;
    QStringList rows;
    QStringList columns;
    /// Row by row, from the top.
    std::vector<HeatCell> cells;
};

/// A table whose cells are shaded by their value, with the scale above it.
void addHeatGrid(Canvas& canvas, HeatGrid grid);

} // namespace buffsmith
