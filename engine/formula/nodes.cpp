#include "engine/formula/nodes.h"

#include "engine/common/paper.h"
#include "engine/common/problem.h"
#include "engine/common/text.h"

#include <utility>

namespace buffsmith::nodes {
namespace {

using Shape = Operand::Shape;

[[noreturn]] BUFFSMITH_APART void failOnOperator(const Node& node, Operator op, double a, double b) {
    if (op == Operator::Divide && b == 0) throw DesignError(node.facts->path, message("division by zero"));
    const std::string operation = exactNumber(a) + " " + std::string(symbolOf(op)) + " " + exactNumber(b);
    throw DesignError(node.facts->path, message("%1 gives no finite number", operation));
}

[[noreturn]] BUFFSMITH_APART void failOnCall(const Node& node, std::string_view name,
                                             std::initializer_list<double> arguments) {
    std::string text;
    for (const double argument : arguments) text += (text.empty() ? "" : ", ") + exactNumber(argument);
    throw DesignError(node.facts->path, message("%1 gives no finite number", std::string(name) + "(" + text + ")"));
}

template <typename... Arguments>
double finiteResult(const Node& node, double result, std::string_view name, Arguments... arguments) {
    if (!isFinite(result)) [[unlikely]]
        failOnCall(node, name, {arguments...});
    return result;
}

/// `right` is called only if it is needed.
template <typename Right>
inline double operate(const Node& node, Operator op, double a, const Right& right) {
    switch (op) {
    case Operator::Or: return a != 0 || right() != 0 ? 1 : 0;
    case Operator::And: return a != 0 && right() != 0 ? 1 : 0;
    case Operator::Less: return paper::less(a, right()) ? 1 : 0;
    case Operator::LessOrEqual: return paper::less(right(), a) ? 0 : 1;
    case Operator::Greater: return paper::less(right(), a) ? 1 : 0;
    case Operator::GreaterOrEqual: return paper::less(a, right()) ? 0 : 1;
    case Operator::Equal: return paper::equal(a, right()) ? 1 : 0;
    case Operator::NotEqual: return paper::equal(a, right()) ? 0 : 1;
    case Operator::Add: return a + right();
    case Operator::Subtract: return a - right();
    case Operator::Multiply: return a * right();
    case Operator::Divide:
    case Operator::Power: break;
    }
    const double b = right();
    const double result = op == Operator::Divide ? a / b : std::pow(a, b);
    if (!isFinite(result)) [[unlikely]]
        failOnOperator(node, op, a, b);
    return result;
}

template <Operator Op, Shape A, Shape B>
BUFFSMITH_HOT double runBinary(const Node& node, const Frame& frame) {
    return operate(node, Op, node.a.as<A>(frame), [&] { return node.b.as<B>(frame); });
}

template <std::size_t... Index>
constexpr auto binaryTable(std::index_sequence<Index...>) {
    return std::array<Run, sizeof...(Index)>{
        runBinary<static_cast<Operator>(Index / 9), static_cast<Shape>(Index / 3 % 3),
                  static_cast<Shape>(Index % 3)>...};
}

template <bool IsMax>
BUFFSMITH_HOT double runExtreme(const Node& node, const Frame& frame) {
    double best = node.more[0](frame);
    for (const Operand& operand : std::span(node.more).subspan(1)) {
        const double next = operand(frame);
        if ((IsMax ? next > best : next < best) || std::isnan(next)) best = next;
    }
    return finiteResult(node, best, IsMax ? "max" : "min", best);
}

BUFFSMITH_HOT double runIf(const Node& node, const Frame& frame) {
    const double result = node.more[node.more[0](frame) != 0 ? 1 : 2](frame);
    return finiteResult(node, result, "if", result);
}

template <Meaning Function>
BUFFSMITH_HOT double runOfOne(const Node& node, const Frame& frame) {
    const double x = node.more[0](frame);
    switch (Function) {
    case Meaning::Abs: return finiteResult(node, std::abs(x), "abs", x);
    case Meaning::Sqrt: return finiteResult(node, std::sqrt(x), "sqrt", x);
    case Meaning::Exp: return finiteResult(node, std::exp(x), "exp", x);
    case Meaning::Ln: return finiteResult(node, std::log(x), "ln", x);
    case Meaning::Floor: return finiteResult(node, paper::floor(x), "floor", x);
    case Meaning::Ceil: return finiteResult(node, paper::ceil(x), "ceil", x);
    default: return finiteResult(node, paper::round(x), "round", x);
    }
}

double runMod(const Node& node, const Frame& frame) {
    const double x = node.more[0](frame);
    const double divisor = node.more[1](frame);
    return finiteResult(node, paper::mod(x, divisor), "mod", x, divisor);
}

BUFFSMITH_HOT double runClamp(const Node& node, const Frame& frame) {
    const double x = node.more[0](frame);
    const double low = node.more[1](frame);
    const double high = node.more[2](frame);
    return finiteResult(node, std::min(std::max(x, low), high), "clamp", x, low, high);
}

double runRoll(const Node& node, const Frame& frame) {
    const double low = node.more[0](frame);
    const double high = node.more[1](frame);
    const double first = paper::ceil(low);
    const double faces = paper::floor(high) - first + 1;
    if (faces < 1)
        throw DesignError(node.facts->path,
                          message("roll(%1, %2) has no whole number to give", exactNumber(low), exactNumber(high)));
    return finiteResult(node, first + std::floor(node.more[2](frame) * faces), "roll", low, high);
}

double callWith(const Node& node, const Frame& frame, double* arguments) {
    for (std::size_t i = 0; i < node.more.size(); ++i) arguments[i] = node.more[i](frame);
    Cells cells{arguments};
    Frame inner;
    inner[Slot::Arguments] = &cells;
    try {
        return Formula{node.a, node.callee}(inner);
    } catch (const DesignError& error) {
        Problem problem = error.problems().front();
        if (problem.within.empty()) problem.within = problem.path;
        problem.path = node.facts->path;
        throw DesignError(std::move(problem));
    }
}

} // namespace

Run binary(Operator op, Shape a, Shape b) {
    constexpr std::size_t operatorCount = static_cast<std::size_t>(Operator::Power) + 1;
    static constexpr auto table = binaryTable(std::make_index_sequence<operatorCount * 9>());
    return table[static_cast<std::size_t>(op) * 9 + static_cast<std::size_t>(a) * 3 + static_cast<std::size_t>(b)];
}

Run builtIn(Meaning function) {
    switch (function) {
    case Meaning::If: return runIf;
    case Meaning::Min: return runExtreme<false>;
    case Meaning::Max: return runExtreme<true>;
    case Meaning::Clamp: return runClamp;
    case Meaning::Abs: return runOfOne<Meaning::Abs>;
    case Meaning::Sqrt: return runOfOne<Meaning::Sqrt>;
    case Meaning::Exp: return runOfOne<Meaning::Exp>;
    case Meaning::Ln: return runOfOne<Meaning::Ln>;
    case Meaning::Floor: return runOfOne<Meaning::Floor>;
    case Meaning::Ceil: return runOfOne<Meaning::Ceil>;
    case Meaning::Round: return runOfOne<Meaning::Round>;
    case Meaning::Mod: return runMod;
    default: return runRoll;
    }
}

BUFFSMITH_HOT double chain(const Node& node, const Frame& frame) {
    double result = node.more[0](frame);
    for (std::size_t i = 0; i < node.operators.size(); ++i)
        result = operate(node, node.operators[i], result, [&] { return node.more[i + 1](frame); });
    return result;
}

double identity(const Node& node, const Frame& frame) {
    return node.a(frame);
}

BUFFSMITH_HOT double deny(const Node& node, const Frame& frame) {
    return node.a(frame) == 0 ? 1 : 0;
}

double lookUp(const Node& node, const Frame& frame) {
    const double x = node.a(frame);
    return finiteResult(node, std::isnan(x) ? x : node.curve->at(x), "table", x);
}

double call(const Node& node, const Frame& frame) {
    std::array<double, 8> few;
    if (node.more.size() <= few.size()) return callWith(node, frame, few.data());
    std::vector<double> many(node.more.size());
    return callWith(node, frame, many.data());
}

double ask(const Node& node, const Frame& frame) {
    return frame.world->answer(node.query, frame);
}

double hitHas(const Node& node, const Frame& frame) {
    return static_cast<double>(static_cast<const TaggedCells*>(frame[Slot::Hit])->tags >> node.a.cell & 1);
}

} // namespace buffsmith::nodes
