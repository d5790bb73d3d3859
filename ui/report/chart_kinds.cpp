#include "ui/report/chart_kinds.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "ui/charts/breakdown_chart.h"
#include "ui/charts/hit_chart.h"
#include "ui/charts/spread_chart.h"
#include "ui/charts/timeline_chart.h"
#include "ui/report/study_kinds.h"

namespace buffsmith {
namespace {

Watch watchFrom(const RuleSet& rules, const std::string& text) {
    std::vector<std::string_view> names = rules.design.names().names(Kind::Stat);
    for (const PoolRule& pool : rules.pools) names.emplace_back(pool.name);
    std::vector<std::string_view> members;
    members.reserve(rules.members.size());
    for (const MemberRule& member : rules.members) members.emplace_back(member.name);
    const std::size_t dot = text.find('.');
    if (dot == std::string::npos) throw DesignError("--track", message("write it as %1", "MEMBER.NAME"));
    Watch watch{text.substr(0, dot), text.substr(dot + 1)};
    placeOfWord("--track", watch.member, members);
    placeOfWord("--track", watch.name, names);
    return watch;
}

SharedChart timelineFrom(const ChartRequest& request) {
    constexpr std::array groupings{Grouping::Adjustment, Grouping::Origin, Grouping::Unit};
    const TimelineOptions options{
        static_cast<TimelineOptions::Shape>(request.choice("--show", {"rate", "cumulative", "hits"})),
        groupings.at(request.choice("--by", {"adjustment", "origin", "unit"})), request.has("--one-fight"),
        request.has("--smooth") ? request.number("--smooth") : 0};
    if (options.width < 0) throw DesignError("--smooth", message("a time cannot be negative"));
    Results results = request.results;
    if (request.has("--track")) {
        std::vector<Watch> watches;
        for (const std::string& text : request.texts("--track")) watches.push_back(watchFrom(*results.rules, text));
        results.replay = std::make_shared<const Replay>(
            replayFight(results.rules, results.replay->seed, results.replay->number, results.focus(), watches));
    }
    if (!results.replay->warnings.empty() &&
        (request.has("--track") || options.shape == TimelineOptions::Shape::SingleHits))
        throw DesignError(results.replay->warnings.front());
    return std::make_shared<TimelineChart>(results, options);
}

SharedChart hitFrom(const ChartRequest& request) {
    const Replay& replay = *request.results.replay;
    if (!replay.warnings.empty()) throw DesignError(replay.warnings.front());
    if (request.has("--hit") && request.has("--at"))
        throw DesignError("--at", message("this does not go with %1", "--hit"));
    if (request.has("--hit")) {
        const double place = request.number("--hit");
        if (place < 0 || place >= static_cast<double>(replay.trace.hits.size()) || place != std::floor(place))
            throw DesignError("--hit", message("there is no hit %1; the fight has %2, counted from 0",
                                               request.text("--hit"), std::to_string(replay.trace.hits.size())));
        return std::make_shared<HitChart>(request.results, static_cast<std::size_t>(place));
    }
    if (replay.hits.empty())
        throw DesignError("--unit", message("'%1' has no such hit in fight %2", request.results.subjectName(),
                                            std::to_string(replay.number)));
    return std::make_shared<HitChart>(
        request.results, request.has("--at") ? replay.hits[replay.nearestHit(replay.hits, request.number("--at"))]
                                             : *mostTellingHit(replay));
}

SharedChart breakdownFrom(const ChartRequest& request) {
    return std::make_shared<BreakdownChart>(request.results);
}

SharedChart spreadFrom(const ChartRequest& request) {
    const Results& results = request.results;
    const Metric metric =
        request.has("--metric") ? results.rules->findMetric(request.text("--metric")) : results.focus().usualMetric();
    return std::make_shared<SpreadChart>(results, spreadOf(results.batch(), metric, request.control));
}

} // namespace

std::size_t placeOfWord(std::string_view option, std::string_view word, const std::vector<std::string_view>& words) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        throw DesignError(std::string(option), message("'%1' is not one of: %2", word, joined(words, ", ")),
                          nearestName(word, words));
    return found - words.begin();
}

std::vector<std::string> ChartRequest::texts(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>() : found->second;
}

std::string ChartRequest::text(std::string_view name) const {
    const std::vector<std::string> all = texts(name);
    return all.empty() ? "" : all.back();
}

double ChartRequest::number(std::string_view name) const {
    if (const std::optional<double> given = numberFromText(text(name))) return *given;
    throw DesignError(std::string(name), message("expected a number, not '%1'", text(name)));
}

std::size_t ChartRequest::choice(std::string_view name, const std::vector<std::string_view>& words) const {
    return has(name) ? placeOfWord(name, text(name), words) : 0;
}

const std::vector<ChartKind>& chartKinds() {
    static const std::vector<ChartKind> kinds = withStudyKinds({
        {"timeline",
         {{"--by", "WORD", "Stack by adjustment (the default), origin or unit"},
          {"--show", "WORD", "rate (the default), cumulative or hits"},
          {"--one-fight", "", "Show the fight that --fight names, not the mean of all"},
          {"--smooth", "SECONDS", "How widely a rate spreads each hit (default: enough to hide the rhythm)"},
          {"--track", "MEMBER.NAME", "Add a stat or pool of one unit; repeats"}},
         timelineFrom},
        {"hit",
         {{"--hit", "N", "Its place in the trace, from 0 (default: the hit that most adjustments change)"},
          {"--at", "SECONDS", "The hit nearest to this time"}},
         hitFrom},
        {"breakdown", {}, breakdownFrom},
        {"spread", {{"--metric", "METRIC", "The metric (default: the unit's dps)"}}, spreadFrom},
    });
    return kinds;
}

} // namespace buffsmith
