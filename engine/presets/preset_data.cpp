#include "engine/presets/presets.h"

namespace buffsmith {

// clang-format off
std::span<const Preset> presets() {
    using Group = Preset::Group;
    static const std::vector<Preset> all{
    {"crit", Group::Source, message("Crit"), message("A chance to multiply the hit."), R"json(
        "stats": [{"name": "$crit_chance", "fold": "add", "show": "percent"},
                  {"name": "$crit_multiplier", "fold": "add", "base": 2}],
        "adjustments": [{"name": "#crit", "side": "source", "chance": "$crit_chance", "multiply": "$crit_multiplier",
                         "tag": "crit"}],
        "unit": {"stats": {"$crit_chance": "25%", "$crit_multiplier": 2}, "adjustments": ["#crit"]})json"},

    {"pseudo_crit", Group::Source, message("Pseudo-random crit"),
     message("A crit that grows likelier after each miss, at the same long-run rate."), R"json(
        "stats": [{"name": "$crit_chance", "fold": "add", "show": "percent"},
                  {"name": "$crit_multiplier", "fold": "add", "base": 2}],
        "adjustments": [{"name": "#pseudo_crit", "side": "source", "chance": "$crit_chance", "pseudo": true,
                         "multiply": "$crit_multiplier", "tag": "crit"}],
        "unit": {"stats": {"$crit_chance": "25%", "$crit_multiplier": 2}, "adjustments": ["#pseudo_crit"]})json"},

    {"nth_hit", Group::Source, message("Every Nth hit"), message("Every 5th hit adds 20% of its base amount."), R"json(
        "adjustments": [{"name": "@nth_hit", "side": "source", "when": "not hit.secondary", "every": 5,
                         "add": "20% * hit.base"}],
        "unit": {"adjustments": ["@nth_hit"]})json"},

    {"per_stack", Group::Source, message("Per-stack bonus"),
     message("Hits mark the target, and each mark adds 5% damage."), R"json(
        "effects": [{"name": "@mark", "duration": 4, "stacking": {"max": 5}, "tags": ["debuff"]}],
        "adjustments": [{"name": "@per_stack", "side": "source", "multiply": "1 + 5% * target.stacks_of('@mark')"}],
        "unit": {"adjustments": ["@per_stack"],
                 "triggers": [{"name": "@add_mark", "on": "hit_dealt", "do": [{"apply": "@mark"}]}]})json"},

    {"execute", Group::Source, message("Execute"), message("Double damage to a target under 30% health."), R"json(
        "stats": [{"name": "$max_health", "fold": "add", "base": 10000}],
        "pools": [{"name": "$health", "max": "$max_health"}],
        "adjustments": [{"name": "@execute", "side": "source", "when": "target.$health < 30% * target.$max_health",
                         "multiply": 2}],
        "unit": {"adjustments": ["@execute"]})json"},

    {"synergy", Group::Source, message("Synergy tiers"),
     message("More damage with 2, 4 and 6 different warriors on the team."), R"json(
        "tables": [{"name": "$warrior_bonus", "between": "step", "points": [[0, 0], [2, 0.15], [4, 0.35], [6, 0.6]]}],
        "adjustments": [{"name": "@warrior_synergy", "side": "source",
                         "multiply": "1 + $warrior_bonus(synergy('warrior'))"}],
        "unit": {"tags": ["warrior"], "adjustments": ["@warrior_synergy"]})json"},

    {"stacking_penalty", Group::Source, message("Stacking penalty"),
     message("Each further damage bonus counts for less than the one before."), R"json(
        "folds": [{"name": "@penalised", "formula": "acc * (1 + x * exp(-((rank / 2.67) ^ 2)))", "base": 1}],
        "stats": [{"name": "$module_bonus", "fold": "@penalised"}],
        "adjustments": [{"name": "@modules", "side": "source", "multiply": "$module_bonus"}],
        "unit": {"modifiers": [{"stat": "$module_bonus", "source": "module 1", "value": "10%"},
                               {"stat": "$module_bonus", "source": "module 2", "value": "10%"}],
                 "adjustments": ["@modules"]})json"},

    {"armor", Group::Target, message("Armour"), message("Damage is multiplied by 100 / (100 + armour)."), R"json(
        "stats": [{"name": "$armor", "fold": "add"}],
        "adjustments": [{"name": "#armor", "side": "target", "multiply": "100 / (100 + $armor)"}],
        "unit": {"stats": {"$armor": 50}, "adjustments": ["#armor"]})json"},

    {"flat_armor", Group::Target, message("Flat armour"),
     message("Armour is taken off each hit, but at least 5% gets through."), R"json(
        "stats": [{"name": "$armor", "fold": "add"}],
        "adjustments": [{"name": "#flat_armor", "side": "target", "set": "max(hit.amount - $armor, 5% * hit.amount)"}],
        "unit": {"stats": {"$armor": 20}, "adjustments": ["#flat_armor"]})json"},

    {"dodge", Group::Target, message("Dodge"), message("A chance to cancel the hit."), R"json(
        "stats": [{"name": "$dodge_chance", "fold": "complement", "show": "percent"}],
        "adjustments": [{"name": "#dodge", "side": "target", "when": "not hit.secondary", "chance": "$dodge_chance",
                         "cancel": true}],
        "unit": {"stats": {"$dodge_chance": "20%"}, "adjustments": ["#dodge"]})json"},

    {"shield", Group::Target, message("Shield"), message("A pool that absorbs damage, after all else."), R"json(
        "stats": [{"name": "$max_shield", "fold": "add"}],
        "pools": [{"name": "$shield", "max": "$max_shield"}],
        "adjustments": [{"name": "#shield", "side": "target", "stage": "shields", "absorb": "$shield"}],
        "unit": {"stats": {"$max_shield": 250}, "adjustments": ["#shield"]})json"},

    {"lifesteal", Group::Trigger, message("Lifesteal"), message("Heals for a share of the damage dealt."), R"json(
        "stats": [{"name": "$lifesteal", "fold": "add", "show": "percent"},
                  {"name": "$max_health", "fold": "add", "base": 10000}],
        "pools": [{"name": "$health", "max": "$max_health"}],
        "unit": {"stats": {"$lifesteal": "15%"},
                 "triggers": [{"name": "@steal_life", "on": "hit_dealt",
                               "do": [{"heal": "$lifesteal * hit.amount", "to": "self"}]}]})json"},

    {"thorns", Group::Trigger, message("Thorns"), message("Returns a share of the damage taken."), R"json(
        "stats": [{"name": "$thorns", "fold": "add", "show": "percent"}],
        "unit": {"stats": {"$thorns": "25%"},
                 "triggers": [{"name": "@return_damage", "on": "hit_taken",
                               "do": [{"damage": "$thorns * hit.amount", "to": "source"}]}]})json"},

    {"proc", Group::Trigger, message("Proc with a cooldown"),
     message("A 20% chance of an extra hit, at most once in 5 s."), R"json(
        "unit": {"triggers": [{"name": "@proc", "on": "hit_dealt", "chance": "20%", "cooldown": 5,
                               "do": [{"damage": "hit.base"}]}]})json"},

    {"damage_over_time", Group::Trigger, message("Damage over time"),
     message("Hits poison the target for 10 damage a second."), R"json(
        "effects": [{"name": "@poison", "duration": 4, "stacking": {"max": 1}, "tags": ["debuff"], "period": 1,
                     "on_tick": [{"damage": "10 * stacks"}]}],
        "unit": {"triggers": [{"name": "@add_poison", "on": "hit_dealt", "do": [{"apply": "@poison"}]}]})json"},

    {"pandemic", Group::Trigger, message("Pandemic refresh"),
     message("Damage over time that keeps up to 30% of its duration when it is renewed."), R"json(
        "effects": [{"name": "@plague", "duration": 10,
                     "stacking": {"refresh": "duration + min(remaining, 30% * duration)"}, "tags": ["debuff"],
                     "period": 1, "on_tick": [{"damage": "10 * stacks"}]}],
        "unit": {"triggers": [{"name": "@add_plague", "on": "hit_dealt", "cooldown": 8,
                               "do": [{"apply": "@plague"}]}]})json"},

    {"aura", Group::Effect, message("Aura"), message("Allies deal 10% more damage while it lives."), R"json(
        "adjustments": [{"name": "@aura_bonus", "side": "source", "multiply": 1.1}],
        "effects": [{"name": "@inspired", "adjustments": ["@aura_bonus"], "ends_with_caster": true},
                    {"name": "@aura", "period": 1, "tick_at_start": true,
                     "on_tick": [{"apply": "@inspired", "to": "allies"}]}],
        "unit": {"effects": ["@aura"]})json"},

    {"tenacity", Group::Effect, message("Shorter debuffs (tenacity)"),
     message("The effects now tagged debuff last 30% less on it."), R"json(
        "stats": [{"name": "$tenacity", "fold": "complement", "show": "percent"}],
        "adjustments": [{"name": "@weakness", "side": "source", "multiply": 0.75}],
        "effects": [{"name": "@weakened", "duration": "4 * (1 - $tenacity)", "tags": ["debuff"],
                     "adjustments": ["@weakness"]}],
        "unit": {"stats": {"$tenacity": "30%"}})json"},

    {"walker", Group::Effect, message("A walker that leaks"),
     message("Walks along a path at its speed, and leaks at the end."), R"json(
        "params": [{"name": "$path_length", "value": 20, "min": 1, "max": 100}],
        "stats": [{"name": "$walk_speed", "fold": "multiply"}],
        "pools": [{"name": "$walked", "start": 0}],
        "effects": [{"name": "@walking", "period": 0.1,
                     "on_tick": [{"change": "$walked", "amount": "$walk_speed * 0.1"},
                                 {"depart": true, "when": "$walked >= $path_length"}]}],
        "unit": {"stats": {"$walk_speed": 2.5}, "effects": ["@walking"]})json"},
    };
    return all;
}
// clang-format on

} // namespace buffsmith
