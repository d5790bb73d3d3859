#pragma once

#include "engine/design/value.h"

#include <cstdint>

namespace buffsmith {

/// The kinds of entry in a design. `Stage` is a bare name and has no fields.
enum class Kind : std::uint8_t {
    None,
    Design,
    Param,
    Table,
    Function,
    Fold,
    Stat,
    Pool,
    Stage,
    Adjustment,
    Effect,
    Unit,
    Scenario,
    Variant,
    Check,
    Stacking,
    EffectModifier,
    UnitModifier,
    Trigger,
    Ability,
    Action,
    Selector,
    ScenarioUnit,
    TimelineEntry
};

inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::TimelineEntry) + 1;

enum class FieldType : std::uint8_t {
    Name,
    Names,
    /// A label or note; may be empty.
    Prose,
    /// A source or key.
    Text,
    Tag,
    Tags,
    Number,
    Flag,
    Formula,
    /// Reads only params, tables and functions; or is one of `words`.
    FixedFormula,
    /// {name: formula}. The names are of `kind`; in `with` they are scratch values or the applied effect's inputs.
    FormulaMap,
    /// One of `words`.
    Choice,
    /// The name of an entry of `kind`, or one of `words`.
    Reference,
    References,
    /// One of `words`; a selector, if `kind` says so; in a timeline's `to` and `by`, also a scenario entry.
    Receiver,
    Entry,
    Entries,
    Points,
    /// {path: value}
    Overrides,
    Metric
};

/// One field of a kind of entry. Loading, checking, paths, renaming, the forms and the exports all read these tables.
struct Field {
    enum Trait : std::uint8_t {
        Required = 1,
        /// Shown before the rest in a form.
        Common = 2,
        /// May call `random()` and `roll()`.
        Draws = 4,
        /// An action's verb or an adjustment's operation: an entry has one of these at most.
        Verb = 8,
        Seconds = 16
    };

    std::string_view name;
    FieldType type;
    /// Plain words for a form, and a line of help.
    const char* label;
    const char* help;
    int traits = 0;
    /// What it refers to, or holds.
    Kind kind = Kind::None;
    /// What it means when absent, where one value says that.
    Value byDefault;
    std::vector<std::string_view> words;
    /// The verbs or operations that it goes with; empty for all.
    std::vector<std::string_view> verbs;

    bool is(Trait trait) const { return (traits & trait) != 0; }
    bool allowsWord(std::string_view word) const;
};

struct KindInfo {
    /// As in a sentence: "adjustment".
    const char* noun = "";
    /// The design's list of them; empty for a kind that lives inside another.
    std::string_view list;
    std::vector<Field> fields;
};

const KindInfo& infoOf(Kind kind);
const Field* findField(Kind kind, std::string_view name);
std::vector<std::string_view> fieldNames(Kind kind);

/// The verb of an action, or the operation of an adjustment; null if it has none.
const Field* verbOf(Kind kind, const Value& entry);

/// Whether the field goes with the entry's verb.
bool fieldApplies(Kind kind, const Field& field, const Value& entry);

/// An entry's name: for a scenario entry without one, its unit's; for a bare name, itself. Empty if it has none.
const std::string& entryName(const Value& entry);

/// Its label, or else its name.
const std::string& entryTitle(const Value& entry);

} // namespace buffsmith
