#include "engine/design/vocabulary.h"

#include "engine/common/text.h"

#include <algorithm>

namespace buffsmith {
namespace {

constexpr auto plainNames = std::to_array<BuiltInName>({{"time", Meaning::Time, Scope::Self},
                                                        {"stacks", Meaning::Stacks, Scope::Stacks},
                                                        {"remaining", Meaning::Remaining, Scope::Remaining},
                                                        {"duration", Meaning::Duration, Scope::Duration},
                                                        {"value", Meaning::FoldedValue, Scope::FoldedValue}});

constexpr auto hitNames = std::to_array<BuiltInName>({{"base", Meaning::HitBase, Scope::Hit},
                                                      {"amount", Meaning::HitAmount, Scope::Hit},
                                                      {"absorbed", Meaning::HitAbsorbed, Scope::Hit},
                                                      {"secondary", Meaning::HitSecondary, Scope::Hit},
                                                      {"delta", Meaning::HitDelta, Scope::HitDelta},
                                                      {"has", Meaning::HitHas, Scope::Hit}});

constexpr auto allRoles = std::to_array({Role::Self, Role::Source, Role::Target, Role::Candidate, Role::Caster});

const BuiltInName* findBuiltInName(std::span<const BuiltInName> all, std::string_view name) {
    const auto found = std::ranges::find_if(all, [&](const BuiltInName& each) { return isWord(name, each.name); });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

const BuiltInName* findPlainName(std::string_view name) {
    return findBuiltInName(plainNames, name);
}

const BuiltInName* findHitField(std::string_view name) {
    return findBuiltInName(hitNames, name);
}

std::optional<Role> findRole(std::string_view name) {
    for (const Role role : allRoles)
        if (isWord(name, nameOf(role))) return role;
    return std::nullopt;
}

std::vector<std::string_view> namesInReach(const Scope& scope, const NameIndex& names, std::string_view owner) {
    std::vector<std::string_view> found;
    const auto add = [&](const auto& more) { found.insert(found.end(), more.begin(), more.end()); };
    const auto addBuiltInNames = [&](std::span<const BuiltInName> all) {
        for (const BuiltInName& each : all)
            if (scope.reaches(each.needs)) found.push_back(each.name);
    };
    const std::optional<Role> role = owner.empty() ? Role::Self : findRole(owner);
    if (role && scope.reaches(*role)) {
        add(names.names(Kind::Stat));
        add(names.names(Kind::Pool));
        for (const BuiltIn& each : builtIns())
            if (each.isOfUnit) found.push_back(each.name);
    } else if (isWord(owner, "hit") && scope.reaches(Scope::Hit)) {
        addBuiltInNames(hitNames);
        add(names.scratchValues());
    } else if (isWord(owner, "input") && scope.reaches(Scope::Input)) {
        if (!scope.effect) return {names.inputs().begin(), names.inputs().end()};
        for (const Value::Member& input : (*scope.effect)["inputs"].members()) found.push_back(input.key);
    }
    if (!owner.empty()) return found;

    add(scope.arguments);
    for (const Kind kind : {Kind::Param, Kind::Table, Kind::Function}) add(names.names(kind));
    addBuiltInNames(plainNames);
    for (const Role each : allRoles)
        if (scope.reaches(each)) found.push_back(nameOf(each));
    if (scope.reaches(Scope::Hit)) found.emplace_back("hit");
    if (scope.reaches(Scope::Input)) found.emplace_back("input");
    for (const BuiltIn& each : builtIns()) {
        const bool isDraw = each.meaning == Meaning::Random || each.meaning == Meaning::Roll;
        if (!each.isOfUnit && (!isDraw || scope.reaches(Scope::Random))) found.push_back(each.name);
    }
    return found;
}

} // namespace buffsmith
