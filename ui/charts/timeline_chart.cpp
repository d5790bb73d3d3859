#include "ui/charts/timeline_chart.h"

#include "ui/charts/canvas.h"
#include "ui/charts/captions.h"
#include "ui/charts/series_look.h"
#include "ui/charts/timeline_strips.h"

namespace buffsmith {
namespace {

using Shape = TimelineOptions::Shape;

const Timeline& timelineFor(const Results& results, const TimelineOptions& options) {
    return options.isOneFight || options.shape == Shape::SingleHits ? results.replay->timeline
                                                                    : results.survey->timeline;
}

TimelineOptions feasible(TimelineOptions options, const Results& results) {
    // A fight of no length has no rate.
    if (timelineFor(results, options).duration() == 0) options.shape = Shape::SingleHits;
    if (options.shape != Shape::SingleHits) return options;
    options.isOneFight = true;
    options.grouping = Grouping::Origin;
    return options;
}

QString timelineTitle(const Results& results, const TimelineOptions& options) {
    const QString pattern = options.shape == Shape::SingleHits         ? ChartText::tr("%1, hit by hit")
                            : options.grouping == Grouping::Origin     ? ChartText::tr("%1 over time, by origin")
                            : options.grouping == Grouping::Adjustment ? ChartText::tr("%1 over time, by adjustment")
                                                                       : ChartText::tr("%1 over time, by unit");
    return pattern.arg(focusTitle(*results.rules, results.focus()));
}

QString timelineFooter(const Results& results, const TimelineOptions& options, double width) {
    const QString fight = QString::number(results.replay->number);
    QStringList parts{options.isOneFight ? ChartText::tr("fight %1").arg(fight)
                                         : ChartText::tr("mean of %1").arg(fightsText(results.batch().fights()))};
    if (!options.isOneFight && !(results.replay->lanes.empty() && results.replay->tracks.empty()))
        parts << ChartText::tr("lanes of fight %1").arg(fight);
    if (options.shape == Shape::Rate) parts << ChartText::tr("smoothed over %1").arg(secondsText(width));
    return footerOf(results, parts.join(" · "));
}

double valueOnCurve(const std::vector<double>& times, const std::vector<double>& values, double time) {
    const auto after = std::clamp(std::ranges::upper_bound(times, time), times.begin() + 1, times.end() - 1);
    const auto at = after - times.begin();
    return std::lerp(values[at - 1], values[at], std::clamp((time - after[-1]) / (*after - after[-1]), 0.0, 1.0));
}

} // namespace

TimelineChart::TimelineChart(const Results& results, const TimelineOptions& options)
    : TimelineChart(results, feasible(options, results),
                    Curves(timelineFor(results, feasible(options, results)), results.replay->rhythm, options.width)) {}

TimelineChart::TimelineChart(const Results& results, const TimelineOptions& options, Curves curves)
    : Chart(timelineTitle(results, options), timelineFooter(results, options, curves.width())), m_results(results),
      m_options(options), m_curves(std::move(curves)), m_net(times().size()) {
    const Timeline& timeline = timelineFor(results, m_options);
    std::vector<Series> layers = timeline.series(m_options.grouping, mostSeries);
    std::vector<std::vector<double>> values = valuesOf(m_curves, layers);
    for (std::size_t at = 0; at < layers.size(); ++at) {
        std::ranges::transform(values[at], m_net, m_net.begin(), std::plus());
        m_layers.push_back({std::move(layers[at]), std::move(values[at])});
    }
    m_length = timeline.duration();
    if (!m_options.isOneFight) m_running = stillRunning(results.batch());
    if (results.baseline && !m_options.isOneFight && results.baseline->timeline.duration() > 0) {
        const Timeline& before = results.baseline->timeline;
        const Curves alike(before, results.replay->rhythm, m_curves.width());
        m_baselineTimes = alike.times();
        const std::vector<Series> all = before.series(Grouping::Origin, 1);
        m_baseline = all.empty() ? std::vector<double>(m_baselineTimes.size()) : valuesOf(alike, all).front();
        m_length = std::max(m_length, before.duration());
    }
    if (m_length == 0) m_length = 1;
    // A fight often ends on a hit, which needs room to be seen.
    if (m_options.shape != Shape::Rate) m_length *= 1.02;
    const TimeSpan wanted = options.zoom.value_or(TimeSpan{0, m_length});
    const double size = std::min(wanted.to - wanted.from, m_length);
    m_span.from = std::clamp(wanted.from, 0.0, m_length - size);
    m_span.to = m_span.from + size;
}

std::vector<std::vector<double>> TimelineChart::valuesOf(const Curves& curves, std::span<const Series> layers) const {
    if (m_options.shape == Shape::Rate) return curves.rates(layers);
    std::vector<std::vector<double>> totals;
    for (const Series& layer : layers) totals.push_back(curves.cumulative(layer));
    return totals;
}

std::vector<QColor> TimelineChart::layerColors(const Theme& theme) const {
    std::vector<Series> all;
    all.reserve(m_layers.size());
    for (const Layer& layer : m_layers) all.push_back({layer.series.of, layer.series.index});
    return colorsOf(m_results, all, theme);
}

void TimelineChart::draw(Canvas& canvas) const {
    const bool showsNet = !showsHits() && std::ranges::any_of(m_layers, [](const Layer& layer) {
        return std::ranges::min(layer.series.amounts) < 0;
    });
    const std::vector<QColor> colors = layerColors(canvas.theme());
    drawLegend(canvas, colors, showsNet);
    const QString unit = m_options.shape == Shape::Rate ? ChartText::tr("damage per second")
                         : showsHits()                  ? ChartText::tr("damage of a hit")
                                                        : ChartText::tr("damage so far");
    TimeStrips strips(canvas, m_results, m_span);
    QCPAxisRect* panel = strips.addPanel({unit}, {120, 380});
    showsHits() ? drawHits(canvas, panel, colors) : drawStack(canvas, panel, colors, showsNet);
    Canvas::fitValues(panel, true);
    canvas.addTip([this, panel](QPoint point) {
        return panel->rect().contains(point) ? tipAt(panel->axis(QCPAxis::atBottom)->pixelToCoord(point.x())) : "";
    });
    for (const Track& track : m_results.replay->tracks) strips.addTrack(track);
    std::map<int, QColor> partColors;
    for (std::size_t at = 0; at < m_layers.size(); ++at)
        if (m_options.grouping != Grouping::Unit) partColors[m_layers[at].series.index] = colors[at];
    strips.addLanes(m_running, partColors);
    if (m_options.cursor && canvas.framing() == Canvas::Framing::Bare) strips.addCursor(*m_options.cursor);
}

void TimelineChart::drawLegend(Canvas& canvas, std::span<const QColor> colors, bool showsNet) const {
    const Theme& theme = canvas.theme();
    if (m_layers.empty())
        canvas.addText(m_results.focus().direction == Direction::Dealt ? ChartText::tr("No damage is dealt.")
                                                                       : ChartText::tr("No damage is taken."),
                       theme.faintText);
    std::vector<LegendItem> items;
    items.reserve(m_layers.size());
    for (const Layer& layer : m_layers)
        items.push_back({seriesLabel(*m_results.rules, layer.series), colors[items.size()]});
    if (showsNet) items.push_back({ChartText::tr("net"), theme.text, Qt::SolidLine});
    if (!m_baseline.empty()) items.push_back({ChartText::tr("baseline"), theme.text, Qt::DashLine});
    if (!items.empty()) canvas.addLegend(items);
}

/// Cut to the span, since SVG does not clip.
QCPGraph* TimelineChart::addCurve(Canvas& canvas, QCPAxisRect* panel, const std::vector<double>& times,
                                  const std::vector<double>& values, const QPen& pen) const {
    const bool holdsItsEnd = m_options.shape == Shape::Cumulative;
    const QCPRange span = panel->axis(QCPAxis::atBottom)->range();
    std::vector<double> xs;
    std::vector<double> ys;
    const auto add = [&](double time, double value) {
        xs.push_back(time);
        ys.push_back(value);
    };
    if (span.lower < times.back() || holdsItsEnd) add(span.lower, valueOnCurve(times, values, span.lower));
    for (std::size_t at = 0; at < times.size(); ++at)
        if (times[at] > span.lower && times[at] <= span.upper) add(times[at], values[at]);
    if (span.upper < times.back() || holdsItsEnd) add(span.upper, valueOnCurve(times, values, span.upper));
    return canvas.addLine(panel, xs, ys, pen);
}

void TimelineChart::drawStack(Canvas& canvas, QCPAxisRect* panel, std::span<const QColor> colors, bool showsNet) const {
    const Theme& theme = canvas.theme();
    for (const double side : {1, -1}) {
        std::vector<std::pair<std::vector<double>, QColor>> edges;
        std::vector<double> edge(times().size());
        for (std::size_t place = 0; place < m_layers.size(); ++place) {
            const Layer& layer = m_layers[place];
            if (std::ranges::none_of(layer.values, [&](double value) { return side * value > 0; })) continue;
            for (std::size_t at = 0; at < edge.size(); ++at) edge[at] += side * std::max(0.0, side * layer.values[at]);
            edges.emplace_back(edge, colors[place]);
        }
        // Each is filled to zero over the one outside it, which leaves no seams between them.
        std::ranges::reverse(edges);
        for (const auto& [outer, color] : edges) addCurve(canvas, panel, times(), outer, Qt::NoPen)->setBrush(color);
    }
    if (showsNet) {
        // A hairline parts the reductions from what is above zero.
        addCurve(canvas, panel, times(), std::vector<double>(times().size()), QPen(theme.card, 1));
        addCurve(canvas, panel, times(), m_net, Canvas::linePen(theme.text));
    }
    if (!m_baseline.empty())
        addCurve(canvas, panel, m_baselineTimes, m_baseline, Canvas::linePen(theme.text, Qt::DashLine));
}

void TimelineChart::drawHits(Canvas& canvas, QCPAxisRect* panel, std::span<const QColor> colors) const {
    const Trace& trace = m_results.trace();
    std::vector<std::vector<Level>> hitsOfLayers(m_layers.size());
    const auto shown = m_results.replay->largestHits(m_span.from, m_span.to, canvas.innerWidth() / 2);
    for (const std::uint32_t place : shown) {
        const TracedHit& hit = trace.hits[place];
        const auto layer = std::ranges::find_if(m_layers, [&](const Layer& each) {
            return each.series.index == hit.origin() || each.series.of == Series::Of::Rest;
        });
        if (layer != m_layers.end()) hitsOfLayers[layer - m_layers.begin()].push_back({hit.time, hit.amount});
    }
    const bool isCrowded = std::ssize(shown) > canvas.innerWidth() / 4;
    for (std::size_t at = 0; at < m_layers.size(); ++at) {
        const QColor& color = colors[at];
        QCPGraph* graph = addLevels(canvas, panel, hitsOfLayers[at], QPen(color, 1));
        graph->setAdaptiveSampling(false);
        graph->setLineStyle(isCrowded ? QCPGraph::lsNone : QCPGraph::lsImpulse);
        graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Qt::NoPen), color, isCrowded ? 3.5 : 6});
    }
}

QString TimelineChart::tipAt(double time) const {
    const RuleSet& rules = *m_results.rules;
    const Replay& replay = *m_results.replay;
    if (showsHits()) {
        const int nearest = replay.nearestHit(replay.hits, time);
        if (nearest == none) return {};
        const TracedHit& hit = replay.trace.hits[replay.hits[nearest]];
        return secondsText(hit.time) + "\n" + partLabel(rules, hit.origin()) + ": " + numberText(hit.amount);
    }
    QStringList lines{secondsText(time)};
    const auto add = [&](const QString& label, const std::vector<double>& xs, const std::vector<double>& values) {
        if (!xs.empty() && time <= xs.back())
            lines << label + ": " + numberText(std::round(valueOnCurve(xs, values, time) * 1e4) / 1e4);
    };
    for (const Layer& layer : m_layers) add(seriesLabel(rules, layer.series), times(), layer.values);
    add(ChartText::tr("net"), times(), m_net);
    add(ChartText::tr("baseline"), m_baselineTimes, m_baseline);
    if (m_running.size() > 1) lines << ChartText::tr("fights not over") + ": " + percentText(*levelAt(m_running, time));
    return lines.join('\n');
}

std::vector<Value::List> TimelineChart::table() const {
    const RuleSet& rules = *m_results.rules;
    std::vector<Value::List> rows{{cellOf(ChartText::tr("time (s)"))}};
    const auto head = [&](const QString& text) { rows.front().push_back(cellOf(text)); };
    if (showsHits()) {
        head(ChartText::tr("origin"));
        head(ChartText::tr("damage"));
        for (const std::uint32_t place : m_results.replay->hits)
            if (const TracedHit& hit = m_results.trace().hits[place]; !hit.isHeal())
                rows.push_back({hit.time, cellOf(partLabel(rules, hit.origin())), hit.amount});
        return rows;
    }
    for (const double time : times()) rows.push_back({time});
    const auto addColumn = [&](const QString& heading, const std::function<Value(std::size_t)>& valueAt) {
        head(heading);
        for (std::size_t at = 0; at < times().size(); ++at) rows[at + 1].push_back(valueAt(at));
    };
    const auto addLevelColumn = [&](const QString& heading, const std::vector<Level>& levels) {
        addColumn(heading, [&](std::size_t at) { return levelAt(levels, times()[at]).value_or(std::nan("")); });
    };
    for (const Layer& layer : m_layers)
        addColumn(seriesLabel(rules, layer.series), [&](std::size_t at) { return layer.values[at]; });
    addColumn(ChartText::tr("net"), [&](std::size_t at) { return m_net[at]; });
    if (!m_baseline.empty())
        addColumn(ChartText::tr("baseline"), [&](std::size_t at) {
            return times()[at] > m_baselineTimes.back() ? Value()
                                                        : valueOnCurve(m_baselineTimes, m_baseline, times()[at]);
        });
    if (m_running.size() > 1) addLevelColumn(ChartText::tr("fights not over"), m_running);
    for (const Track& track : m_results.replay->tracks) addLevelColumn(watchLabel(rules, track.watch), track.levels);
    return rows;
}

} // namespace buffsmith
