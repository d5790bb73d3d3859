#pragma once

#include "engine/design/entry.h"
#include "engine/formula/compiled.h"

#include <map>

namespace buffsmith {

/// Gives each place that draws a stream of its own. Keys come from names and verbs, never from places in a list, so
/// that adding, muting or moving one rule leaves the luck of the others alone.
class StreamKeys {
public:
    /// `offset` tells apart the draws within one field.
    Stream streamAt(const Entry& entry, std::string_view field, std::uint32_t offset = 0);
    int count() const { return static_cast<int>(m_streams.size()); }

private:
    std::map<std::pair<std::string, std::uint32_t>, Stream> m_streams;
    std::map<std::string, std::uint64_t> m_namesakes;
};

} // namespace buffsmith
