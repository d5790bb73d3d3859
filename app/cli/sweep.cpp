#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct SweepOptions : StudyOptions {
    std::vector<std::string> dials;
};

Value sweepJson(const Sweep& sweep) {
    Value::List paths;
    Value::List points;
    Value::List breakpoints;
    for (const Dial& dial : sweep.dials) paths.emplace_back(dial.path);
    for (const SweepPoint& point : sweep.points) {
        points.emplace_back(Value::Object{{"values", Value::List(point.values.begin(), point.values.end())},
                                          {"mean", meanCell(point.summary)},
                                          {"ci95", intervalCell(point.summary)},
                                          {"n", point.summary.n}});
    }
    for (const Breakpoint& each : sweep.breakpoints)
        breakpoints.emplace_back(Value::Object{
            {"value", each.value}, {"before", numberCell(each.before)}, {"after", numberCell(each.after)}});
    return Value::Object{{"metric", sweep.metric.text()},
                         {"fights", sweep.fights},
                         {"vary", std::move(paths)},
                         {"points", std::move(points)},
                         {"breakpoints", std::move(breakpoints)}};
}

void printSweep(const Sweep& sweep, std::ostream& out) {
    const MeasureText text{sweep.metric.measure};
    std::vector<std::string> headings(sweep.dials.size());
    std::ranges::transform(sweep.dials, headings.begin(), &Dial::path);
    headings.insert(headings.end(), {sweep.metric.text(), "95%"});
    TextTable table(std::string(sweep.dials.size(), 'r') + "rll", std::move(headings));
    for (const SweepPoint& point : sweep.points) {
        std::vector<std::string> row(point.values.size());
        std::ranges::transform(point.values, row.begin(), [](double value) { return readableNumber(value, 7); });
        row.insert(row.end(), {text.mean(point.summary), text.interval(point.summary),
                               shareOfFights(point.summary, sweep.fights).text()});
        table.add(std::move(row));
    }
    out << table << (sweep.breakpoints.empty() ? "" : "\nBreakpoints\n");
    for (const Breakpoint& each : sweep.breakpoints) out << "  " << describe(each, sweep.metric.measure).text() << '\n';
}

} // namespace

void addSweepCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("sweep", "Measure a metric while one number varies, or two");
    const auto options = std::make_shared<SweepOptions>();
    options->addWithFightsTo(command);
    options->addMetricTo(command);
    command
        .add_option("--vary", options->dials, "A param or a field, and its values, both ends included; once or twice")
        ->type_name("PATH=FROM:TO:POINTS")
        ->allow_extra_args(false)
        ->required();
    command.footer(
        "Every point is fought on the same luck. Without chance, a jump between two points is found exactly.\n\n"
        "Examples:\n"
        "  buffsmith-cli sweep examples/duel.buff.json --metric tower.dps --vary boss_armor=0:300:7\n"
        "  buffsmith-cli sweep examples/duel.buff.json --metric tower.dps --vary jelly_power=1:2:3 "
        "--vary effects.jelly.duration=10:30:3");
    command.callback([options, &console] {
        std::vector<Dial> dials;
        for (const std::string& dial : options->dials) dials.push_back(parseDial(dial, true));
        const Rules rules = options->loadRules(console);
        const Sweep sweep =
            sweepDials(rules, options->metric, dials, options->sampling(), ProgressBar(console).control(*options));
        if (options->json) {
            console.out << toJson(sweepJson(sweep));
        } else {
            printSweep(sweep, console.out << options->heading(*rules, sweep.fights));
        }
    });
}

} // namespace buffsmith::cli
