#pragma once

#include "app/cli/commands.h"
#include "engine/rules/compile.h"

#include <filesystem>

namespace buffsmith::cli {

inline constexpr std::uint64_t mostFights = 1'000'000'000;

/// The file and the options that every command takes.
struct DesignOptions {
    std::string file;
    std::string scenario;
    std::string variant;
    std::vector<std::string> sets;
    std::uint64_t seed = 1;
    std::uint64_t threads = 0;
    bool json = false;

    void addTo(CLI::App& command);
    /// All but the file, for a command that takes its files otherwise.
    void addOptionsTo(CLI::App& command);

    /// The file as it is, with its warnings printed. These throw DesignError.
    CheckedDesign loadUnchanged(Console& console) const;
    /// The `--set` options, read against the design with its variant.
    std::vector<Override> overridesOf(const CheckedDesign& design) const;
    /// With the variant and then the `--set` options.
    CheckedDesign withChanges(const CheckedDesign& design) const;
    CheckedDesign load(Console& console) const { return withChanges(loadUnchanged(console)); }
    Rules loadRules(Console& console) const { return compileRules(load(console), scenario); }

    /// "Design · scenario · variant · seed", to head a table.
    std::string caption(const RuleSet& rules) const;
    /// The caption with the number of fights, and a gap under it.
    std::string heading(const RuleSet& rules, std::uint64_t fights) const;
};

std::string countOfFights(std::uint64_t fights);

/// Decimal digits only: the option parser by itself reads 0100 as octal, and wraps -1.
CLI::Option* addWholeNumber(CLI::App& command, const std::string& name, std::uint64_t& value, std::uint64_t least,
                            std::uint64_t most, const std::string& help);

/// A finite number, or a percentage. Throws DesignError, naming the option.
double parseNumber(const std::string& option, const std::string& text);

/// Throws DesignError if the two are one file; the input may be empty.
void refuseToWriteOver(const std::string& input, const std::filesystem::path& output);

void printProblems(const Problems& problems, Console& console);

} // namespace buffsmith::cli
