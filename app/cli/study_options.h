#pragma once

#include "app/cli/progress_bar.h"
#include "app/cli/text_table.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/study/answer_text.h"

// What the commands that answer balance questions share.
namespace buffsmith::cli {

struct StudyOptions : DesignOptions {
    std::uint64_t fights = Sampling().fights;
    std::string metric;

    /// The file, the common options and `--fights`.
    void addWithFightsTo(CLI::App& command);
    void addMetricTo(CLI::App& command);

    Sampling sampling() const { return {seed, fights}; }
    /// The caption with the number of fights, and a gap under it.
    std::string heading(const RuleSet& rules, std::uint64_t fought) const;
};

std::string countOfFights(std::uint64_t fights);

/// An option that takes names with commas between them, and repeats.
CLI::Option* addNameList(CLI::App& command, const std::string& name, std::vector<std::string>& names,
                         const std::string& help);

Value numberJson(std::optional<double> number);
// These are null if no fight had a value.
Value meanJson(const Summary& summary);
Value intervalJson(const Summary& summary);

} // namespace buffsmith::cli
