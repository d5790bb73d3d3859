#include "app/cli/study_options.h"

namespace buffsmith::cli {

void StudyOptions::addWithFightsTo(CLI::App& command) {
    addTo(command);
    addWholeNumber(command, "--fights", fights, 1, mostFights, "How many fights for each reading (default: 1000)");
}

void StudyOptions::addMetricTo(CLI::App& command) {
    command.add_option("--metric", metric, "What to measure, such as tower.dps or duration")
        ->type_name("M")
        ->required();
}

std::string StudyOptions::heading(const RuleSet& rules, std::uint64_t fought) const {
    return caption(rules) + " · " + countOfFights(fought) + "\n\n";
}

std::string countOfFights(std::uint64_t fights) {
    return readableNumber(static_cast<double>(fights)) + (fights == 1 ? " fight" : " fights");
}

CLI::Option* addNameList(CLI::App& command, const std::string& name, std::vector<std::string>& names,
                         const std::string& help) {
    return command.add_option(name, names, help)->type_name("A,B,…")->delimiter(',')->allow_extra_args(false);
}

Value numberJson(std::optional<double> number) {
    return number ? Value(*number) : Value();
}

Value meanJson(const Summary& summary) {
    return numberJson(meanOf(summary));
}

Value intervalJson(const Summary& summary) {
    return summary.n > 0 ? Value(summary.ci95) : Value();
}

} // namespace buffsmith::cli
