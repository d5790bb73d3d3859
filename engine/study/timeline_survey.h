#pragma once

#include "engine/study/timeline.h"

namespace buffsmith {

/// Many fights as they stand: every metric, and the damage of one focus over time.
struct Survey {
    Batch batch;
    Timeline timeline;
};

/// Fights for a survey in rounds that double, so that it can be shown early and sharpened.
class Surveyor {
public:
    Surveyor(const Rules& rules, std::uint64_t seed, Focus focus);
    Surveyor(const Surveyor&) = delete;
    Surveyor& operator=(const Surveyor&) = delete;

    /// Throws DesignError or Cancelled.
    void runRound(std::uint64_t mostFights, const RunControl& control);

    std::uint64_t fights() const { return m_survey.batch.fights(); }
    std::shared_ptr<const Survey> snapshot() const { return std::make_shared<const Survey>(m_survey); }

private:
    Survey m_survey;
    /// After the first fight, it has the spacing that the others start from.
    Timeline m_model;
};

} // namespace buffsmith
