#include "ui/views/tile_row.h"

#include "ui/charts/draw_label.h"
#include "ui/theme/style.h"

#include <QHelpEvent>
#include <QToolTip>

namespace buffsmith {
namespace {

constexpr int tileCount = 4;
constexpr int tileGap = 6;
constexpr int tileLine = 16;
/// With room for the change on a baseline, so that nothing below moves when one is pinned.
constexpr int tileHeight = 88;

QString tileInWords(const Tile& tile) {
    QStringList lines{tile.title, tile.figure + " " + tile.interval, tile.detail, tile.change};
    lines.removeAll(QString());
    return lines.join('\n');
}

void paintTile(QPainter& painter, const QRectF& room, const Tile& tile, const Theme& theme) {
    QFont lesser = painter.font();
    lesser.setPixelSize(12);
    lesser.setWeight(QFont::Normal);
    const double intervalWidth =
        tile.interval.isEmpty() ? 0 : QFontMetricsF(lesser).horizontalAdvance(tile.interval) + 6;
    QFont large = lesser;
    large.setWeight(QFont::DemiBold);
    large.setPixelSize(24);
    while (large.pixelSize() > 13 && QFontMetricsF(large).horizontalAdvance(tile.figure) + intervalWidth > room.width())
        large.setPixelSize(large.pixelSize() - 1);
    const auto line = [&](double top) { return QRectF(room.left(), room.top() + top, room.width(), tileLine); };
    painter.setFont(large);
    drawLabel(painter, line(22), tile.figure, theme.text);
    painter.setFont(lesser);
    drawLabel(painter, line(0), tile.title, theme.faintText);
    const QFontMetricsF figure(large);
    const double drop = (figure.capHeight() - QFontMetricsF(lesser).capHeight()) / 2;
    drawLabel(painter, line(22 + drop).adjusted(figure.horizontalAdvance(tile.figure) + 6, 0, 0, 0), tile.interval,
              theme.faintText);
    drawLabel(painter, line(44), tile.detail, theme.faintText);
    drawLabel(painter, line(44 + tileLine), tile.change, theme.accent);
}

} // namespace

TileRow::TileRow(Runner& runner) : m_runner(runner) {
    setFixedHeight(tileHeight);
    setAccessibleName(tr("Headline numbers"));
    connect(&runner, &Runner::resultsChanged, this, &TileRow::showResults);
    connect(&runner, &Runner::staleChanged, this, qOverload<>(&QWidget::update));
    showResults();
}

void TileRow::showResults() {
    const SharedResults& results = m_runner.results();
    m_tiles = results ? tilesOf(*results) : std::vector<Tile>(tileCount);
    const bool isCompared = results && (results->question.baseline || !results->question.variant.empty());
    if (results && isCompared && !results->baseline) m_tiles.front().change = tr("the baseline cannot fight this");
    QStringList words;
    for (const Tile& tile : m_tiles) words << tileInWords(tile);
    setAccessibleDescription(words.join('\n'));
    update();
}

bool TileRow::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const Tile& tile = m_tiles[std::clamp(help.x() * tileCount / width(), 0, tileCount - 1)];
    const QString remark = tile.interval.isEmpty() ? "" : "\n" + tr("± is the 95% interval of the mean.");
    QToolTip::showText(help.globalPos(), plainToolTip(tileInWords(tile).trimmed() + remark), this);
    return true;
}

void TileRow::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsChange = std::ranges::any_of(m_tiles, [](const Tile& tile) { return !tile.change.isEmpty(); });
    for (int at = 0; at < tileCount; ++at) {
        const int left = at * (width() + tileGap) / tileCount;
        const int right = (at + 1) * (width() + tileGap) / tileCount - tileGap;
        const QRectF card = QRectF(left, 0, right - left, height()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setOpacity(1);
        painter.setPen(theme.line);
        painter.setBrush(theme.card);
        painter.drawRoundedRect(card, 8, 8);
        painter.setOpacity(m_runner.isStale() ? 0.35 : 1);
        paintTile(painter, card.adjusted(12, showsChange ? 5 : 13, -6, 0), m_tiles[at], theme);
    }
}

} // namespace buffsmith
