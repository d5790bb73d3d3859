#pragma once

#include <QColor>
#include <QString>
#include <vector>

namespace buffsmith {

class Canvas;

/// One line of a bar chart: label, note, bar, value, remark.
struct BarRow {
    QString label;
    QString note;
    /// Without a colour there is no bar, and the row heads those below it; their scale then reaches at least `to`.
    QColor color;
    double from = 0;
    double to = 0;
    QString value;
    QString remark;
    bool isStrong = false;
    /// The half-width of an interval around `to`.
    double margin = 0;
};

/// The columns line up over all rows; the bars under each heading have a scale of their own.
void addBarRows(Canvas& canvas, std::vector<BarRow> rows);

} // namespace buffsmith
