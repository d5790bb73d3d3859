#pragma once

#include "engine/design/name_index.h"
#include "engine/design/scope.h"

#include <QStringList>
#include <optional>

// What a formula field does with its text. Places count UTF-16 units, as Qt's do.
namespace buffsmith {

/// As it was typed; empty if absent.
QString textOfValue(const Value& value);
/// Null if empty. A percentage stays as it was typed, unless the field holds only numbers.
Value valueOfText(const QString& text, FieldType type);

/// `12 s` becomes `12`. Anything but a number of seconds stays as it is.
QString withoutSeconds(const QString& text);

/// `10,000` becomes `10000`, since that is how the charts show it. Anything that does not start so stays as it is.
QString withoutThousands(const QString& text);

/// Full-width punctuation and digits become their ASCII twins, except inside quotes. The length stays the same.
QString withAsciiSigns(QString text);

struct TextSpan {
    int begin = 0;
    int length = 0;
};

TextSpan spanOfBytes(std::string_view text, std::size_t begin, std::size_t end);

/// The number at the place, with its sign and `%`.
std::optional<TextSpan> numberAt(const QString& formula, int place);
/// Moves the number by steps of its last digit. One that need not be whole moves in tenths while it is under 10.
QString steppedNumber(const QString& number, int steps, bool isWhole);

struct Completions {
    /// Where the word being typed begins.
    int begin = 0;
    QStringList words;
};

/// The names that are valid at the end of the text and fit what is typed there.
Completions completionsAfter(const QString& typed, const Scope& scope, const NameIndex& names);

} // namespace buffsmith
