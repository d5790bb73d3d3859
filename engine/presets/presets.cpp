#include "engine/presets/presets.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "engine/words/phrases.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace buffsmith {
namespace {

constexpr std::string_view shieldStage = "shields";
constexpr std::string_view nameMarks = "$#@";

/// Whether a design's name is the preset's, as designers also spell it.
bool meansTheSame(std::string_view name, std::string_view presetName) {
    static const std::map<std::string_view, std::vector<std::string_view>> spellings{
        {"armor", {"armor", "armour", "护甲"}},
        {"crit", {"crit", "暴击"}},
        {"crit_chance", {"crit_chance", "crit_rate", "暴击率"}},
        {"dodge", {"dodge", "闪避"}},
        {"dodge_chance", {"dodge_chance", "dodge_rate", "闪避率"}},
        {"shield", {"shield", "护盾"}},
        {"max_shield", {"max_shield", "护盾上限"}},
        {"lifesteal", {"lifesteal", "life_steal", "吸血"}},
        {"tenacity", {"tenacity", "韧性"}},
        {"walk_speed", {"walk_speed", "move_speed", "移速"}}};
    const auto known = spellings.find(presetName);
    return known != spellings.end() &&
           std::ranges::any_of(known->second, [&](std::string_view word) { return isWord(name, word); });
}

/// Whether two adjustments work the same way, and on a stat or pool in common.
bool doTheSameJob(const Value& adjustment, const Value& other) {
    if (verbOf(Kind::Adjustment, adjustment) != verbOf(Kind::Adjustment, other) ||
        adjustment["pseudo"].isTrue() != other["pseudo"].isTrue())
        return false;
    std::set<std::string> read;
    bool readsTheSame = false;
    respelled(Entry{Kind::Adjustment, &adjustment}, [&](const Mention& mention) {
        if (mention.group == NameGroup::Shared) read.emplace(mention.name);
        return std::nullopt;
    });
    respelled(Entry{Kind::Adjustment, &other}, [&](const Mention& mention) {
        if (mention.group == NameGroup::Shared && read.contains(std::string(mention.name))) readsTheSame = true;
        return std::nullopt;
    });
    return readsTheSame;
}

class PresetFiller {
public:
    PresetFiller(Value design, const Preset& preset, std::string_view unitPath)
        : m_design(std::move(design)), m_unitPath(unitPath), m_data(parseJson("{" + std::string(preset.data) + "}")) {}

    Value filled() {
        requireHealthName();
        followOwnHealth();
        for (const Value::Member& each : neededEntries()) add(each.key, named(each.value));
        for (const auto& [stat, base] : m_data["unit"]["stats"].members()) giveBase(withNames(stat), base);
        for (const auto& [list, items] : m_data["unit"].members())
            for (const Value& item : items.items()) giveToUnit(list, item);
        if (m_names.contains("$tenacity")) shortenDebuffs(m_names["$tenacity"]);
        return m_design;
    }

private:
    const Value& unit() const { return valueAt(m_design, m_unitPath); }

    void append(std::string_view listPath, const Value& item) {
        m_design = withItem(m_design, listPath, std::string::npos, item).design;
    }

    /// With the chosen names in place of the marked ones.
    std::string withNames(std::string_view text) const {
        std::string result;
        for (std::size_t mark = 0; (mark = text.find_first_of(nameMarks)) != std::string_view::npos;) {
            const std::string written(text.substr(mark, 1 + nameLength(text.substr(mark + 1))));
            const auto chosen = m_names.find(written);
            result.append(text.substr(0, mark)).append(chosen == m_names.end() ? written.substr(1) : chosen->second);
            text.remove_prefix(mark + written.size());
        }
        return result.append(text);
    }

    Value named(const Value& data) const { return parseJson(withNames(toJsonLine(data))); }

    /// Under any other name, the preset's pool would be one that damage never drains.
    void requireHealthName() const {
        if (findItem(m_data["pools"], "$health") < 0 || findItem(m_design["pools"], "health") >= 0) return;
        if (uniqueName(m_design, "pools", "health") != "health")
            throw DesignError({}, message("this needs a pool named 'health', and something else has that name: rename "
                                          "that first, for instance to max_health"));
    }

    /// Where the design has health already, its own limit is the most health.
    void followOwnHealth() {
        const Value& health = valueAt(m_design, "pools.health");
        const Value& most = health[health.has("max") ? "max" : "start"];
        const int place = findItem(m_data["stats"], "$max_health");
        if (most.isNull() || place < 0) return;
        const auto isTheMost = [&](const Value& stat) {
            return stat["name"] == most || (!stat.has("fold") && stat["formula"] == most);
        };
        const Value::List& stats = m_design["stats"].items();
        const auto own = std::ranges::find_if(stats, isTheMost);
        m_names["$max_health"] = own == stats.end() ? uniqueName(m_design, "stats", "max_health") : entryName(*own);
        m_data = withValue(m_data, "stats." + std::to_string(place),
                           Value::Object{{"name", "$max_health"}, {"formula", most}});
    }

    /// The name of the design's entry that stands in for the preset's; empty if it has none.
    std::string ownName(std::string_view list, const Value& written) const {
        if (entryName(written).starts_with('@')) return {};
        std::string usual = entryName(written).substr(1);
        const Value wanted = named(written);
        Value::List fitting = m_design[list].items();
        std::erase_if(fitting, [&](const Value& own) {
            return own["side"] != wanted["side"] || own["on"].text() == "heal" || own.has("into");
        });
        if (std::ranges::count(fitting, usual, entryName) > 0) return usual;
        for (const Value& own : fitting)
            if (meansTheSame(entryName(own), usual)) return entryName(own);
        for (const Value& own : fitting)
            if (list == "adjustments" && doTheSameJob(wanted, own)) return entryName(own);
        return {};
    }

    /// A name that is free in the list, or under which the preset has put this entry before.
    void chooseFreeName(const std::string& listPath, const Value& written) {
        const std::string& marked = entryName(written);
        const auto fits = [&](const std::string& name) {
            m_names[marked] = name;
            const Value& bearer = valueAt(m_design, pathInside(listPath, name));
            if (bearer.isNull()) return uniqueName(m_design, listPath, name) == name;
            return marked.starts_with('$') || bearer.without("stage") == named(written).without("stage");
        };
        m_names[marked] = numberedUntil(marked.substr(1), fits);
    }

    /// Chooses all names, and gives the entries to add, each with its list. A stat or pool is not needed if only what
    /// the design has a stand-in for would have read it.
    Value::Object neededEntries() {
        Value::Object missing;
        for (const auto& [list, entries] : m_data.members())
            for (const Value& written : entries.items()) {
                const std::string& marked = entryName(written);
                if (const std::string own = ownName(list, written); !own.empty()) m_names.try_emplace(marked, own);
                if (!m_names.contains(marked)) chooseFreeName(list, written);
                if (findItem(m_design[list], m_names[marked]) < 0) missing.push_back({list, written});
            }
        // Heals need health without naming it.
        std::string readers = "$health" + toJsonLine(m_data["unit"].without("stats"));
        Value::Object needed;
        for (const Value::Member& each : std::views::reverse(missing)) {
            const std::string& marked = entryName(each.value);
            if (marked.starts_with('$') && readers.find(marked) == std::string::npos) continue;
            readers += toJsonLine(each.value);
            needed.insert(needed.begin(), each);
        }
        return needed;
    }

    void add(std::string_view list, const Value& entry) {
        append(list, entry["side"].text() == "target" ? staged(entry) : entry);
    }

    /// Shields get a last stage of their own; other defences run as late as they can before it.
    Value staged(const Value& adjustment) {
        if (adjustment.has("stage") && findItem(m_design["stages"], shieldStage) < 0) {
            if (m_design["stages"].items().empty()) append("stages", "main");
            append("stages", shieldStage);
        }
        const Value::List& stages = m_design["stages"].items();
        const auto shields = std::ranges::find(stages, Value(shieldStage));
        if (adjustment.has("stage") || shields - stages.begin() < 2) return adjustment;
        return adjustment.with("stage", *(shields - 1));
    }

    bool takesModifiers(std::string_view stat) const { return valueAt(m_design["stats"], stat).has("fold"); }

    void giveBase(const std::string& stat, const Value& base) {
        if (takesModifiers(stat) && !unit()["stats"].has(stat))
            m_design = withValue(m_design, m_unitPath + ".stats." + stat, base);
    }

    void giveToUnit(std::string_view list, const Value& written) {
        const std::string listPath = pathInside(m_unitPath, list);
        if (written.has("name")) chooseFreeName(listPath, written);
        const Value item = named(written);
        const auto isIt = [&](const Value& own) {
            return item.has("stat") ? own["stat"] == item["stat"] && own["source"] == item["source"] : own == item;
        };
        if (item.has("stat") && !takesModifiers(item["stat"].text())) return;
        if (std::ranges::none_of(unit()[list].items(), isIt)) append(listPath, item);
    }

    void shortenDebuffs(const std::string& tenacity) {
        const auto isDebuff = [](const Value& tag) { return tagMatches("debuff", tag.text()); };
        Value::List effects = m_design["effects"].items();
        for (Value& effect : effects) {
            const Value& duration = effect["duration"];
            if (duration.isNull() || duration.text().find(tenacity) != std::string::npos) continue;
            if (std::ranges::none_of(effect["tags"].items(), isDebuff)) continue;
            std::string full = duration.isText() ? "(" + duration.text() + ")" : formulaInWords(duration);
            if (full.starts_with("(=")) full.erase(1, 1);
            effect = effect.with("duration", full.append(" * (1 - ").append(tenacity).append(")"));
        }
        m_design = m_design.with("effects", std::move(effects));
    }

    Value m_design;
    std::string m_unitPath;
    Value m_data;
    /// From each name as the preset marks it, to the one that it has in the design.
    std::map<std::string, std::string> m_names;
};

} // namespace

const Preset* findPreset(std::string_view name) {
    const auto found = std::ranges::find(presets(), name, &Preset::name);
    return found == presets().end() ? nullptr : &*found;
}

Value withPreset(const Value& design, const Preset& preset, std::string_view unitPath) {
    return PresetFiller(design, preset, unitPath).filled();
}

} // namespace buffsmith
