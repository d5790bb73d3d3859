#include "engine/edit/variant_steps.h"

#include "engine/common/problem.h"
#include "engine/design/path.h"

namespace buffsmith {

std::vector<VariantStep> stepsOf(const Value& design, const Value& variant) {
    std::vector<VariantStep> steps;
    for (const Value::Member& change : variant["set"].members()) {
        const Value before = steps.empty() ? design : steps.back().after;
        VariantStep& step = steps.emplace_back(VariantStep{change, change.key, before, before});
        try {
            step.path = expandPath(before, change.key);
            step.after = withValue(before, step.path, change.value);
            step.leadsSomewhere = true;
        } catch (const DesignError&) {
            continue;
        }
    }
    return steps;
}

} // namespace buffsmith
