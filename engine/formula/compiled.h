#pragma once

#include "engine/common/inlining.h"
#include "engine/formula/expression.h"

#include <array>
#include <cmath>
#include <limits>

// A compiled formula is a tree of small functions. Whatever it reads is a cell: a number in an array that belongs to a
// unit, an effect instance, a hit or a call. A unit's cell holds NaN while it is stale.
namespace buffsmith {

inline constexpr double stale = std::numeric_limits<double>::quiet_NaN();

inline bool isFinite(double number) {
    // Needs no constants, unlike std::isfinite.
    return !std::isnan(number - number); // NOLINT(misc-redundant-expression)
}

/// Whose cells. The first five follow Role.
enum class Slot : std::uint8_t { Self, Source, Target, Candidate, Caster, Instance, Hit, Arguments };

constexpr Slot slotOf(Role role) {
    return static_cast<Slot>(role);
}

struct Cells {
    double* cells = nullptr;
};

struct TaggedCells : Cells {
    std::uint64_t tags = 0;
};

/// What a formula asks the fight, because no cell holds it.
struct Query {
    enum class Kind : std::uint8_t { Time, Random, Remaining, RemainingOf, StacksBy, Allies, Enemies, Synergy };

    Kind kind = Kind::Time;
    Slot unit = Slot::Self;
    /// An effect, a census or a stream.
    int subject = 0;
    /// Counts only the instances that `caster` cast.
    bool hasCaster = false;
    Slot caster = Slot::Self;
};

struct Frame;

class World {
public:
    virtual double refresh(Cells& unit, int cell) = 0;
    virtual double answer(const Query& query, const Frame& frame) = 0;

protected:
    ~World() = default;
};

/// What a formula sees. Only the slots in its scope are filled.
struct Frame {
    std::array<Cells*, 8> owners;
    World* world;

    Cells*& operator[](Slot slot) { return owners[static_cast<std::size_t>(slot)]; }
    Cells* operator[](Slot slot) const { return owners[static_cast<std::size_t>(slot)]; }
};

struct Node;

/// A leaf is read in place, without a call; `1 + 2% * stacks` is one leaf.
struct Operand {
    enum class Shape : std::uint8_t { Constant, Leaf, Computed };

    Shape shape = Shape::Constant;
    Slot slot = Slot::Self;
    int cell = 0;
    /// A constant's value; a leaf is offset + scale × cell.
    double offset = 0;
    double scale = 1;
    const Node* node = nullptr;

    static Operand constant(double value) { return {.offset = value}; }
    static Operand leaf(Slot slot, int cell) { return {.shape = Shape::Leaf, .slot = slot, .cell = cell}; }

    bool isConstant() const { return shape == Shape::Constant; }

    /// NaN if the cell is stale.
    double cachedLeaf(const Frame& frame) const { return offset + scale * frame[slot]->cells[cell]; }
    BUFFSMITH_APART double freshLeaf(const Frame& frame) const;

    template <Shape Known>
    double as(const Frame& frame) const;
    double operator()(const Frame& frame) const;
};

/// Where a formula came from and what it reads.
struct FormulaFacts {
    struct Read {
        Slot slot;
        int cell;
    };

    std::string path;
    std::string text;
    Operand root;
    /// Units' cells.
    std::vector<Read> reads;
    /// What else it changes with: the clock, or a census.
    std::vector<int> signalsRead;
    int slotsUsed = 0;
    bool draws = false;
    /// Of a function or a fold, one bit for each of the first arguments.
    std::uint32_t argumentsRead = 0;

    bool uses(Slot slot) const { return (slotsUsed & (1 << static_cast<int>(slot))) != 0; }
    void use(Slot slot) { slotsUsed |= 1 << static_cast<int>(slot); }
};

struct Curve {
    std::vector<double> xs;
    std::vector<double> ys;
    bool isStepped = false;

    double at(double x) const;
};

struct Node {
    double (*run)(const Node&, const Frame&) = nullptr;
    Operand a;
    Operand b;
    std::vector<Operand> more;
    std::vector<Operator> operators;
    const Curve* curve = nullptr;
    const FormulaFacts* callee = nullptr;
    Query query;
    const FormulaFacts* facts = nullptr;
};

template <Operand::Shape Known>
double Operand::as(const Frame& frame) const {
    if constexpr (Known == Shape::Constant) {
        return offset;
    } else if constexpr (Known == Shape::Leaf) {
        const double value = cachedLeaf(frame);
        if (std::isnan(value)) [[unlikely]]
            return freshLeaf(frame);
        return value;
    } else {
        return node->run(*node, frame);
    }
}

inline double Operand::operator()(const Frame& frame) const {
    if (shape == Shape::Leaf) return as<Shape::Leaf>(frame);
    return shape == Shape::Constant ? offset : as<Shape::Computed>(frame);
}

/// A whole formula, or none. Its value is finite, or it throws DesignError.
struct Formula {
    Operand root;
    const FormulaFacts* facts = nullptr;

    explicit operator bool() const { return facts != nullptr; }

    double operator()(const Frame& frame) const {
        double value = 0;
        if (root.shape == Operand::Shape::Leaf) {
            value = root.cachedLeaf(frame);
        } else if (root.isConstant()) {
            return root.offset;
        } else {
            value = root.node->run(*root.node, frame);
        }
        if (isFinite(value)) [[likely]]
            return value;
        return refreshOrFail(frame);
    }

    BUFFSMITH_APART double refreshOrFail(const Frame& frame) const;
};

} // namespace buffsmith
