#include "ui/report/report.h"

#include "ui/charts/captions.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/tiles.h"

#include <QFile>

namespace buffsmith {
namespace {

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return "<" + tag + attributes + ">" + text.toHtmlEscaped() + "</" + tag + ">";
}

QString tableRow(const QString& tag, const QStringList& cells) {
    QString html = "<tr>";
    for (const QString& cell : cells) html += element(tag, cell);
    return html + "</tr>\n";
}

QString figureOf(const Chart& chart) {
    const QByteArray svg = chartBytes(chart, ChartFormat::Svg, {});
    return "<figure>" + QString::fromUtf8(svg.mid(svg.indexOf("<svg"))) + "</figure>";
}

} // namespace

void Report::addHeading(const QString& text) {
    m_headings << text;
    m_blocks.emplace_back(element("h2", text, QString(R"( id="part%1")").arg(m_headings.size())));
}

void Report::addText(const QString& text) {
    m_blocks.emplace_back(element("p", text));
}

void Report::addTiles(const std::vector<Tile>& tiles) {
    QString html = R"(<div class="tiles">)";
    for (const Tile& tile : tiles)
        html += "<div>" + element("span", tile.title) + "<div>" + element("strong", tile.figure) +
                element("small", tile.interval) + "</div>" + element("span", tile.detail) + element("em", tile.change) +
                "</div>\n";
    m_blocks.emplace_back(html + "</div>");
}

void Report::addTable(const QStringList& headings, const std::vector<QStringList>& rows) {
    QString html = "<table>\n<thead>" + tableRow("th", headings) + "</thead>\n";
    for (const QStringList& row : rows) html += tableRow("td", row);
    m_blocks.emplace_back(html + "</table>");
}

void Report::addChart(SharedChart chart) {
    m_blocks.emplace_back(std::move(chart));
}

QByteArray Report::html() const {
    QString body = element("h1", m_title) + element("p", m_subtitle, R"( class="faint")") + "\n<nav>";
    for (qsizetype at = 0; at < m_headings.size(); ++at)
        body += element("a", m_headings[at], QString(R"( href="#part%1")").arg(at + 1));
    body += "</nav>\n";
    for (const auto& block : m_blocks) {
        const auto* chart = std::get_if<SharedChart>(&block);
        body += (chart ? figureOf(**chart) : std::get<QString>(block)) + "\n";
    }
    QFile page(":/report.html");
    page.open(QIODevice::ReadOnly);
    //: The code of the report's language
    return QString::fromUtf8(page.readAll()).arg(ChartText::tr("en"), m_title.toHtmlEscaped(), body).toUtf8();
}

} // namespace buffsmith
