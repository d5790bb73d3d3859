#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace buffsmith {

/// A sentence whose values are kept apart, as %1, %2, …, so that a window can translate it.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments;
    /// Values are a designer's own words and stay as they are, unless %1 is marked as the noun of a kind of entry.
    bool firstIsNoun = false;

    std::string text() const;
};

template <typename... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    return {pattern, {std::string(arguments)...}};
}

inline Message messageAboutKind(const char* pattern, const char* noun, std::string_view name) {
    return {pattern, {noun, std::string(name)}, true};
}

/// Something wrong with a design: where, why, and what was probably meant.
struct Problem {
    std::string path;
    Message cause;
    std::string nearest;
    bool isWarning = false;

    /// The formula at fault, and the bytes of it to underline.
    std::string formula;
    std::size_t begin = 0;
    std::size_t end = 0;

    /// For a rule that fails while running; `within` is the path of the function that failed, if one did.
    std::optional<double> time;
    std::optional<std::uint64_t> fight;
    std::string within;

    std::string describe() const;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// Bad input, or a rule that failed while running.
class DesignError : public std::runtime_error {
public:
    explicit DesignError(Problems problems);
    explicit DesignError(Problem problem);
    DesignError(std::string path, Message cause, std::string nearest = {});

    const Problems& problems() const { return m_problems; }

private:
    Problems m_problems;
};

/// Thrown out of a fight or a study whose stop token was triggered.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace buffsmith
