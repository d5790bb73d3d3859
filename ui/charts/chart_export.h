#pragma once

#include "ui/charts/chart.h"
#include "ui/theme/theme.h"

#include <QImage>

namespace buffsmith {

enum class ChartFormat : std::uint8_t { Png, Svg, Pdf, Csv };

/// How a chart is laid out for sharing, with its title, legend and footer.
struct ChartSheet {
    static constexpr QSize leastSize{320, 200};
    static constexpr int longestSide = 10'000;

    /// With a height of 0 it is as tall as the chart would like.
    QSize size{960, 0};
    /// A PNG has this many pixels for each one of the size.
    double scale = 1;
    const Theme* theme = &Theme::light();
};

// These need the UI thread, and throw DesignError.
ChartFormat formatOfFile(const QString& file);
QImage chartImage(const Chart& chart, const ChartSheet& sheet);
QByteArray chartBytes(const Chart& chart, ChartFormat format, const ChartSheet& sheet);
/// In the format that the name ends in. A failure leaves no partial file.
void saveChart(const Chart& chart, const QString& file, const ChartSheet& sheet);

} // namespace buffsmith
