#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct CompareOptions : StudyOptions {
    std::string otherFile;
};

/// The options that do not make the difference hold on both sides.
std::pair<Rules, Rules> sidesToCompare(const CompareOptions& options, Console& console) {
    DesignOptions before = options;
    DesignOptions after = options;
    if (!options.otherFile.empty()) {
        after.file = options.otherFile;
    } else if (!options.variant.empty()) {
        before.variant.clear();
    } else if (!options.sets.empty()) {
        before.sets.clear();
    } else {
        throw DesignError({}, message("say what to compare with: --variant NAME, --with FILE or --set PATH=VALUE"));
    }
    const CheckedDesign design = before.loadUnchanged(console);
    const Rules first = compileRules(before.withChanges(design), options.scenario);
    try {
        const CheckedDesign other = options.otherFile.empty() ? after.withChanges(design) : after.load(console);
        return {first, options.scenario.empty() ? compileLike(other, *first) : compileRules(other, options.scenario)};
    } catch (const DesignError& error) {
        throw options.otherFile.empty() ? error : withCircumstance(error, message("this is in %1", options.otherFile));
    }
}

Value comparisonJson(const Comparison& comparison, const std::vector<Change>& changes) {
    Value::List changed;
    for (const Change& change : changes)
        changed.emplace_back(Value::Object{{"path", change.path}, {"before", change.before}, {"after", change.after}});
    Value::Object metrics;
    for (const Difference& each : comparison.metrics) {
        metrics.push_back({each.metric.text(), Value::Object{{"before", meanCell(each.before)},
                                                             {"after", meanCell(each.after)},
                                                             {"delta", meanCell(each.delta)},
                                                             {"ci95", intervalCell(each.delta)},
                                                             {"within_noise", each.verdict == Verdict::WithinNoise},
                                                             {"n", each.delta.n},
                                                             {"n_before", each.before.n},
                                                             {"n_after", each.after.n}}});
    }
    return Value::Object{
        {"fights", comparison.fights}, {"changes", std::move(changed)}, {"metrics", std::move(metrics)}};
}

void printComparison(const Comparison& comparison, const std::vector<Change>& changes, std::ostream& out) {
    TextTable fields("ll", {"changed", ""});
    for (const Change& change : changes) fields.add({change.path, describe(change).text()});
    fields.isEmpty() ? out << "No field differs.\n\n" : out << fields << '\n';
    TextTable table("lrrrlrl", {"metric", "before", "after", "change", "95%", "", ""});
    for (const Difference* each : comparison.thoseThatDiffer()) {
        const MeasureText text{each->metric.measure};
        std::string remark = remarkOn(*each).text();
        if (const std::string share = shareOfFights(*each, comparison.fights).text(); !share.empty())
            remark += (remark.empty() ? "" : ", ") + share;
        table.add({each->metric.text(), text.mean(each->before), text.mean(each->after), text.change(each->delta),
                   text.interval(each->delta),
                   each->isOfTheSameFights() ? relativeChange(each->delta, each->before) : "", remark});
    }
    table.isEmpty() ? out << "No metric differs in any fight.\n" : out << table;
}

} // namespace

void addCompareCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("compare", "Show what a change does, fight by fight on the same luck");
    const auto options = std::make_shared<CompareOptions>();
    options->addWithFightsTo(command);
    command.add_option("--with", options->otherFile, "Compare with this design")->type_name("OTHER_FILE");
    command.footer(
        "FILE is 'before'. 'After' is the first that is given of --with, --variant and --set; the others hold\n"
        "on both sides. The table leaves out metrics that never differ.\n\nExamples:\n"
        "  buffsmith-cli compare examples/duel.buff.json --variant weaker_jelly\n"
        "  buffsmith-cli compare examples/duel.buff.json --set jelly_power=1.515\n"
        "  buffsmith-cli compare old.buff.json --with new.buff.json --json");
    command.callback([options, &console] {
        const auto [before, after] = sidesToCompare(*options, console);
        const Comparison comparison =
            compareRules(before, after, options->sampling(), ProgressBar(console).control(*options));
        const std::vector<Change> changes = changesBetween(before->design.value(), after->design.value());
        if (options->json) {
            console.out << toJson(comparisonJson(comparison, changes));
        } else {
            printComparison(comparison, changes, console.out << options->heading(*before, comparison.fights));
        }
    });
}

} // namespace buffsmith::cli
