#include "engine/rules/rule_set.h"

#include "engine/common/text.h"

#include <algorithm>

namespace buffsmith {
namespace {

template <typename Range, typename Projection = std::identity>
int placeOfName(const Range& range, std::string_view name, const Projection& projection = {}) {
    const auto found = std::ranges::find(range, name, projection);
    return found == range.end() ? none : static_cast<int>(found - range.begin());
}

} // namespace

int RuleSet::findMember(std::string_view name) const {
    return placeOfName(members, name, &MemberRule::name);
}

int RuleSet::findSubject(std::string_view name) const {
    const int team = placeOfName(teams, name);
    return team == none ? placeOfName(groups, name, &GroupRule::name) : static_cast<int>(groups.size()) + team;
}

const std::string& RuleSet::subjectName(int subject) const {
    return subject < std::ssize(groups) ? groups[subject].name : teams[subject - groups.size()];
}

Measure RuleSet::measureOf(int part) const {
    if (part < firstEffectPart) return Measure::Step;
    return part < firstOriginPart ? Measure::Uptime : Measure::From;
}

Metric RuleSet::findMetric(std::string_view name) const {
    const NameIndex& names = design.names();
    const MetricName parsed =
        parseMetric(name, names.entry(Kind::Scenario, names.find(Kind::Scenario, scenario)), names);
    Metric metric{parsed.measure, findSubject(parsed.subject)};
    for (int part = 0; part < std::ssize(parts); ++part)
        if (measureOf(part) == parsed.measure && parts[part] == parsed.part) metric.part = part;
    return metric;
}

MetricName RuleSet::nameOf(const Metric& metric) const {
    if (metric.measure == Measure::Duration) return {};
    return {subjectName(metric.subject), metric.measure, metric.part == none ? "" : parts[metric.part]};
}

HitTags RuleSet::hitTags(std::vector<std::string> names) const {
    HitTags tags{.names = std::move(names)};
    for (const std::string& name : tags.names) {
        for (const std::string_view matching : tagWithParents(name)) {
            const auto tested = testedHitTags.find(std::string(matching));
            if (tested == testedHitTags.end()) continue;
            if (tested->second < tagBits) {
                tags.bits |= std::uint64_t{1} << tested->second;
            } else {
                tags.cells.push_back(tested->second - tagBits);
            }
        }
    }
    return tags;
}

} // namespace buffsmith
