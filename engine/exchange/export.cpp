#include "engine/exchange/targets.h"

#include "engine/common/files.h"
#include "engine/common/text.h"

namespace buffsmith {

std::span<const ExportTarget> exportTargets() {
    static const std::vector<ExportTarget> targets{
        {"json", message("JSON"), message("For any engine: every default written out, formulas as text and as trees."),
         jsonTarget},
    };
    return targets;
}

Export exportDesign(const CheckedDesign& design, std::string_view target, const ExportOptions& options) {
    std::vector<std::string_view> names;
    for (const ExportTarget& each : exportTargets()) {
        if (each.name == target) return each.make(ExportScope(design, options.effects), options);
        names.push_back(each.name);
    }
    throw DesignError({}, message("'%1' is not one of: %2", target, joined(names, ", ")), nearestName(target, names));
}

void writeExport(const Export& made, const std::filesystem::path& folder, bool acceptsLosses) {
    if (!made.losses.empty() && !acceptsLosses) throw DesignError(made.losses);
    for (const ExportedFile& file : made.files) {
        const std::filesystem::path path = folder / pathFromUtf8(file.name);
        std::error_code error;
        std::filesystem::create_directories(path.parent_path(), error);
        if (error) throw DesignError({}, message("cannot write %1: %2", pathToUtf8(path), error.message()));
        writeFile(path, file.bytes);
    }
}

} // namespace buffsmith
