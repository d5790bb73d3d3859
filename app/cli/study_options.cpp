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

CLI::Option* addNameList(CLI::App& command, const std::string& name, std::vector<std::string>& names,
                         const std::string& help) {
    return command.add_option(name, names, help)->type_name("A,B,…")->delimiter(',')->allow_extra_args(false);
}

} // namespace buffsmith::cli
