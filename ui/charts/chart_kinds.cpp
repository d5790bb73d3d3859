#include "ui/charts/chart_kinds.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "ui/studies/study_kinds.h"

namespace buffsmith {

std::size_t placeOfWord(std::string_view option, std::string_view word, const std::vector<std::string_view>& words) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        throw DesignError(std::string(option), message("'%1' is not one of: %2", word, joined(words, ", ")),
                          nearestName(word, words));
    return found - words.begin();
}

std::string ChartRequest::text(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() || found->second.empty() ? "" : found->second.back();
}

double ChartRequest::number(std::string_view name) const {
    if (const std::optional<double> given = numberFromText(text(name))) return *given;
    throw DesignError(std::string(name), message("expected a number, not '%1'", text(name)));
}

std::size_t ChartRequest::choice(std::string_view name, const std::vector<std::string_view>& words) const {
    return has(name) ? placeOfWord(name, text(name), words) : 0;
}

const std::vector<ChartKind>& chartKinds() {
    static const std::vector<ChartKind> kinds = withStudyKinds({});
    return kinds;
}

} // namespace buffsmith
