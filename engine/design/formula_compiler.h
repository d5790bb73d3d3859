#pragma once

#include "engine/design/resolve.h"
#include "engine/formula/program.h"

namespace buffsmith {

/// Turns resolved formulas into compiled ones. It knows params, tables and functions, and asks its caller for the rest.
class FormulaCompiler {
public:
    using ReadState = std::function<Operand(const Expression& term, FormulaFacts& facts)>;

    FormulaCompiler(const NameIndex& names, Program& program) : m_names(names), m_program(program) {}

    Formula compile(const FormulaSite& site, const Expression& tree, const ReadState& readState = {});

    /// Of a formula that reads no state. Throws DesignError if it gives no finite number.
    double constantValue(const FormulaSite& site);

    /// A function or a fold, compiled once.
    const Formula& bodyOf(Kind kind, int index);

private:
    Operand lower(const Expression& term, FormulaFacts& facts, const ReadState& readState);
    Operand lowerCall(const Expression& term, FormulaFacts& facts, const ReadState& readState);
    const Curve* curveOf(int table);

    const NameIndex& m_names;
    Program& m_program;
    std::unordered_map<const Value*, Formula> m_bodies;
    std::unordered_map<int, const Curve*> m_curves;
};

/// Whether a term reads nothing that changes in a fight.
bool isTimeless(const Expression& term);

} // namespace buffsmith
