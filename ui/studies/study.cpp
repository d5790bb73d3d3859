#include "ui/studies/study.h"

#include "engine/study/solve.h"
#include "ui/charts/captions.h"

namespace buffsmith {

QString Study::footer(std::uint64_t fought) const {
    return footerOf(results, fightsText(fought));
}

double likelyTarget(const Results& results, std::string_view metric) {
    return likelyTarget(summarise(results.batch().moments(results.rules->findMetric(metric))).mean);
}

} // namespace buffsmith
