#pragma once

#include <cstdint>
#include <string_view>

namespace buffsmith {

/// One piece of a formula. Any text can be cut into tokens, so that an editor can colour a formula half typed.
struct Token {
    enum class Type : std::uint8_t { End, Number, Word, Text, UnclosedText, Symbol, Stray };

    Type type = Type::End;
    /// As typed, with its quotes or `%`.
    std::string_view text;
    std::uint32_t begin = 0;
    double number = 0;

    std::uint32_t end() const { return begin + static_cast<std::uint32_t>(text.size()); }
};

/// The first token at or after byte `from`.
Token tokenAt(std::string_view formula, std::size_t from);

} // namespace buffsmith
