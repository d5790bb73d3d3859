#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct SolveOptions : StudyOptions {
    std::string target;
    std::string dial;
};

Value solutionJson(const Solution& solution) {
    constexpr std::array outcomes{"met", "stepped_over", "out_of_reach"};
    const Summary& reached = solution.best.summary;
    const Moments& range = solution.range;
    return Value::Object{{"metric", solution.metric.text()},
                         {"target", solution.target},
                         {"vary", solution.dial.path},
                         {"fights", solution.fights},
                         {"outcome", outcomes[static_cast<std::size_t>(solution.outcome)]},
                         {"value", reached.n > 0 ? Value(solution.best.value) : Value()},
                         {"holds_to", solution.level ? Value(solution.level->to) : Value()},
                         {"reached", meanCell(reached)},
                         {"ci95", intervalCell(reached)},
                         {"n", reached.n},
                         {"range", range.count() > 0 ? Value::List{range.least(), range.most()} : Value()}};
}

} // namespace

void addSolveCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("solve", "Find the value that brings a metric to a target");
    const auto options = std::make_shared<SolveOptions>();
    options->addWithFightsTo(command);
    options->addMetricTo(command);
    command.add_option("--target", options->target, "What the metric's mean should be")->type_name("X")->required();
    command.add_option("--vary", options->dial, "A param or a field, and where to look")
        ->type_name("PATH=FROM:TO")
        ->required();
    command.footer(
        "It gives the first value from FROM that meets the target. Where the metric steps over the target, it gives\n"
        "the nearer side of the step. Out of reach is exit status 1.\n\nExample:\n"
        "  buffsmith-cli solve examples/duel.buff.json --metric tower.dps --target 300 --vary boss_armor=0:300");
    command.callback([options, &console] {
        const double target = parseNumber("--target", options->target);
        const Dial dial = parseDial(options->dial, false);
        const Rules rules = options->loadRules(console);
        const Solution solution =
            solveFor(rules, options->metric, target, dial, options->sampling(), ProgressBar(console).control(*options));
        std::string answer = describe(solution, options->metric, dial.path).text();
        const std::string share = shareOfFights(solution.best.summary, solution.fights).text();
        if (solution.outcome == Solution::Outcome::OutOfReach) {
            console.status = GoalMissed;
            if (options->json) console.err << answer << '\n';
        } else if (!share.empty()) {
            answer += ", " + share;
        }
        console.out << (options->json ? toJson(solutionJson(solution))
                                      : options->heading(*rules, solution.fights) + answer + '\n');
    });
}

} // namespace buffsmith::cli
