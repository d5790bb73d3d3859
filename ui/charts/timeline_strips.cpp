#include "ui/charts/timeline_strips.h"

#include "ui/charts/captions.h"
#include "ui/charts/palette.h"
#include "ui/charts/series_look.h"

namespace buffsmith {
namespace {

struct LaneRow {
    QString label;
    QColor color;
    /// Null for a row that is only its caption.
    const std::vector<Level>* levels = nullptr;
    /// Written in the lane in place of the stacks.
    QString caption;
};

/// One unbroken stretch of a lane: a pale bar, filled as high as its stacks.
void paintStretch(QPainter& painter, const QCPAxis& axis, QRectF bar, std::span<const Level> levels, double peak,
                  const LaneRow& row, const Theme& theme) {
    bar.setLeft(axis.coordToPixel(levels.front().time));
    bar.setRight(std::max(bar.left() + 1, axis.coordToPixel(levels.back().time)));
    const auto [least, most] = std::ranges::minmax(levels.first(levels.size() - 1), {}, &Level::value);
    const bool isFull = least.value == peak;
    // Any stronger, and the label could not be read on every colour.
    const double strength = theme.isDark ? 0.7 : 0.55;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.card, row.color, isFull ? strength : 0.25));
    bar.width() > 5 ? painter.drawRoundedRect(bar, 2.5, 2.5) : painter.drawRect(bar);
    if (!isFull) {
        QPolygonF outline{bar.bottomLeft()};
        for (std::size_t at = 0; at + 1 < levels.size(); ++at) {
            const double y = bar.bottom() - levels[at].value / peak * bar.height();
            outline << QPointF(axis.coordToPixel(levels[at].time), y)
                    << QPointF(axis.coordToPixel(levels[at + 1].time), y);
        }
        painter.setBrush(mixed(theme.card, row.color, strength));
        painter.drawPolygon(outline << bar.bottomRight());
    }
    const QString text = !row.caption.isEmpty() ? row.caption : most.value > 1 ? "×" + numberText(most.value) : "";
    const double width = painter.fontMetrics().horizontalAdvance(text) + 8;
    if (text.isEmpty() || width > bar.width()) return;
    // The label stands where the stacks reach their peak.
    const double left =
        std::min(row.caption.isEmpty() ? axis.coordToPixel(most.time) : bar.left(), bar.right() - width);
    drawLabel(painter, {left, bar.top(), width, bar.height()}, text, theme.text, Qt::AlignHCenter);
}

void paintLane(QPainter& painter, const QCPAxis& axis, const QRectF& bar, const LaneRow& row, double end,
               const Theme& theme) {
    if (!row.levels) return drawLabel(painter, bar, row.caption, theme.faintText);
    const QCPRange span = axis.range();
    const std::vector<Level> levels = levelsBetween(
        *row.levels, span.lower, std::max(span.lower, std::min(span.upper, end)), qRound(bar.width() / 2) + 1);
    if (levels.empty()) return;
    const double peak = std::ranges::max(levels, {}, &Level::value).value;
    for (auto first = levels.begin(); first < levels.end() - 1;) {
        const auto last = std::find_if(first, levels.end() - 1, [](const Level& level) { return level.value <= 0; });
        if (last > first) paintStretch(painter, axis, bar, {first, last + 1}, peak, row, theme);
        first = last + 1;
    }
}

LaneRow runningRow(const std::vector<Level>& running, const Theme& theme) {
    const auto half = std::ranges::find_if(running, [](const Level& level) { return level.value <= 0.5; });
    return {ChartText::tr("fights not over"), restColor(theme), &running,
            ChartText::tr("all until %1, half until %2").arg(secondsText(running[1].time), secondsText(half->time))};
}

} // namespace

QCPGraph* addLevels(Canvas& canvas, QCPAxisRect* panel, const std::vector<Level>& levels, const QPen& pen) {
    std::vector<double> times;
    std::vector<double> values;
    for (const Level& level : levels) {
        times.push_back(level.time);
        values.push_back(level.value);
    }
    QCPGraph* graph = canvas.addLine(panel, times, values, pen);
    graph->setLineStyle(QCPGraph::lsStepLeft);
    return graph;
}

QCPAxisRect* TimeStrips::addPanel(const AxisText& y, Height height) {
    if (!m_panels.empty()) m_panels.back()->axis(QCPAxis::atBottom)->setTickLabels(false);
    QCPAxisRect* panel = m_panels.emplace_back(m_canvas.addPanel({{}, secondsSuffix()}, y, height));
    panel->axis(QCPAxis::atBottom)->setRange(m_span.from, m_span.to);
    return panel;
}

void TimeStrips::addTrack(const Track& track) {
    const RuleSet& rules = *m_results.rules;
    const Theme& theme = m_canvas.theme();
    const bool isPercent = showsPercent(rules, rules.findStat(track.watch.name));
    const double end = track.levels.empty() ? 0 : std::min(m_span.to, track.levels.back().time);
    std::vector<Level> levels;
    if (end > m_span.from) levels = levelsBetween(track.levels, m_span.from, end, m_canvas.innerWidth() / 2 + 1);
    for (Level& level : levels) level.value *= isPercent ? 100 : 1;
    QCPAxisRect* panel = addPanel({{}, isPercent ? "%" : ""}, {64, 120});
    constexpr int captionHeight = 22;
    panel->setMinimumMargins(panel->minimumMargins() +
                             QMargins(0, captionHeight - panel->minimumMargins().top(), 0, 0));
    addLevels(m_canvas, panel, levels, Canvas::linePen(theme.accent));
    Canvas::fitValues(panel, rules.findPool(track.watch.name) != none);
    const QString label = watchLabel(rules, track.watch);
    m_canvas.addOverlay([panel, label, &theme](QPainter& painter) {
        drawLabel(painter, QRect(panel->left(), panel->top() - 18, panel->width(), 16), label, theme.accent);
    });
    m_canvas.addTip([panel, label, &track, &rules](QPoint point) {
        const double time = panel->axis(QCPAxis::atBottom)->pixelToCoord(point.x());
        const std::optional<double> value = levelAt(track.levels, time);
        if (!panel->rect().contains(point) || !value || time > track.levels.back().time) return QString();
        return secondsText(time) + "\n" + label + ": " + statText(rules, rules.findStat(track.watch.name), *value);
    });
}

void TimeStrips::addLanes(const std::vector<Level>& running, const std::map<int, QColor>& partColors) {
    const Theme& theme = m_canvas.theme();
    const Replay& replay = *m_results.replay;
    constexpr int axisHeight = 32;
    constexpr int leastPitch = 15;
    const int height = m_canvas.viewport().height();
    const int footerHeight = m_canvas.framing() == Canvas::Framing::Titled ? 40 : 0;
    const int room =
        height == 0 ? 300 : std::min(height / 3, height - m_canvas.wantedHeight().least - axisHeight - footerHeight);
    const std::ptrdiff_t mostRows = std::max(room / leastPitch, 2);

    std::vector<LaneRow> rows;
    // Fights that all end at about the same time need no lane to say so.
    if (running.size() > 1 && running[1].time < 0.98 * running.back().time) rows.push_back(runningRow(running, theme));
    // An effect that is simply there all the time says least.
    std::vector<const Lane*> lanes;
    lanes.reserve(replay.lanes.size());
    for (const Lane& lane : replay.lanes) lanes.push_back(&lane);
    std::ranges::stable_partition(lanes, [](const Lane* lane) { return lane->stacks.size() > 1; });
    const std::ptrdiff_t free = mostRows - std::ssize(rows);
    const std::ptrdiff_t shown = std::ssize(lanes) > free ? free - 1 : std::ssize(lanes);
    for (const Lane* lane : std::span(lanes).first(shown)) {
        const int part = m_results.rules->firstEffectPart + lane->effect->index;
        const QColor color = partColors.contains(part) ? partColors.at(part) : colorOfPart(m_results, part, theme);
        rows.push_back({partLabel(*m_results.rules, part), color, &lane->stacks});
    }
    if (shown < std::ssize(lanes))
        rows.push_back(
            {.caption = ChartText::tr("%1 more effects show in a taller chart").arg(std::ssize(lanes) - shown)});
    if (rows.empty()) return;

    const int count = static_cast<int>(rows.size());
    const int lanesHeight = count * std::clamp(room / count, leastPitch, 20) + axisHeight;
    QCPAxisRect* panel = addPanel({}, {lanesHeight, lanesHeight});
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    const QFontMetrics metrics(Canvas::textFont());
    for (int at = 0; at < count; ++at)
        labels->addTick(-at - 0.5,
                        metrics.elidedText(rows[at].label.simplified(), Qt::ElideRight, m_canvas.innerWidth() / 5));
    QCPAxis* side = panel->axis(QCPAxis::atLeft);
    side->setTicker(labels);
    side->setRange(-count, 0);
    side->grid()->setVisible(false);
    m_canvas.addOverlay([panel, rows, &running, &replay, &theme](QPainter& painter) {
        painter.setFont(Canvas::textFont(QFont::Medium, 10));
        const double pitch = panel->height() / static_cast<double>(rows.size());
        QRectF bar(panel->left(), 0, panel->width(), std::round(pitch * 0.75));
        for (std::size_t at = 0; at < rows.size(); ++at) {
            bar.moveTop(std::round(panel->top() + (static_cast<double>(at) + 0.125) * pitch));
            const double end = rows[at].levels == &running ? running.back().time : replay.trace.duration;
            paintLane(painter, *panel->axis(QCPAxis::atBottom), bar, rows[at], end, theme);
        }
    });
    m_canvas.addTip([panel, rows, count, &running, &replay](QPoint point) {
        if (!panel->rect().contains(point)) return QString();
        const LaneRow& row = rows[(point.y() - panel->top()) * count / panel->height()];
        const double time = panel->axis(QCPAxis::atBottom)->pixelToCoord(point.x());
        if (!row.levels) return QString();
        const double value = levelAt(*row.levels, time).value_or(0);
        const QString stacks =
            ChartText::tr("×%1 in fight %2").arg(numberText(time > replay.trace.duration ? 0 : value));
        return secondsText(time) + "\n" + row.label + ": " +
               (row.levels == &running ? percentText(value) : stacks.arg(replay.number));
    });
}

void TimeStrips::addCursor(double time) {
    if (time < m_span.from || time > m_span.to) return;
    m_canvas.addOverlay(
        [first = m_panels.front(), last = m_panels.back(), time, &theme = m_canvas.theme()](QPainter& painter) {
            const double x = std::round(first->axis(QCPAxis::atBottom)->coordToPixel(time)) + 0.5;
            QPen pen(theme.text, 1);
            pen.setDashPattern({2, 3});
            painter.setPen(pen);
            painter.drawLine(QLineF(x, first->top() - 4, x, last->bottom() + 2));
        });
}

} // namespace buffsmith
