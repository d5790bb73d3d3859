#pragma once

#include "engine/study/timeline_replay.h"

namespace buffsmith {

/// All that results depend on.
struct Question {
    Value design;
    /// Empty for the first scenario, and for no variant.
    std::string scenario;
    std::string variant;
    /// After the variant.
    std::vector<Override> overrides;
    std::uint64_t seed = 1;
    /// A scenario entry or team. If the scenario has none of this name, the likeliest stands in.
    std::string subject;
    Direction direction = Direction::Dealt;
    /// The pinned design. Without one, a variant is compared with the design as it is.
    std::optional<Value> baseline;
    std::uint64_t fight = 0;
    std::vector<Watch> watches;
};

/// What the views show. It never changes, and is cheap to copy and to hand to another thread.
struct Results {
    Question question;
    /// With the variant applied.
    Rules rules;
    /// All fights so far.
    std::shared_ptr<const Survey> survey;
    /// The baseline, on the same luck. Null if there is none, or if it cannot be fought
    /// with this scenario and subject.
    std::shared_ptr<const Survey> baseline;
    /// The chosen fight.
    std::shared_ptr<const Replay> replay;

    const Batch& batch() const { return survey->batch; }
    const Trace& trace() const { return replay->trace; }
    const Focus& focus() const { return replay->timeline.focus(); }
    const std::string& subjectName() const { return rules->subjectName(focus().subject); }
    std::string usualMetric() const { return rules->nameOf(focus().usualMetric()).text(); }

    /// What the adjustment changes damage by, each second, in the hits that a unit of the design deals (for a source
    /// adjustment) or takes (for a target adjustment). Absent if the unit is not in the scenario.
    std::optional<double> adjustmentRate(std::string_view unit, std::string_view adjustment) const;
};

using SharedResults = std::shared_ptr<const Results>;

/// Works out results, round by round. All of it throws DesignError or Cancelled.
class Inquiry {
public:
    /// `checked` is the question's design. A baseline that is known already is not fought again. It replays the chosen
    /// fight; if that is fight 0, the first round costs no other.
    Inquiry(Question question, const CheckedDesign& checked, const std::stop_token& stop,
            const std::shared_ptr<const Survey>& knownBaseline = nullptr);

    /// Doubles the fights, from one.
    void runRound(std::uint64_t mostFights, const RunControl& control);
    void runTo(std::uint64_t fights, const RunControl& control);
    std::uint64_t fights() const { return m_fights; }
    Results results() const;

private:
    bool isBaseline(const Survey& known) const;
    void prepareBaseline(const CheckedDesign& checked);

    Results m_results;
    std::uint64_t m_fights = 0;
    std::unique_ptr<Surveyor> m_surveyor;
    std::unique_ptr<Surveyor> m_baselineSurveyor;
};

/// All at once. Throws DesignError or Cancelled.
Results resultsOf(const Question& question, std::uint64_t fights, const RunControl& control = {});

} // namespace buffsmith
