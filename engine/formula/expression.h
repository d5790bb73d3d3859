#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace buffsmith {

enum class Operator : std::uint8_t {
    Or,
    And,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power
};

/// The units that a formula or an action can speak of.
enum class Role : std::uint8_t { Self, Source, Target, Candidate, Caster };

/// What a name or a call stands for, once it is resolved against a design.
enum class Meaning : std::uint8_t {
    Unknown,
    // Names.
    Param,
    Argument,
    Time,
    Stat,
    Pool,
    FoldedValue,
    Stacks,
    Remaining,
    Duration,
    Input,
    HitBase,
    HitAmount,
    HitAbsorbed,
    HitSecondary,
    HitDelta,
    Scratch,
    Unit,
    // Calls.
    Table,
    Function,
    If,
    Min,
    Max,
    Clamp,
    Abs,
    Sqrt,
    Exp,
    Ln,
    Mod,
    Floor,
    Ceil,
    Round,
    Random,
    Roll,
    HitHas,
    Has,
    StacksOf,
    RemainingOf,
    BySource,
    ByKey,
    Allies,
    Enemies,
    Synergy
};

/// A formula as a tree.
struct Expression {
    enum class Form : std::uint8_t { Number, Text, Name, Call, Negate, Not, Chain };

    Form form = Form::Number;
    double number = 0;
    /// A name or call as typed, without what precedes its dot; or a text without its quotes.
    std::string name;
    /// What precedes the dot: `target` in `target.armor`.
    std::string owner;
    std::vector<Expression> operands;
    /// Of a chain: what stands between its operands. They bind equally and apply from the left, so that a long sum is
    /// not a deep tree. A comparison or a power has exactly two operands.
    std::vector<Operator> operators;
    /// Where `name` stands in the formula, in bytes, and where `owner` starts.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t ownerBegin = 0;

    Meaning meaning = Meaning::Unknown;
    Role role = Role::Self;
    /// The place in its list of the param, argument, stat, pool, table or function meant; for `stacks_of`,
    /// `remaining_of`, `by_source` and `by_key`, of the effect or stat that the first argument names.
    int index = -1;

    /// Visits this expression and then all inside it, left to right.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        visit(*this);
        for (const Expression& operand : operands) operand.forEach(visit);
    }
};

/// A built-in function.
struct BuiltIn {
    std::string_view name;
    Meaning meaning;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    /// Asks about a unit, as in `target.has('tag')`.
    bool isOfUnit;
    std::string_view usage;
};

std::span<const BuiltIn> builtIns();
const BuiltIn* findBuiltIn(std::string_view name);

/// Whether a param, table, function, stat or pool may not have this name.
bool isReservedName(std::string_view name);

std::string_view symbolOf(Operator op);
std::string_view nameOf(Role role);

} // namespace buffsmith
