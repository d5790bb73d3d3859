#include "ui/charts/breakdown_chart.h"

#include "ui/charts/bar_rows.h"
#include "ui/charts/canvas.h"
#include "ui/charts/captions.h"
#include "ui/charts/series_look.h"

namespace buffsmith {
namespace {

constexpr std::array everyGrouping{Grouping::Origin, Grouping::Adjustment, Grouping::Unit};

/// Origins before steps and the rest last, each with the largest first.
std::vector<Series> rankedSeries(const Timeline& timeline, Grouping grouping, std::size_t most) {
    std::vector<Series> all = timeline.series(grouping, most);
    std::ranges::stable_sort(all, {}, [](const Series& series) { return std::pair(series.of, -series.total); });
    return all;
}

QString kindOfShare(Grouping grouping, const Series& series) {
    return grouping == Grouping::Adjustment && series.of == Series::Of::Origin ? ChartText::tr("base") : "";
}

} // namespace

BreakdownChart::BreakdownChart(const Results& results)
    : Chart(ChartText::tr("%1, broken down").arg(focusTitle(*results.rules, results.focus())),
            footerOf(results, ChartText::tr("mean of %1").arg(fightsText(results.batch().fights())))),
      m_results(results) {
    const Focus& focus = results.focus();
    const Measure measure = focus.direction == Direction::Dealt ? Measure::Damage : Measure::Taken;
    m_damage = results.batch().moments({measure, focus.subject}).mean();
}

QString BreakdownChart::headingOf(Grouping grouping) const {
    if (grouping == Grouping::Origin) return ChartText::tr("By origin");
    if (grouping == Grouping::Adjustment) return ChartText::tr("By adjustment");
    return m_results.survey->timeline.groupsByAttacker() ? ChartText::tr("By attacker") : ChartText::tr("By target");
}

std::vector<Metric> BreakdownChart::uptimes() const {
    const RuleSet& rules = *m_results.rules;
    const Focus dealt{m_results.focus().subject};
    std::vector<bool> isShown(rules.subjectCount());
    std::vector<bool> isTeamSeen(rules.teams.size());
    isShown[dealt.subject] = true;
    for (int group = 0; group < std::ssize(rules.groups); ++group) {
        if (!dealt.isVictim(rules, group) || isTeamSeen[rules.groups[group].team]) continue;
        isTeamSeen[rules.groups[group].team] = true;
        isShown[entryOrTeam(rules, group)] = true;
    }
    std::vector<Metric> metrics = m_results.batch().metrics();
    std::erase_if(metrics,
                  [&](const Metric& each) { return each.measure != Measure::Uptime || !isShown[each.subject]; });
    std::ranges::stable_sort(metrics, {}, [&](const Metric& metric) {
        return std::pair(metric.subject != dealt.subject, -m_results.batch().moments(metric).mean());
    });
    return metrics;
}

void BreakdownChart::draw(Canvas& canvas) const {
    const RuleSet& rules = *m_results.rules;
    const Theme& theme = canvas.theme();
    std::vector<BarRow> rows;
    for (const Grouping grouping : everyGrouping) {
        // A list has room for the steps of a long pipeline beside the bases.
        const std::size_t most = grouping == Grouping::Adjustment ? 2 * mostSeries : mostSeries;
        const std::vector<Series> all = rankedSeries(m_results.survey->timeline, grouping, most);
        if (all.empty() || (grouping == Grouping::Unit && all.size() == 1)) continue;
        rows.push_back({.label = headingOf(grouping),
                        .value = ChartText::tr("shares of %1 damage a fight").arg(numberText(m_damage))});
        for (const Series& series : all) {
            const QString total = series.of == Series::Of::Step ? signedText(series.total) : numberText(series.total);
            const double share = std::round(series.total / m_damage * 1000) / 1000;
            rows.push_back({seriesLabel(rules, series), kindOfShare(grouping, series),
                            colorOf(m_results, series, theme), 0, series.total, total,
                            m_damage > 0 ? percentText(share) : ""});
        }
    }
    if (rows.empty()) canvas.addNotice(ChartText::tr("There is no damage to break down."));
    const std::vector<Metric> metrics = uptimes();
    const std::size_t shown = std::min(metrics.size(), 2 * mostSeries);
    if (shown > 0)
        rows.push_back({.label = ChartText::tr("Uptime"),
                        .to = 1,
                        .value = shown < metrics.size()
                                     ? ChartText::tr("%1 of %2 effects").arg(shown).arg(metrics.size())
                                     : ChartText::tr("share of the time alive")});
    for (const Metric& metric : std::span(metrics).first(shown)) {
        const double share = m_results.batch().moments(metric).mean();
        rows.push_back({partLabel(rules, metric.part),
                        ChartText::tr("on %1").arg(subjectLabel(rules, metric.subject)),
                        colorOfPart(m_results, metric.part, theme),
                        0,
                        share,
                        {},
                        percentText(share)});
    }
    addBarRows(canvas, std::move(rows));
}

std::vector<Value::List> BreakdownChart::table() const {
    const RuleSet& rules = *m_results.rules;
    std::vector<Value::List> rows{cellsOf({ChartText::tr("section"), ChartText::tr("name"), ChartText::tr("note"),
                                           ChartText::tr("damage"), ChartText::tr("share")})};
    for (const Grouping grouping : everyGrouping)
        for (const Series& series : rankedSeries(m_results.survey->timeline, grouping, SIZE_MAX))
            rows.push_back({cellOf(headingOf(grouping)), cellOf(seriesLabel(rules, series)),
                            cellOf(kindOfShare(grouping, series)), series.total, series.total / m_damage});
    for (const Metric& metric : uptimes())
        rows.push_back({cellOf(ChartText::tr("Uptime")),
                        cellOf(partLabel(rules, metric.part)),
                        cellOf(subjectLabel(rules, metric.subject)),
                        {},
                        m_results.batch().moments(metric).mean()});
    return rows;
}

} // namespace buffsmith
