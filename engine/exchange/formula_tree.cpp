#include "engine/exchange/formula_tree.h"

#include <algorithm>
#include <array>

namespace buffsmith {
namespace {

struct NodeType {
    Meaning meaning;
    std::string_view name;
    bool hasName = false;
    bool hasUnit = false;
};

constexpr auto nodeTypes = std::to_array<NodeType>({{Meaning::Param, "param", true},
                                                    {Meaning::Argument, "argument", true},
                                                    {Meaning::Time, "time"},
                                                    {Meaning::Stat, "stat", true, true},
                                                    {Meaning::Pool, "pool", true, true},
                                                    {Meaning::FoldedValue, "value"},
                                                    {Meaning::Stacks, "stacks"},
                                                    {Meaning::Remaining, "remaining"},
                                                    {Meaning::Duration, "duration"},
                                                    {Meaning::Input, "input", true},
                                                    {Meaning::HitBase, "hit_base"},
                                                    {Meaning::HitAmount, "hit_amount"},
                                                    {Meaning::HitAbsorbed, "hit_absorbed"},
                                                    {Meaning::HitSecondary, "hit_secondary"},
                                                    {Meaning::HitDelta, "hit_delta"},
                                                    {Meaning::Scratch, "hit_value", true},
                                                    {Meaning::HitHas, "hit_has"},
                                                    {Meaning::Unit, "unit", false, true},
                                                    {Meaning::Table, "table", true},
                                                    {Meaning::Function, "function", true}});

Value::Object headOf(const Expression& term) {
    switch (term.form) {
    case Expression::Form::Number: return {{"type", "number"}, {"value", term.number}};
    case Expression::Form::Text: return {{"type", "text"}, {"value", term.name}};
    case Expression::Form::Negate: return {{"type", "negate"}};
    case Expression::Form::Not: return {{"type", "not"}};
    case Expression::Form::Chain: {
        Value::List operators;
        for (const Operator op : term.operators) operators.emplace_back(symbolOf(op));
        return {{"type", "chain"}, {"operators", std::move(operators)}};
    }
    default: break;
    }
    const auto listed = std::ranges::find(nodeTypes, term.meaning, &NodeType::meaning);
    const BuiltIn* builtIn = findBuiltIn(term.name);
    const NodeType type =
        listed == nodeTypes.end() ? NodeType{term.meaning, builtIn->name, false, builtIn->isOfUnit} : *listed;
    Value::Object head{{"type", type.name}};
    if (type.hasUnit) head.push_back({"unit", nameOf(term.role)});
    if (type.hasName) head.push_back({"name", term.name});
    if (term.meaning == Meaning::Argument) head.push_back({"index", term.index});
    return head;
}

} // namespace

Value formulaTree(const Expression& term) {
    Value::Object node = headOf(term);
    Value::List operands;
    for (const Expression& operand : term.operands) operands.push_back(formulaTree(operand));
    if (!operands.empty()) node.push_back({"operands", std::move(operands)});
    return node;
}

std::vector<std::string_view> formulaNodeTypes() {
    std::vector<std::string_view> names{"number", "text", "negate", "not", "chain"};
    for (const NodeType& type : nodeTypes) names.push_back(type.name);
    for (const BuiltIn& builtIn : builtIns()) names.push_back(builtIn.name);
    return names;
}

} // namespace buffsmith
