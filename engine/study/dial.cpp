#include "engine/study/dial.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/study/parts.h"

#include <fmt/core.h>

#include <numeric>

namespace buffsmith {
namespace {

int magnitudeOf(double one, double other) {
    return static_cast<int>(std::floor(std::log10(std::max({std::abs(one), std::abs(other), 1e-200}))));
}

/// To a whole multiple of 10 ^ `power`.
double roundedToPower(double number, int power) {
    const double multiple = std::round(number / std::pow(10.0, power));
    return numberFromText(fmt::format("{:.0f}e{}", multiple, power)).value_or(number) + 0.0;
}

std::optional<double> plainNumberOf(const Value& formula) {
    return formula.isNumber() ? formula.number() : numberFromText(formula.text());
}

void checkLeadsToNumber(const Value& design, const Dial& dial) {
    const std::string path = expandPath(design, dial.path);
    const Place place(design, path);
    const FieldType type = place.field() ? place.field()->type : FieldType::Entry;
    const bool isInList = type == FieldType::FormulaMap || type == FieldType::Points;
    if (type != FieldType::Number && type != FieldType::Formula && type != FieldType::FixedFormula &&
        !(isInList && place.isInsideField()))
        throw DesignError(dial.path, message("this is not a number that can be varied"),
                          place.entry().kind == Kind::Param ? place.entry().name() : "");
}

/// From half to one and a half times the value; half of that where it would overflow.
Dial dialAround(std::string path, double value, bool isCount) {
    if (isCount) {
        const double from = std::max(1.0, paper::floor(value) - 5);
        return {std::move(path), from, from + 10};
    }
    if (value == 0) return {std::move(path), 0, 1};
    const std::vector<double> ends = valuesAlong({{}, 0, std::isfinite(2 * value) ? 2 * value : value, 5});
    return {std::move(path), std::min(ends[1], ends[3]), std::max(ends[1], ends[3])};
}

} // namespace

Dial parseDial(const std::string& text, bool hasPoints) {
    const std::string option = "--vary " + text;
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0 || std::ranges::count(text, ':') != (hasPoints ? 2 : 1))
        throw DesignError(option, message("write it as %1", hasPoints ? "PATH=FROM:TO:POINTS" : "PATH=FROM:TO"));
    std::vector<double> numbers;
    for (std::size_t end = equals; end != std::string::npos;) {
        const std::size_t begin = end + 1;
        end = text.find(':', begin);
        const std::string piece = text.substr(begin, end - begin);
        const std::optional<double> number = numberFromText(piece);
        if (!number) throw DesignError(option, message("expected a number, not '%1'", piece));
        numbers.push_back(*number);
    }
    numbers.resize(3, 2);
    const double least = numbers[0] == numbers[1] ? 1 : 2;
    if (numbers[2] < least || numbers[2] > Dial::mostPoints || numbers[2] != std::floor(numbers[2]))
        throw DesignError(option, message("expected a whole number from %1 to %2, not '%3'", exactNumber(least),
                                          std::to_string(Dial::mostPoints), exactNumber(numbers[2])));
    return {text.substr(0, equals), numbers[0], numbers[1], static_cast<std::size_t>(numbers[2])};
}

std::optional<double> presentValueOf(const Value& design, const Dial& dial) {
    return plainNumberOf(valueAt(design, expandPath(design, dial.path)));
}

std::vector<double> valuesAlong(const Dial& dial) {
    constexpr int digitsKept = 14;
    std::vector<double> values{dial.from};
    for (std::size_t i = 1; i + 1 < dial.points; ++i) {
        const double value =
            std::lerp(dial.from, dial.to, static_cast<double>(i) / static_cast<double>(dial.points - 1));
        values.push_back(roundedToPower(value, magnitudeOf(dial.from, dial.to) + 1 - digitsKept));
    }
    if (dial.points > 1) values.push_back(dial.to);
    return values;
}

std::optional<double> roundNumberBetween(double one, double other, int digits) {
    const auto [low, high] = std::minmax(one, other);
    const int magnitude = magnitudeOf(low, high);
    if (paper::equal(low, high)) return std::nullopt;
    for (int power = magnitude + 1; power > magnitude - digits; --power)
        if (const double number = roundedToPower(std::midpoint(low, high), power); low < number && number < high)
            return number;
    return std::nullopt;
}

double rounderOf(double one, double other) {
    return exactNumber(std::abs(other)).size() < exactNumber(std::abs(one)).size() || other == 0 ? other : one;
}

DialGauge::DialGauge(Rules rules, std::string_view metric, std::vector<Dial> dials, const Sampling& sampling)
    : m_rules(std::move(rules)), m_metric(metricNamed(*m_rules, metric)), m_dials(std::move(dials)),
      m_sampling(sampling) {
    const Value& design = m_rules->design.value();
    for (const Dial& dial : m_dials) checkLeadsToNumber(design, dial);
    if (m_dials.size() == 2 && expandPath(design, m_dials[0].path) == expandPath(design, m_dials[1].path))
        throw DesignError(m_dials[1].path, message("the same number cannot be varied twice"));
}

Summary DialGauge::read(std::span<const double> values, const RunControl& control) {
    std::vector<Override> overrides;
    std::string setting;
    for (std::size_t i = 0; i < values.size(); ++i) {
        overrides.push_back({m_dials[i].path, values[i]});
        setting += (i == 0 ? "" : ", ") + m_dials[i].path + " = " + exactNumber(values[i]);
    }
    try {
        const Rules rules = compileRules(m_rules->design.changed({}, overrides), m_rules->scenario);
        const Metric metric = rules->findMetric(m_metric.text());
        Moments moments;
        sampleMetrics(rules, {&metric, 1}, m_sampling, control, [&](std::span<const double> value) {
            rules->hasChance ? moments.add(value[0]) : moments.add(value[0], m_sampling.fights);
        });
        m_fights = std::max(m_fights, m_sampling.fightsOf(*rules));
        m_hasChance |= rules->hasChance;
        return summarise(moments);
    } catch (const DesignError& error) {
        throw withCircumstance(error, message("this happened with %1", setting));
    }
}

std::vector<Dial> dialsOf(const RuleSet& rules) {
    constexpr double mostNotches = 25;
    const Entry root = Entry::root(rules.design.value());
    std::vector<Dial> dials;
    for (const Entry& param : root.children("params")) {
        Dial dial = dialAround(param.name(), param["value"].number(), false);
        const double from = param["min"].number(dial.from);
        const double to = param["max"].number(dial.to);
        if (from < to) dial = {dial.path, from, to};
        // A level or a count is taken at each notch of its slider.
        const double notches = (dial.to - dial.from) / param["step"].number(HUGE_VAL);
        if (notches >= 1 && notches <= mostNotches && paper::equal(notches, std::round(notches)))
            dial.points = static_cast<std::size_t>(std::round(notches)) + 1;
        dials.push_back(std::move(dial));
    }
    const auto addNumbers = [&](const Entry& entry) {
        forEachFormula(entry, [&](const FormulaSite& site) {
            const std::optional<double> number = plainNumberOf(site.formula);
            const std::string_view field = site.field.name;
            const bool isCount = !site.field.is(Field::Seconds) && entry.kind != Kind::Pool &&
                                 (field == "every" || field == "max" || field == "count" || field == "stacks");
            if (number) dials.push_back(dialAround(site.path(), *number, isCount));
        });
    };
    forEachInScenario(rules, addNumbers);
    std::ranges::stable_partition(dials, [](const Dial& dial) { return !dial.path.starts_with("scenarios."); });
    return dials;
}

} // namespace buffsmith
