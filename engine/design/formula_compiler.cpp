#include "engine/design/formula_compiler.h"

#include "engine/design/json.h"

#include <algorithm>

namespace buffsmith {
namespace {

bool isPureCall(Meaning meaning) {
    return meaning >= Meaning::Table && meaning <= Meaning::Round;
}

} // namespace

bool isTimeless(const Expression& term) {
    if (term.form == Expression::Form::Name) return term.meaning == Meaning::Param;
    return (term.form != Expression::Form::Call || isPureCall(term.meaning)) &&
           std::ranges::all_of(term.operands, isTimeless);
}

Formula FormulaCompiler::compile(const FormulaSite& site, const Expression& tree, const ReadState& readState) {
    FormulaFacts& facts = m_program.newFormula(site.path(), asTyped(site.formula));
    return m_program.finish(facts, lower(tree, facts, readState));
}

double FormulaCompiler::constantValue(const FormulaSite& site) {
    return site.formula.isNumber() ? site.formula.number() : compile(site, resolveFormula(site, m_names))(Frame{});
}

const Formula& FormulaCompiler::bodyOf(Kind kind, int index) {
    const Entry root = Entry::root(m_names.design());
    const Entry entry = root.child(infoOf(kind).list, static_cast<std::size_t>(index));
    if (const auto found = m_bodies.find(entry.value); found != m_bodies.end()) return found->second;
    const FormulaSite site = siteOf(entry, "formula");
    const Expression tree = resolveFormula(site, m_names);
    // What it calls comes first: compiled from deep inside its brackets, a long chain would overflow the stack.
    std::vector<int> callees;
    tree.forEach([&](const Expression& term) {
        if (term.meaning == Meaning::Function) callees.push_back(term.index);
    });
    for (const int callee : callees) bodyOf(Kind::Function, callee);
    const Formula body = compile(site, tree);
    return m_bodies[entry.value] = body;
}

Operand FormulaCompiler::lower(const Expression& term, FormulaFacts& facts, const ReadState& readState) {
    switch (term.form) {
    case Expression::Form::Number: return Operand::constant(term.number);
    case Expression::Form::Negate: return m_program.negated(lower(term.operands[0], facts, readState), facts);
    case Expression::Form::Not: return m_program.denied(lower(term.operands[0], facts, readState), facts);
    case Expression::Form::Chain: return lowerCall(term, facts, readState);
    default: break;
    }
    if (term.meaning == Meaning::Param)
        return Operand::constant(m_names.entry(Kind::Param, term.index)["value"].number());
    if (term.meaning == Meaning::Argument) {
        facts.argumentsRead |= 1U << std::min(term.index, 31);
        return Operand::leaf(Slot::Arguments, term.index);
    }
    if (isPureCall(term.meaning) || term.meaning == Meaning::Roll) return lowerCall(term, facts, readState);
    return readState(term, facts);
}

Operand FormulaCompiler::lowerCall(const Expression& term, FormulaFacts& facts, const ReadState& readState) {
    std::vector<Operand> operands;
    operands.reserve(term.operands.size());
    for (const Expression& operand : term.operands) operands.push_back(lower(operand, facts, readState));
    if (term.form == Expression::Form::Chain) return m_program.chain(std::move(operands), term.operators, facts);
    if (term.meaning == Meaning::Table) return m_program.lookUp(curveOf(term.index), operands[0], facts);
    if (term.meaning == Meaning::Function)
        return m_program.call(bodyOf(Kind::Function, term.index), std::move(operands), facts);
    if (term.meaning == Meaning::Roll) operands.push_back(readState(term, facts));
    return m_program.builtIn(term.meaning, std::move(operands), facts);
}

const Curve* FormulaCompiler::curveOf(int table) {
    const Curve*& kept = m_curves[table];
    if (kept) return kept;
    const Value& entry = m_names.entry(Kind::Table, table);
    Curve curve{.isStepped = entry["between"].text() == "step"};
    for (const Value& point : entry["points"].items()) {
        curve.xs.push_back(point.at(0).number());
        curve.ys.push_back(point.at(1).number());
    }
    return kept = m_program.keep(std::move(curve));
}

} // namespace buffsmith
