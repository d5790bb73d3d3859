#include "engine/presets/presets.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/words/phrases.h"

#include <algorithm>
#include <array>
#include <map>

namespace buffsmith {
namespace {

constexpr std::string_view shieldStage = "shields";

Value withItemLast(const Value& holder, std::string_view list, const Value& item) {
    Value::List items = holder[list].items();
    items.push_back(item);
    return holder.with(list, std::move(items));
}

class PresetFiller {
public:
    PresetFiller(Value design, const Preset& preset, std::string_view unitPath)
        : m_design(std::move(design)), m_unit(valueAt(m_design, unitPath)), m_unitPath(unitPath),
          m_data(parseJson("{" + std::string(preset.data) + "}")) {}

    Value filled() {
        followOwnHealth();
        for (const auto& [list, entries] : m_data.members())
            for (const Value& entry : entries.items()) add(list, entry);
        for (const auto& [field, gained] : m_data["unit"].members()) giveToUnit(field, gained);
        if (m_names.contains("$tenacity")) shortenDebuffs(m_names["$tenacity"]);
        return withValue(m_design, m_unitPath, m_unit);
    }

private:
    std::string named(std::string_view text) const {
        std::string result;
        for (std::size_t mark = text.find_first_of("$@"); mark != text.npos; mark = text.find_first_of("$@")) {
            const std::string written(text.substr(mark, 1 + nameLength(text.substr(mark + 1))));
            const auto chosen = m_names.find(written);
            result.append(text.substr(0, mark)).append(chosen == m_names.end() ? written.substr(1) : chosen->second);
            text.remove_prefix(mark + written.size());
        }
        return result.append(text);
    }

    Value named(const Value& data) const { return parseJson(named(std::string_view(toJsonLine(data)))); }

    /// Where the design has health already, its own limit is the most health.
    void followOwnHealth() {
        const Value& health = valueAt(m_design, "pools.health");
        const Value& most = health[health.has("max") ? "max" : "start"];
        const int place = findItem(m_data["stats"], "$max_health");
        if (most.isNull() || place < 0) return;
        const std::string path = "stats." + std::to_string(place);
        const bool isStat = isName(most.text()) && findItem(m_design["stats"], most.text()) >= 0;
        if (isStat) m_names["$max_health"] = most.text();
        m_data = withValue(m_data, path, isStat ? Value() : Value::Object{{"name", "$max_health"}, {"formula", most}});
    }

    bool isFree(const Value& holder, std::string_view list, const Value& entry, const std::string& name) const {
        if (entryName(entry).starts_with('$')) {
            return std::ranges::none_of(
                std::to_array<std::string_view>({"params", "tables", "functions", "stats", "pools"}),
                [&](std::string_view other) { return other != list && findItem(m_design[other], name) >= 0; });
        }
        const int place = findItem(holder[list], name);
        return place < 0 || holder[list].at(place).without("stage") == named(entry).without("stage");
    }

    void chooseName(const Value& holder, std::string_view list, const Value& entry) {
        const std::string& written = entryName(entry);
        std::string& name = m_names[written] = written.substr(1);
        for (int number = 2; !isFree(holder, list, entry, name); ++number)
            name = written.substr(1) + "_" + std::to_string(number);
    }

    void add(std::string_view list, const Value& written) {
        chooseName(m_design, list, written);
        Value entry = named(written);
        if (findItem(m_design[list], entryName(entry)) >= 0) return;
        if (entry["side"].text() == "target") entry = staged(entry);
        m_design = withItemLast(m_design, list, entry);
    }

    /// Shields get a last stage of their own; other defences run as late as they can before it.
    Value staged(const Value& adjustment) {
        if (adjustment.has("stage") && findItem(m_design["stages"], shieldStage) < 0) {
            if (m_design["stages"].items().empty()) m_design = withItemLast(m_design, "stages", "main");
            m_design = withItemLast(m_design, "stages", shieldStage);
        }
        const Value::List& stages = m_design["stages"].items();
        const auto shields = std::ranges::find(stages, Value(shieldStage));
        if (adjustment.has("stage") || shields - stages.begin() < 2) return adjustment;
        return adjustment.with("stage", *(shields - 1));
    }

    bool takesModifiers(const std::string& stat) const { return valueAt(m_design, "stats." + stat).has("fold"); }

    bool unitHas(std::string_view field, const Value& item) const {
        return std::ranges::any_of(m_unit[field].items(), [&](const Value& own) {
            return item.has("stat") ? own["stat"] == item["stat"] && own["source"] == item["source"] : own == item;
        });
    }

    void giveToUnit(const std::string& field, const Value& gained) {
        for (const auto& [written, base] : gained.members()) {
            const std::string stat = named(std::string_view(written));
            if (takesModifiers(stat) && !m_unit[field].has(stat))
                m_unit = m_unit.with(field, m_unit[field].with(stat, base));
        }
        for (const Value& written : gained.items()) {
            if (written.has("name")) chooseName(m_unit, field, written);
            const Value item = named(written);
            if (item.has("stat") && !takesModifiers(item["stat"].text())) continue;
            if (!unitHas(field, item)) m_unit = withItemLast(m_unit, field, item);
        }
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
    Value m_unit;
    std::string_view m_unitPath;
    Value m_data;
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
