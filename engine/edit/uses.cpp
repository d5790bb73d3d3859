#include "engine/edit/uses.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/edit/item_path.h"
#include "engine/edit/mentions.h"

#include <map>
#include <set>

namespace buffsmith {
namespace {

void findDifferences(const Value& old, const Value& fresh, const std::string& path, std::vector<std::string>& found) {
    if (old == fresh) return;
    if (!old.isList() && !old.isObject()) return found.push_back(path);

    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < old.items().size(); ++i) {
        const std::string& name = entryName(old.at(i));
        const bool isNamed = old.at(i).isObject() && isName(name) && seen.insert(name).second;
        findDifferences(old.at(i), fresh.at(i), pathInside(path, isNamed ? name : std::to_string(i)), found);
    }
    for (std::size_t i = 0; i < old.members().size(); ++i) {
        const auto& [key, value] = old.members()[i];
        if (key == fresh.members()[i].key) {
            findDifferences(value, fresh.members()[i].value, pathInside(path, key), found);
        } else {
            found.push_back(pathInside(path, key));
        }
    }
}

} // namespace

std::vector<std::string> usesOf(const Value& design, std::span<const std::string> paths) {
    std::map<std::pair<NameGroup, std::string_view>, int> bearers;
    for (const Field& list : infoOf(Kind::Design).fields)
        for (const Value& entry : design[list.name].items()) ++bearers[{groupOf(list.kind), entryName(entry)}];

    std::map<std::string_view, std::set<Kind>> kindsByName;
    std::set<const Value*> entries;
    for (const std::string& path : paths) {
        const Field* list = findField(Kind::Design, splitLastStep(path).list);
        const Value& entry = valueAt(design, path);
        entries.insert(&entry);
        if (list && bearers[{groupOf(list->kind), entryName(entry)}] == 1)
            kindsByName[entryName(entry)].insert(list->kind);
    }

    // The uses are what changes when those names are blotted out.
    const Value blotted = respelled(design, [&](const Mention& mention) -> std::optional<std::string> {
        const auto named = kindsByName.find(mention.name);
        if (named == kindsByName.end()) return std::nullopt;
        for (const Kind kind : mention.listedKinds())
            if (named->second.contains(kind)) return "?";
        return std::nullopt;
    });
    std::vector<std::string> uses;
    findDifferences(design, blotted, {}, uses);
    std::erase_if(uses, [&](const std::string& use) { return entries.contains(&valueAt(design, firstSteps(use, 2))); });
    return uses;
}

} // namespace buffsmith
