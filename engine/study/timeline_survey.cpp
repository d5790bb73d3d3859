#include "engine/study/timeline_survey.h"

namespace buffsmith {

Surveyor::Surveyor(const Rules& rules, std::uint64_t seed, Focus focus)
    : m_survey{Batch(rules, seed, [this] { return m_survey.timeline.recorder(m_model); }), Timeline(rules, focus)},
      m_model(rules, focus) {}

void Surveyor::runRound(std::uint64_t mostFights, const RunControl& control) {
    Batch& batch = m_survey.batch;
    const std::uint64_t doubled = std::max<std::uint64_t>(1, 2 * fights());
    batch.runTo(batch.rules()->hasChance ? std::min(doubled, mostFights) : mostFights, control);
    if (fights() == 1) m_model = m_survey.timeline;
}

} // namespace buffsmith
