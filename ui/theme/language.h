#pragma once

#include <cstdint>

namespace buffsmith {

enum class Language : std::uint8_t { English, Chinese };

/// For the texts made from now on; widgets that exist keep theirs.
void applyLanguage(Language language);

} // namespace buffsmith
