#include "ui/document/results.h"

namespace buffsmith {

std::optional<double> Results::adjustmentRate(std::string_view unit, std::string_view adjustment) const {
    return survey->timeline.stepRate(rules->design.names().find(Kind::Unit, unit),
                                     rules->design.names().find(Kind::Adjustment, adjustment));
}

Inquiry::Inquiry(Question question, const CheckedDesign& checked, const std::stop_token& stop,
                 const std::shared_ptr<const Survey>& knownBaseline)
    : m_results{.question = std::move(question)} {
    const Question& asked = m_results.question;
    const Rules rules = m_results.rules = compileRules(checked.changed(asked.variant, asked.overrides), asked.scenario);
    if (rules->groups.empty())
        throw DesignError("scenarios." + rules->scenario + ".units", message("the scenario has no units"));
    const int named = rules->findSubject(asked.subject);
    const Focus focus{named == none ? likeliestSubject(*rules) : named, asked.direction};
    m_surveyor = std::make_unique<Surveyor>(rules, asked.seed, focus);
    m_results.replay = std::make_shared<const Replay>(
        replayFight(rules, asked.seed, asked.fight, focus, asked.watches, stop, m_surveyor.get()));
    if (!asked.baseline && asked.variant.empty()) return;
    if (knownBaseline && isBaseline(*knownBaseline)) {
        m_results.baseline = knownBaseline;
    } else {
        prepareBaseline(checked);
    }
}

bool Inquiry::isBaseline(const Survey& known) const {
    const Question& asked = m_results.question;
    const RuleSet& rules = *known.batch.rules();
    const Focus& focus = known.timeline.focus();
    return rules.design.value() == asked.baseline.value_or(asked.design) &&
           rules.scenario == m_results.rules->scenario && known.batch.seed() == asked.seed &&
           focus.direction == asked.direction && rules.subjectName(focus.subject) == m_results.subjectName();
}

void Inquiry::prepareBaseline(const CheckedDesign& checked) {
    const Question& asked = m_results.question;
    try {
        const Rules before =
            compileRules(asked.baseline ? CheckedDesign(*asked.baseline) : checked, m_results.rules->scenario);
        const Focus focus{before->findSubject(m_results.subjectName()), asked.direction};
        if (focus.subject != none) m_baselineSurveyor = std::make_unique<Surveyor>(before, asked.seed, focus);
    } catch (const DesignError&) {
        // The baseline's faults are not the design's, which is shown without it.
        m_baselineSurveyor.reset();
    }
}

void Inquiry::runRound(std::uint64_t mostFights, const RunControl& control) {
    const bool hasChance =
        m_results.rules->hasChance || (m_baselineSurveyor && m_baselineSurveyor->survey().batch.rules()->hasChance);
    runTo(hasChance ? std::clamp<std::uint64_t>(2 * m_fights, 1, mostFights) : mostFights, control);
}

void Inquiry::runTo(std::uint64_t fights, const RunControl& control) {
    m_surveyor->runTo(fights, control.portion(0, m_baselineSurveyor ? 0.5 : 1));
    try {
        if (m_baselineSurveyor) m_baselineSurveyor->runTo(fights, control.portion(0.5, 1));
    } catch (const DesignError&) {
        m_baselineSurveyor.reset();
    }
    m_fights = fights;
}

Results Inquiry::results() const {
    Results results = m_results;
    results.survey = std::make_shared<const Survey>(m_surveyor->survey());
    if (m_baselineSurveyor) results.baseline = std::make_shared<const Survey>(m_baselineSurveyor->survey());
    return results;
}

Results resultsOf(const Question& question, std::uint64_t fights, const RunControl& control) {
    Inquiry inquiry(question, CheckedDesign(question.design), control.stop);
    inquiry.runTo(fights, control);
    return inquiry.results();
}

} // namespace buffsmith
