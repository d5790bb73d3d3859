#include "ui/studies/compare_chart.h"

#include "engine/design/path.h"
#include "engine/study/timeline_curves.h"
#include "ui/charts/bar_rows.h"
#include "ui/charts/canvas.h"
#include "ui/charts/palette.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

/// The mean damage of a focus over time; empty if the rules have no such subject.
struct DamageCurve {
    std::vector<double> times;
    std::vector<double> values;
};

/// A curve needs fewer fights than a difference does.
constexpr std::uint64_t mostFightsOfCurve = 256;

/// A rate is fitted to the length of its fight, by up to one hit. Among few hits that would part two sides in seconds
/// where they deal the same, so those are drawn as running totals.
bool hasFewHits(const Results& results) {
    constexpr double fewHits = 50;
    return results.survey->timeline.duration() < fewHits * results.replay->rhythm.slowest;
}

DamageCurve damageCurveOf(const Rules& rules, const Study& study, const RunControl& control) {
    const Results& results = study.results;
    const int subject = rules->findSubject(results.subjectName());
    if (subject == none) return {};
    Surveyor surveyor(rules, study.sampling().seed, {subject, results.focus().direction});
    surveyor.runTo(std::min(study.fights, mostFightsOfCurve), control);
    const Timeline& timeline = surveyor.survey().timeline;
    // Both sides are smoothed alike, as the timeline is.
    const Rhythm& rhythm = results.replay->rhythm;
    const Curves curves(timeline, rhythm, Curves(results.survey->timeline, rhythm).width());
    const std::vector<Series> all = timeline.series(Grouping::Origin, 1);
    if (all.empty()) return {curves.times(), std::vector<double>(curves.times().size())};
    return {curves.times(), hasFewHits(results) ? curves.cumulative(all.front()) : curves.rates(all).front()};
}

class CompareChart final : public Chart {
public:
    CompareChart(const Study& study, CompareSides sides, Comparison comparison, std::array<DamageCurve, 2> curves)
        : Chart(StudyText::tr("What changes from %1 to %2").arg(sides.beforeTitle, sides.afterTitle),
                study.footer(comparison.fights)),
          m_sides(std::move(sides)), m_comparison(std::move(comparison)),
          m_changes(changesBetween(m_sides.before->design.value(), m_sides.after->design.value())),
          m_subject(study.results.subjectName()),
          m_curveTitle((hasFewHits(study.results) ? StudyText::tr("%1, so far") : StudyText::tr("%1, per second"))
                           .arg(focusTitle(*study.rules(), study.results.focus()))),
          m_curves(std::move(curves)) {}

    void draw(Canvas& canvas) const override {
        if (m_changes.empty())
            return canvas.addNotice(
                StudyText::tr("Nothing differs yet. Change a number, and what that does shows here."));
        drawChanges(canvas);
        drawDifferences(canvas);
        drawCurves(canvas);
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{"metric", "before", "after", "delta", "ci95", "within_noise"}};
        for (const Difference& each : m_comparison.metrics)
            rows.push_back({each.metric.text(), meanCell(each.before), meanCell(each.after), meanCell(each.delta),
                            intervalCell(each.delta), each.verdict == Verdict::WithinNoise});
        return rows;
    }

private:
    void drawChanges(Canvas& canvas) const {
        QStringList lines;
        for (const Change& change : std::span(m_changes).first(std::min(mostChangesInChart, m_changes.size())))
            lines << changeTitle(m_sides, change) + ": " + translated(describe(change));
        if (m_changes.size() > mostChangesInChart)
            lines << StudyText::tr("and %1 more changes").arg(m_changes.size() - mostChangesInChart);
        constexpr int pitch = 18;
        const int height = pitch * static_cast<int>(lines.size()) + 2;
        canvas.addPainted({height, height}, [lines, color = canvas.theme().text](QPainter& painter, const QRect& rect) {
            for (int line = 0; line < lines.size(); ++line)
                drawLabel(painter, QRect(rect.left(), rect.top() + line * pitch, rect.width(), pitch), lines[line],
                          color);
        });
    }

    /// The outcome of the fight first, and then where the subject's damage went.
    std::vector<const Difference*> tellingDifferences() const {
        const auto rank = [&](const Difference* each) {
            const Measure measure = each->metric.measure;
            const bool isOwn = each->metric.subject == m_subject;
            if (measure == Measure::Dps) return isOwn ? 0 : 3;
            const bool isReal = each->verdict == Verdict::Real;
            if (measure == Measure::Deaths && isOwn) return isReal ? 0 : 4;
            if (measure == Measure::Duration || measure == Measure::Ttk || measure == Measure::Leaks)
                return isReal && 2 * each->delta.n >= m_comparison.fights ? 1 : 4;
            return isOwn ? 2 : 5;
        };
        std::vector<const Difference*> found = m_comparison.thoseThatDiffer();
        std::erase_if(found, [](const Difference* each) {
            return each->metric.measure == Measure::Base || each->metric.measure == Measure::Overkill;
        });
        std::ranges::stable_sort(found, {}, rank);
        return found;
    }

    BarRow rowOf(const Difference& each, const Theme& theme) const {
        const Measure measure = each.metric.measure;
        const auto side = [&](const Summary& summary) {
            return summary.n > 0 ? metricText(measure, summary.mean) : "–";
        };
        // Against the larger side, so that one small metric that soars does not flatten every other bar.
        const double whole = std::max(std::abs(each.before.mean), std::abs(each.after.mean));
        const auto barLength = [&](double change) { return whole > 0 ? std::clamp(change / whole, -2.0, 2.0) : 0; };
        // A part or an entry may be on one side only.
        const RuleSet& rules =
            *(each.after.n > 0 && (each.after.mean != 0 || each.metric.part.empty()) ? m_sides.after : m_sides.before);
        const Metric metric = rules.findMetric(each.metric.text());
        const bool isReal = each.verdict == Verdict::Real;
        const Message share = each.delta.n > 0 ? shareOfFights(each.delta, m_comparison.fights) : Message();
        const QString remark = (translated(remarkOn(each)) + " " + translated(share)).trimmed();
        // A bare "Time to kill" would read as the time that the subject takes to kill.
        const bool goesWithoutSaying = each.metric.subject == m_subject && measure != Measure::Ttk;
        return {.label = goesWithoutSaying ? measureLabel(rules, metric) : metricLabel(rules, metric),
                .note = side(each.before) + " → " + side(each.after),
                .color = isReal ? seriesColor(each.delta.mean > 0 ? 0 : 1, theme) : restColor(theme),
                .to = barLength(each.delta.mean),
                .value = changeText(measure, each.delta),
                .remark = remark.isEmpty() ? relativeText(each.delta, each.before) : remark,
                .margin = barLength(each.delta.ci95)};
    }

    void drawDifferences(Canvas& canvas) const {
        std::vector<BarRow> rows{{.label = m_sides.beforeTitle + " → " + m_sides.afterTitle,
                                  .value = StudyText::tr("change, on the same luck")}};
        constexpr std::size_t mostShown = 10;
        const std::vector<const Difference*> all = tellingDifferences();
        for (const Difference* each : std::span(all).first(std::min(mostShown, all.size())))
            rows.push_back(rowOf(*each, canvas.theme()));
        if (all.empty()) rows[0].value = StudyText::tr("no metric differs in any fight");
        if (all.size() > mostShown)
            rows[0].value = StudyText::tr("%1 of %2 changes, on the same luck").arg(mostShown).arg(all.size());
        addBarRows(canvas, std::move(rows));
    }

    void drawCurves(Canvas& canvas) const {
        const std::array pens{Canvas::linePen(canvas.theme().faintText, Qt::DashLine),
                              Canvas::linePen(seriesColor(0, canvas.theme()))};
        canvas.addText(m_curveTitle, canvas.theme().faintText, Canvas::textFont(QFont::DemiBold));
        canvas.addLegend({{m_sides.beforeTitle, pens[0].color(), Qt::DashLine},
                          {m_sides.afterTitle, pens[1].color(), Qt::SolidLine}});
        QCPAxisRect* panel = canvas.addPanel({{}, secondsSuffix()}, {}, {130, 220});
        for (std::size_t side = 0; side < pens.size(); ++side)
            canvas.addLine(panel, m_curves[side].times, m_curves[side].values, pens[side]);
        panel->axis(QCPAxis::atBottom)->rescale();
        Canvas::fitValues(panel, true);
    }

    CompareSides m_sides;
    Comparison m_comparison;
    std::vector<Change> m_changes;
    std::string m_subject;
    QString m_curveTitle;
    std::array<DamageCurve, 2> m_curves;
};

} // namespace

std::optional<CompareSides> sidesOf(const Results& results) {
    const Question& asked = results.question;
    if (asked.baseline)
        return CompareSides{StudyText::tr("Baseline"), StudyText::tr("Now"),
                            compileLike(CheckedDesign(*asked.baseline), *results.rules), results.rules};
    return asked.variant.empty() ? std::nullopt : std::optional(sidesOfVariant(results, asked.variant));
}

CompareSides sidesOfVariant(const Results& results, const std::string& variant) {
    const CheckedDesign design(results.question.design);
    return {StudyText::tr("Design"), toQt(design.titleOf(Kind::Variant, variant)), compileLike(design, *results.rules),
            compileLike(design.changed(variant), *results.rules)};
}

QString changeTitle(const CompareSides& sides, const Change& change) {
    // An entry that came or went is named by the change itself, so its list is named here.
    const Value& design = (change.after.isNull() ? sides.before : sides.after)->design.value();
    const bool isEntry = Place(design, change.path).field() == nullptr;
    return fieldTitle(design, isEntry ? change.path.substr(0, change.path.rfind('.')) : change.path);
}

SharedChart compareChart(const Study& study, const CompareSides& sides) {
    const auto curveFights = static_cast<double>(std::min(study.fights, mostFightsOfCurve));
    const double compared = 1 - curveFights / (curveFights + static_cast<double>(study.fights));
    Comparison comparison =
        compareRules(sides.before, sides.after, study.sampling(), study.control.portion(0, compared));
    const RunControl rest = study.control.portion(compared, 1);
    return std::make_shared<CompareChart>(study, sides, std::move(comparison),
                                          std::array{damageCurveOf(sides.before, study, rest.portion(0, 0.5)),
                                                     damageCurveOf(sides.after, study, rest.portion(0.5, 1))});
}

} // namespace buffsmith
