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
};

/// An option that takes names with commas between them, and repeats.
CLI::Option* addNameList(CLI::App& command, const std::string& name, std::vector<std::string>& names,
                         const std::string& help);

} // namespace buffsmith::cli
