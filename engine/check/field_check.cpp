#include "engine/check/findings.h"

#include "engine/design/json.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// Calls `report` for each text that an earlier item had too.
template <typename Items, typename TextOf, typename Report>
void forEachRepeat(const Items& items, const TextOf& textOf, const Report& report) {
    if (items.size() < 2) return;
    std::vector<std::string_view> texts;
    texts.reserve(items.size());
    for (const auto& item : items) texts.push_back(std::invoke(textOf, item));
    std::ranges::sort(texts);
    for (std::size_t i = 1; i < texts.size(); ++i)
        if (texts[i] == texts[i - 1] && !texts[i].empty()) report(texts[i]);
}

void checkKeysDiffer(const Value& object, const std::function<std::string()>& path, Findings& findings) {
    forEachRepeat(object.members(), &Value::Member::key,
                  [&](std::string_view key) { findings.error(path(), message("'%1' is given twice", key)); });
}

class FieldCheck {
public:
    FieldCheck(const Entry& entry, const Field& field, Findings& findings)
        : m_entry(entry), m_field(field), m_findings(findings) {}

    void check(const Value& value) {
        switch (m_field.type) {
        case FieldType::Name: return checkName(value);
        case FieldType::Names: return checkList(value, &FieldCheck::checkName, true);
        case FieldType::Prose:
        case FieldType::Metric: return expect(value.isText(), message("expected text in quotes"));
        case FieldType::Text:
        case FieldType::Tag: return checkText(value);
        case FieldType::Tags: return checkList(value, &FieldCheck::checkText, false);
        case FieldType::Number: return expect(value.isNumber(), message("expected a number"));
        case FieldType::Flag: return expect(value.isFlag(), message("expected true or false"));
        case FieldType::Formula:
        case FieldType::FixedFormula: return;
        case FieldType::FormulaMap:
        case FieldType::Overrides: return checkMap(value);
        case FieldType::Choice: return checkChoice(value);
        case FieldType::Reference: return checkReference(value);
        case FieldType::References: return checkList(value, &FieldCheck::checkReference, false);
        case FieldType::Receiver: return checkReceiver(value);
        case FieldType::Entry: return checkObject(value);
        case FieldType::Entries: return checkList(value, &FieldCheck::checkObject, true);
        case FieldType::Points: return checkPoints(value);
        }
    }

private:
    std::string path() const { return m_entry.pathOf(m_field.name) + (m_item.empty() ? "" : "." + m_item); }

    void expect(bool holds, Message cause) {
        if (!holds) m_findings.error(path(), std::move(cause));
    }

    void checkName(const Value& value) {
        if (!isName(value.text()))
            m_findings.error(
                path(), message("'%1' is not a name: use letters, digits and _, and no digit first", asTyped(value)));
    }

    void checkText(const Value& value) { expect(!value.text().empty(), message("expected text that is not empty")); }
    void checkObject(const Value& value) { expect(value.isObject(), message("expected an object in { }")); }

    void checkList(const Value& list, void (FieldCheck::*checkItem)(const Value&), bool namesMustDiffer) {
        expect(list.isList(), message("expected a list in [ ]"));
        for (std::size_t i = 0; i < list.items().size() && !m_findings.isFull(); ++i) {
            m_item = std::to_string(i);
            (this->*checkItem)(list.at(i));
        }
        m_item.clear();
        if (!namesMustDiffer || m_findings.isFull()) return;
        forEachRepeat(list.items(), entryName, [&](std::string_view name) {
            m_findings.error(path(), message("the name '%1' is used twice", name));
        });
    }

    void checkMap(const Value& map) {
        checkObject(map);
        checkKeysDiffer(map, [&] { return path(); }, m_findings);
        if (m_field.type == FieldType::Overrides) return;
        for (const Value::Member& member : map.members()) {
            m_item = member.key;
            m_field.kind == Kind::None ? checkName(member.key) : checkReference(member.key);
        }
    }

    void checkChoice(const Value& value) {
        if (m_field.allowsWord(value.text())) return;
        m_findings.unknown(path(), message("'%1' is not one of: %2", asTyped(value), joined(m_field.words, ", ")),
                           value.text(), [&] { return m_field.words; });
    }

    /// Names that only the place can tell; null where the design's own list is meant.
    const NameIndex::Names* localNames(NameIndex::Names& storage) const {
        if (m_field.kind == Kind::ScenarioUnit) return &m_findings.scenarioEntries(m_entry);
        if (m_field.kind != Kind::Ability) return nullptr;
        if (m_entry.parent->kind != Kind::Unit) return &m_findings.names().abilities();
        for (const Value& ability : (*m_entry.parent)["abilities"].items()) storage.insert(entryName(ability));
        return &storage;
    }

    void checkReference(const Value& value) {
        if (!value.isText()) return expect(false, message("expected a name in quotes"));
        const std::string& name = value.text();
        NameIndex::Names storage;
        const NameIndex::Names* local = localNames(storage);
        if (local ? local->contains(name) : m_findings.names().find(m_field.kind, name) >= 0) return;
        if (m_field.allowsWord(name)) return;
        // A check's variant may add its scenario, which is then looked up along with its metric.
        if (m_field.kind == Kind::Scenario && m_entry.value->has("variant")) return;
        m_findings.unknown(
            path(), messageAboutKind("there is no %1 named '%2'", infoOf(m_field.kind).noun, name), name, [&] {
                auto valid = local ? std::vector(local->begin(), local->end()) : m_findings.names().names(m_field.kind);
                valid.insert(valid.end(), m_field.words.begin(), m_field.words.end());
                return valid;
            });
    }

    void checkReceiver(const Value& value) {
        if (value.isObject() && m_field.kind == Kind::Selector) return;
        const std::string& word = value.text();
        if (m_field.allowsWord(word)) {
            if (const auto role = findRole(word))
                expect(scopeOf(m_entry, m_field).reaches(*role), message("'%1' has no meaning here", word));
        } else if (m_entry.kind == Kind::Action && m_entry.parent->kind == Kind::TimelineEntry) {
            const NameIndex::Names& entries = m_findings.scenarioEntries(m_entry);
            if (entries.contains(word)) return;
            const Message cause = message("'%1' is neither an entry of this scenario nor one of: %2", asTyped(value),
                                          joined(m_field.words, ", "));
            m_findings.unknown(path(), cause, word, [&] {
                std::vector valid = m_field.words;
                valid.insert(valid.end(), entries.begin(), entries.end());
                return valid;
            });
        } else {
            checkChoice(value);
        }
    }

    void checkPoints(const Value& points) {
        expect(!points.items().empty(), message("expected a list of one or more points, each [x, y]"));
        for (std::size_t i = 0; i < points.items().size(); ++i) {
            m_item = std::to_string(i);
            const Value& point = points.at(i);
            if (point.items().size() != 2 || !point.at(0).isNumber() || !point.at(1).isNumber()) {
                expect(false, message("expected two numbers, [x, y]"));
            } else if (i > 0 && points.at(i - 1).at(0).isNumber()) {
                expect(point.at(0).number() > points.at(i - 1).at(0).number(),
                       message("x must rise from point to point"));
            }
        }
    }

    const Entry& m_entry;
    const Field& m_field;
    Findings& m_findings;
    std::string m_item;
};

} // namespace

void checkFields(const Entry& entry, Findings& findings) {
    checkKeysDiffer(*entry.value, [&] { return entry.path(); }, findings);
    for (const Value::Member& member : entry.value->members()) {
        const Field* field = findField(entry.kind, member.key);
        if (!field) {
            findings.unknown(entry.pathOf(member.key), message("unknown field '%1'", member.key), member.key,
                             [&] { return fieldNames(entry.kind); });
        } else if (fieldApplies(entry.kind, *field, *entry.value)) {
            FieldCheck(entry, *field, findings).check(member.value);
        } else if (entry.kind != Kind::Action || verbOf(entry.kind, *entry.value)) {
            findings.error(entry.pathOf(member.key),
                           message("'%1' goes only with: %2", member.key, joined(field->verbs, ", ")));
        }
    }
    for (const Field& field : infoOf(entry.kind).fields)
        if (field.is(Field::Required) && !entry.value->has(field.name) && fieldApplies(entry.kind, field, *entry.value))
            findings.error(entry.pathOf(field.name), message("'%1' is missing", field.name));
}

} // namespace buffsmith
