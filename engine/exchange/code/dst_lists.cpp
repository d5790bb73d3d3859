#include "engine/exchange/code/dst_lists.h"

#include "engine/design/resolve.h"
#include "engine/exchange/code/dialect.h"

#include <algorithm>

namespace buffsmith {
namespace {

const DstList* findDstList(std::string_view name) {
    const auto found = std::ranges::find_if(
        dstLists(), [&](const DstList& list) { return name == list.name || isWord(name, list.gameName); });
    return found == dstLists().end() ? nullptr : &*found;
}

/// The game multiplies every hit by one list on each side, and by 1 less its absorption.
void mapByPart(const Entry& adjustment, const NameIndex& names, std::vector<const DstList*>& lists) {
    const bool isOnSomeHits = std::ranges::any_of(std::array{"when", "every", "chance", "cooldown", "into"},
                                                  [&](const char* field) { return adjustment.value->has(field); });
    if (isOnSomeHits || adjustment.isMuted() || adjustment["on"].text() == "heal" || !adjustment.value->has("multiply"))
        return;
    const Expression factor = resolveFormula(siteOf(adjustment, "multiply"), names);
    const bool isOnTarget = adjustment["side"].text() == "target";
    const auto take = [&](const Expression& term, std::string_view name) {
        const DstList* list = findDstList(name);
        const bool isOwn = term.role == Role::Self || term.role == (isOnTarget ? Role::Target : Role::Source);
        if (term.meaning == Meaning::Stat && isOwn && names.entry(Kind::Stat, term.index)["fold"].text() == list->fold)
            lists[term.index] = list;
    };
    take(factor, isOnTarget ? "damage_taken" : "damage");
    if (factor.form == Expression::Form::Chain &&
        std::ranges::count(factor.operators, Operator::Multiply) == std::ssize(factor.operators))
        for (const Expression& term : factor.operands) take(term, isOnTarget ? "damage_taken" : "damage");
    for (const Expression& term : factor.meaning == Meaning::Max ? factor.operands : std::vector{factor})
        if (isOnTarget && term.operators == std::vector{Operator::Subtract} && term.operands[0].number == 1)
            take(term.operands[1], "absorb");
}

} // namespace

std::span<const DstList> dstLists() {
    static constexpr auto lists =
        std::to_array<DstList>({{"damage", "externaldamagemultipliers", "multiply"},
                                {"damage_taken", "externaldamagetakenmultipliers", "multiply"},
                                {"absorb", "externalabsorbmodifiers", "add"},
                                {"speed", "externalspeedmultiplier", "multiply"}});
    return lists;
}

std::vector<const DstList*> dstListsOfStats(const NameIndex& names,
                                            std::span<const std::pair<std::string, std::string>> chosen) {
    std::vector<const DstList*> lists;
    for (const std::string_view stat : names.names(Kind::Stat)) lists.push_back(findDstList(stat));
    const Entry root = Entry::root(names.design());
    for (const Entry& adjustment : root.children("adjustments")) mapByPart(adjustment, names, lists);

    std::vector<std::string_view> valid{"none"};
    for (const DstList& list : dstLists()) valid.push_back(list.name);
    for (const auto& [stat, list] : chosen) {
        const int index = names.find(Kind::Stat, stat);
        if (index < 0)
            throw DesignError({}, message("there is no stat named '%1'", stat),
                              nearestName(stat, names.names(Kind::Stat)));
        lists[index] = findDstList(list);
        if (!lists[index] && list != "none")
            throw DesignError({}, message("'%1' is not one of: %2", list, joined(valid, ", ")),
                              nearestName(list, valid));
    }
    return lists;
}

} // namespace buffsmith
