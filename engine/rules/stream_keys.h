#pragma once

#include "engine/design/entry.h"

#include <map>

namespace buffsmith {

/// Gives each place that draws a stream of its own. Keys come from names and verbs, never from places in a list, so
/// that adding, muting or moving one rule leaves the luck of the others alone.
class StreamKeys {
public:
    /// `offset` tells apart the draws within one field.
    int streamAt(const Entry& entry, std::string_view field, std::uint32_t offset = 0);
    const std::vector<std::uint64_t>& keys() const { return m_keys; }

private:
    std::map<std::pair<std::string, std::uint32_t>, int> m_streams;
    std::vector<std::uint64_t> m_keys;
    std::map<std::string, std::uint64_t> m_namesakes;
};

} // namespace buffsmith
