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

Dial parseDial(const std::string& text, bool hasPoints) {
    const std::string option = "--vary " + text;
    const std::size_t equals = text.find('=');
    const std::vector<std::string> numbers = CLI::detail::split(text.substr(equals + 1), ':');
    if (equals == std::string::npos || equals == 0 || numbers.size() != (hasPoints ? 3 : 2))
        throw DesignError(option, message("write it as %1", hasPoints ? "PATH=FROM:TO:POINTS" : "PATH=FROM:TO"));
    Dial dial{text.substr(0, equals), parseNumber(option, numbers[0]), parseNumber(option, numbers[1])};
    if (!hasPoints) return dial;
    const double points = parseNumber(option, numbers[2]);
    const double least = dial.from == dial.to ? 1 : 2;
    if (points < least || points > Sweep::mostPoints || points != std::floor(points))
        throw DesignError(option, message("expected a whole number from %1 to %2, not '%3'", exactNumber(least),
                                          std::to_string(Sweep::mostPoints), numbers[2]));
    dial.points = static_cast<std::size_t>(points);
    return dial;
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
