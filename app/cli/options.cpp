#include "app/cli/options.h"

#include "app/cli/text_table.h"
#include "engine/common/files.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"

#include <charconv>

namespace buffsmith::cli {

void DesignOptions::addTo(CLI::App& command) {
    command.add_option("FILE", file, "The design, a *.buff.json file")->required();
    addOptionsTo(command);
}

void DesignOptions::addOptionsTo(CLI::App& command) {
    command.add_option("--scenario", scenario, "The scenario to fight (default: the first)")->type_name("NAME");
    command.add_option("--variant", variant, "Apply this variant")->type_name("NAME");
    command.add_option("--set", sets, "Change a param or a field, after the variant; repeats")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    addWholeNumber(command, "--seed", seed, 0, UINT64_MAX,
                   "The luck; the same seed gives the same fights (default: 1)");
    addWholeNumber(command, "--threads", threads, 1, 1024, "Changes no result (default: one for each core)");
    command.add_flag("--json", json, "Print JSON instead of tables");
}

CheckedDesign DesignOptions::loadUnchanged(Console& console) const {
    CheckedDesign design(readDesignFile(pathFromUtf8(file)));
    printProblems(design.warnings(), console);
    return design;
}

std::vector<Override> DesignOptions::overridesOf(const CheckedDesign& design) const {
    Value draft = variant.empty() ? design.value() : withVariant(design.value(), variant);
    std::vector<Override> overrides;
    Problems problems;
    for (const std::string& set : sets) {
        const std::size_t equals = set.find('=');
        try {
            if (equals == std::string::npos || equals == 0)
                throw DesignError({}, message("write it as %1", "PATH=VALUE"));
            const std::string path = expandPath(draft, set.substr(0, equals));
            const Value value = valueFromText(Place(draft, path), std::string_view(set).substr(equals + 1));
            draft = withValue(draft, path, value);
            overrides.push_back({set.substr(0, equals), value});
        } catch (const DesignError& error) {
            problems.push_back(error.problems().front());
            problems.back().path = "--set " + set;
        }
    }
    if (!problems.empty()) throw DesignError(std::move(problems));
    return overrides;
}

CheckedDesign DesignOptions::withChanges(const CheckedDesign& design) const {
    return design.changed(variant, overridesOf(design));
}

std::string DesignOptions::caption(const RuleSet& rules) const {
    const std::string& title = entryTitle(rules.design.value());
    std::string text = (title.empty() ? file : title) + " · " + rules.design.titleOf(Kind::Scenario, rules.scenario);
    if (!variant.empty()) text += " · " + rules.design.titleOf(Kind::Variant, variant);
    return printable(text + " · seed " + std::to_string(seed));
}

std::string DesignOptions::heading(const RuleSet& rules, std::uint64_t fights) const {
    return caption(rules) + " · " + countOfFights(fights) + "\n\n";
}

std::string countOfFights(std::uint64_t fights) {
    return readableNumber(static_cast<double>(fights)) + (fights == 1 ? " fight" : " fights");
}

CLI::Option* addWholeNumber(CLI::App& command, const std::string& name, std::uint64_t& value, std::uint64_t least,
                            std::uint64_t most, const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || stop != text.data() + text.size() || value < least || value > most)
            throw DesignError(name, message("expected a whole number from %1 to %2, not '%3'", std::to_string(least),
                                            std::to_string(most), text));
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

double parseNumber(const std::string& option, const std::string& text) {
    if (const std::optional<double> number = numberFromText(text)) return *number;
    throw DesignError(option, message("expected a number, not '%1'", text));
}

void refuseToWriteOver(const std::string& input, const std::filesystem::path& output) {
    if (std::error_code error; std::filesystem::equivalent(pathFromUtf8(input), output, error))
        throw DesignError("--output", message("this would write over %1", input));
}

void printProblems(const Problems& problems, Console& console) {
    for (const Problem& problem : problems)
        console.err << (problem.isWarning ? "warning: " : "error: ") << printable(problem.describe(), true) << '\n';
}

} // namespace buffsmith::cli
