#pragma once

#include "engine/formula/compiled.h"

#include <deque>

namespace buffsmith {

/// Builds compiled formulas and owns their parts. It folds constants, but leaves one that fails to fail when it runs.
class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    FormulaFacts& newFormula(std::string path, std::string text);
    Formula finish(FormulaFacts& facts, const Operand& root);
    const Curve* keep(Curve curve) { return &m_curves.emplace_back(std::move(curve)); }
    const std::deque<FormulaFacts>& formulas() const { return m_formulas; }

    Operand chain(std::vector<Operand> operands, std::vector<Operator> operators, const FormulaFacts& facts);
    Operand negated(const Operand& operand, const FormulaFacts& facts);
    Operand denied(const Operand& operand, const FormulaFacts& facts);
    /// `roll` takes a random share as its third operand.
    Operand builtIn(Meaning function, std::vector<Operand> operands, const FormulaFacts& facts);
    Operand lookUp(const Curve* curve, const Operand& x, const FormulaFacts& facts);
    Operand call(const Formula& function, std::vector<Operand> arguments, const FormulaFacts& facts);
    Operand ask(const Query& query);
    Operand hitHas(int bit);

private:
    Operand binary(Operator op, const Operand& a, const Operand& b, const FormulaFacts& facts);
    Operand computed(Node node);
    Operand foldedIf(bool isConstant, Node node);

    std::deque<Node> m_nodes;
    std::deque<FormulaFacts> m_formulas;
    std::deque<Curve> m_curves;
};

} // namespace buffsmith
