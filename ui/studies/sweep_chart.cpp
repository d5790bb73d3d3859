#include "ui/studies/sweep_chart.h"

#include "ui/charts/canvas.h"
#include "ui/charts/palette.h"
#include "ui/studies/dial_curve.h"
#include "ui/studies/heat_grid.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

void addRarestShare(Canvas& canvas, const std::vector<Reading>& readings, std::uint64_t fights) {
    const auto count = [](const Reading& each) { return each.summary.n > 0 ? each.summary.n : UINT64_MAX; };
    const Summary rarest = std::ranges::min(readings, {}, count).summary;
    QStringList notes;
    if (std::ranges::any_of(readings, [](const Reading& each) { return each.summary.n == 0; }))
        notes << StudyText::tr("At some points the metric has no value.");
    if (rarest.n > 0 && rarest.n < fights)
        notes << StudyText::tr("At some points the metric has a value only %1.")
                     .arg(translated(shareOfFights(rarest, fights)));
    if (!notes.isEmpty()) canvas.addText(notes.join(' '), canvas.theme().warning);
}

class SweepChart final : public Chart {
public:
    SweepChart(const Study& study, const QString& title, Sweep sweep)
        : Chart(title, study.footer(sweep.fights)), m_rules(study.rules()), m_sweep(std::move(sweep)),
          m_curve(*m_rules, m_sweep.metric, m_sweep.dials[0], m_sweep.fights) {
        for (const SweepPoint& point : m_sweep.points) m_readings.push_back({point.values[0], point.summary});
    }

    void draw(Canvas& canvas) const override {
        m_sweep.dials.size() == 1 ? drawCurve(canvas) : drawHeatMap(canvas);
        addRarestShare(canvas, m_readings, m_sweep.fights);
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows(1);
        for (const Dial& dial : m_sweep.dials) rows[0].emplace_back(dial.path);
        rows[0].insert(rows[0].end(), {m_sweep.metric.text(), "ci95", "n"});
        for (const auto& [values, summary] : m_sweep.points) {
            Value::List& row = rows.emplace_back(values.begin(), values.end());
            row.insert(row.end(), {meanCell(summary), intervalCell(summary), summary.n});
        }
        return rows;
    }

private:
    void drawCurve(Canvas& canvas) const {
        const Dial& dial = m_sweep.dials[0];
        const double nudge = (dial.to - dial.from) * 1e-7;
        std::vector<Reading> corners;
        QStringList jumps;
        for (const Breakpoint& each : m_sweep.breakpoints) {
            corners.push_back({each.value - nudge, {each.before ? 1U : 0U, each.before.value_or(0)}});
            corners.push_back({each.value + nudge, {each.after ? 1U : 0U, each.after.value_or(0)}});
            jumps << translated(describe(each, m_sweep.metric.measure));
        }
        m_curve.draw(canvas, {}, m_readings, std::move(corners));
        if (!jumps.isEmpty())
            canvas.addText(StudyText::tr("Breakpoints %1").arg(jumps.join(" · ")), canvas.theme().text);
    }

    void drawHeatMap(Canvas& canvas) const {
        const Measure measure = m_sweep.metric.measure;
        HeatGrid grid{fieldTitle(m_rules->design.value(), m_sweep.dials[1].path), m_curve.dial(), m_curve.metric()};
        const std::size_t rowCount = m_sweep.dials[1].points;
        for (const double value : valuesAlong(m_sweep.dials[0])) grid.columns << numberText(value);
        for (std::size_t row = rowCount; row-- > 0;) {
            grid.rows << numberText(m_sweep.points[row].values[1]);
            for (std::size_t at = row; at < m_sweep.points.size(); at += rowCount) {
                const auto& [values, summary] = m_sweep.points[at];
                grid.cells.push_back({.value = meanOf(summary),
                                      .text = summary.n > 0 ? metricText(measure, summary.mean) : "–",
                                      .tip = QString("%1 = %2\n%3 = %4\n%5")
                                                 .arg(grid.columnsTitle, numberText(values[0], 7), grid.rowsTitle,
                                                      numberText(values[1], 7), estimateText(measure, summary))});
            }
        }
        addHeatGrid(canvas, std::move(grid));
    }

    Rules m_rules;
    Sweep m_sweep;
    DialCurve m_curve;
    std::vector<Reading> m_readings;
};

class SolutionChart final : public Chart {
public:
    SolutionChart(const Study& study, DialCurve curve, Solution solution)
        : Chart(StudyText::tr("Solving for %1").arg(curve.dial()), study.footer(solution.fights)),
          m_curve(std::move(curve)), m_solution(std::move(solution)) {}

    void draw(Canvas& canvas) const override {
        const Theme& theme = canvas.theme();
        const bool isReached = m_solution.outcome != Solution::Outcome::OutOfReach;
        const QColor mark = seriesColor(1, theme);
        canvas.addText(translated(describe(m_solution, m_curve.metric().toStdString(), m_curve.dial().toStdString())),
                       isReached ? theme.text : theme.bad, Canvas::textFont(QFont::DemiBold, 13));
        if (const Summary& best = m_solution.best.summary; isReached && best.n < m_solution.fights)
            canvas.addText(StudyText::tr("There the metric has a value only %1.")
                               .arg(translated(shareOfFights(best, m_solution.fights))),
                           theme.warning);
        const QString target =
            StudyText::tr("target: %1").arg(metricText(m_solution.metric.measure, m_solution.target, 6));
        QCPAxisRect* panel = m_curve.draw(canvas, {{target, mark, Qt::DashLine}}, m_solution.readings);
        const double level = onAxis(m_solution.metric.measure, m_solution.target);
        canvas.addLine(
            panel,
            {std::min(m_solution.dial.from, m_solution.dial.to), std::max(m_solution.dial.from, m_solution.dial.to)},
            {level, level}, Canvas::linePen(mark, Qt::DashLine));
        if (isReached) m_curve.addDots(canvas, panel, {{m_solution.safeValue(), m_solution.best.summary}}, mark, 10);
        Canvas::fitValues(panel, false);
        addRarestShare(canvas, m_solution.readings, m_solution.fights);
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{m_solution.dial.path, m_solution.metric.text(), "ci95", "n", "is_answer"}};
        const bool isReached = m_solution.outcome != Solution::Outcome::OutOfReach;
        for (const auto& [value, summary] : m_solution.readings)
            rows.push_back({value, meanCell(summary), intervalCell(summary), summary.n,
                            isReached && value == m_solution.safeValue()});
        return rows;
    }

private:
    DialCurve m_curve;
    Solution m_solution;
};

} // namespace

SharedChart sweepChart(const Study& study, std::string_view metric, const std::vector<Dial>& dials) {
    Sweep sweep = sweepDials(study.rules(), metric, dials, study.sampling(), study.control);
    const Value& design = study.rules()->design.value();
    const QString measured = metricTitle(*study.rules(), sweep.metric);
    const QString first = fieldTitle(design, dials[0].path);
    const QString title =
        dials.size() == 1
            ? StudyText::tr("%1 against %2").arg(measured, first)
            : StudyText::tr("%1 against %2 and %3").arg(measured, first, fieldTitle(design, dials[1].path));
    return std::make_shared<SweepChart>(study, title, std::move(sweep));
}

SharedChart solutionChart(const Study& study, Solution solution) {
    DialCurve curve(*study.rules(), solution.metric, solution.dial, solution.fights);
    return std::make_shared<SolutionChart>(study, std::move(curve), std::move(solution));
}

} // namespace buffsmith
