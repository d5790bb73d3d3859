#pragma once

#include "engine/design/formula_compiler.h"
#include "engine/rules/cell_layout.h"
#include "engine/rules/compile.h"
#include "engine/rules/numbering.h"
#include "engine/rules/stream_keys.h"

namespace buffsmith {

/// Fills one rule set. Each of its files compiles one family of entries.
class Compiler {
public:
    Compiler(RuleSet& rules, AlsoMuted alsoMuted);
    void compile(std::size_t scenarioIndex, Reach reach);

private:
    bool isMuted(const Entry& entry) const { return entry.isMuted() || (m_alsoMuted && m_alsoMuted(entry)); }

    // compile_formulas.cpp
    Formula formula(const Entry& entry, std::string_view field);
    Formula formula(const FormulaSite& site);
    Formula formula(const FormulaSite& site, const Expression& tree);
    Formula cachedIfWorthwhile(const FormulaSite& site, const Expression& tree, const Formula& formula);
    Span span(const Entry& entry, std::string_view field);
    std::optional<double> fixed(const Entry& entry, std::string_view field);
    Operand readState(const FormulaSite& site, const Expression& term, FormulaFacts& facts);
    Operand readUnit(const Expression& term, FormulaFacts& facts);
    Operand readEffect(const Expression& term, FormulaFacts& facts);
    Operand readCensus(const Expression& term, Query::Kind kind, FormulaFacts& facts);
    int testedHitTag(const std::string& tag);
    Formula gateCondition(const Entry& entry, Gates& gates);

    // compile_actions.cpp
    Actions actions(const Entry& holder, std::string_view field);
    bool compileVerb(const Entry& entry, ActionRule& action);
    void compileHit(const Entry& entry, std::string_view verb, ActionRule& action);
    bool compileApply(const Entry& entry, ActionRule& action);
    Receivers receivers(const Entry& entry, std::string_view field, std::string_view byDefault);
    Formula chance(const Entry& entry, int& stream);
    Gates gates(const Entry& entry);
    void linkActions(Actions& list);

    // compile_carriers.cpp
    EffectRule* reachEffect(int index);
    EffectRule* reachEffect(const Value& name) { return reachEffect(m_names.find(Kind::Effect, name.text())); }
    void compileEffect(EffectRule& effect);
    void compileStacking(const Entry& entry, EffectRule& effect);
    void compileCarrier(const Entry& entry, Carrier& carrier);
    void addModifiers(const Entry& entry, Carrier& carrier);
    const AdjustmentRule* adjustment(int index);
    const TriggerRule* trigger(const Entry& entry);
    const AbilityRule* ability(const Entry& entry);
    void linkEffect(EffectRule& effect);

    // compile_scenario.cpp
    void compileStats();
    void compilePools();
    const GroupRule& unitKind(int index);
    void addBasesAndEffects(const Entry& entry, GroupRule& group);
    void compileGroup(const Entry& entry);
    void addMembers(const Entry& entry, int group);
    void orderMembers();
    void compileTimeline(const Entry& scenario);
    void link();

    RuleSet& m_rules;
    AlsoMuted m_alsoMuted;
    const NameIndex& m_names;
    Entry m_root;
    FormulaCompiler m_formulas;
    CellLayout m_layout;
    StreamKeys m_streams;
    Numbering m_origins;
    Numbering m_sources;
    Numbering m_keys;
    Numbering m_scratchValues;
    Numbering m_teams;
    std::vector<std::string> m_abilityNames;
    Numbering m_abilities;

    std::vector<EffectRule*> m_effects;
    std::unordered_map<std::string_view, std::vector<const EffectRule*>> m_effectsByTag;
    /// Adjustments that read an input are compiled for each effect that carries them; `m_inputs` is that effect's.
    std::vector<const AdjustmentRule*> m_adjustments;
    const Value* m_inputs = nullptr;
    bool m_hasReadInput = false;
    std::vector<const Formula*> m_defaultBases;
    std::map<int, GroupRule> m_unitKinds;
    std::map<std::pair<int, int>, int> m_teamsAndKinds;
    std::unordered_map<std::string_view, int> m_groups;
};

} // namespace buffsmith
