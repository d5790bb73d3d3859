#pragma once

#include "engine/study/timeline.h"

namespace buffsmith {

/// Many fights as they stand: every metric, and the damage of one focus over time.
struct Survey {
    Batch batch;
    Timeline timeline;
};

/// Fights for a survey, so that it can be shown early and then sharpened. It throws DesignError or Cancelled.
class Surveyor {
public:
    Surveyor(const Rules& rules, std::uint64_t seed, Focus focus);
    Surveyor(const Surveyor&) = delete;
    Surveyor& operator=(const Surveyor&) = delete;

    /// Takes fight 0 from a caller who has fought it already.
    void startWith(const Tally& tally, const Timeline& timeline);
    /// Until it holds that many.
    void runTo(std::uint64_t fights, const RunControl& control);

    const Survey& survey() const { return m_survey; }

private:
    Survey m_survey;
    double m_firstDuration = 0;
};

} // namespace buffsmith
