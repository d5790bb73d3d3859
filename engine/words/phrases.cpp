#include "engine/words/phrases.h"

#include "engine/common/text.h"
#include "engine/formula/tokens.h"

#include <map>

namespace buffsmith {

std::string formulaInWords(const Value& formula) {
    if (formula.isNumber()) return exactNumber(formula.number());
    if (formula.isFlag()) return formula.isTrue() ? "true" : "false";
    const std::string& typed = formula.text();
    Token token = tokenAt(typed, 0);
    if (token.text == "=") token = tokenAt(typed, token.end());
    std::string words;
    for (std::size_t end = token.begin; token.type != Token::Type::End; token = tokenAt(typed, end)) {
        if (token.begin > end) words += ' ';
        words += token.text == "*" ? "×" : token.text;
        end = token.end();
    }
    return words.empty() ? "?" : words;
}

Message wordInWords(const Field& field, std::string_view word) {
    static const std::map<std::string_view, Message> plain{
        {"multiply", message("Multiply")},
        {"add", message("Add")},
        {"or", message("Any is true")},
        {"and", message("All are true")},
        {"max", message("Largest")},
        {"min", message("Smallest")},
        {"override", message("Newest wins")},
        {"add_factors", message("Add factors")},
        {"complement", message("Complement")},
        {"linear", message("a straight line")},
        {"step", message("steps")},
        {"number", message("a number")},
        {"percent", message("a percentage")},
        {"damage", message("damage")},
        {"heal", message("healing")},
        {"self", message("itself")},
        {"source", message("the source")},
        {"target", message("the target")},
        {"caster", message("the caster")},
        {"enemy", message("the first enemy")},
        {"enemies", message("all enemies")},
        {"allies", message("all allies")},
        {"per.target", message("holder")},
        {"per.caster", message("caster")},
        {"per.application", message("application")},
        {"side.source", message("source: hits it deals")},
        {"side.target", message("target: hits it takes")},
        {"side.enemies", message("enemies")},
        {"side.allies", message("allies")},
        {"expire.all", message("all together")},
        {"expire.one", message("one at a time")},
        {"hit_dealt", message("dealing a hit")},
        {"hit_taken", message("taking a hit")},
        {"heal_dealt", message("healing someone")},
        {"heal_taken", message("being healed")},
        {"kill", message("a kill")},
        {"death", message("its death")},
        {"ability_used", message("using an ability")},
        {"mean", message("the mean")},
        {"p5", message("the 5th percentile")},
        {"p50", message("the median")},
        {"p95", message("the 95th percentile")},
    };
    auto found = plain.find(std::string(field.name).append(".").append(word));
    if (found == plain.end()) found = plain.find(word);
    return found != plain.end() && field.allowsWord(word) ? found->second : Message{"%1", {std::string(word)}};
}

Message foldHelp(std::string_view fold) {
    static const std::map<std::string_view, Message> help{
        {"multiply", message("Two modifiers of 1.5 give 2.25 times the base.")},
        {"add", message("Modifiers of 10 and 5 give 15 more than the base.")},
        {"or", message("1 if the base or any modifier is not 0; else 0.")},
        {"and", message("0 if the base or any modifier is 0; else 1.")},
        {"max", message("The largest of the base and the modifiers.")},
        {"min", message("The smallest of the base and the modifiers.")},
        {"override", message("The newest modifier takes the place of the base and the others.")},
        {"add_factors", message("Bonuses add up: two modifiers of 1.5 give twice the base.")},
        {"complement", message("For resistance and evasion: two modifiers of 50% give 75%.")},
    };
    const auto found = help.find(fold);
    return found == help.end() ? Message() : found->second;
}

std::vector<std::string_view> conjunctsOf(std::string_view condition) {
    std::vector<std::string_view> parts;
    std::size_t begin = 0;
    int depth = 0;
    for (Token token = tokenAt(condition, 0); token.type != Token::Type::End; token = tokenAt(condition, token.end())) {
        depth += static_cast<int>(token.text == "(") - static_cast<int>(token.text == ")");
        if (depth == 0 && isWord(token.text, "or")) return {condition};
        if (depth != 0 || !isWord(token.text, "and")) continue;
        parts.push_back(condition.substr(begin, token.begin - begin));
        begin = token.end();
    }
    parts.push_back(condition.substr(begin));
    return parts;
}

} // namespace buffsmith
