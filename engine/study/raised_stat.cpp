#include "engine/study/raised_stat.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/formula/tokens.h"
#include "engine/study/parts.h"
#include "engine/study/sampling.h"

#include <fmt/core.h>

namespace buffsmith {
namespace {

bool isSubtotal(const Expression& term) {
    return term.meaning == Meaning::BySource || term.meaning == Meaning::ByKey;
}

/// The stat's formula with `raise` applied to its folded value or, if it does not read that, to its result.
std::string raisedFormula(const Value& stat, const std::string& raise) {
    const Value& given = stat["formula"];
    const std::string formula = given.isNull() ? "value" : asTyped(given);
    std::string raised;
    bool readsValue = false;
    std::size_t copied = tokenAt(formula, 0).text == "=" ? tokenAt(formula, 0).end() : 0;
    for (Token token = tokenAt(formula, copied); token.type != Token::Type::End; token = tokenAt(formula, copied)) {
        const bool isValue = token.type == Token::Type::Word && isWord(token.text, "value");
        raised += isValue ? " (value " + raise + ")" : formula.substr(copied, token.end() - copied);
        readsValue |= isValue;
        copied = token.end();
    }
    return readsValue ? raised : "(" + raised + ") " + raise;
}

std::string withSubtotalsRaised(const std::string& formula, const Expression& tree, int stat, const std::string& mark,
                                const std::string& raise) {
    std::string raised;
    std::size_t copied = 0;
    tree.forEach([&](const Expression& term) {
        if (!isSubtotal(term) || term.index != stat) return;
        const std::size_t begin = term.ownerBegin;
        std::size_t end = term.end;
        for (int depth = 0; end == term.end || depth > 0;) {
            const Token token = tokenAt(formula, end);
            depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
            end = token.end();
        }
        raised += formula.substr(copied, begin - copied) + "(" + formula.substr(begin, end - begin) + " " +
                  fmt::format(fmt::runtime(raise), term.owner.empty() ? mark : term.owner + "." + mark) + ")";
        copied = end;
    });
    return raised + formula.substr(copied);
}

} // namespace

StatRaiser::StatRaiser(const RuleSet& rules, std::span<const int> groups) : m_rules(rules), m_uses(rules.stats.size()) {
    const std::string everything = toJsonLine(rules.design.value());
    while (everything.find(m_mark) != std::string::npos) m_mark += '_';
    Value::List entries = scenarioOf(rules)["units"].items();
    for (const int group : groups)
        entries[group] = entries[group].with("stats", entries[group]["stats"].with(m_mark, 1));
    m_marked = withValue(rules.design.value(), "scenarios." + rules.scenario + ".units", std::move(entries));
    m_marked = withValue(m_marked, "stats." + m_mark, Value::Object{{"fold", "add"}});
    forEachInScenario(rules, [this](const Entry& entry) {
        forEachFormula(entry, [this](const FormulaSite& site) { noteUses(site); });
    });
}

void StatRaiser::noteUses(const FormulaSite& site) {
    if (!site.formula.isText()) return;
    const Expression tree = resolveFormula(site, m_rules.design.names());
    tree.forEach([&](const Expression& term) {
        if (term.meaning == Meaning::Stat) m_uses[term.index].isReadWhole = true;
        if (!isSubtotal(term)) return;
        std::vector<SubtotalReader>& readers = m_uses[term.index].subtotalReaders;
        if (readers.empty() || readers.back().path != site.path())
            readers.push_back({site.path(), site.formula.text(), tree});
    });
}

Rules StatRaiser::raised(int stat, const std::string& raise) const {
    const Value& entry = m_rules.design.names().entry(Kind::Stat, stat);
    Value design = m_marked;
    if (m_uses[stat].isReadWhole) {
        design = withValue(design, "stats." + entryName(entry) + ".formula",
                           raisedFormula(entry, fmt::format(fmt::runtime(raise), m_mark)));
    } else {
        for (const auto& [path, formula, tree] : m_uses[stat].subtotalReaders)
            design = withValue(design, path, withSubtotalsRaised(formula, tree, stat, m_mark, raise));
    }
    return compileRules(CheckedDesign(design, CheckedDesign::Extent::Rules), m_rules.scenario);
}

} // namespace buffsmith
