#include "engine/exchange/tables/import_ledger.h"

#include "engine/check/checked_design.h"
#include "engine/common/limits.h"
#include "engine/design/json.h"

namespace buffsmith {

void ImportLedger::note(std::string path, const SheetRow& row, const TableColumn& column) {
    m_sources.try_emplace(std::move(path), sourceOf(row, column));
}

void ImportLedger::check(const Value& before, const Value& after) {
    const Problems found = findProblems(after);
    std::set<std::string> known;
    for (const Problem& problem : hasErrors(found) ? findProblems(before) : Problems())
        known.insert(problem.describe());
    const bool hasBadCells = !m_problems.empty();
    for (const Problem& problem : found) {
        // What is missing from an entry may only be the echo of a bad cell.
        const bool mayBeEcho = hasBadCells && !m_sources.contains(problem.path);
        if (!problem.isWarning && !mayBeEcho && !known.contains(problem.describe())) add(problem, sourceOf(problem));
    }
    if (!m_problems.empty()) throw DesignError(m_problems);
    if (toJson(after).size() > limits::fileBytes)
        throw DesignError({}, message("with this table the design would be larger than the limit of 32 MiB"));
}

ImportLedger::Source ImportLedger::sourceOf(const SheetRow& row, const TableColumn& column) const {
    return {m_sheetPrefix + cellName(row.number, column.index), column.title()};
}

ImportLedger::Source ImportLedger::sourceOf(const Problem& problem) const {
    for (std::string path = problem.path; path.find('.') != std::string::npos; path.erase(path.rfind('.')))
        if (const auto source = m_sources.find(path); source != m_sources.end()) return source->second;
    return {problem.path, problem.within};
}

void ImportLedger::add(Problem problem, Source source) {
    if (isFull() || !m_badCells.insert(source.cell).second) return;
    problem.path = std::move(source.cell);
    problem.within = std::move(source.columnTitle);
    m_problems.push_back(std::move(problem));
}

} // namespace buffsmith
