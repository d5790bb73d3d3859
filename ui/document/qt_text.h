#pragma once

#include "engine/common/problem.h"

#include <QString>

namespace buffsmith {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The engine's own words in the window's language: a field's label or help, a kind's noun, a message.
QString translated(const char* engineText);
QString translated(const Message& message);
/// The cause of its first problem.
QString translated(const DesignError& error);

} // namespace buffsmith
