#pragma once

#include "engine/design/resolve.h"

namespace buffsmith {

/// What the checks of one design share.
class Findings {
public:
    explicit Findings(const NameIndex& names) : m_names(names) {}

    const NameIndex& names() const { return m_names; }
    const Problems& problems() const { return m_problems; }
    bool isFull() const { return m_problems.size() >= mostProblems; }

    void add(Problem problem) {
        if (!isFull() && (!problem.isWarning || ++m_warnings <= mostWarnings)) m_problems.push_back(std::move(problem));
    }

    void error(std::string path, Message cause) { add({std::move(path), std::move(cause)}); }
    void warn(std::string path, Message cause) { add({std::move(path), std::move(cause), {}, true}); }

    template <typename ListCandidates>
    void unknown(std::string path, Message cause, std::string_view typed, const ListCandidates& listCandidates,
                 bool isWarning = false) {
        add({std::move(path), std::move(cause), suggestion(m_unknownNames++, typed, listCandidates), isWarning});
    }

    /// The entries of the scenario around `entry`, by name.
    const NameIndex::Names& scenarioEntries(const Entry& entry) {
        const Value& units = (*entry.enclosing(Kind::Scenario))["units"];
        const auto [found, isNew] = m_scenarioEntries.try_emplace(&units);
        if (isNew)
            for (const Value& unit : units.items()) found->second.insert(entryName(unit));
        return found->second;
    }

private:
    static constexpr std::size_t mostProblems = 1000;
    /// So that they never crowd out an error.
    static constexpr int mostWarnings = 100;

    const NameIndex& m_names;
    Problems m_problems;
    int m_warnings = 0;
    std::size_t m_unknownNames = 0;
    std::unordered_map<const Value*, NameIndex::Names> m_scenarioEntries;
};

/// What the field tables say of an entry: known fields, each once, of the right type, naming things that exist.
void checkFields(const Entry& entry, Findings& findings);

/// What holds between the fields of one kind of entry.
void checkMeaning(const Entry& entry, Findings& findings);

} // namespace buffsmith
