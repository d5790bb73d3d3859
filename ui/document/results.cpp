#include "ui/document/results.h"

namespace buffsmith {

std::optional<double> Results::adjustmentRate(std::string_view unit, std::string_view adjustment) const {
    return survey->timeline.stepRate(rules->design.names().find(Kind::Unit, unit),
                                     rules->design.names().find(Kind::Adjustment, adjustment));
}

Inquiry::Inquiry(Question question, const CheckedDesign& checked, const std::stop_token& stop,
                 std::shared_ptr<const Survey> knownBaseline)
    : m_results{.question = std::move(question), .baseline = std::move(knownBaseline)} {
    const Question& asked = m_results.question;
    const Rules rules = m_results.rules = compileRules(checked.changed(asked.variant, asked.overrides), asked.scenario);
    if (rules->groups.empty())
        throw DesignError("scenarios." + rules->scenario + ".units", message("the scenario has no units"));
    const int named = rules->findSubject(asked.subject);
    const Focus focus{named == none ? likeliestSubject(*rules) : named, asked.direction};
    m_results.replay =
        std::make_shared<const Replay>(replayFight(rules, asked.seed, asked.fight, focus, asked.watches, stop));
    m_surveyor = std::make_unique<Surveyor>(rules, asked.seed, focus);
    prepareBaseline(checked, focus);
}

void Inquiry::prepareBaseline(const CheckedDesign& checked, Focus focus) {
    const Question& asked = m_results.question;
    const RuleSet& rules = *m_results.rules;
    const std::shared_ptr<const Survey> known = std::exchange(m_results.baseline, nullptr);
    if (!asked.baseline && asked.variant.empty()) return;
    const std::string& subjectName = rules.subjectName(focus.subject);
    if (known) {
        const RuleSet& knownRules = *known->batch.rules();
        const Focus& knownFocus = known->timeline.focus();
        if (knownRules.design.value() == asked.baseline.value_or(asked.design) &&
            knownRules.scenario == rules.scenario && known->batch.seed() == asked.seed &&
            knownRules.subjectName(knownFocus.subject) == subjectName && knownFocus.direction == focus.direction) {
            m_results.baseline = known;
            return;
        }
    }
    try {
        const Rules before = compileRules(asked.baseline ? CheckedDesign(*asked.baseline) : checked, rules.scenario);
        focus.subject = before->findSubject(subjectName);
        if (focus.subject != none) m_baselineSurveyor = std::make_unique<Surveyor>(before, asked.seed, focus);
    } catch (const DesignError&) {
        // The baseline's faults are not the design's, which is shown without it.
        m_baselineSurveyor.reset();
    }
}

void Inquiry::runRound(std::uint64_t mostFights, const RunControl& control) {
    m_surveyor->runRound(mostFights, control);
    if (!m_baselineSurveyor) return;
    try {
        m_baselineSurveyor->runRound(mostFights, {control.threads, control.stop});
    } catch (const DesignError&) {
        m_baselineSurveyor.reset();
    }
}

bool Inquiry::hasFought(std::uint64_t fights) const {
    return m_surveyor->fights() >= fights && (!m_baselineSurveyor || m_baselineSurveyor->fights() >= fights);
}

Results Inquiry::results() const {
    Results results = m_results;
    results.survey = m_surveyor->snapshot();
    if (m_baselineSurveyor) results.baseline = m_baselineSurveyor->snapshot();
    return results;
}

Results resultsOf(const Question& question, std::uint64_t fights, const RunControl& control) {
    Inquiry inquiry(question, CheckedDesign(question.design), control.stop);
    for (double done = 0.5 / static_cast<double>(fights); !inquiry.hasFought(fights); done *= 2)
        inquiry.runRound(fights, control.portion(std::min(1.0, done), std::min(1.0, 2 * done)));
    return inquiry.results();
}

} // namespace buffsmith
