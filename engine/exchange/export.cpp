#include "engine/exchange/targets.h"

#include "engine/common/files.h"
#include "engine/common/text.h"

#include <deque>

namespace buffsmith {

std::span<const ExportTarget> exportTargets() {
    static const std::vector<ExportTarget> targets{
        {"json", message("JSON"), message("For any engine: every default written out, formulas as text and as trees."),
         jsonTarget},
        {"csv", message("CSV tables"), message("A file for each kind of entry, which import reads back."), csvTarget},
        {"xlsx", message("Excel workbook"), message("A sheet for each kind of entry, which import reads back."),
         xlsxTarget},
        {"lua", message("Lua 5.1"), message("A module with the rules and a small runtime, and a parity test."),
         luaTarget},
        {"csharp", message("C# for Unity"), message("A class for each adjustment, a small runtime, and a parity test."),
         csharpTarget},
        {"dst", message("Don't Starve Together"), message("A mod with a buff prefab for each effect."), dstTarget},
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
    std::deque<FileDraft> drafts;
    for (const ExportedFile& file : made.files) {
        const std::filesystem::path path = folder / pathFromUtf8(file.name);
        std::error_code error;
        std::filesystem::create_directories(path.parent_path(), error);
        if (error) throw DesignError({}, message("cannot write %1: %2", pathToUtf8(path), error.message()));
        drafts.emplace_back(path, file.bytes);
    }
    for (FileDraft& draft : drafts) draft.commit();
}

} // namespace buffsmith
