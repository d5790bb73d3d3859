#include "engine/study/answer_text.h"

#include "engine/common/text.h"
#include "engine/design/fields.h"

namespace buffsmith {
namespace {

std::string percentOf(std::uint64_t part, std::uint64_t whole) {
    return readableNumber(100 * static_cast<double>(part) / static_cast<double>(whole), 3) + "%";
}

} // namespace

std::string MeasureText::number(std::optional<double> value) const {
    if (!value) return "–";
    if (measure == Measure::Uptime) return readableNumber(100 * *value, std::min(digits, 4)) + "%";
    return readableNumber(*value, digits);
}

std::string MeasureText::mean(const Summary& summary) const {
    return MeasureText{measure, tellingDigits(summary, digits)}.number(meanOf(summary));
}

std::string MeasureText::change(const Summary& summary) const {
    return (summary.n > 0 && summary.mean > 0 ? "+" : "") + mean(summary);
}

std::string MeasureText::interval(const Summary& summary) const {
    return summary.ci95 > 1e-12 * std::abs(summary.mean) ? "± " + MeasureText{measure, 2}.number(summary.ci95) : "";
}

std::string MeasureText::meanWithInterval(const Summary& summary) const {
    const std::string spread = interval(summary);
    return spread.empty() ? mean(summary) : mean(summary) + " " + spread;
}

Value numberCell(std::optional<double> number) {
    return number ? Value(*number) : Value();
}

Value meanCell(const Summary& summary) {
    return numberCell(meanOf(summary));
}

Value intervalCell(const Summary& summary) {
    return summary.n > 0 ? Value(summary.ci95) : Value();
}

int tellingDigits(const Summary& summary, int most) {
    if (summary.ci95 == 0 || summary.mean == 0) return most;
    const double more = std::floor(std::log10(std::abs(summary.mean))) - std::floor(std::log10(summary.ci95));
    return static_cast<int>(std::clamp<double>(more + 2, 2, most));
}

std::string relativeChange(const Summary& change, const Summary& whole) {
    if (change.n == 0 || whole.n == 0 || whole.mean == 0) return {};
    return (change.mean > 0 ? "+" : "") + readableNumber(100 * change.mean / std::abs(whole.mean), 3) + "%";
}

Message shareOfFights(const Summary& summary, std::uint64_t fights) {
    if (summary.n >= fights) return {};
    if (summary.n == 0) return message("in no fight");
    return message("in %1 of fights", percentOf(summary.n, fights));
}

Message shareOfFights(const Difference& difference, std::uint64_t fights) {
    if (difference.delta.n == 0) return {};
    if (difference.isOfTheSameFights()) return shareOfFights(difference.delta, fights);
    return message("in the %1 of fights that have both", percentOf(difference.delta.n, fights));
}

Message remarkOn(const Difference& difference) {
    if (difference.verdict == Verdict::Same) return message("no change");
    if (difference.verdict == Verdict::WithinNoise) return message("within noise");
    if (difference.verdict == Verdict::Real) return {};
    if (difference.before.n > 0 && difference.after.n > 0) return message("never in the same fight");
    return difference.before.n > 0 ? message("only before") : message("only after");
}

Message remarkOn(const Worth& worth) {
    if (worth.parts.empty()) return message("No source, effect, adjustment or trigger takes part in this scenario.");
    const std::uint64_t counted = worth.parts.front().share.n;
    if (counted == worth.fights) return {};
    if (counted == 0)
        return message("There are no shares: without some parts, %1 has no value. Try another metric or fewer parts.",
                       worth.metric.text());
    return message("Shares are of the %1 fights in which %2 had a value without any of the parts too.",
                   readableNumber(static_cast<double>(counted)), worth.metric.text());
}

Message describe(const Change& change) {
    if (change.isOrder) return message("new order: %1", briefValue(change.after));
    const auto brief = [](const Value& value) {
        return entryName(value).empty() ? briefValue(value) : entryTitle(value);
    };
    if (change.before.isNull()) return message("added: %1", brief(change.after));
    if (change.after.isNull()) return message("removed: %1", brief(change.before));
    return message("%1 → %2", briefValue(change.before), briefValue(change.after));
}

Message describe(const Breakpoint& breakpoint, Measure measure) {
    const MeasureText text{measure};
    return message("at %1: %2 → %3", readableNumber(breakpoint.value, 9), text.number(breakpoint.before),
                   text.number(breakpoint.after));
}

Message describe(const Solution& solution, std::string_view metric, std::string_view dial) {
    const MeasureText text{solution.metric.measure};
    const std::string value = readableNumber(solution.best.value, 9);
    const std::string reached = text.meanWithInterval(solution.best.summary);
    const std::string target = text.number(solution.target);
    if (const std::optional<Solution::Level>& level = solution.level) {
        return message("%1 between about %2 and %3, such as %4, gives %5 = %6", dial, readableNumber(level->from, 6),
                       readableNumber(level->to, 6), readableNumber(level->roundest, 9), metric, reached);
    }
    if (solution.outcome == Solution::Outcome::Met)
        return message("%1 = %2 gives %3 = %4", dial, value, metric, reached);
    if (solution.outcome == Solution::Outcome::SteppedOver)
        return message("%3 steps over %5. The nearest is %4, at %1 = %2", dial, value, metric, reached, target);
    if (solution.range.count() == 0) return message("Out of reach: %1 has no value anywhere in this range", metric);
    return message("%1 is out of reach: %2 only goes from %3 to %4", target, metric,
                   text.number(solution.range.least()), text.number(solution.range.most()));
}

} // namespace buffsmith
