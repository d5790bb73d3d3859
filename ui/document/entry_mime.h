#pragma once

namespace buffsmith {

/// What is dragged out of the library: the entry's path in UTF-8, such as `effects.bleed`.
inline constexpr const char* entryMimeType = "application/x-buffsmith-entry";

} // namespace buffsmith
