#include "ui/charts/chart_export.h"

#include "engine/common/files.h"
#include "engine/common/problem.h"
#include "engine/exchange/tables/csv_writer.h"
#include "ui/charts/canvas.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace buffsmith {
namespace {

constexpr int screenDotsPerInch = 96;

/// A chart laid out on a canvas that is never shown.
class Printer {
public:
    Printer(const Chart& chart, const ChartSheet& sheet) : m_size(sheet.size) {
        const auto compose = [&] {
            m_canvas.setViewport({{}, m_size * m_shrink});
            m_canvas.compose(&chart, *sheet.theme, Canvas::Framing::Titled);
            return m_canvas.wantedHeight();
        };
        // On too small a sheet the chart shrinks as a whole, so that nothing in it overlaps.
        while (compose().least > m_canvas.viewport().height() && m_size.height() > 0) m_shrink *= 1.1;
        if (m_size.height() > 0) return;
        m_size.setHeight(m_canvas.wantedHeight().liked);
        m_canvas.setViewport({{}, m_size});
    }

    QSize size() const { return m_size; }

    void print(QPaintDevice& device, double scale = 1) {
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        painter.scale(scale / m_shrink, scale / m_shrink);
        m_canvas.toPainter(&painter, m_canvas.viewport().width(), m_canvas.viewport().height());
    }

private:
    Canvas m_canvas;
    QSize m_size;
    double m_shrink = 1;
};

void writeSvg(const Chart& chart, const ChartSheet& sheet, QIODevice& out) {
    Printer printer(chart, sheet);
    QBuffer draft;
    QSvgGenerator generator;
    generator.setOutputDevice(&draft);
    generator.setResolution(screenDotsPerInch);
    generator.setSize(printer.size());
    generator.setViewBox(QRect({}, printer.size()));
    printer.print(generator);
    // The generator names one font, which a reader may lack; it escapes no title, and lets through what XML forbids.
    static const QRegularExpression family(R"((<(?:g|text) [^>]*font-family=")[^"]*)");
    static const QRegularExpression heading("<title>.*?</desc>", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    QString svg = QString::fromUtf8(draft.data());
    svg.replace(family, "\\1" + QApplication::font().families().join(", ") + ", sans-serif");
    const QRegularExpressionMatch old = heading.match(svg);
    svg.replace(old.capturedStart(), old.capturedLength(),
                "<title>" + chart.title().toHtmlEscaped() + "</title>\n<desc>" + chart.footer().toHtmlEscaped() +
                    "</desc>");
    out.write(svg.remove(forbidden).toUtf8());
}

void writePdf(const Chart& chart, const ChartSheet& sheet, QIODevice& out) {
    Printer printer(chart, sheet);
    QPdfWriter writer(&out);
    writer.setTitle(chart.title());
    writer.setCreator("Buffsmith");
    writer.setResolution(screenDotsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(printer.size()) / screenDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    printer.print(writer);
}

} // namespace

ChartFormat formatOfFile(const QString& file) {
    const qsizetype found = QStringList{"png", "svg", "pdf", "csv"}.indexOf(QFileInfo(file).suffix().toLower());
    if (found < 0) throw DesignError({}, message("%1 must end in .png, .svg, .pdf or .csv", file.toStdString()));
    return static_cast<ChartFormat>(found);
}

QImage chartImage(const Chart& chart, const ChartSheet& sheet) {
    constexpr double mostPixels = 250e6;
    constexpr double longestSide = 32'000;
    Printer printer(chart, sheet);
    const QSizeF size = QSizeF(printer.size()) * sheet.scale;
    QImage image;
    if (size.width() * size.height() <= mostPixels && std::max(size.width(), size.height()) <= longestSide)
        image = QImage(size.toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw DesignError({}, message("the picture would be too large; choose a smaller size or scale"));
    image.fill(sheet.theme->card);
    printer.print(image, sheet.scale);
    constexpr double inchesPerMeter = 39.37;
    image.setDotsPerMeterX(qRound(screenDotsPerInch * inchesPerMeter * sheet.scale));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray chartBytes(const Chart& chart, ChartFormat format, const ChartSheet& sheet) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    switch (format) {
    case ChartFormat::Png:
        if (!chartImage(chart, sheet).save(&out, "png")) throw std::bad_alloc();
        break;
    case ChartFormat::Svg: writeSvg(chart, sheet, out); break;
    case ChartFormat::Pdf: writePdf(chart, sheet, out); break;
    case ChartFormat::Csv: return QByteArray::fromStdString(toCsv(chart.table()));
    }
    return out.data();
}

void saveChart(const Chart& chart, const QString& file, const ChartSheet& sheet) {
    writeFile(pathFromUtf8(file.toStdString()), chartBytes(chart, formatOfFile(file), sheet).toStdString());
}

} // namespace buffsmith
