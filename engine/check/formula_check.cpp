#include "engine/check/formula_check.h"

#include "engine/common/limits.h"
#include "engine/common/paper.h"

#include <algorithm>

namespace buffsmith {
namespace {

bool hasRange(const FormulaSite& site) {
    const bool canBeInstant = site.entry.kind == Kind::Effect && site.field.name == "duration";
    return site.field.type == FieldType::FixedFormula || (site.field.is(Field::Seconds) && !canBeInstant);
}

std::optional<Message> rangeFault(const FormulaSite& site, double value) {
    const std::string_view field = site.field.name;
    const Kind kind = site.entry.kind;
    const std::string shown = exactNumber(value);
    if (field == "period" || (field == "every" && kind == Kind::TimelineEntry)) {
        if (paper::less(value, limits::shortestPeriod)) return message("%1 s is under the limit of 1 ms", shown);
    } else if (field == "every" || field == "max") {
        if (paper::less(value, 1)) return message("must be 1 or more, not %1", shown);
    } else if (field == "frame_rate") {
        if (value <= 0 || value > 1e6) return message("must be above 0 and at most 1,000,000, not %1", shown);
    } else if (paper::less(value, 0)) {
        return field == "count" ? message("a count cannot be negative, but this is %1", shown)
                                : message("a time cannot be negative, but this is %1 s", shown);
    } else if (kind == Kind::Scenario && paper::less(limits::scenarioSeconds, value)) {
        return message("%1 s is past the limit of 100,000 s for a scenario", shown);
    }
    return std::nullopt;
}

bool canBeComputed(const Value& design) {
    const auto isCurve = [](const Value& table) { return !table["points"].items().empty(); };
    const auto isNumber = [](const Value& param) { return param["value"].isNumber(); };
    return std::ranges::all_of(design["tables"].items(), isCurve) &&
           std::ranges::all_of(design["params"].items(), isNumber);
}

} // namespace

FormulaCheck::FormulaCheck(Findings& findings)
    : m_findings(findings), m_loops(findings), m_idleStats(findings), m_compiler(findings.names(), m_program) {
    checkFunctions();
}

Expression FormulaCheck::resolved(const FormulaSite& site, bool& isSound) {
    if (site.formula.isNumber()) return {.number = site.formula.number()};
    const std::size_t known = m_problems.size();
    Expression tree = resolveFormula(site.formula, scopeOf(site.entry, site.field), m_findings.names(), m_problems);
    for (Problem& problem : std::span(m_problems).subspan(known)) {
        isSound = isSound && problem.isWarning;
        problem.path = site.path();
        m_findings.add(std::move(problem));
    }
    return tree;
}

void FormulaCheck::checkFunctions() {
    const Entry root = Entry::root(m_findings.names().design());
    const std::vector<Entry> functions = root.children("functions");
    std::vector<Expression> bodies(functions.size());
    DependencyGraph calls;
    bool isSound = true;
    for (const Entry& function : functions) calls.add(function.name(), true);
    for (const Entry& function : functions) {
        isSound = isSound && function.value->has("formula") && !m_findings.isFull();
        if (m_findings.isFull()) break;
        forEachFormula(function, [&](const FormulaSite& site) {
            bodies[function.index] = resolved(site, isSound);
            bodies[function.index].forEach([&](const Expression& term) {
                if (term.meaning == Meaning::Function)
                    calls.connect(static_cast<int>(function.index), term.index, site.path());
            });
        });
    }
    m_functionOperations.resize(functions.size());
    const auto order = calls.order(m_findings, "a function cannot call itself: %1");
    if (!order) return;
    for (const int index : *order) {
        const Entry& function = functions[index];
        const std::size_t operations = operationsIn(bodies[index]);
        // A function that is too large counts as empty from here on, so that it is reported once.
        if (checkSize(siteOf(function, "formula"), operations)) {
            m_functionOperations[index] = operations;
        } else {
            isSound = false;
        }
    }
    m_canCompute = isSound && canBeComputed(m_findings.names().design());
}

std::size_t FormulaCheck::operationsIn(const Expression& tree) const {
    std::size_t operations = 0;
    tree.forEach([&](const Expression& term) {
        if (term.meaning == Meaning::Function) operations += m_functionOperations[term.index];
        if (!term.operands.empty()) operations += std::max<std::size_t>(1, term.operands.size() - 1);
    });
    return operations;
}

bool FormulaCheck::checkSize(const FormulaSite& site, std::size_t operations) {
    if (operations <= limits::operations) return true;
    m_findings.error(site.path(),
                     message("with its functions written out, this is past the limit of 100,000 operations"));
    return false;
}

void FormulaCheck::check(const Entry& entry) {
    if (entry.kind == Kind::Function) return;
    if (entry.kind == Kind::Scenario) m_unitsInScenario = 0;
    if (entry.kind == Kind::ScenarioUnit && !entry.value->has("count")) countUnits(siteOf(entry, "count"), 1);
    m_loops.note(entry);
    forEachFormula(entry, [&](const FormulaSite& site) {
        if (m_findings.isFull()) return;
        bool isSound = true;
        const Expression tree = resolved(site, isSound);
        m_loops.note(site, tree);
        m_idleStats.note(site, tree);
        noteNeeds(entry, tree);
        if (site.field.name == "chance" && site.formula.number() > 1)
            m_findings.warn(site.path(), message("a chance of %1 always passes; for %1 in a hundred, write %1%",
                                                 exactNumber(tree.number)));
        if (isSound && checkSize(site, operationsIn(tree)) && hasRange(site)) checkRange(site, tree);
    });
    for (const std::string_view field : {"to", "by", "except"})
        if (entry[field].text() == "caster") noteNeeds(entry, {.name = "caster", .role = Role::Caster});
}

void FormulaCheck::checkRange(const FormulaSite& site, const Expression& tree) {
    const bool isNumber = tree.form == Expression::Form::Number;
    if (!isNumber && !(m_canCompute && isTimeless(tree))) return;
    try {
        const double value = isNumber ? tree.number : m_compiler.compile(site, tree)(Frame{});
        if (const auto fault = rangeFault(site, value)) return m_findings.error(site.path(), *fault);
        if (site.entry.kind == Kind::ScenarioUnit && site.field.name == "count") countUnits(site, paper::floor(value));
    } catch (const DesignError& error) {
        // Any other formula fails when it runs, if it ever does.
        if (site.field.type == FieldType::FixedFormula) m_findings.add(error.problems().front());
    }
}

void FormulaCheck::countUnits(const FormulaSite& site, double count) {
    const bool wasWithin = m_unitsInScenario <= limits::units;
    m_unitsInScenario += count;
    if (wasWithin && m_unitsInScenario > limits::units)
        m_findings.error(site.path(), message("past the limit of 10,000 units in a scenario"));
}

void FormulaCheck::noteNeeds(const Entry& entry, const Expression& tree) {
    const Entry* adjustment = entry.enclosing(Kind::Adjustment);
    if (!adjustment) return;
    tree.forEach([&](const Expression& term) {
        if (term.meaning == Meaning::Input) {
            m_needs[adjustment->name()].name = "input." + term.name;
            m_needs[adjustment->name()].inputs.insert(term.name);
        } else if (term.role == Role::Caster) {
            m_needs[adjustment->name()].name = "caster";
        } else if (term.meaning == Meaning::Stacks || term.meaning == Meaning::Remaining) {
            m_needs[adjustment->name()].name = term.name;
        }
    });
}

void FormulaCheck::checkAcrossEntries() {
    m_loops.report();
    m_idleStats.report();
    const Entry root = Entry::root(m_findings.names().design());
    for (const std::string_view list : {"units", "effects"})
        for (const Entry& carrier : root.children(list)) checkCarrier(carrier);
}

void FormulaCheck::checkCarrier(const Entry& carrier) {
    for (const Value& adjustment : carrier["adjustments"].items()) {
        const auto needs = m_needs.find(adjustment.text());
        if (needs == m_needs.end()) continue;
        const std::string path = carrier.pathOf("adjustments") + "." + adjustment.text();
        if (carrier.kind == Kind::Unit) {
            m_findings.error(
                path, message("'%1' reads %2, so only an effect can carry it", adjustment.text(), needs->second.name));
            continue;
        }
        for (const std::string& input : needs->second.inputs)
            if (!carrier["inputs"].has(input))
                m_findings.error(
                    path, message("'%1' reads input.%2, which this effect does not have", adjustment.text(), input));
    }
}

} // namespace buffsmith
