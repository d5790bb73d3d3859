#pragma once

#include "engine/rules/cell_rules.h"

#include <unordered_map>

namespace buffsmith {

/// Numbers texts in the order in which they are first met.
class Numbering {
public:
    explicit Numbering(std::vector<std::string>& names) : m_names(names) {}

    int operator()(std::string_view name) {
        const auto [found, isNew] = m_numbers.try_emplace(std::string(name), static_cast<int>(m_names.size()));
        if (isNew) m_names.emplace_back(name);
        return found->second;
    }

    int find(const std::string& name) const {
        const auto found = m_numbers.find(name);
        return found == m_numbers.end() ? none : found->second;
    }

private:
    std::vector<std::string>& m_names;
    std::unordered_map<std::string, int> m_numbers;
};

} // namespace buffsmith
