#include "app/cli/study_options.h"
#include "engine/study/precision.h"

namespace buffsmith::cli {
namespace {

struct RunOptions : DesignOptions {
    /// 0 if not given.
    std::uint64_t fights = 0;
    std::optional<std::string> precision;
    std::vector<std::string> metrics;
};

void runUntilPrecise(Batch& batch, const RunOptions& options, Console& console) {
    constexpr std::uint64_t mostByDefault = 10'000'000;
    Precision precision{
        parseNumber("--precision", *options.precision), {}, options.fights > 0 ? options.fights : mostByDefault};
    if (precision.share <= 0) throw DesignError("--precision", message("must be above 0"));
    for (const std::string& metric : options.metrics) precision.metrics.push_back(batch.rules()->findMetric(metric));
    if (!runToPrecision(batch, precision, ProgressBar(console).control(options)))
        console.err << "warning: " << countOfFights(batch.fights())
                    << " did not reach that precision; raise --fights\n";
    for (const Metric& metric : precision.metrics)
        if (batch.moments(metric).count() == 0)
            console.err << "warning: " << batch.rules()->nameOf(metric).text() << " had a value in no fight\n";
}

Value summaryJson(const Summary& summary) {
    const auto known = [&](double number) { return summary.n > 0 ? Value(number) : Value(); };
    Value::Object members{{"n", summary.n},
                          {"mean", known(summary.mean)},
                          {"sd", known(summary.sd)},
                          {"ci95", known(summary.ci95)},
                          {"min", known(summary.min)}};
    if (summary.percentiles || summary.n == 0) {
        const Percentiles at = summary.percentiles.value_or(Percentiles());
        members.insert(members.end(), {{"p5", known(at.p5)}, {"p50", known(at.p50)}, {"p95", known(at.p95)}});
    }
    members.push_back({"max", known(summary.max)});
    return members;
}

void printBatchJson(const Batch& batch, std::ostream& out) {
    const RuleSet& rules = *batch.rules();
    Value::Object metrics;
    for (const Metric& metric : batch.metrics())
        metrics.push_back({rules.nameOf(metric).text(), summaryJson(batch.summary(metric))});
    out << toJson(
        Value::Object{{"scenario", rules.scenario}, {"fights", batch.fights()}, {"metrics", std::move(metrics)}});
}

std::vector<std::string> metricRow(const Batch& batch, const Metric& metric, const Summary& summary) {
    const MetricName name = batch.rules()->nameOf(metric);
    const MeasureText text{metric.measure};
    std::vector<std::string> row{name.text(), text.mean(summary), text.interval(summary)};
    if (summary.percentiles && summary.sd > 0) {
        const Percentiles& at = *summary.percentiles;
        row.insert(row.end(), {text.number(at.p5), text.number(at.p50), text.number(at.p95)});
    }
    row.resize(7);
    if (metric.measure == Measure::From || metric.measure == Measure::Step || metric.measure == Measure::Base) {
        const double damage = batch.moments({Measure::Damage, metric.subject}).mean();
        if (damage > 0) row[6] = readableNumber(100 * summary.mean / damage, 3) + "% of damage";
    } else {
        row[6] = shareOfFights(summary, batch.fights()).text();
    }
    return row;
}

void printBatchTable(const Batch& batch, const RunOptions& options, std::ostream& out) {
    const RuleSet& rules = *batch.rules();
    std::vector<int> entriesIn(rules.subjectCount());
    for (int group = 0; group < std::ssize(rules.groups); ++group) ++entriesIn[rules.teamSubject(group)];
    TextTable table("lrlrrrl", {"metric", "mean", "95%", "p5", "median", "p95", ""});
    int lastSubject = none;
    for (const Metric& metric : batch.metrics()) {
        const Summary summary = batch.summary(metric);
        // A team of one entry would only repeat it.
        const bool isDull = summary.n == 0 || (summary.min == 0 && summary.max == 0);
        if (metric.subject != none && (isDull || entriesIn[metric.subject] == 1)) continue;
        if (std::exchange(lastSubject, metric.subject) != metric.subject) table.add({});
        table.add(metricRow(batch, metric, summary));
    }
    out << options.heading(rules, batch.fights()) << table;
}

} // namespace

void addRunCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("run", "Fight many times and sum up every metric");
    const auto options = std::make_shared<RunOptions>();
    options->addTo(command);
    addWholeNumber(command, "--fights", options->fights, 1, mostFights,
                   "How many fights (default: 1000); with --precision, the most");
    CLI::Option* precision = command
                                 .add_option("--precision", options->precision,
                                             "Fight until each 95% interval is within this share of its mean")
                                 ->type_name("0.1%");
    addNameList(command, "--metric", options->metrics,
                "The metrics to be that precise (default: duration, damage, dps and ttk)")
        ->needs(precision);
    command.footer(
        "The table leaves out metrics that are always 0.\n\nExamples:\n"
        "  buffsmith-cli run examples/duel.buff.json --fights 10000\n"
        "  buffsmith-cli run examples/duel.buff.json --precision 0.1%\n"
        "  buffsmith-cli run examples/duel.buff.json --set boss_armor=150 --set effects.bleed.duration=8 --json");
    command.callback([options, &console] {
        Batch batch(options->loadRules(console), options->seed);
        if (options->precision) {
            runUntilPrecise(batch, *options, console);
        } else {
            batch.runTo(options->fights > 0 ? options->fights : Sampling().fights,
                        ProgressBar(console).control(*options));
        }
        options->json ? printBatchJson(batch, console.out) : printBatchTable(batch, *options, console.out);
    });
}

} // namespace buffsmith::cli
