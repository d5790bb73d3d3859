#pragma once

#include "engine/common/problem.h"
#include "engine/exchange/tables/header.h"

#include <set>
#include <unordered_map>

namespace buffsmith {

/// Where in the sheets each path of the design came from, and what has gone wrong: one problem for each bad cell.
class ImportLedger {
public:
    /// For an import of several sheets: the one that the cells are in from now on.
    void startSheet(const std::string& name) { m_sheetPrefix = name + "!"; }
    void note(std::string path, const SheetRow& row, const TableColumn& column);

    /// Runs the work, and lays a failure at the cell.
    template <typename Work>
    void attempt(const SheetRow& row, const TableColumn& column, const Work& work) {
        try {
            work();
        } catch (const DesignError& error) {
            add(error.problems().front(), sourceOf(row, column));
        }
    }

    /// More problems would not be read.
    bool isFull() const { return m_problems.size() >= 100; }
    /// Throws the bad cells, and the errors that the design has now and did not have before.
    void check(const Value& before, const Value& after);

private:
    struct Source {
        /// Such as `C5`.
        std::string cell;
        std::string columnTitle;
    };

    Source sourceOf(const SheetRow& row, const TableColumn& column) const;
    /// The cell that filled the path, or the nearest place around it; else the problem stays where it is.
    Source sourceOf(const Problem& problem) const;
    void add(Problem problem, Source source);

    std::string m_sheetPrefix;
    std::unordered_map<std::string, Source> m_sources;
    std::set<std::string> m_badCells;
    Problems m_problems;
};

} // namespace buffsmith
