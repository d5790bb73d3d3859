#include "engine/exchange/targets.h"

#include "engine/common/paper.h"
#include "engine/design/formula_compiler.h"
#include "engine/exchange/code/dst_lists.h"
#include "engine/exchange/code/lua_writer.h"
#include "engine/exchange/code/templates.h"

#include <fmt/format.h>

#include <algorithm>

namespace buffsmith {
namespace {

/// Turns effects into what resources/export/dst_buffs.lua makes prefabs of, and lists all else as lost.
class DstBuffs {
public:
    DstBuffs(const ExportScope& scope, const ExportOptions& options, LuaWriter& writer, Problems& losses)
        : m_names(scope.names()), m_lists(dstListsOfStats(m_names, options.gameLists)), m_writer(writer),
          m_losses(losses) {
        for (const Entry& adjustment : scope.entries(Kind::Adjustment))
            if (!adjustment.isMuted()) (adjustment["on"].text() == "heal" ? m_adjustsHeals : m_adjustsDamage) = true;
    }

    /// Null if it is left out.
    Value buffOf(const Entry& effect) {
        if (effect.isMuted()) return {};
        Value buff = Value::Object{{"name", "buffsmith_" + effect.name()}};
        buff = buff.with("inputs", inputsOf(effect));
        if (effect.value->has("duration")) {
            if (!checkSpan(effect, "duration"))
                return lose(effect.pathOf("duration"),
                            message("it is not a fixed time, so the whole effect is left out"));
            buff = buff.with("duration", formula(effect, "duration"));
        }
        if (effect.value->has("period") && checkSpan(effect, "period")) {
            buff = buff.with("period", formula(effect, "period"));
        } else if (effect.value->has("period")) {
            lose(effect.pathOf("period"), message("it is not a fixed time, so the ticks are left out"));
        }
        for (const char* field : {"adjustments", "triggers", "tags", "blocks", "apply_when", "active_when",
                                  "partial_tick", "ends_with_caster"})
            if (isInUse(effect[field], *findField(effect.kind, field)))
                lose(effect.pathOf(field), message("the game's buffs have nothing like it, so it is left out"));
        if (effect["tick_at_start"].isTrue()) buff = buff.with("tick_at_start", true);
        buff = withStacking(buff, effect.child("stacking"));
        for (const char* list : {"modifiers", "on_apply", "on_tick", "on_expire"}) {
            Value::List carried;
            for (const Entry& entry : effect.children(list)) {
                if (entry.isMuted()) continue;
                const Value part = entry.kind == Kind::Action ? actionOf(entry) : modifierOf(entry);
                if (!part.isNull()) carried.push_back(part);
            }
            buff = buff.with(list, carried);
        }
        return buff;
    }

private:
    static bool isInUse(const Value& value, const Field& field) {
        if (field.type == FieldType::Formula) return !value.isNull();
        return value.isTrue() ||
               std::ranges::any_of(value.items(), [](const Value& item) { return !item["off"].isTrue(); });
    }

    /// Whether it reads only what never changes and the inputs that are carried; with `mayVary`, its instance too.
    bool readsOnlyItsBuff(const Expression& formula, bool mayVary) const {
        bool isLocal = true;
        formula.forEach([&](const Expression& term) {
            const bool isOfInstance = term.meaning == Meaning::Stacks || term.meaning == Meaning::Remaining ||
                                      term.meaning == Meaning::Duration;
            isLocal &= (isOfInstance && mayVary) || (term.meaning == Meaning::Input && m_inputs.contains(term.name)) ||
                       isTimeless({.form = term.form, .meaning = term.meaning});
        });
        return isLocal;
    }

    Value lose(std::string path, Message cause) {
        m_losses.push_back({std::move(path), std::move(cause)});
        return {};
    }

    Value inputsOf(const Entry& effect) {
        m_inputs.clear();
        Value::Object carried;
        for (const auto& [name, given] : effect["inputs"].members()) {
            const FormulaSite site{effect, *findField(effect.kind, "inputs"), name, given};
            if (isTimeless(resolveFormula(site, m_names))) {
                carried.push_back({name, m_inputs[name] = m_constants.constantValue(site)});
            } else {
                lose(site.path(), message("it is not a fixed number, so it is left out with all that reads it"));
            }
        }
        return carried;
    }

    /// False if it is not fixed.
    bool checkSpan(const Entry& entry, std::string_view field) {
        const FormulaSite site = siteOf(entry, field);
        const Expression tree = resolveFormula(site, m_names);
        if (!readsOnlyItsBuff(tree, false)) return false;
        const double seconds = m_constants.compile(site, tree, [&](const Expression& input, FormulaFacts&) {
            return Operand::constant(m_inputs.at(input.name));
        })(Frame{});
        if (!paper::equal(seconds * 30, std::round(seconds * 30)))
            lose(site.path(), message("the game rounds %1 s up to whole frames of 1/30 s", readableNumber(seconds)));
        return true;
    }

    Value formula(const Entry& entry, std::string_view field) {
        const FormulaSite site = siteOf(entry, field);
        if (readsOnlyItsBuff(resolveFormula(site, m_names), true)) return m_writer.formula(site);
        return lose(site.path(),
                    message("a buff in the game reads only its own stacks, time and inputs, so this is left out"));
    }

    Value withStacking(Value buff, const Entry& stacking) {
        if (stacking.value->has("per") && stacking["per"].text() != "target") {
            lose(stacking.pathOf("per"), message("the game keeps one buff of a name, so applying it again renews it"));
            return buff.with("most_stacks", 1);
        }
        if (stacking["max"].text() != "none")
            buff = buff.with("most_stacks", stacking.value->has("max")
                                                ? paper::floor(m_constants.constantValue(siteOf(stacking, "max")))
                                                : 1);
        if (const Value refresh = stacking.value->has("refresh") ? formula(stacking, "refresh") : Value();
            !refresh.isNull())
            buff = buff.with("refresh", refresh);
        for (const char* field : {"restart_period", "expire"})
            if (stacking.value->has(field)) buff = buff.with(field, stacking[field]);
        return buff;
    }

    Value modifierOf(const Entry& modifier) {
        const std::string& name = modifier["stat"].text();
        const int index = m_names.find(Kind::Stat, name);
        const Value& stat = m_names.entry(Kind::Stat, index);
        const DstList* list = m_lists[index];
        if (!list)
            return lose(modifier.path(),
                        message("the stat '%1' is not mapped to one of the game's lists, so this is left out", name));
        if (stat["fold"].text() != list->fold)
            return lose(modifier.path(), message("'%1' folds by %2 and the game's list by %3, so this is left out",
                                                 name, stat["fold"].text(), list->fold));
        for (const char* field : {"same_key", "formula"})
            if (stat.has(field) && m_statsSeen.insert(name + "." + field).second)
                lose("stats." + name + "." + field, message("the game's list has nothing like it, so it is left out"));
        const Value value = formula(modifier, "value");
        if (value.isNull()) return {};
        // Several stats can stand for one list, so the key names the stat too.
        const std::string key = modifier.value->has("key") ? name + "." + modifier["key"].text() : name;
        return Value::Object{{"list", list->name}, {"key", key}, {"value", value}};
    }

    Value actionOf(const Entry& action) {
        const std::string verb(verbOf(action.kind, *action.value)->name);
        const bool isToHolder = !action.value->has("to") || action["to"] == "target" || action["to"] == "self";
        if ((verb != "damage" && verb != "heal") || !isToHolder || action.value->has("when") ||
            action.value->has("chance"))
            return lose(action.path(),
                        message("only plain damage and heals to the holder are carried, so this is left out"));
        const Value amount = formula(action, verb);
        if (amount.isNull()) return {};
        if (verb == "heal" ? m_adjustsHeals : m_adjustsDamage)
            lose(action.path(), message("it goes straight to health, past the design's adjustments"));
        return Value::Object{{verb, amount}};
    }

    const NameIndex& m_names;
    std::vector<const DstList*> m_lists;
    LuaWriter& m_writer;
    Problems& m_losses;
    Program m_program;
    FormulaCompiler m_constants{m_names, m_program};
    /// Of the effect at hand.
    std::unordered_map<std::string, double> m_inputs;
    std::unordered_set<std::string> m_statsSeen;
    bool m_adjustsDamage = false;
    bool m_adjustsHeals = false;
};

std::string modInfo(const Value& design, const LuaWriter& writer) {
    const std::string& title = entryTitle(design);
    return fmt::format("name = {}\ndescription = {}\nauthor = \"Buffsmith\"\nversion = \"1.0\"\napi_version = 10\n"
                       "dst_compatible = true\nall_clients_require_mod = false\n",
                       writer.quoted(title.empty() ? "Buffsmith buffs" : title), writer.quoted(design["note"].text()));
}

} // namespace

Export dstTarget(const ExportScope& scope, const ExportOptions& options) {
    Export made;
    LuaWriter writer(scope, made.losses);
    DstBuffs buffs(scope, options, writer, made.losses);
    std::vector<std::string> statements;
    for (const Entry& effect : scope.entries(Kind::Effect))
        if (const Value buff = buffs.buffOf(effect); !buff.isNull())
            statements.push_back("prefabs[#prefabs + 1] = makeBuff(" + writer.data(buff, 4) + ")");
    const std::string shared = "-- Exported by Buffsmith. Change the design and export again, not this file.\n\n" +
                               exportTemplate("formulas.lua") + "\n" + exportTemplate("dst_buffs.lua") +
                               writer.definitions(std::array{Kind::Param, Kind::Table, Kind::Function});

    // A file returns its prefabs, and Lua 5.1 returns fewer than 8,000 values.
    constexpr std::ptrdiff_t mostInFile = 5000;
    Value::List prefabFiles;
    for (auto first = statements.begin(); first != statements.end();) {
        const auto last = first + std::min(mostInFile, statements.end() - first);
        const std::string name =
            "buffsmith_buffs" + (prefabFiles.empty() ? "" : std::to_string(prefabFiles.size() + 1));
        prefabFiles.emplace_back(name);
        made.files.push_back(
            {"scripts/prefabs/" + name + ".lua",
             shared + "\nlocal prefabs = {}\n" + LuaWriter::inParts({first, last}) + "\nreturn unpack(prefabs)\n"});
        first = last;
    }
    made.files.push_back({"modmain.lua", "PrefabFiles = " + writer.data(prefabFiles) + "\n"});
    made.files.push_back({"modinfo.lua", modInfo(scope.design().value(), writer)});
    return made;
}

} // namespace buffsmith
