#pragma once

#include "engine/check/idle_stats.h"
#include "engine/check/stat_loops.h"
#include "engine/design/formula_compiler.h"

#include <set>

namespace buffsmith {

/// Checks each formula where it stands, and what can only be told from all of them together.
class FormulaCheck {
public:
    /// Checks the functions first, since every other formula may call them.
    explicit FormulaCheck(Findings& findings);

    void check(const Entry& entry);
    void checkAcrossEntries();

private:
    /// What an adjustment reads of the effect that carries it.
    struct Needs {
        std::string name;
        std::set<std::string> inputs;
    };

    Expression resolved(const FormulaSite& site, bool& isSound);
    void checkFunctions();
    std::size_t operationsIn(const Expression& tree) const;
    bool checkSize(const FormulaSite& site, std::size_t operations);
    void checkRange(const FormulaSite& site, const Expression& tree);
    void countUnits(const FormulaSite& site, double count);
    void noteNeeds(const Entry& entry, const Expression& tree);
    void checkCarrier(const Entry& carrier);

    Findings& m_findings;
    /// Those of all formulas so far, since their number decides whether to look for the nearest name.
    Problems m_problems;
    StatLoops m_loops;
    IdleStats m_idleStats;
    Program m_program;
    FormulaCompiler m_compiler;
    std::vector<std::size_t> m_functionOperations;
    bool m_canCompute = false;
    std::unordered_map<std::string_view, Needs> m_needs;
    double m_unitsInScenario = 0;
};

} // namespace buffsmith
