#include "engine/exchange/code/dialect.h"

#include <fmt/format.h>

#include <algorithm>

namespace buffsmith {

/// The one walk that translates a formula.
class Dialect::Walk {
public:
    /// From loosest to tightest.
    enum Binding : std::uint8_t { Either, Both, Comparison, Sum, Product, Sign, Whole };

    struct Code {
        std::string text;
        Binding binding = Whole;
        /// The languages keep true and false apart from numbers, which formulas do not.
        bool isCondition = false;
    };

    explicit Walk(const Dialect& dialect) : m_dialect(dialect), m_spell(dialect.m_spellings) {}

    std::string number(const Expression& term, Binding least = Either) const {
        Code code = translate(term);
        if (code.isCondition) code = choice(code.text, m_dialect.literal(1), m_dialect.literal(0), code.binding);
        return bound(std::move(code), least);
    }

    std::string condition(const Expression& term, Binding least) const {
        Code code = translate(term);
        if (!code.isCondition) code = {fmt::format("{} {} 0", code.text, m_spell.differs), Comparison};
        return bound(std::move(code), least);
    }

private:
    static std::string bound(Code code, Binding least) {
        return code.binding < least ? "(" + code.text + ")" : std::move(code.text);
    }

    Code choice(const std::string& test, const std::string& first, const std::string& second, Binding binding) const {
        return {fmt::format("({} {} {} {} {})", bound({test, binding}, Both), m_spell.then, first, m_spell.otherwise,
                            second)};
    }

    Code translate(const Expression& term) const {
        switch (term.form) {
        case Expression::Form::Number: return {m_dialect.literal(term.number), term.number < 0 ? Sign : Whole};
        case Expression::Form::Text: return {m_dialect.quoted(term.name)};
        case Expression::Form::Negate: return {"-" + number(term.operands[0], Whole), Sign};
        case Expression::Form::Not:
            return {std::string(m_spell.denial) + condition(term.operands[0], Whole), Sign, true};
        case Expression::Form::Chain: return chain(term);
        case Expression::Form::Name: return name(term);
        default: return call(term);
        }
    }

    Code chain(const Expression& term) const {
        switch (term.operators[0]) {
        case Operator::Or: return logic(term, m_spell.either, Either);
        case Operator::And: return logic(term, m_spell.both, Both);
        case Operator::Less: return {helper("less", term), Whole, true};
        case Operator::LessOrEqual: return {helper("atMost", term), Whole, true};
        case Operator::Greater: return {helper("greater", term), Whole, true};
        case Operator::GreaterOrEqual: return {helper("atLeast", term), Whole, true};
        case Operator::Equal: return {helper("equal", term), Whole, true};
        case Operator::NotEqual: return {std::string(m_spell.denial) + helper("equal", term), Sign, true};
        case Operator::Power: return {helper("power", term)};
        case Operator::Add:
        case Operator::Subtract: return arithmetic(term, Sum, Product);
        default: return arithmetic(term, Product, Sign);
        }
    }

    Code logic(const Expression& term, std::string_view word, Binding binding) const {
        std::string text;
        for (const Expression& operand : term.operands)
            text.append(text.empty() ? "" : fmt::format(" {} ", word)).append(condition(operand, Comparison));
        return {text, binding, true};
    }

    Code arithmetic(const Expression& term, Binding binding, Binding tighter) const {
        std::string text = number(term.operands[0], binding);
        for (std::size_t i = 0; i < term.operators.size(); ++i) {
            const Expression& operand = term.operands[i + 1];
            const bool mayDivideByZero = term.operators[i] == Operator::Divide && operand.number == 0;
            text += fmt::format(" {} {}", symbolOf(term.operators[i]),
                                mayDivideByZero ? m_dialect.runtimeName("divisor") + "(" + number(operand) + ")"
                                                : number(operand, tighter));
        }
        return {text, binding};
    }

    Code name(const Expression& term) const {
        const std::string named = m_dialect.quoted(term.name);
        switch (term.meaning) {
        case Meaning::Time: return {member("world", "time")};
        case Meaning::Unit: return {inContext(nameOf(term.role))};
        case Meaning::Stat: return {method(nameOf(term.role), "stat", named)};
        case Meaning::Pool: return {method(nameOf(term.role), "pool", named)};
        case Meaning::FoldedValue: return {method("self", "fold", inContext("stat"))};
        case Meaning::Stacks: return {member("instance", "stacks")};
        case Meaning::Duration: return {member("instance", "duration")};
        case Meaning::Remaining: return {method("instance", "remaining", "")};
        case Meaning::Input: return {method("instance", "input", named)};
        case Meaning::HitBase: return {member("hit", "base")};
        case Meaning::HitAmount: return {member("hit", "amount")};
        case Meaning::HitAbsorbed: return {member("hit", "absorbed")};
        case Meaning::HitDelta: return {member("hit", "delta")};
        case Meaning::HitSecondary: return {member("hit", "secondary"), Whole, true};
        case Meaning::Scratch: return {method("hit", "value", named)};
        default: return {m_dialect.designName(term)};
        }
    }

    Code call(const Expression& term) const {
        const auto ofUnit = [&](std::string_view question) {
            return method(nameOf(term.role), question, arguments(term));
        };
        switch (term.meaning) {
        case Meaning::If:
            return choice(condition(term.operands[0], Both), number(term.operands[1]), number(term.operands[2]), Both);
        case Meaning::Table:
            return {fmt::format("{}({}, {})", m_dialect.runtimeName("lookUp"), m_dialect.designName(term),
                                arguments(term))};
        case Meaning::Function: return {m_dialect.designName(term) + "(" + arguments(term) + ")"};
        case Meaning::Random: return {method("world", "random", "")};
        case Meaning::Roll: return {method("world", "roll", arguments(term))};
        case Meaning::HitHas: return {method("hit", "has", arguments(term)), Whole, true};
        case Meaning::Has: return {ofUnit("has"), Whole, true};
        case Meaning::StacksOf: return {ofUnit("stacksOf")};
        case Meaning::RemainingOf: return {ofUnit("remainingOf")};
        case Meaning::BySource: return {ofUnit("bySource")};
        case Meaning::ByKey: return {ofUnit("byKey")};
        default: break;
        }
        const BuiltIn& builtIn = *findBuiltIn(term.name);
        return {builtIn.isOfUnit ? ofUnit(builtIn.name) : helper(builtIn.name, term)};
    }

    std::string arguments(const Expression& term) const {
        std::string text;
        for (const Expression& operand : term.operands) text.append(text.empty() ? "" : ", ").append(number(operand));
        return text;
    }

    std::string helper(std::string_view function, const Expression& term) const {
        return m_dialect.runtimeName(function) + "(" + arguments(term) + ")";
    }

    std::string inContext(std::string_view owner) const { return "c." + m_dialect.runtimeName(owner); }

    std::string member(std::string_view owner, std::string_view field) const {
        return inContext(owner) + "." + m_dialect.runtimeName(field);
    }

    std::string method(std::string_view owner, std::string_view function, const std::string& given) const {
        return fmt::format("{}{}{}({})", inContext(owner), m_spell.method, m_dialect.runtimeName(function), given);
    }

    const Dialect& m_dialect;
    const Spellings& m_spell;
};

std::string Dialect::number(const Expression& formula) const {
    return Walk(*this).number(formula);
}

std::string Dialect::condition(const Expression& formula) const {
    return Walk(*this).condition(formula, Walk::Both);
}

bool isAsciiName(std::string_view name) {
    return std::ranges::all_of(name, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::vector<std::string> argumentNames(const FormulaSite& site) {
    std::vector<std::string> names;
    // The last `_` keeps a name apart from keywords and from the runtime's names.
    for (const std::string_view name : scopeOf(site.entry, site.field).arguments)
        names.push_back(isAsciiName(name) ? std::string(name) + "_" : "argument" + std::to_string(names.size() + 1));
    return names;
}

} // namespace buffsmith
