#include "engine/common/problem.h"

#include "engine/common/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace buffsmith {
namespace {

std::string underlined(std::string_view formula, std::size_t begin, std::size_t end) {
    constexpr std::size_t longestShown = 160;
    const std::string_view before = formula.substr(0, begin);
    const std::size_t column = characterCount(before) + 1;
    if (formula.size() > longestShown || formula.find('\n') != std::string_view::npos)
        return fmt::format(" (at character {})", column);
    const std::size_t width = std::max<std::size_t>(1, displayWidth(formula.substr(before.size(), end - begin)));
    return fmt::format(" (at character {})\n    {}\n    {}{}", column, formula, std::string(displayWidth(before), ' '),
                       std::string(width, '^'));
}

std::string describeAll(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += (text.empty() ? "" : "\n") + problem.describe();
    return text;
}

} // namespace

std::string Message::text() const {
    std::string result;
    for (const char* at = pattern; *at != '\0'; ++at) {
        const auto argument = static_cast<std::size_t>(at[1] - '1');
        if (*at == '%' && argument < arguments.size()) {
            result += arguments[argument];
            ++at;
        } else {
            result += *at;
        }
    }
    return result;
}

std::string Problem::describe() const {
    std::string text = path.empty() ? cause.text() : path + ": " + cause.text();
    if (!within.empty()) text += " in " + within;
    if (time) text += fmt::format(", at {} s", *time);
    if (fight) text += fmt::format(" of fight {}", *fight);
    if (!nearest.empty()) text += fmt::format("; did you mean '{}'?", nearest);
    if (!formula.empty()) text += underlined(formula, begin, end);
    return text;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return !problem.isWarning; });
}

DesignError::DesignError(Problems problems)
    : std::runtime_error(describeAll(problems)), m_problems(std::move(problems)) {}

DesignError::DesignError(Problem problem) : DesignError(Problems{std::move(problem)}) {}

DesignError::DesignError(std::string path, Message cause, std::string nearest)
    : DesignError(Problem{std::move(path), std::move(cause), std::move(nearest)}) {}

} // namespace buffsmith
