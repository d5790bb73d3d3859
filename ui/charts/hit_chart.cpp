#include "ui/charts/hit_chart.h"

#include "ui/charts/bar_rows.h"
#include "ui/charts/canvas.h"
#include "ui/charts/captions.h"
#include "ui/charts/series_look.h"
#include "ui/document/qt_text.h"

namespace buffsmith {
namespace {

QString hitTitle(const RuleSet& rules, const TracedHit& hit) {
    return (hit.isHeal() ? ChartText::tr("Why %1? %2 healing %3 at %4") : ChartText::tr("Why %1? %2 on %3 at %4"))
        .arg(numberText(hit.amount), partLabel(rules, hit.origin()), memberLabel(rules, hit.target),
             secondsText(hit.time));
}

QString baseFormula(const TracedHit& hit) {
    const FormulaFacts* facts = hit.action->amount.facts;
    return facts && !hit.action->amount.root.isConstant() ? toQt(facts->text) : QString();
}

QString operationText(const RuleSet& rules, const Step& step) {
    using Operation = AdjustmentRule::Operation;
    if (!step.rule)
        return step.part == rules.floorPart ? ChartText::tr("not below 0") : ChartText::tr("target is gone");
    const QString into = step.rule->cell == AmountCell ? "" : toQt(rules.hitCells[step.rule->cell]) + " ";
    switch (step.rule->operation) {
    case Operation::Add: return into + (step.operand < 0 ? "− " : "+ ") + numberText(std::abs(step.operand));
    case Operation::Multiply: return into + "× " + numberText(step.operand);
    case Operation::Set: return into + "= " + numberText(step.operand);
    case Operation::Absorb: return ChartText::tr("absorbs %1").arg(numberText(step.operand));
    case Operation::Cancel: return ChartText::tr("cancels it");
    case Operation::None: break;
    }
    return step.rule->tag.names.empty() ? "" : ChartText::tr("tags it %1").arg(toQt(step.rule->tag.names.front()));
}

QString gateText(Gate gate) {
    switch (gate) {
    case Gate::Running: return ChartText::tr("already running");
    case Gate::Cooldown: return ChartText::tr("on cooldown");
    case Gate::When: return ChartText::tr("condition not met");
    case Gate::Every: return ChartText::tr("not the Nth try");
    case Gate::Chance: return ChartText::tr("chance failed");
    case Gate::None: break;
    }
    return {};
}

/// Steps that cancel out leave float dust, which is not worth showing.
double runningTotal(double before, double delta) {
    return std::abs(before + delta) <= 1e-12 * std::abs(before) ? 0 : before + delta;
}

} // namespace

HitChart::HitChart(const Results& results, std::size_t hit)
    : Chart(hitTitle(*results.rules, results.trace().hits.at(hit)),
            footerOf(results, ChartText::tr("hit %1 of fight %2").arg(hit).arg(results.replay->number))),
      m_results(results), m_hit(m_results.trace().hits[hit]) {}

void HitChart::draw(Canvas& canvas) const {
    const RuleSet& rules = *m_results.rules;
    const Theme& theme = canvas.theme();
    std::vector<BarRow> rows;
    double total = 0;
    const auto add = [&](int part, const QString& note, double delta) {
        const double before = std::exchange(total, runningTotal(total, delta));
        rows.push_back(
            {partLabel(rules, part), note, colorOfPart(m_results, part, theme), before, total, numberText(total)});
    };
    add(m_hit.origin(), baseFormula(m_hit), m_hit.base);
    for (const TracedStep& step : m_results.trace().stepsOf(m_hit))
        if (!step.wasSkipped()) add(step.part, operationText(rules, step), step.delta);
    rows.push_back({ChartText::tr("final"),
                    m_hit.isCancelled ? ChartText::tr("cancelled") : "",
                    theme.text,
                    0,
                    m_hit.amount,
                    numberText(m_hit.amount),
                    {},
                    true});
    addBarRows(canvas, std::move(rows));
    canvas.addText(skippedText(), theme.faintText);
    canvas.addTip([this](QPoint) { return skippedText(); });
}

QString HitChart::skippedText() const {
    QStringList skipped;
    for (const TracedStep& step : m_results.trace().stepsOf(m_hit))
        if (step.wasSkipped())
            skipped << ChartText::tr("%1 (%2)").arg(partLabel(*m_results.rules, step.part), gateText(step.gate));
    skipped.removeDuplicates();
    return ChartText::tr("Skipped: %1")
        .arg(skipped.isEmpty() ? ChartText::tr("none") : skipped.join(ChartText::tr(", ")));
}

std::vector<Value::List> HitChart::table() const {
    const RuleSet& rules = *m_results.rules;
    std::vector<Value::List> rows{
        cellsOf({ChartText::tr("step"), ChartText::tr("operation"), ChartText::tr("operand"), ChartText::tr("change"),
                 ChartText::tr("running total"), ChartText::tr("skipped by")}),
        {cellOf(partLabel(rules, m_hit.origin())), "base", m_hit.base, m_hit.base, m_hit.base, {}}};
    double total = m_hit.base;
    for (const TracedStep& step : m_results.trace().stepsOf(m_hit)) {
        const Field* verb =
            step.rule ? verbOf(Kind::Adjustment, rules.design.names().entry(Kind::Adjustment, step.part)) : nullptr;
        total = runningTotal(total, step.delta);
        rows.push_back({cellOf(partLabel(rules, step.part)), verb ? verb->name : "",
                        verb && !step.wasSkipped() ? step.operand : Value(), step.delta, total, nameOf(step.gate)});
    }
    rows.push_back({cellOf(ChartText::tr("final")), {}, {}, {}, m_hit.amount, {}});
    return rows;
}

std::optional<std::size_t> mostTellingHit(const Replay& replay) {
    if (replay.hits.empty()) return std::nullopt;
    return std::ranges::max(replay.hits, {}, [&](std::uint32_t place) {
        const TracedHit& hit = replay.trace.hits[place];
        const auto changes =
            std::ranges::count_if(replay.trace.stepsOf(hit), [](const Step& step) { return step.delta != 0; });
        return std::tuple(!hit.isHeal(), hit.amount > hit.base / 4, changes, hit.amount);
    });
}

} // namespace buffsmith
