#include "engine/edit/rename.h"

#include "engine/design/health_names.h"
#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/edit/item_path.h"
#include "engine/edit/mentions.h"
#include "engine/edit/new_entry.h"

#include <algorithm>
#include <map>
#include <set>

namespace buffsmith {
namespace {

/// `hero` for the member `hero#2`.
std::string_view withoutMemberNumber(std::string_view source) {
    return source.substr(0, source.find('#'));
}

bool dealsDamage(const Entry& holder) {
    bool deals = false;
    forEachEntry(holder, [&](const Entry& each) {
        deals = deals || (each.kind == Kind::Action && each.parent == &holder && each.value->has("damage"));
    });
    return deals;
}

/// The group of the name that stands at the place.
NameGroup groupAt(const Place& place) {
    if (!place.field()) return groupOf(place.entry().kind);
    const std::string_view field = place.field()->name;
    if (field == "team") return NameGroup::Subject;
    if (field == "stages") return NameGroup::Stage;
    if (field == "args") return NameGroup::Argument;
    if (field == "inputs" || (field == "with" && place.entry().value->has("apply"))) return NameGroup::Input;
    return field == "with" || field == "into" ? NameGroup::Scratch : NameGroup::None;
}

/// First notes every mention of the old name and the new one. From those it tells whether the new name can be given,
/// and which mentions mean the thing that is renamed.
class Renaming {
public:
    Renaming(const Value& design, std::string_view path, std::string_view newName)
        : m_design(design), m_path(path), m_new(newName) {
        identify();
        respelled(m_design, [this](const Mention& mention) {
            note(mention);
            return std::nullopt;
        });
        findOwners();
    }

    bool changesNothing() const { return m_old == m_new; }

    std::optional<Message> fault() const {
        if (!isName(m_new)) return message("'%1' is not a name: use letters, digits and _, and no digit first", m_new);
        const bool isTeam = m_group == NameGroup::Subject && m_isFieldValue;
        if (!isTeam && isBuiltInName(m_group, m_new)) return message("'%1' is a built-in word", m_new);
        if (isTaken()) return message("the name '%1' is taken", m_new);
        if (m_old == "health" && outerPath(m_path) == "pools" && !hasTwin() && !isNewPoolForOtherUse())
            return message("damage drains the pool named 'health': give it a label, or add another pool");
        if (m_isHiddenSomewhere) return message("'%1' means something else in a function or fold that reads it", m_new);
        if (m_group != NameGroup::Unit && wouldRefile())
            return message("modifiers are filed under '%1' or '%2', and renaming would mix them up", m_old, m_new);
        return std::nullopt;
    }

    Edited apply() {
        const std::string path = m_isFieldValue ? m_path : pathInside(outerPath(m_path), m_new);
        if (m_old.empty() || hasTwin()) return {withValue(m_design, m_namePath, m_new), path};
        if (m_group == NameGroup::Unit) keepEntryNames();
        const bool refiles = filesModifiers() && !areSourcesShared();
        const auto respell = [&](const Mention& mention) -> std::optional<std::string> {
            if (mention.group == NameGroup::Source && refiles && sourceName(mention) == m_old)
                return m_new + std::string(mention.name.substr(m_old.size()));
            return mention.name == m_old && follows(mention) ? std::optional(m_new) : std::nullopt;
        };
        return {respelled(m_design, respell), path};
    }

private:
    using Use = Mention::Use;

    /// A mention of the old name or the new one.
    struct Sighting {
        NameGroup group;
        Use use;
        bool isOld;
        std::string owner;
    };

    /// Something of the old name that a metric may credit damage to.
    struct Origin {
        bool dealsDamage = false;
        std::string unit;
    };

    void identify() {
        const Place place(m_design, m_path);
        const Entry& entry = place.entry();
        const std::string_view field = place.field() ? place.field()->name : "";
        m_isFieldValue = field == "team" || field == "into";
        m_namePath = field.empty() ? m_path + ".name" : m_path;
        m_entryPath = entry.path();
        m_group = groupAt(place);
        const Value& named = valueAt(m_design, m_path);
        if (m_group == NameGroup::None || named.isNull() ||
            (place.field() && !m_isFieldValue && !place.isInsideField()))
            throw DesignError(m_path, message("there is nothing here that has a name"));
        const bool isKey = place.field() && place.field()->type == FieldType::FormulaMap;
        m_old = isKey ? std::string(splitLastStep(m_path).last) : entryName(named);
        m_owners = {Mention{m_group, m_old, entry, field == "with" ? Use::Refers : Use::Defines}.owner()};
        if (entry.kind == Kind::ScenarioUnit && field.empty()) m_design = withValue(Value(m_design), m_namePath, m_old);
    }

    /// The first pool is offered as `health`. While it is untouched and unread it may become `mana`, but not `hp`,
    /// which
    /// the designer would expect damage to drain.
    bool isNewPoolForOtherUse() const {
        const auto isRead = [](const Sighting& each) {
            return each.isOld && each.group == NameGroup::Shared && each.use != Use::Defines;
        };
        return valueAt(m_design, m_path) == newHealthPool() && std::ranges::none_of(m_sightings, isRead) &&
               !meansHealth(m_new);
    }

    std::string_view sourceName(const Mention& source) const {
        return m_group == NameGroup::Effect ? source.name : withoutMemberNumber(source.name);
    }

    void note(const Mention& mention) {
        const std::string_view name = mention.group == NameGroup::Source ? sourceName(mention) : mention.name;
        if (name != m_old && name != m_new) return;
        const Entry& entry = mention.entry;
        m_sightings.push_back({mention.group, mention.use, name == m_old, mention.owner()});
        if (mention.group == NameGroup::Unit && !entry.value->has("name"))
            m_namedAfterUnit.push_back({NameGroup::Subject, Use::Defines, name == m_old, entry.parent->path()});
        const bool isOrigin = entry.kind == Kind::Effect || entry.kind == Kind::Adjustment ||
                              entry.kind == Kind::Trigger || entry.kind == Kind::Ability;
        if (isOrigin && mention.use == Use::Defines && mention.group == groupOf(entry.kind) && name == m_old)
            m_origins[entry.path()] = {dealsDamage(entry),
                                       entry.parent->kind == Kind::Unit ? entry.parent->name() : ""};
        if (wouldBeHidden(mention)) m_isHiddenSomewhere = true;
    }

    /// Whether a function or fold would read an argument here, where it now reads a name of the design.
    bool wouldBeHidden(const Mention& mention) const {
        const Field* formula = findField(mention.entry.kind, "formula");
        if (mention.group != NameGroup::Shared || mention.use != Use::InFormula || !formula) return false;
        if (m_group == NameGroup::Argument) return mention.name == m_new && m_owners.contains(mention.entry.path());
        return m_group == NameGroup::Shared && mention.name == m_old &&
               std::ranges::count(scopeOf(mention.entry, *formula).arguments, m_new) > 0;
    }

    template <typename Test>
    bool sees(NameGroup group, const Test& test) const {
        return std::ranges::any_of(m_sightings,
                                   [&](const Sighting& each) { return each.group == group && test(each); });
    }

    /// A name that effects share through an adjustment, or units through an effect's trigger, changes in them all.
    void findOwners() {
        const auto isOldIn = [&](std::string_view list) {
            return [list](const Sighting& each) { return each.isOld && each.owner.starts_with(list); };
        };
        if (m_group == NameGroup::Ability && sees(m_group, isOldIn("effects.")))
            for (const Sighting& each : m_sightings)
                if (each.group == m_group && each.isOld) m_owners.insert(each.owner);
        if (m_group != NameGroup::Input) return;
        std::set<std::string> readers;
        for (const Sighting& each : m_sightings)
            if (each.group == m_group && isOldIn("adjustments.")(each)) readers.insert(each.owner);
        for (std::size_t known = 0; known != m_owners.size();) {
            known = m_owners.size();
            for (const Value& effect : m_design["effects"].items())
                for (const Value& carried : effect["adjustments"].items()) {
                    const std::string holder = "effects." + entryName(effect);
                    const std::string reader = "adjustments." + carried.text();
                    if (readers.contains(reader) && (m_owners.contains(holder) || m_owners.contains(reader)))
                        m_owners.insert({holder, reader});
                }
        }
    }

    bool isTaken() const {
        const auto isRival = [&](const Sighting& each) {
            const bool isHeardByEffect = m_group == NameGroup::Ability && each.owner.starts_with("effects.");
            return !each.isOld && (isHeardByEffect || (each.use == Use::Defines && m_owners.contains(each.owner)));
        };
        return sees(m_group, isRival) ||
               (m_group == NameGroup::Subject && std::ranges::any_of(m_namedAfterUnit, isRival));
    }

    /// In a design with two of one name, the uses stay with the other.
    bool hasTwin() const {
        std::ptrdiff_t count = 0;
        const auto add = [&](const Value& list) { count += std::ranges::count(list.items(), m_old, entryName); };
        for (const Kind kind : listedKindsOf(m_group)) add(m_design[infoOf(kind).list]);
        if (count == 0) add(valueAt(m_design, splitLastStep(m_path).list));
        return count > 1;
    }

    /// Whether modifiers are filed under the old name on its account.
    bool filesModifiers() const {
        const bool namesEntries = std::ranges::any_of(m_namedAfterUnit, &Sighting::isOld) && !m_keepsEveryEntryName;
        return m_group == NameGroup::Effect || (m_group == NameGroup::Subject && !m_isFieldValue) ||
               (m_group == NameGroup::Unit && namesEntries);
    }

    /// Whether either name files modifiers for something else as well.
    bool areSourcesShared() const {
        const auto isOther = [&](const Sighting& each) {
            return each.use == Use::Defines && !(each.isOld && each.group == m_group && m_owners.contains(each.owner));
        };
        const auto isOtherEntry = [&](const Sighting& each) { return !each.isOld || m_group != NameGroup::Unit; };
        return sees(NameGroup::Source, [](const Sighting& each) { return !each.isOld; }) ||
               sees(NameGroup::Effect, isOther) || sees(NameGroup::Subject, isOther) ||
               std::ranges::any_of(m_namedAfterUnit, isOtherEntry);
    }

    /// Only `by_source` can tell where an effect's modifiers are filed; a member's go when it does.
    bool wouldRefile() const {
        return filesModifiers() && areSourcesShared() && sees(NameGroup::Source, [&](const Sighting& each) {
                   return m_group != NameGroup::Effect || each.use == Use::InFormula;
               });
    }

    /// Scenario entries take their unit's new name, unless that would clash.
    void keepEntryNames() {
        const auto isNew = [](const Sighting& each) { return !each.isOld; };
        m_keepsEveryEntryName =
            isBuiltInName(NameGroup::Subject, m_new) || sees(NameGroup::Subject, isNew) || wouldRefile();
        if (!m_keepsEveryEntryName) return;
        const Value design = m_design;
        forEachEntry(Entry::root(design), [&](const Entry& entry) {
            if (entry.kind == Kind::ScenarioUnit && !entry.value->has("name") && entry.name() == m_old)
                m_design = withValue(m_design, entry.pathOf("name"), m_old);
        });
    }

    bool follows(const Mention& mention) const {
        if (mention.group == m_group) return m_owners.contains(mention.owner());
        if (mention.group == NameGroup::Origin) return isOriginOf(mention);
        if (mention.group != NameGroup::Subject || m_group != NameGroup::Unit || m_keepsEveryEntryName) return false;
        return !sees(NameGroup::Subject, [scenario = mention.owner()](const Sighting& each) {
            return each.isOld && each.use == Use::Defines && each.owner == scenario;
        });
    }

    /// Origins may share a name; the metric goes with the one that alone can deal its subject's damage.
    bool isOriginOf(const Mention& metric) const {
        if (!m_origins.contains(m_entryPath) || m_namePath == m_path) return false;
        std::set<std::string> units{""};
        const std::string entries = metric.owner() + ".units";
        for (const Value& entry : valueAt(m_design, entries).items())
            if (entryName(entry) == metric.subject || entry["team"].text() == metric.subject)
                units.insert(entry["unit"].text());
        std::size_t renamedCount = 0;
        std::set<bool> dealers;
        for (const auto& [path, origin] : m_origins) {
            const bool isRenamed =
                path == m_entryPath || (m_group == NameGroup::Ability && m_owners.contains("units." + origin.unit));
            renamedCount += isRenamed ? 1 : 0;
            if (origin.dealsDamage && units.contains(origin.unit)) dealers.insert(isRenamed);
        }
        return renamedCount == m_origins.size() || dealers == std::set{true};
    }

    Value m_design;
    std::string m_path;
    std::string m_new;
    std::string m_old;
    /// Where the name itself is written.
    std::string m_namePath;
    std::string m_entryPath;
    NameGroup m_group = NameGroup::None;
    /// A team or an `into`: the name is all that its field holds.
    bool m_isFieldValue = false;
    /// The name changes within these; see `Mention::owner`.
    std::set<std::string> m_owners;
    std::vector<Sighting> m_sightings;
    /// Scenario entries without a name of their own, whose unit has either name.
    std::vector<Sighting> m_namedAfterUnit;
    std::map<std::string, Origin> m_origins;
    bool m_isHiddenSomewhere = false;
    bool m_keepsEveryEntryName = false;
};

} // namespace

Edited renamed(const Value& design, std::string_view path, std::string_view newName) {
    Renaming renaming(design, path, newName);
    if (renaming.changesNothing() && isName(newName)) return {design, std::string(path)};
    if (const std::optional<Message> fault = renaming.fault()) throw DesignError(std::string(path), *fault);
    return renaming.apply();
}

} // namespace buffsmith
