#include "app/cli/study_options.h"
#include "engine/study/checks.h"

namespace buffsmith::cli {
namespace {

struct CheckOptions : DesignOptions {
    std::vector<std::string> files;
    /// 0 for each check's own.
    std::uint64_t fights = 0;
};

std::vector<CheckResult> checkFile(const std::string& file, const CheckOptions& common, Console& console) {
    DesignOptions options = common;
    options.file = file;
    const CheckedDesign design = options.loadUnchanged(console);
    const CheckSettings settings{options.seed, common.fights > 0 ? std::optional(common.fights) : std::nullopt,
                                 options.scenario, options.variant, options.overridesOf(design)};
    return runChecks(design, settings, ProgressBar(console).control(options));
}

Value checkJson(const std::string& file, const CheckResult& result) {
    const Value& check = result.check;
    return Value::Object{{"file", file},
                         {"name", check["name"]},
                         {"passed", result.hasPassed},
                         {"value", numberCell(result.value)},
                         {"metric", check["metric"]},
                         {"of", check.has("of") ? check["of"] : "mean"},
                         {"min", check["min"]},
                         {"max", check["max"]},
                         {"n", result.summary.n},
                         {"fights", result.fights}};
}

void printChecks(const std::string& file, const std::vector<CheckResult>& results, std::ostream& out) {
    TextTable table("lllrlll", {"", "check", "metric", "value", "95%", "wanted"});
    for (const CheckResult& result : results) {
        const std::string& of = result.check["of"].text();
        const bool isMean = result.isOfMean();
        table.add({result.hasPassed ? "pass" : "FAIL", entryName(result.check),
                   result.check["metric"].text() + (isMean ? "" : " " + of),
                   MeasureText{.digits = digitsToShow(result, 5)}.number(result.value),
                   isMean ? MeasureText().interval(result.summary) : "", boundsOf(result.check).text(),
                   result.isClose ? "within noise of its bound" : shareOfFights(result.summary, result.fights).text()});
    }
    out << printable(file) << '\n';
    (table.isEmpty() ? out << "It has no checks.\n" : out << table) << '\n';
}

} // namespace

void addCheckCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("check", "Run the checks of one or more designs");
    const auto options = std::make_shared<CheckOptions>();
    command.add_option("FILE", options->files, "The designs, *.buff.json files")->required();
    options->addOptionsTo(command);
    addWholeNumber(command, "--fights", options->fights, 1, mostFights, "How many fights (default: each check's own)");
    command.footer(
        "A check keeps the scenario that it names; --variant and --set come on top of its own variant. The exit\n"
        "status is 1 if a check fails, and 2 if a file is at fault; the other files are still checked.\n\nExample:\n"
        "  buffsmith-cli check examples/duel.buff.json examples/tower_defence.buff.json");
    command.callback([options, &console] {
        Value::List checks;
        std::size_t passed = 0;
        for (const std::string& file : options->files) {
            try {
                const std::vector<CheckResult> results = checkFile(file, *options, console);
                for (const CheckResult& result : results) checks.push_back(checkJson(file, result));
                passed += std::ranges::count_if(results, &CheckResult::hasPassed);
                if (!options->json) printChecks(file, results, console.out);
            } catch (const DesignError& error) {
                printProblems(withCircumstance(error, message("%1 was not checked", file)).problems(), console);
                console.status = BadInput;
            }
        }
        if (passed < checks.size()) console.status = std::max(console.status, GoalMissed);
        if (console.status == BadInput && checks.empty()) return;
        if (options->json) {
            console.out << toJson(Value::Object{{"passed", console.status == Success}, {"checks", std::move(checks)}});
        } else {
            console.out << passed << " of " << checks.size() << " checks pass\n";
        }
    });
}

} // namespace buffsmith::cli
