#pragma once

#include "engine/check/checked_design.h"

#include <filesystem>
#include <stop_token>

namespace buffsmith {

enum class HeaderStyle : std::uint8_t { Plain, Luban };

struct ExportOptions {
    /// These and what they need; everything if empty.
    std::vector<std::string> effects;
    /// For `csv` and `xlsx`.
    HeaderStyle headers = HeaderStyle::Plain;
    /// For `dst`: stats, each with the one of `dstLists()` that it stands for.
    std::vector<std::pair<std::string, std::string>> gameLists;
    /// Of the fights that a parity test is recorded from.
    std::uint64_t seed = 1;
    /// Ends those fights, by throwing Cancelled.
    std::stop_token stop;
};

struct ExportedFile {
    /// Relative to the export's folder, with `/` between its parts.
    std::string name;
    std::string bytes;
};

struct Export {
    std::vector<ExportedFile> files;
    /// What the target cannot carry, by path.
    Problems losses;
    /// The names of files that the target writes for other designs. One left from earlier would pass for a part of
    /// this.
    std::vector<std::string> unwrittenFiles;
};

class ExportScope;

struct ExportTarget {
    std::string_view name;
    Message title;
    Message help;
    Export (*make)(const ExportScope&, const ExportOptions&);
};

std::span<const ExportTarget> exportTargets();

/// The same bytes each time. Throws DesignError for an unknown target, effect, stat or list.
Export exportDesign(const CheckedDesign& design, std::string_view target, const ExportOptions& options = {});

/// Makes the folder if need be. Throws DesignError, and replaces nothing, if a file cannot be written or there are
/// losses that are not accepted.
void writeExport(const Export& made, const std::filesystem::path& folder, bool acceptsLosses);

} // namespace buffsmith
