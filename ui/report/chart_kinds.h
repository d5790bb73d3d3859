#pragma once

#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// Throws DesignError, naming the option, if the word is not among them.
std::size_t placeOfWord(std::string_view option, std::string_view word, const std::vector<std::string_view>& words);

/// What `buffsmith-cli chart` was asked for.
struct ChartRequest {
    /// For the file, its common options, `--unit` and `--fights`.
    Results results;
    RunControl control;
    /// By name, with the dashes: each value that the kind's own options were given.
    std::map<std::string, std::vector<std::string>, std::less<>> options;

    bool has(std::string_view name) const { return options.contains(name); }
    std::vector<std::string> texts(std::string_view name) const;
    /// The last value; empty if there is none.
    std::string text(std::string_view name) const;
    /// These throw DesignError, naming the option.
    double number(std::string_view name) const;
    /// The place of its value among the words; 0 if it has none.
    std::size_t choice(std::string_view name, const std::vector<std::string_view>& words) const;
};

struct ChartOption {
    const char* name;
    /// For the help, such as "NAME"; empty for a flag.
    const char* valueName;
    const char* help;
};

struct ChartKind {
    const char* name;
    std::vector<ChartOption> options;
    /// Throws DesignError.
    SharedChart (*make)(const ChartRequest&);
};

/// Kinds may share an option; the first one's help is shown.
const std::vector<ChartKind>& chartKinds();

} // namespace buffsmith
