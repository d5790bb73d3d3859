#include "engine/formula/parser.h"

#include "engine/common/limits.h"
#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/formula/tokens.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace buffsmith {
namespace {

using Form = Expression::Form;

/// From loosest to tightest.
enum class Binding : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Sign, Power };

Binding bindingOf(Operator op) {
    switch (op) {
    case Operator::Or: return Binding::Or;
    case Operator::And: return Binding::And;
    case Operator::Add:
    case Operator::Subtract: return Binding::Sum;
    case Operator::Multiply:
    case Operator::Divide: return Binding::Product;
    case Operator::Power: return Binding::Power;
    default: return Binding::Comparison;
    }
}

std::optional<Operator> operatorOf(const Token& token) {
    if (token.type != Token::Type::Symbol && token.type != Token::Type::Word) return std::nullopt;
    for (int op = 0; op <= static_cast<int>(Operator::Power); ++op)
        if (isWord(token.text, symbolOf(static_cast<Operator>(op)))) return static_cast<Operator>(op);
    return std::nullopt;
}

/// Three operations for each level of depth; more could overflow the stack at the end of a chain of stats.
constexpr auto tallest = std::size_t{3} * limits::depth;

/// How many operations wait on one another at most. A long chain runs as a loop, and so counts as a few.
std::size_t heightOf(const Expression& term) {
    std::size_t inner = 0;
    for (const Expression& operand : term.operands) inner = std::max(inner, heightOf(operand));
    return term.operands.empty() ? 0 : inner + std::clamp<std::size_t>(term.operators.size(), 1, 4);
}

class Parser {
public:
    explicit Parser(std::string_view formula) : m_formula(formula) { advance(); }

    Expression whole() {
        take("=");
        if (m_token.type == Token::Type::End) fail(message("the formula is empty"));
        Expression result = operation(Binding::Or);
        if (m_token.type != Token::Type::End) failOnToken(message("expected an operator before '%1'", m_token.text));
        if (m_operations > tallest && heightOf(result) > tallest) fail(message("nested deeper than the limit of 200"));
        return result;
    }

private:
    void advance() {
        m_token = tokenAt(m_formula, m_token.end());
        m_operator = operatorOf(m_token);
    }

    bool take(std::string_view text) {
        if (!isWord(m_token.text, text)) return false;
        advance();
        return true;
    }

    [[noreturn]] void fail(Message cause) const {
        throw DesignError(Problem{.cause = std::move(cause),
                                  .formula = std::string(m_formula),
                                  .begin = m_token.begin,
                                  .end = m_token.end()});
    }

    /// Names the usual slips, and falls back on `otherwise`.
    [[noreturn]] void failOnToken(Message otherwise) const {
        if (m_token.type == Token::Type::UnclosedText) fail(message("this text has no closing quote"));
        if (m_token.text == "=") fail(message("write == to compare"));
        if (m_token.text == "%") fail(message("% can only follow a number; for a remainder use mod(a, b)"));
        if (m_token.text == "&" || m_token.text == "|" || m_token.text == "!")
            fail(message("write 'and', 'or' and 'not' as words"));
        if (m_token.type == Token::Type::Stray) fail(message("'%1' has no meaning in a formula", m_token.text));
        if (m_token.text == ")" && m_open == 0) fail(message("this bracket was never opened"));
        fail(std::move(otherwise));
    }

    void countOperation() {
        if (++m_operations > limits::operations) fail(message("past the limit of 100,000 operations in a formula"));
    }

    Expression nested(Binding loosest) {
        if (++m_depth > limits::depth) fail(message("nested deeper than the limit of 200"));
        Expression result = operation(loosest);
        --m_depth;
        return result;
    }

    Expression operation(Binding loosest) {
        Expression left = prefixed(loosest);
        while (m_operator && bindingOf(*m_operator) >= loosest) left = chain(std::move(left), bindingOf(*m_operator));
        return left;
    }

    Expression chain(Expression first, Binding binding) {
        Expression result{.form = Form::Chain};
        result.operands.reserve(2);
        result.operands.push_back(std::move(first));
        while (m_operator && bindingOf(*m_operator) == binding) {
            if (binding == Binding::Comparison && !result.operators.empty())
                fail(message("comparisons do not chain; write a < b and b < c"));
            result.operators.push_back(*m_operator);
            countOperation();
            advance();
            result.operands.push_back(binding == Binding::Power
                                          ? nested(Binding::Sign)
                                          : operation(static_cast<Binding>(static_cast<int>(binding) + 1)));
        }
        return result;
    }

    Expression prefixed(Binding loosest) {
        if (loosest <= Binding::Not && take("not")) return unary(Form::Not, Binding::Not);
        if (take("-")) return unary(Form::Negate, Binding::Sign);
        if (take("+")) return nested(Binding::Sign);
        return primary();
    }

    Expression unary(Form form, Binding binding) {
        countOperation();
        Expression result{.form = form};
        result.operands.push_back(nested(binding));
        return result;
    }

    Expression primary() {
        if (m_token.type == Token::Type::Number) return number();
        if (m_token.type == Token::Type::Text) return leaf(Form::Text, m_token.text.substr(1, m_token.text.size() - 2));
        if (take("true")) return {.number = 1};
        if (take("false")) return {.number = 0};
        if (isWord(m_token.text, "not")) fail(message("put brackets around 'not' and what it denies"));
        if (m_token.type == Token::Type::Word && !m_operator) return nameOrCall();
        if (m_token.type == Token::Type::End) fail(message("the formula ends where a value should follow"));
        if (!take("(")) failOnToken(message("expected a number or a name, not '%1'", m_token.text));
        ++m_open;
        Expression inner = nested(Binding::Or);
        close();
        return inner;
    }

    Expression number() {
        if (!std::isfinite(m_token.number)) fail(message("this number is out of range"));
        Expression result{.number = m_token.number, .begin = m_token.begin, .end = m_token.end()};
        advance();
        return result;
    }

    Expression leaf(Form form, std::string_view name) {
        const auto begin = static_cast<std::uint32_t>(name.data() - m_formula.data());
        advance();
        return {.form = form,
                .name = std::string(name),
                .begin = begin,
                .end = begin + static_cast<std::uint32_t>(name.size()),
                .ownerBegin = begin};
    }

    Expression nameOrCall() {
        Expression result = leaf(Form::Name, m_token.text);
        if (take(".")) {
            if (m_token.type != Token::Type::Word) failOnToken(message("expected a name after the dot"));
            Expression member = leaf(Form::Name, m_token.text);
            member.owner = std::move(result.name);
            member.ownerBegin = result.begin;
            result = std::move(member);
        }
        if (!take("(")) return result;
        countOperation();
        result.form = Form::Call;
        ++m_open;
        for (bool more = m_token.text != ")"; more; more = take(",")) {
            if (result.operands.size() > 1) countOperation();
            result.operands.push_back(nested(Binding::Or));
        }
        close();
        return result;
    }

    void close() {
        if (m_token.type == Token::Type::End) fail(message("a closing bracket is missing"));
        if (!take(")")) failOnToken(message("expected an operator or ')' before '%1'", m_token.text));
        --m_open;
    }

    std::string_view m_formula;
    Token m_token;
    std::optional<Operator> m_operator;
    int m_depth = 0;
    int m_open = 0;
    std::size_t m_operations = 0;
};

} // namespace

Expression parseFormula(std::string_view formula) {
    return Parser(formula).whole();
}

} // namespace buffsmith
