#include "engine/design/fields.h"

#include <array>

namespace buffsmith {
namespace {

using Fields = std::vector<Field>;
using Type = FieldType;

constexpr int common = Field::Common;
constexpr int required = Field::Required | common;
constexpr int draws = Field::Draws;
constexpr int verb = Field::Verb | common;
constexpr int seconds = Field::Seconds;

// clang-format off
Fields operator+(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Fields named() {
    return {{"name", Type::Name, "Name", "What formulas and other entries call it: letters, digits and _.", required}};
}

Fields described() {
    return {
        {"label", Type::Prose, "Label", "Shown in place of the name, in charts and tables."},
        {"note", Type::Prose, "Note", "For people; it changes nothing in a fight."},
    };
}

Fields mutedAndDescribed() {
    return Fields{{"off", Type::Flag, "Muted", "Keeps it in the design, but out of the fight.", 0, Kind::None, false}} +
           described();
}

Fields gates() {
    return {
        {"when", Type::Formula, "Only if", "A condition, such as hit.has('physical').", common},
        {"every", Type::FixedFormula, "Every Nth time", "Passes on every Nth try that met the condition.", common},
        {"chance", Type::Formula, "Chance", "How likely it is to pass, such as 25%.", common},
        {"pseudo", Type::Flag, "Pseudo-random", "Grows likelier after each miss, at the same long-run rate.",
         0, Kind::None, false},
        {"cooldown", Type::Formula, "Cooldown", "Seconds before it can pass again.", seconds},
    };
}

Fields designFields() {
    return {
        {"$schema", Type::Prose, "Schema", "Where a text editor finds the schema of this file."},
        {"format", Type::Number, "Format", "The version of the file format.", Field::Required},
        {"name", Type::Prose, "Name", "The title of the design, shown on charts and reports.", common},
        {"label", Type::Prose, "Label", "Shown in place of the name, in charts and tables."},
        {"note", Type::Prose, "Note", "For people; it changes nothing in a fight.", common},
        {"params", Type::Entries, "Parameters", "Numbers with a slider, which any formula can read.", 0, Kind::Param},
        {"tables", Type::Entries, "Tables", "Curves and tiers, read as name(x).", 0, Kind::Table},
        {"functions", Type::Entries, "Functions", "Formulas with a name, to write once and use often.",
         0, Kind::Function},
        {"folds", Type::Entries, "Folds", "Your own ways to combine modifiers.", 0, Kind::Fold},
        {"stats", Type::Entries, "Stats", "Numbers that every unit has, and that modifiers change.", 0, Kind::Stat},
        {"pools", Type::Entries, "Pools", "Amounts that drain and fill, such as health and mana.", 0, Kind::Pool},
        {"stages", Type::Names, "Stages", "The steps of a hit, in order.", 0, Kind::Stage},
        {"adjustments", Type::Entries, "Adjustments", "Rules that change a hit, such as crit and armour.",
         0, Kind::Adjustment},
        {"effects", Type::Entries, "Effects", "Buffs, debuffs and damage over time.", 0, Kind::Effect},
        {"units", Type::Entries, "Units", "The kinds of fighter.", 0, Kind::Unit},
        {"scenarios", Type::Entries, "Scenarios", "Who fights whom, and for how long.", 0, Kind::Scenario},
        {"variants", Type::Entries, "Variants", "Named sets of changes, to compare with the design.", 0, Kind::Variant},
        {"checks", Type::Entries, "Checks", "Goals that the balance must keep meeting.", 0, Kind::Check},
    };
}

Fields paramFields() {
    return named() + Fields{
        {"value", Type::Number, "Value", "The number that formulas read.", required},
        {"min", Type::Number, "Slider from", "The low end of its slider.", common},
        {"max", Type::Number, "Slider to", "The high end of its slider.", common},
        {"step", Type::Number, "Slider step", "How far one notch of its slider goes.", common},
    } + described();
}

Fields tableFields() {
    return named() + Fields{
        {"between", Type::Choice, "Between points", "Slide from point to point, or hold each value until the next.",
         common, Kind::None, "linear", {"linear", "step"}},
        {"points", Type::Points, "Points", "Pairs of x and y, with x rising. The end values hold beyond the ends.",
         required},
    } + described();
}

Fields functionFields() {
    return named() + Fields{
        {"args", Type::Names, "Arguments", "The names of the values that it is given.", common},
        {"formula", Type::Formula, "Formula", "May read its arguments, parameters, tables and other functions.",
         required},
    } + described();
}

Fields foldFields() {
    return named() + Fields{
        {"formula", Type::Formula, "Step", "Gives the next total from acc (so far), x (the modifier), base and rank.",
         required},
        {"base", Type::Number, "Default base", "Where a stat starts if it gives no base.", common, Kind::None, 0},
    } + described();
}

Fields statFields() {
    return named() + Fields{
        {"fold", Type::Reference, "Fold", "How its modifiers combine. Without one, the stat is just its formula.",
         common, Kind::Fold, {}, {"multiply", "add", "or", "and", "max", "min", "override", "add_factors", "complement"}},
        {"base", Type::Formula, "Base", "Its value before any modifier, for units that give none.", common},
        {"formula", Type::Formula, "Formula", "Works the stat out from others; 'value' is its folded modifiers.",
         common},
        {"same_key", Type::Choice, "Same key", "Reduces modifiers that share a key to one: max keeps the strongest.",
         0, Kind::None, {}, {"add", "multiply", "max", "min", "override", "add_factors"}},
        {"show", Type::Choice, "Show as", "For display only.", common, Kind::None, "number", {"number", "percent"}},
    } + described();
}

Fields poolFields() {
    return named() + Fields{
        {"max", Type::Formula, "Maximum", "The most it holds. Leave empty for no limit.", common},
        {"start", Type::Formula, "Starts at", "Leave empty to start full, and to grow when the maximum grows.", common},
    } + described();
}

Fields adjustmentFields() {
    return named() + Fields{
        {"side", Type::Choice, "Side", "Source: on hits that its carrier deals. Target: on hits that it takes.",
         required, Kind::None, {}, {"source", "target"}},
        {"on", Type::Choice, "Changes", "Whether it changes damage or healing.",
         0, Kind::None, "damage", {"damage", "heal"}},
        {"stage", Type::Reference, "Stage", "When in the hit it runs. Leave empty for the first stage.", 0, Kind::Stage},
    } + gates() + Fields{
        {"add", Type::Formula, "Add", "Adds this to the hit.", verb | draws},
        {"multiply", Type::Formula, "Multiply by", "Multiplies the hit by this.", verb | draws},
        {"set", Type::Formula, "Set to", "Makes the hit exactly this.", verb | draws},
        {"absorb", Type::Reference, "Absorb from", "Takes what it can of the hit from this pool.", verb, Kind::Pool},
        {"cancel", Type::Flag, "Cancel the hit", "Nothing lands and no trigger fires.", verb},
        {"into", Type::Name, "Into", "Works on the scratch value hit.NAME instead of the amount.",
         0, Kind::None, {}, {}, {"add", "multiply", "set"}},
        {"tag", Type::Tag, "Tag the hit", "A tag for later rules to test, such as crit."},
        {"then", Type::Entries, "Then", "Actions to run after it has changed the hit.", 0, Kind::Action},
    } + mutedAndDescribed();
}

Fields carriedFields() {
    return {
        {"tags", Type::Tags, "Tags", "Words for has('tag') to test. The tag a.b also counts as a."},
        {"adjustments", Type::References, "Adjustments", "The adjustments that it carries.", common, Kind::Adjustment},
        {"triggers", Type::Entries, "Triggers", "What it does when something happens.", common, Kind::Trigger},
    };
}

Fields effectFields() {
    return named() + Fields{
        {"duration", Type::Formula, "Duration", "Seconds that it lasts. Empty: until removed. 0: instant.",
         common | draws | seconds},
        {"stacking", Type::Entry, "Stacking", "What happens when it is applied again.", common, Kind::Stacking},
        {"inputs", Type::FormulaMap, "Inputs", "Numbers frozen when it is applied, read as input.NAME.", draws},
        {"modifiers", Type::Entries, "Modifiers", "What it does to its holder's stats.", common, Kind::EffectModifier},
    } + carriedFields() + Fields{
        {"blocks", Type::Tags, "Blocks", "Effects with one of these tags cannot be applied to its holder."},
        {"apply_when", Type::Formula, "Applies only if", "A condition that can refuse an application."},
        {"active_when", Type::Formula, "Active only while", "While this is false it does nothing; its clocks run on."},
        {"period", Type::Formula, "Tick every", "Seconds between ticks.", common | seconds},
        {"tick_at_start", Type::Flag, "Tick at the start", "Also ticks when it is first applied.",
         0, Kind::None, false},
        {"partial_tick", Type::Flag, "End on a partial tick", "A last tick, scaled by the share of the period gone by.",
         0, Kind::None, false},
        {"on_apply", Type::Entries, "When applied", "Actions to run at every application.", 0, Kind::Action},
        {"on_tick", Type::Entries, "At each tick", "Actions to run at each tick.", common, Kind::Action},
        {"on_expire", Type::Entries, "When it runs out", "Actions to run when it times out, not when it is removed.",
         0, Kind::Action},
        {"ends_with_caster", Type::Flag, "Ends with its caster", "For auras: it ends when its caster dies or leaves.",
         0, Kind::None, false},
    } + mutedAndDescribed();
}

Fields stackingFields() {
    return Fields{
        {"max", Type::FixedFormula, "Most stacks", "The most stacks; with one for each application, the most instances.",
         common, Kind::None, {}, {"none"}},
        {"per", Type::Choice, "One instance for each", "Share one instance, or keep one per caster or application.",
         0, Kind::None, "target", {"target", "caster", "application"}},
        {"refresh", Type::Formula, "Time left after", "Seconds left when applied again, from remaining and duration.",
         seconds, Kind::None, "duration"},
        {"restart_period", Type::Flag, "Restart the tick", "Each application puts the next tick a full period away.",
         0, Kind::None, false},
        {"expire", Type::Choice, "Stacks run out", "All together, or one at a time.",
         0, Kind::None, "all", {"all", "one"}},
    } + described();
}

Fields modifierFields(const Fields& source) {
    return Fields{{"stat", Type::Reference, "Stat", "The stat that it changes.", required, Kind::Stat}} + source + Fields{
        {"key", Type::Text, "Key", "Tells one source's modifiers apart, and groups those of several.", common},
        {"value", Type::Formula, "Value", "What the stat's fold takes in.", required},
    } + mutedAndDescribed();
}

Fields unitFields() {
    return named() + Fields{
        {"stats", Type::FormulaMap, "Base stats", "Its own base values.", common, Kind::Stat},
        {"modifiers", Type::Entries, "Modifiers", "Its gear, talents and other sources.", common, Kind::UnitModifier},
    } + carriedFields() + Fields{
        {"effects", Type::References, "Starts with", "Effects that it applies to itself on arrival.",
         common, Kind::Effect},
        {"abilities", Type::Entries, "Abilities", "What it does of its own accord, in order of priority.",
         common, Kind::Ability},
    } + described();
}

Fields triggerFields() {
    return named() + Fields{
        {"on", Type::Choice, "On", "The event that fires it.", required, Kind::None, {},
         {"hit_dealt", "hit_taken", "heal_dealt", "heal_taken", "kill", "death", "ability_used"}},
        {"ability", Type::Reference, "Ability", "Fires for this ability only.", 0, Kind::Ability},
    } + gates() + Fields{
        {"secondary", Type::Flag, "Also on secondary hits", "Also fires for hits from ticks and other triggers.",
         0, Kind::None, false},
        {"do", Type::Entries, "Do", "The actions to run, in order.", required, Kind::Action},
    } + mutedAndDescribed();
}

Fields abilityFields() {
    return named() + Fields{
        {"target", Type::Receiver, "Target", "Whom it is aimed at.", common, Kind::Selector, "enemy", {"enemy", "self"}},
        {"when", Type::Formula, "Only if", "It waits until this is true.", common},
        {"cooldown", Type::Formula, "Cooldown", "Seconds before it can be used again.", common | draws | seconds},
        {"busy", Type::Formula, "Busy for", "Seconds for which the unit's abilities with a busy time must wait.",
         seconds},
        {"first", Type::FixedFormula, "First after", "Seconds from arrival until it can be used.",
         seconds, Kind::None, 0},
        {"do", Type::Entries, "Do", "The actions to run, in order.", common, Kind::Action},
    } + mutedAndDescribed();
}

Fields actionFields() {
    return Fields{
        {"damage", Type::Formula, "Deal damage", "The base amount of the hit.", verb | draws},
        {"heal", Type::Formula, "Heal", "The base amount of the heal.", verb | draws},
        {"apply", Type::Reference, "Apply effect", "The effect to apply.", verb, Kind::Effect},
        {"remove", Type::Reference, "Remove effect", "The effect to take stacks from.", verb, Kind::Effect},
        {"dispel", Type::Tag, "Dispel", "Removes every effect that has this tag.", verb},
        {"change", Type::Reference, "Change pool", "Fills or drains a pool, with no hit and no death.", verb, Kind::Pool},
        {"depart", Type::Flag, "Leave the fight", "The receiver leaves, and counts as a leak.", verb},
        {"set_modifier", Type::Reference, "Set modifier", "The stat to file a frozen value under.", verb, Kind::Stat},
        {"remove_modifier", Type::Reference, "Remove modifier", "The stat to take modifiers from.", verb, Kind::Stat},
        {"amount", Type::Formula, "Amount", "Positive fills, negative drains.",
         required | draws, Kind::None, {}, {}, {"change"}},
        {"source", Type::Text, "Source", "The source that the modifier is filed under.",
         required, Kind::None, {}, {}, {"set_modifier", "remove_modifier"}},
        {"key", Type::Text, "Key", "Its key. When removing, leave empty for all of the source's.",
         common, Kind::None, {}, {}, {"set_modifier", "remove_modifier"}},
        {"value", Type::Formula, "Value", "Read once, when it is set.",
         required | draws, Kind::None, {}, {}, {"set_modifier"}},
        {"tags", Type::Tags, "Tags", "Words for hit.has('tag') to test, such as physical.",
         common, Kind::None, {}, {}, {"damage", "heal"}},
        {"stacks", Type::Formula, "Stacks", "How many. Empty applies one, or removes all.",
         draws, Kind::None, {}, {}, {"apply", "remove"}},
        {"own", Type::Flag, "Only the doer's own", "Takes only from instances that the doer cast.",
         0, Kind::None, false, {}, {"remove"}},
        {"with", Type::FormulaMap, "With", "Scratch values for the hit, or inputs for the effect.",
         draws, Kind::None, {}, {}, {"damage", "heal", "apply"}},
        {"to", Type::Receiver, "To", "Who receives it.", common, Kind::Selector, {},
         {"self", "source", "target", "caster", "enemy", "enemies", "allies"}},
        {"by", Type::Receiver, "By", "Who does it, and gets the credit.", 0, Kind::None, {},
         {"self", "source", "target", "caster"}},
        {"when", Type::Formula, "Only if", "A condition, tried for each receiver."},
        {"chance", Type::Formula, "Chance", "How likely it is, tried for each receiver.", draws},
    } + mutedAndDescribed();
}

Fields selectorFields() {
    return Fields{
        {"side", Type::Choice, "Among", "The doer's enemies or allies.",
         common, Kind::None, "enemies", {"enemies", "allies"}},
        {"where", Type::Formula, "Where", "A condition on each candidate.", common},
        {"except", Type::Receiver, "Except", "A unit to leave out.", 0, Kind::None, {},
         {"self", "source", "target", "caster"}},
        {"lowest", Type::Formula, "Lowest", "Prefers the lowest of this, such as candidate.health.", common},
        {"random", Type::Flag, "At random", "Picks at random instead of in order of arrival.", 0, Kind::None, false},
        {"count", Type::FixedFormula, "How many", "The most units to pick.", common, Kind::None, 1, {"all"}},
    } + described();
}

Fields scenarioFields() {
    return named() + Fields{
        {"duration", Type::FixedFormula, "Duration", "Seconds after which the fight stops.", required | seconds},
        {"frame_rate", Type::FixedFormula, "Frame rate", "Rounds every time up to whole frames, as the game would."},
        {"units", Type::Entries, "Units", "Who takes part.", required, Kind::ScenarioUnit},
        {"timeline", Type::Entries, "Timeline", "Things that happen at set times.", common, Kind::TimelineEntry},
    } + described();
}

Fields scenarioUnitFields() {
    return Fields{
        {"unit", Type::Reference, "Unit", "The kind of unit.", required, Kind::Unit},
        {"team", Type::Name, "Team", "Every other team is its enemy.", required},
        {"name", Type::Name, "Name", "Tells two entries of one unit apart. Empty: the unit's name."},
        {"count", Type::FixedFormula, "How many", "The number of members.", common, Kind::None, 1},
        {"at", Type::FixedFormula, "Arrives at", "Seconds until the first one arrives.", seconds, Kind::None, 0},
        {"spacing", Type::FixedFormula, "Spacing", "Seconds between arrivals.", seconds, Kind::None, 0},
        {"lifetime", Type::FixedFormula, "Leaves after", "Seconds until it departs, and counts as a leak.", seconds},
        {"immortal", Type::Flag, "Immortal", "Damage does not drain its health.", 0, Kind::None, false},
        {"stats", Type::FormulaMap, "Base stats", "Replace the unit's own, one by one.", 0, Kind::Stat},
        {"modifiers", Type::Entries, "Modifiers", "On top of the unit's own.", 0, Kind::UnitModifier},
        {"effects", Type::References, "Starts with", "Effects on top of the unit's own.", 0, Kind::Effect},
    } + described();
}

Fields timelineFields() {
    return Fields{
        {"at", Type::FixedFormula, "At", "Seconds from the start.", common | seconds, Kind::None, 0},
        {"every", Type::FixedFormula, "Repeat every", "Seconds between repeats. Empty: once.", common | seconds},
        {"unit", Type::Reference, "Unit", "It runs for each living member of this entry.", required, Kind::ScenarioUnit},
        {"do", Type::Entries, "Do", "The actions to run, in order.", required, Kind::Action},
    } + mutedAndDescribed();
}

Fields variantFields() {
    return named() + Fields{
        {"set", Type::Overrides, "Changes", "The fields that it changes, and their new values.", required},
    } + described();
}

Fields checkFields() {
    return named() + Fields{
        {"metric", Type::Metric, "Metric", "What to measure, such as tower.dps.", required},
        {"min", Type::Number, "At least", "The check fails below this.", common},
        {"max", Type::Number, "At most", "The check fails above this.", common},
        {"of", Type::Choice, "Of", "The mean, or a percentile of the fights.",
         0, Kind::None, "mean", {"mean", "p5", "p50", "p95"}},
        {"scenario", Type::Reference, "Scenario", "Leave empty for the first.", common, Kind::Scenario},
        {"variant", Type::Reference, "Variant", "Leave empty for the design as it is.", 0, Kind::Variant},
        {"fights", Type::Number, "Fights", "How many fights to measure.", 0, Kind::None, 1000},
    } + described();
}

std::array<KindInfo, kindCount> allKinds() {
    return {{
        {},
        {"design", {}, designFields()},
        {"param", "params", paramFields()},
        {"table", "tables", tableFields()},
        {"function", "functions", functionFields()},
        {"fold", "folds", foldFields()},
        {"stat", "stats", statFields()},
        {"pool", "pools", poolFields()},
        {"stage", "stages", {}},
        {"adjustment", "adjustments", adjustmentFields()},
        {"effect", "effects", effectFields()},
        {"unit", "units", unitFields()},
        {"scenario", "scenarios", scenarioFields()},
        {"variant", "variants", variantFields()},
        {"check", "checks", checkFields()},
        {"stacking", {}, stackingFields()},
        {"modifier", {}, modifierFields({})},
        {"modifier", {}, modifierFields({{"source", Type::Text, "Source", "Where it comes from, such as a bow.", required}})},
        {"trigger", {}, triggerFields()},
        {"ability", {}, abilityFields()},
        {"action", {}, actionFields()},
        {"selector", {}, selectorFields()},
        {"scenario entry", {}, scenarioUnitFields()},
        {"timeline entry", {}, timelineFields()},
    }};
}
// clang-format on

} // namespace

const KindInfo& infoOf(Kind kind) {
    static const std::array<KindInfo, kindCount> kinds = allKinds();
    return kinds[static_cast<std::size_t>(kind)];
}

} // namespace buffsmith
