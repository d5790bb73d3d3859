#include "engine/study/weights.h"

#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct WeightsOptions : StudyOptions {
    std::string unit;
};

Value weightsJson(const Weights& weights) {
    Value::Object stats;
    for (const StatWeight& each : weights.stats) {
        stats.push_back({each.stat, Value::Object{{"value", each.value},
                                                  {"step", each.step},
                                                  {"per_point", meanCell(each.perPoint)},
                                                  {"ci95", intervalCell(each.perPoint)},
                                                  {"n", each.perPoint.n},
                                                  {"per_percent", meanCell(each.perPercent)},
                                                  {"percent_ci95", intervalCell(each.perPercent)}}});
    }
    return Value::Object{{"metric", weights.metric.text()},
                         {"unit", weights.unit},
                         {"fights", weights.fights},
                         {"total", meanCell(weights.total)},
                         {"stats", std::move(stats)}};
}

void printWeights(const Weights& weights, std::ostream& out) {
    const MeasureText text{weights.metric.measure};
    TextTable table("lrrlrll", {weights.unit, "value", "per point", "95%", "per 1% more", "95%", ""});
    for (const StatWeight& each : weights.stats) {
        std::string remark = shareOfFights(each.perPoint, weights.fights).text();
        if (each.step != 1)
            remark += (remark.empty() ? "+" : ", +") + readableNumber(each.step) + " buys " + text.mean(each.perStep);
        table.add({each.stat, readableNumber(each.value), text.change(each.perPoint), text.interval(each.perPoint),
                   text.change(each.perPercent), text.interval(each.perPercent), remark});
    }
    out << weights.metric.text() << " is " << text.meanWithInterval(weights.total) << "\n\n";
    table.isEmpty() ? out << "The design has no stats.\n" : out << table;
}

} // namespace

void addWeightsCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("weights", "Show what a point, or a percent, of each stat buys");
    const auto options = std::make_shared<WeightsOptions>();
    options->addWithFightsTo(command);
    options->addMetricTo(command);
    command.add_option("--unit", options->unit, "The entry, team or unit whose stats are raised")
        ->type_name("U")
        ->required();
    command.footer(
        "A point is 1 added to the stat, after its fold and before its formula. A stat that is a fraction, such as\n"
        "a chance, is raised by less, and the gain is scaled up to a point.\n\nExample:\n"
        "  buffsmith-cli weights examples/duel.buff.json --metric tower.dps --unit tower");
    command.callback([options, &console] {
        const Rules rules = options->loadRules(console);
        const Weights weights = measureWeights(rules, options->metric, options->unit, options->sampling(),
                                               ProgressBar(console).control(*options));
        if (options->json) {
            console.out << toJson(weightsJson(weights));
        } else {
            printWeights(weights, console.out << options->heading(*rules, weights.fights));
        }
    });
}

} // namespace buffsmith::cli
