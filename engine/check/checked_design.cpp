#include "engine/check/checked_design.h"

#include "engine/check/formula_check.h"
#include "engine/design/metric_name.h"
#include "engine/design/path.h"

#include <utility>

namespace buffsmith {
namespace {

using Extent = CheckedDesign::Extent;

template <typename Check>
void checkEach(const Entry& top, Extent extent, const Findings& findings, const Check& check) {
    forEachEntry(top, [&](const Entry& entry) {
        const bool isRule = entry.kind != Kind::Variant && entry.kind != Kind::Check;
        if (!findings.isFull() && (isRule || extent == Extent::Everything)) check(entry);
    });
}

void checkShapes(const Entry& top, Extent extent, Findings& findings) {
    checkEach(top, extent, findings, [&](const Entry& entry) {
        checkFields(entry, findings);
        checkMeaning(entry, findings);
    });
}

void checkFormulas(const Entry& top, FormulaCheck& formulas, const Findings& findings) {
    checkEach(top, Extent::Rules, findings, [&](const Entry& entry) { formulas.check(entry); });
}

void checkRules(Extent extent, Findings& findings) {
    const Entry root = Entry::root(findings.names().design());
    if (!root.value->isObject()) return findings.error({}, message("a design is an object in { } with \"format\": 1"));
    // Shapes come first, since their check takes no memory for each entry and can turn away a huge file of nonsense.
    checkShapes(root, extent, findings);
    if (findings.isFull()) return;
    FormulaCheck formulas(findings);
    checkFormulas(root, formulas, findings);
    formulas.checkAcrossEntries();
}

/// Whether the variant only gives numbers that are right where they stand. Most do, and need no check of the whole.
bool isSoundTuning(const Value& variant, const Value& changed, const NameIndex& names) {
    Findings findings(names);
    FormulaCheck formulas(findings);
    const Entry root = Entry::root(changed);
    for (const auto& [written, value] : variant["set"].members()) {
        const std::string path = expandPath(changed, written);
        const std::vector<std::string_view> steps = splitPath(path);
        if ((!value.isNumber() && !value.isFlag()) || steps.size() < 3) return false;
        const Entry entry = root.child(steps[0], findItem(changed[steps[0]], steps[1]));
        checkShapes(entry, Extent::Everything, findings);
        checkFormulas(entry, formulas, findings);
    }
    return !hasErrors(findings.problems());
}

std::optional<Problem> metricFault(const Entry& check, const NameIndex& names) {
    const std::string& named = check["scenario"].text();
    const Value& scenario = names.entry(Kind::Scenario, named.empty() ? 0 : names.find(Kind::Scenario, named));
    if (scenario.isNull() && !named.empty()) {
        if (!check.value->has("variant")) return std::nullopt;
        return Problem{check.pathOf("scenario"), messageAboutKind("there is no %1 named '%2'", "scenario", named),
                       nearestName(named, names.names(Kind::Scenario))};
    }
    try {
        if (check["metric"].isText()) parseMetric(check["metric"].text(), scenario, names);
        return std::nullopt;
    } catch (const DesignError& error) {
        Problem fault = error.problems().front();
        fault.path = check.pathOf("metric");
        return fault;
    }
}

void checkMetric(const Entry& check, Findings& findings) {
    std::optional<Problem> fault = metricFault(check, findings.names());
    if (fault && check.value->has("variant")) {
        // The variant may add what the metric speaks of. If it cannot be applied, that is reported already.
        try {
            fault = metricFault(check, NameIndex(withVariant(findings.names().design(), check["variant"].text())));
        } catch (const DesignError&) {
            return;
        }
    }
    if (fault) findings.add(*fault);
}

/// The checks that a variant or an override has added or altered.
void checkChangedChecks(const NameIndex& written, Findings& findings) {
    const Entry root = Entry::root(findings.names().design());
    if (root["checks"] == written.design()["checks"]) return;
    for (const Entry& check : root.children("checks")) {
        if (*check.value == written.entry(Kind::Check, written.find(Kind::Check, check.name()))) continue;
        checkShapes(check, Extent::Everything, findings);
        checkMetric(check, findings);
    }
}

void checkVariant(const Entry& variant, bool isDesignSound, Findings& findings) {
    if (!isName(variant.name())) return;
    try {
        const Value changed = withVariant(findings.names().design(), variant.name());
        if (!isDesignSound || isSoundTuning(*variant.value, changed, findings.names())) return;
        const NameIndex names(changed);
        Findings inVariant(names);
        checkRules(Extent::Rules, inVariant);
        checkChangedChecks(findings.names(), inVariant);
        for (Problem problem : inVariant.problems()) {
            problem.within = std::exchange(problem.path, variant.pathOf("set"));
            if (!problem.isWarning) findings.add(std::move(problem));
        }
    } catch (const DesignError& error) {
        for (const Problem& problem : error.problems()) findings.add(problem);
    }
}

Problems problemsOf(const NameIndex& names, Extent extent) {
    Findings findings(names);
    checkRules(extent, findings);
    if (extent == Extent::Rules || findings.isFull()) return findings.problems();
    const bool isDesignSound = !hasErrors(findings.problems());
    const Entry root = Entry::root(names.design());
    for (const Entry& variant : root.children("variants"))
        if (!findings.isFull()) checkVariant(variant, isDesignSound, findings);
    for (const Entry& check : root.children("checks"))
        if (!findings.isFull()) checkMetric(check, findings);
    return findings.problems();
}

} // namespace

Problems findProblems(const Value& design) {
    return problemsOf(NameIndex(design), Extent::Everything);
}

CheckedDesign::CheckedDesign(const Value& design, Extent extent)
    : m_names(std::make_shared<const NameIndex>(design)), m_warnings(problemsOf(*m_names, extent)) {
    if (hasErrors(m_warnings)) throw DesignError(m_warnings);
}

CheckedDesign CheckedDesign::changed(std::string_view variant, std::span<const Override> overrides) const {
    Value design = variant.empty() ? value() : withVariant(value(), variant);
    for (const Override& each : overrides) design = withValue(design, expandPath(design, each.path), each.value);
    return design == value() ? *this : CheckedDesign(design, Extent::Rules);
}

Value CheckedDesign::checksWith(std::string_view variant, std::span<const Override> overrides) const {
    const CheckedDesign design = changed(variant, overrides);
    Findings findings(design.names());
    checkChangedChecks(names(), findings);
    if (hasErrors(findings.problems())) throw DesignError(findings.problems());
    return design.value()["checks"];
}

std::string CheckedDesign::titleOf(Kind kind, std::string_view name) const {
    const int found = names().find(kind, name);
    return found < 0 ? std::string(name) : entryTitle(names().entry(kind, found));
}

std::size_t CheckedDesign::findScenario(std::string_view name) const {
    if (names().count(Kind::Scenario) == 0)
        throw DesignError("scenarios", message("the design has no scenario to run"));
    const int found = name.empty() ? 0 : names().find(Kind::Scenario, name);
    if (found < 0)
        throw DesignError("scenarios", messageAboutKind("there is no %1 named '%2'", "scenario", name),
                          nearestName(name, names().names(Kind::Scenario)));
    return static_cast<std::size_t>(found);
}

} // namespace buffsmith
