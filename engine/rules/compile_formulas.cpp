#include "engine/rules/compiler.h"

#include <algorithm>
#include <bit>

namespace buffsmith {
namespace {

Operand readCell(Slot slot, int cell, FormulaFacts& facts) {
    facts.use(slot);
    if (slot <= Slot::Caster) facts.reads.push_back({slot, cell});
    return Operand::leaf(slot, cell);
}

} // namespace

Formula Compiler::formula(const Entry& entry, std::string_view field) {
    return entry.value->has(field) ? formula(siteOf(entry, field)) : Formula();
}

Formula Compiler::formula(const FormulaSite& site) {
    return formula(site, resolveFormula(site, m_names));
}

Formula Compiler::formula(const FormulaSite& site, const Expression& tree) {
    return cachedIfWorthwhile(site, tree,
                              m_formulas.compile(site, tree, [&](const Expression& term, FormulaFacts& facts) {
                                  return readState(site, term, facts);
                              }));
}

/// A formula over one unit's stats, such as `100 / (100 + armor)`, is read far more often than it changes. It becomes a
/// cell of that unit, like a derived stat.
Formula Compiler::cachedIfWorthwhile(const FormulaSite& site, const Expression& tree, const Formula& formula) {
    const FormulaFacts& facts = *formula.facts;
    const Kind kind = site.entry.kind;
    const bool isReadAtEvents = kind == Kind::Adjustment || kind == Kind::Trigger || kind == Kind::Ability ||
                                kind == Kind::Action || kind == Kind::Selector;
    if (!isReadAtEvents || !formula.root.node || facts.reads.empty() ||
        !std::has_single_bit(unsigned(facts.slotsUsed)) || facts.draws || !facts.signalsRead.empty())
        return formula;
    bool asksAboutCaster = false;
    tree.forEach([&](const Expression& term) { asksAboutCaster |= term.meaning == Meaning::Unit; });
    const int cell = asksAboutCaster ? none : m_layout.cacheCell(facts);
    if (cell == none) return formula;
    m_layout.compute(cell, m_formulas.compile(site, tree, [&](Expression term, FormulaFacts& ofCell) {
        term.role = Role::Self;
        return readState(site, term, ofCell);
    }));
    return {Operand::leaf(facts.reads.front().slot, cell), &facts};
}

Span Compiler::span(const Entry& entry, std::string_view field) {
    Span span{formula(entry, field)};
    const Operand& root = span.root;
    if (span && root.isConstant() && root.offset >= limits::shortestPeriod && m_rules.frames.rate == 0)
        span.fixed = fromSeconds(root.offset);
    return span;
}

std::optional<double> Compiler::fixed(const Entry& entry, std::string_view field) {
    if (!entry.value->has(field)) return std::nullopt;
    const FormulaSite site = siteOf(entry, field);
    if (site.field.allowsWord(site.formula.text())) return std::numeric_limits<double>::infinity();
    // The checks let dust below zero through.
    return std::max(0.0, m_formulas.constantValue(site));
}

Operand Compiler::readState(const FormulaSite& site, const Expression& term, FormulaFacts& facts) {
    Program& program = m_rules.program;
    switch (term.meaning) {
    case Meaning::Time: facts.signalsRead.push_back(clockSignal); return program.ask({Query::Kind::Time});
    case Meaning::Random:
    case Meaning::Roll:
        facts.draws = m_rules.hasChance = true;
        return program.ask(
            {.kind = Query::Kind::Random,
             .subject = m_streams.streamAt(site.entry, std::string(site.field.name).append(site.key), term.begin)});
    case Meaning::FoldedValue: return readCell(Slot::Self, m_rules.stats[site.entry.index].foldedCell, facts);
    case Meaning::Stacks: return readCell(Slot::Instance, StacksCell, facts);
    case Meaning::Duration: return readCell(Slot::Instance, DurationCell, facts);
    case Meaning::Remaining:
        facts.use(Slot::Instance);
        facts.signalsRead.push_back(clockSignal);
        return program.ask({Query::Kind::Remaining});
    case Meaning::Input: {
        m_hasReadInput = true;
        const Value::Object& inputs = m_inputs->members();
        const auto place = std::ranges::find(inputs, term.name, &Value::Member::key) - inputs.begin();
        return readCell(Slot::Instance, FirstInputCell + static_cast<int>(place), facts);
    }
    case Meaning::HitBase: return readCell(Slot::Hit, BaseCell, facts);
    case Meaning::HitAmount: return readCell(Slot::Hit, AmountCell, facts);
    case Meaning::HitAbsorbed: return readCell(Slot::Hit, AbsorbedCell, facts);
    case Meaning::HitSecondary: facts.use(Slot::Hit); return program.hitHas(tagBits);
    case Meaning::HitDelta: return readCell(Slot::Hit, DeltaCell, facts);
    case Meaning::Scratch: return readCell(Slot::Hit, m_scratchValues(term.name), facts);
    case Meaning::HitHas: {
        const int tested = testedHitTag(term.operands[0].name);
        facts.use(Slot::Hit);
        return tested < tagBits ? program.hitHas(tested) : readCell(Slot::Hit, tested - tagBits, facts);
    }
    default: return readUnit(term, facts);
    }
}

Operand Compiler::readUnit(const Expression& term, FormulaFacts& facts) {
    const auto read = [&](int cell) { return readCell(slotOf(term.role), cell, facts); };
    switch (term.meaning) {
    case Meaning::Stat: return read(m_rules.stats[term.index].cell);
    case Meaning::Pool: return read(m_rules.pools[term.index].cell);
    case Meaning::Has: return read(m_layout.tagCell(term.operands[0].name, false));
    case Meaning::BySource: return read(m_layout.subtotalCell(term.index, m_sources(term.operands[1].name), none));
    case Meaning::ByKey: return read(m_layout.subtotalCell(term.index, none, m_keys(term.operands[1].name)));
    case Meaning::Allies: return readCensus(term, Query::Kind::Allies, facts);
    case Meaning::Enemies: return readCensus(term, Query::Kind::Enemies, facts);
    case Meaning::Synergy: return readCensus(term, Query::Kind::Synergy, facts);
    default: return readEffect(term, facts);
    }
}

Operand Compiler::readEffect(const Expression& term, FormulaFacts& facts) {
    EffectRule* effect = reachEffect(term.index);
    if (!effect) return Operand::constant(0);
    // The cell is told of every change to an instance, so the questions below depend on it too.
    const Operand stacks = readCell(slotOf(term.role), m_layout.stacksCell(*effect), facts);
    Query query{Query::Kind::StacksBy, slotOf(term.role), effect->place, term.operands.size() == 2};
    if (query.hasCaster) facts.use(query.caster = slotOf(term.operands[1].role));
    if (term.meaning == Meaning::StacksOf && !query.hasCaster) return stacks;
    effect->isAskedAbout = true;
    effect->countsStacksByCaster |= term.meaning == Meaning::StacksOf;
    if (term.meaning == Meaning::StacksOf) return m_rules.program.ask(query);
    query.kind = Query::Kind::RemainingOf;
    facts.signalsRead.push_back(clockSignal);
    return m_rules.program.ask(query);
}

Operand Compiler::readCensus(const Expression& term, Query::Kind kind, FormulaFacts& facts) {
    const int census = m_layout.census(term.operands.empty() ? "" : term.operands[0].name);
    facts.use(slotOf(term.role));
    facts.signalsRead.push_back(census + 1);
    return m_rules.program.ask({kind, slotOf(term.role), census});
}

int Compiler::testedHitTag(const std::string& tag) {
    const auto [found, isNew] = m_rules.testedHitTags.try_emplace(tag, static_cast<int>(m_rules.testedHitTags.size()));
    if (isNew && found->second >= tagBits) {
        found->second = tagBits + static_cast<int>(m_rules.hitCells.size());
        m_rules.hitCells.emplace_back();
    }
    return found->second;
}

/// Most conditions start by testing the hit's tags; those tests become one mask.
Formula Compiler::gateCondition(const Entry& entry, Gates& gates) {
    if (!entry.value->has("when")) return {};
    const FormulaSite site = siteOf(entry, "when");
    Expression tree = resolveFormula(site, m_names);
    const auto takeIntoMask = [&](const Expression& term) {
        const bool isDenied = term.form == Expression::Form::Not;
        const Expression& test = isDenied ? term.operands[0] : term;
        const int tested = test.meaning == Meaning::HitHas ? testedHitTag(test.operands[0].name) : tagBits;
        if (tested >= tagBits || (gates.tags.tested >> tested & 1) != 0) return false;
        gates.tags.tested |= std::uint64_t{1} << tested;
        gates.tags.wanted |= std::uint64_t{isDenied ? 0U : 1U} << tested;
        return true;
    };
    if (takeIntoMask(tree)) return {};
    if (tree.form != Expression::Form::Chain || tree.operators[0] != Operator::And) return formula(site, tree);
    tree.operands.erase(tree.operands.begin(), std::ranges::find_if_not(tree.operands, takeIntoMask));
    if (tree.operands.empty()) return {};
    tree.operators.resize(tree.operands.size() - 1);
    return formula(site, tree);
}

} // namespace buffsmith
