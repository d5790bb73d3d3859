#include "engine/study/timeline_survey.h"

namespace buffsmith {

Surveyor::Surveyor(const Rules& rules, std::uint64_t seed, Focus focus)
    : m_survey{Batch(rules, seed, [this] { return m_survey.timeline.recorder(m_firstDuration); }),
               Timeline(rules, focus)} {}

void Surveyor::startWith(const Tally& tally, const Timeline& timeline) {
    m_survey.batch.addFought(tally);
    m_survey.timeline = timeline;
    m_firstDuration = timeline.duration();
}

void Surveyor::runTo(std::uint64_t fights, const RunControl& control) {
    if (m_survey.batch.fights() == 0) {
        m_survey.batch.runTo(1, {1, control.stop});
        m_firstDuration = m_survey.timeline.duration();
    }
    m_survey.batch.runTo(fights, control);
}

} // namespace buffsmith
