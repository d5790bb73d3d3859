#include "engine/words/sentences.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/formula/parser.h"
#include "engine/words/phrases.h"

#include <cmath>

namespace buffsmith {
namespace {

using Phrases = std::vector<std::string>;

/// A `when`, taken apart into the tags that the hit must have and the rest.
struct Condition {
    std::string hitTags;
    std::string rest;
};

/// The text in quotes, if the term is a call such as `has('tag')`.
std::string quotedIn(const Expression& term, std::string_view function) {
    const bool isCall = term.form == Expression::Form::Call && isWord(term.name, function) && term.operands.size() == 1;
    return isCall && term.operands[0].form == Expression::Form::Text ? term.operands[0].name : "";
}

bool isNotSecondary(const Expression& term) {
    return term.form == Expression::Form::Not && isWord(term.operands[0].owner, "hit") &&
           isWord(term.operands[0].name, "secondary");
}

class SentenceWriter {
public:
    explicit SentenceWriter(const Translate& translate) : m_say(translate) {}

    Sentence write(const Entry& entry) const {
        switch (entry.kind) {
        case Kind::Adjustment: return adjustment(entry);
        case Kind::Effect: return effect(entry);
        case Kind::Trigger: return trigger(entry);
        case Kind::Ability: return ability(entry);
        case Kind::Action: return sentence({}, action(entry));
        case Kind::Selector: return sentence({}, selector(entry));
        case Kind::EffectModifier:
        case Kind::UnitModifier: return sentence(entry["source"].text(), modifier(entry));
        case Kind::ScenarioUnit: return sentence({}, scenarioUnit(entry));
        case Kind::TimelineEntry: return timelineEntry(entry);
        default: return {};
        }
    }

private:
    Sentence sentence(const std::string& when, const std::string& what) const {
        const std::string deed = what.empty() ? m_say(message("do nothing")) : what;
        return {when, deed, when.empty() ? deed : m_say(message("%1: %2", when, deed))};
    }

    /// Empty phrases are left out.
    std::string listed(const Phrases& phrases, const Message& separator = message(", ")) const {
        std::vector<std::string_view> given;
        for (const std::string& phrase : phrases)
            if (!phrase.empty()) given.push_back(phrase);
        return joined(given, m_say(separator));
    }

    std::string namesIn(const Value& list) const {
        Phrases names;
        for (const Value& name : list.items()) names.push_back(name.text());
        return listed(names);
    }

    /// The phrase with the words as its %1; empty if there are none.
    std::string ifSaid(const std::string& words, const Message& phrase) const {
        return words.empty() ? words : m_say({phrase.pattern, {words}});
    }

    /// The same for a field's value.
    std::string ifGiven(const Value& value, const Message& phrase) const {
        return value.isNull() ? "" : ifSaid(value.isList() ? namesIn(value) : formulaInWords(value), phrase);
    }

    std::string ifSet(const Value& flag, const Message& phrase) const { return flag.isTrue() ? m_say(phrase) : ""; }

    std::string chance(const Value& value) const {
        if (value.isNumber()) return m_say(message("%1 chance", readableNumber(value.number() * 100, 10) + "%"));
        return ifGiven(value, numberFromText(value.text()) ? message("%1 chance") : message("with chance %1"));
    }

    std::string unitOwning(const Expression& call) const {
        const std::string_view role = nameOf(findRole(call.owner).value_or(Role::Self));
        return role == "self" ? m_say(message("it")) : m_say(wordInWords(*findField(Kind::Action, "to"), role));
    }

    Condition condition(const Value& when, bool isOfHits) const {
        if (!when.isText()) return {{}, ifGiven(when, message("if %1"))};
        Phrases tags;
        Phrases rest;
        for (const std::string_view part : conjunctsOf(when.text())) {
            Expression term;
            try {
                term = parseFormula(part);
            } catch (const DesignError&) {
                return {{}, ifGiven(when, message("if %1"))};
            }
            const bool isAboveZero = term.operators == std::vector{Operator::Greater} &&
                                     term.operands[1].form == Expression::Form::Number && term.operands[1].number == 0;
            const Expression& call = isAboveZero ? term.operands[0] : term;
            const std::string held = quotedIn(call, "has") + quotedIn(call, "stacks_of");
            if (!held.empty() && !isWord(call.owner, "hit")) {
                rest.push_back(m_say(message("%1 has %2", unitOwning(call), held)));
            } else if (!held.empty() && isOfHits) {
                tags.push_back(held);
            } else if (isOfHits && isNotSecondary(term)) {
                tags.push_back(m_say(message("direct")));
            } else {
                rest.push_back(formulaInWords(part));
            }
        }
        return {listed(tags), ifSaid(listed(rest, message(" and ")), message("if %1"))};
    }

    std::string everyNth(const Value& every, const std::string& thing) const {
        const double count = every.number();
        const std::string shown = formulaInWords(every);
        if (!every.isNumber() || count != std::floor(count)) return m_say(message("one %2 in %1", shown, thing));
        const bool isTeen = std::floor(std::fmod(count, 100) / 10) == 1;
        const double last = isTeen ? 0 : std::fmod(count, 10);
        if (last == 1) return m_say(message("every %1st %2", shown, thing));
        if (last == 2) return m_say(message("every %1nd %2", shown, thing));
        return m_say(last == 3 ? message("every %1rd %2", shown, thing) : message("every %1th %2", shown, thing));
    }

    std::string hitWith(const std::string& tags, bool isHeal) const {
        const std::string noun = m_say(isHeal ? message("heal") : message("hit"));
        return tags.empty() ? noun : m_say(message("%1 %2", tags, noun));
    }

    std::string gates(const Entry& rule, const std::string& occasion, const Condition& when) const {
        return listed({occasion, when.rest, chance(rule["chance"]), ifSet(rule["pseudo"], message("pseudo-random")),
                       ifGiven(rule["cooldown"], message("%1 s cooldown"))});
    }

    std::string occasion(const Entry& rule, const std::string& thing) const {
        return rule["every"].isNull() || rule["every"] == Value(1) ? m_say(message("each %1", thing))
                                                                   : everyNth(rule["every"], thing);
    }

    Sentence adjustment(const Entry& rule) const {
        const Condition when = condition(rule["when"], true);
        const std::string hit = hitWith(when.hitTags, rule["on"].text() == "heal");
        std::string operation =
            listed({ifGiven(rule["add"], message("add %1")), ifGiven(rule["multiply"], message("multiply by %1")),
                    ifGiven(rule["set"], message("set to %1")), ifGiven(rule["absorb"], message("absorb from %1")),
                    ifSet(rule["cancel"], message("cancel it"))});
        if (rule.value->has("into")) operation = m_say(message("%1 (on hit.%2)", operation, rule["into"].text()));
        return sentence(gates(rule, occasion(rule, hit), when),
                        listed({operation, ifGiven(rule["tag"], message("tag it %1")),
                                ifSaid(actions(rule, "then"), message("then %1"))}));
    }

    Sentence trigger(const Entry& rule) const {
        const std::string& event = rule["on"].text();
        const bool isOfHits = event.starts_with("hit_") || event.starts_with("heal_");
        const Condition when = condition(rule["when"], isOfHits);
        const std::string hit = hitWith(when.hitTags, event.starts_with("heal_"));
        Message thing = event.ends_with("_dealt") ? message("%1 dealt", hit) : message("%1 taken", hit);
        if (event == "ability_used") {
            thing = rule.value->has("ability") ? message("use of %1", rule["ability"].text()) : message("ability used");
        } else if (!isOfHits) {
            thing = event == "death" ? message("death") : message("kill");
        }
        const bool isOnce = event == "death" && !rule.value->has("every");
        const std::string first = isOnce ? m_say(message("on death")) : occasion(rule, m_say(thing));
        return sentence(listed({gates(rule, first, when), ifSet(rule["secondary"], message("secondary hits too"))}),
                        actions(rule, "do"));
    }

    Sentence ability(const Entry& rule) const {
        return sentence(
            listed({ifGiven(rule["cooldown"],
                            rule["cooldown"] == Value(0) ? message("whenever it can") : message("every %1 s")),
                    ifGiven(rule["busy"], message("busy for %1 s")),
                    ifGiven(rule["first"], message("first after %1 s")), condition(rule["when"], false).rest,
                    ifSaid(receiver(rule, "target"), message("aimed at %1"))}),
            actions(rule, "do"));
    }

    std::string receiver(const Entry& entry, std::string_view field) const {
        const Field& holder = *findField(entry.kind, field);
        if (entry[field].isObject() && holder.kind == Kind::Selector) return selector(entry.child(field));
        return m_say(wordInWords(holder, entry[field].text()));
    }

    /// The lowest `-x` is the highest `x`.
    std::string preference(const Value& lowest) const {
        const std::string words = formulaInWords(lowest);
        const bool isNegated = words.starts_with('-') && words.find_first_of("+-<>= ", 1) == std::string::npos;
        return isNegated ? m_say(message("with the highest %1", words.substr(1)))
                         : ifGiven(lowest, message("with the lowest %1"));
    }

    std::string selector(const Entry& rule) const {
        const std::string side = m_say(rule["side"].text() == "allies" ? message("allies") : message("enemies"));
        const std::string count = rule["count"].isNull() ? "1" : formulaInWords(rule["count"]);
        return listed({m_say(count == "all" ? message("all %1", side) : message("%1 of the %2", count, side)),
                       ifGiven(rule["where"], message("where %1")),
                       ifSaid(receiver(rule, "except"), message("except %1")), preference(rule["lowest"]),
                       ifSet(rule["random"], message("at random"))},
                      message(" "));
    }

    Message deed(const Entry& rule) const {
        const Field* verb = verbOf(Kind::Action, *rule.value);
        if (!verb) return message("do nothing");
        const std::string what = formulaInWords(rule[verb->name]);
        const std::string filed = listed({rule["source"].text(), rule["key"].text()});
        const bool hasStacks = rule.value->has("stacks");
        const std::string effect = hasStacks ? m_say(message("%1 × %2", formulaInWords(rule["stacks"]), what)) : what;
        if (verb->name == "damage") return message("deal %1", what);
        if (verb->name == "heal") return message("heal %1", what);
        if (verb->name == "apply") return message("apply %1", effect);
        if (verb->name == "remove") return message("remove %1", effect);
        if (verb->name == "dispel") return message("dispel %1", what);
        if (verb->name == "change") return message("change %1 by %2", what, formulaInWords(rule["amount"]));
        if (verb->name == "depart") return message("leave the fight");
        if (verb->name == "remove_modifier") return message("remove the %1 modifier of %2", what, filed);
        return message("set the %1 modifier of %2 to %3", what, filed, formulaInWords(rule["value"]));
    }

    std::string formulasIn(const Value& map) const {
        Phrases given;
        for (const auto& [name, formula] : map.members()) given.push_back(name + " = " + formulaInWords(formula));
        return listed(given);
    }

    std::string action(const Entry& rule) const {
        const std::string to = receiver(rule, "to");
        const std::string details =
            listed({namesIn(rule["tags"]), formulasIn(rule["with"]), ifSet(rule["own"], message("only the doer's own")),
                    ifSaid(receiver(rule, "by"), message("by %1")), condition(rule["when"], false).rest,
                    chance(rule["chance"])});
        std::string said = m_say(deed(rule));
        if (!to.empty()) {
            const bool gives = rule.value->has("damage") || rule.value->has("apply");
            // "%1 to %2" is a range, which other languages say differently.
            said = m_say(gives ? message("%2 to %1", to, said) : message("%1 for %2", said, to));
        }
        return details.empty() ? said : m_say(message("%1 (%2)", said, details));
    }

    Phrases eachOf(const Entry& holder, std::string_view field) const {
        Phrases said;
        for (const Entry& each : holder.children(field))
            if (!each.isMuted()) said.push_back(write(each).whole);
        return said;
    }

    std::string actions(const Entry& holder, std::string_view field) const { return listed(eachOf(holder, field)); }

    std::string modifier(const Entry& rule) const {
        const Value& stats = (*rule.enclosing(Kind::Design))["stats"];
        const std::string& stat = rule["stat"].text();
        const std::string& fold = valueAt(stats, stat)["fold"].text();
        const std::string value = formulaInWords(rule["value"]);
        const bool isSum = value.find_first_of("+-", 1) != std::string::npos;
        std::string said = stat + " ← " + value;
        if (fold == "multiply" || fold == "add_factors") said = stat + " × " + (isSum ? "(" + value + ")" : value);
        if (fold == "add") said = stat + (value.starts_with('-') ? " − " + value.substr(1) : " + " + value);
        if (fold == "add" && isSum) said = stat + " + (" + value + ")";
        return rule.value->has("key") ? m_say(message("%1 (%2)", said, rule["key"].text())) : said;
    }

    /// How long it lasts, and how it stacks.
    std::string termsOfEffect(const Entry& rule) const {
        const Value& stacking = rule["stacking"];
        const std::string& per = stacking["per"].text();
        const std::string lasts = ifGiven(rule["duration"], message("for %1 s"));
        const Value most = stacking["max"] == Value(1) && per != "application" ? Value() : stacking["max"];
        return listed(
            {lasts.empty() ? m_say(message("until removed")) : lasts,
             ifGiven(most, most.text() == "none" ? message("stacks without limit") : message("up to %1 stacks")),
             ifSet(per == "caster", message("one for each caster")),
             ifSet(per == "application", message("one for each application")),
             ifSet(stacking["expire"].text() == "one", message("stacks run out one at a time")),
             ifGiven(stacking["refresh"], message("renewed to %1 s")),
             ifGiven(rule["apply_when"], message("applied only if %1")),
             ifGiven(rule["active_when"], message("active while %1")),
             ifSet(rule["ends_with_caster"], message("ends with its caster")),
             ifSaid(formulasIn(rule["inputs"]), message("with %1"))});
    }

    Sentence effect(const Entry& rule) const {
        // Actions whose moment never comes are left out.
        const auto moment = [&](const std::string& when, std::string_view field) {
            const std::string what = actions(rule, field);
            return when.empty() || what.empty() ? "" : sentence(when, what).whole;
        };
        const std::string ticks = listed(
            {ifSet(rule["tick_at_start"], message("at the start")), ifGiven(rule["period"], message("every %1 s"))},
            message(" and "));
        const std::string what =
            listed({actions(rule, "modifiers"), ifGiven(rule["adjustments"], message("carries %1")),
                    ifGiven(rule["tags"], message("gives the tag %1")), ifGiven(rule["blocks"], message("blocks %1")),
                    moment(m_say(message("when applied")), "on_apply"), moment(ticks, "on_tick"),
                    moment(ifSet(rule.value->has("duration"), message("when it runs out")), "on_expire"),
                    listed(eachOf(rule, "triggers"), message("; "))},
                   message("; "));
        return sentence(termsOfEffect(rule), what);
    }

    std::string scenarioUnit(const Entry& rule) const {
        const std::string& unit = rule["unit"].text();
        std::string members = rule.name() == unit ? "" : unit;
        if (rule.value->has("count")) members = m_say(message("%1 × %2", formulaInWords(rule["count"]), unit));
        return listed({members, ifGiven(rule["team"], message("team %1")),
                       ifGiven(rule["at"], message("arrives at %1 s")), ifGiven(rule["spacing"], message("%1 s apart")),
                       ifGiven(rule["lifetime"], message("leaves after %1 s")),
                       ifSet(rule["immortal"], message("immortal")), formulasIn(rule["stats"]),
                       actions(rule, "modifiers"), ifGiven(rule["effects"], message("starts with %1"))});
    }

    Sentence timelineEntry(const Entry& rule) const {
        const std::string at = ifGiven(rule["at"].isNull() ? Value(0) : rule["at"], message("at %1 s"));
        return sentence(listed({listed({at, ifGiven(rule["every"], message("every %1 s"))}, message(" and ")),
                                rule["unit"].text()}),
                        actions(rule, "do"));
    }

    const Translate& m_say;
};

} // namespace

Sentence sentenceOf(const Entry& entry, const Translate& translate) {
    return SentenceWriter(translate).write(entry);
}

} // namespace buffsmith
