#include "engine/formula/program.h"

#include "engine/common/problem.h"
#include "engine/formula/nodes.h"

#include <algorithm>
#include <optional>

namespace buffsmith {
namespace {

bool allConstant(const std::vector<Operand>& operands) {
    return std::ranges::all_of(operands, &Operand::isConstant);
}

/// Takes a constant into a leaf, where that gives the same bits as the operation would.
std::optional<Operand> merged(Operator op, const Operand& a, const Operand& b) {
    const bool isLeafFirst = a.shape == Operand::Shape::Leaf;
    Operand leaf = isLeafFirst ? a : b;
    const Operand& constant = isLeafFirst ? b : a;
    if (leaf.shape != Operand::Shape::Leaf || !constant.isConstant() || leaf.offset != 0) return std::nullopt;
    if (op == Operator::Multiply && std::abs(leaf.scale) == 1) {
        leaf.scale *= constant.offset;
    } else if (op == Operator::Add) {
        leaf.offset = constant.offset;
    } else if (op == Operator::Subtract) {
        leaf.offset = isLeafFirst ? -constant.offset : constant.offset;
        if (!isLeafFirst) leaf.scale = -leaf.scale;
    } else {
        return std::nullopt;
    }
    return leaf;
}

} // namespace

FormulaFacts& Program::newFormula(std::string path, std::string text) {
    return m_formulas.emplace_back(FormulaFacts{std::move(path), std::move(text)});
}

Formula Program::finish(FormulaFacts& facts, const Operand& root) {
    const bool mustFailLater = root.isConstant() && !isFinite(root.offset);
    facts.root = mustFailLater ? computed({.run = nodes::identity, .a = root}) : root;
    return {facts.root, &facts};
}

Operand Program::chain(std::vector<Operand> operands, std::vector<Operator> operators, const FormulaFacts& facts) {
    // A long chain runs as a loop, so that it cannot overflow the stack.
    constexpr std::size_t longestNested = 4;
    if (operators.size() > longestNested) {
        const bool isConstant = allConstant(operands);
        return foldedIf(
            isConstant,
            {.run = nodes::chain, .more = std::move(operands), .operators = std::move(operators), .facts = &facts});
    }
    Operand result = operands[0];
    for (std::size_t i = 0; i < operators.size(); ++i) result = binary(operators[i], result, operands[i + 1], facts);
    return result;
}

Operand Program::binary(Operator op, const Operand& a, const Operand& b, const FormulaFacts& facts) {
    if (const auto leaf = merged(op, a, b)) return *leaf;
    const bool isDecided = op == Operator::Or ? a.offset != 0 : op == Operator::And && a.offset == 0;
    return foldedIf(a.isConstant() && (b.isConstant() || isDecided),
                    {.run = nodes::binary(op, a.shape, b.shape), .a = a, .b = b, .facts = &facts});
}

Operand Program::negated(const Operand& operand, const FormulaFacts& facts) {
    return binary(Operator::Multiply, Operand::constant(-1), operand, facts);
}

Operand Program::denied(const Operand& operand, const FormulaFacts& facts) {
    return foldedIf(operand.isConstant(), {.run = nodes::deny, .a = operand, .facts = &facts});
}

Operand Program::builtIn(Meaning function, std::vector<Operand> operands, const FormulaFacts& facts) {
    if (function == Meaning::If && operands[0].isConstant()) return operands[operands[0].offset != 0 ? 1 : 2];
    const bool isConstant = allConstant(operands);
    return foldedIf(isConstant, {.run = nodes::builtIn(function), .more = std::move(operands), .facts = &facts});
}

Operand Program::lookUp(const Curve* curve, const Operand& x, const FormulaFacts& facts) {
    return foldedIf(x.isConstant(), {.run = nodes::lookUp, .a = x, .curve = curve, .facts = &facts});
}

Operand Program::call(const Formula& function, std::vector<Operand> arguments, const FormulaFacts& facts) {
    const bool isConstant = allConstant(arguments);
    return foldedIf(isConstant, {.run = nodes::call,
                                 .a = function.root,
                                 .more = std::move(arguments),
                                 .callee = function.facts,
                                 .facts = &facts});
}

Operand Program::ask(const Query& query) {
    return computed({.run = nodes::ask, .query = query});
}

Operand Program::hitHas(int bit) {
    return computed({.run = nodes::hitHas, .a = {.cell = bit}});
}

Operand Program::computed(Node node) {
    return {.shape = Operand::Shape::Computed, .node = &m_nodes.emplace_back(std::move(node))};
}

Operand Program::foldedIf(bool isConstant, Node node) {
    if (!isConstant) return computed(std::move(node));
    try {
        return Operand::constant(node.run(node, Frame{}));
    } catch (const DesignError&) {
        return computed(std::move(node));
    }
}

} // namespace buffsmith
