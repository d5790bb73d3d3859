#include "engine/design/resolve.h"

#include "engine/formula/parser.h"

#include <algorithm>

namespace buffsmith {
namespace {

class Resolver {
public:
    Resolver(std::string_view formula, const Scope& scope, const NameIndex& names, Problems& problems, bool warns)
        : m_formula(formula), m_scope(scope), m_names(names), m_problems(problems), m_warns(warns) {}

    void resolve(Expression& term) {
        if (term.form == Expression::Form::Text) {
            report(term, message("text in quotes can only be given to a function such as has('tag')"));
        } else if (term.form == Expression::Form::Name) {
            resolveName(term);
        } else if (term.form == Expression::Form::Call) {
            resolveCall(term);
        } else {
            resolveOperands(term);
        }
    }

private:
    void resolveOperands(Expression& term) {
        for (Expression& operand : term.operands) resolve(operand);
    }

    Problem& report(const Expression& term, Message cause, std::string nearest = {}) {
        // A formula is copied into each of its problems, so a huge one is left out.
        constexpr std::size_t longestQuoted = 4000;
        const std::string_view quoted = m_formula.size() <= longestQuoted ? m_formula : "";
        return m_problems.emplace_back(Problem{.cause = std::move(cause),
                                               .nearest = std::move(nearest),
                                               .formula = std::string(quoted),
                                               .begin = term.begin,
                                               .end = term.end});
    }

    void reportUnknown(const Expression& term, Message cause) {
        report(term, std::move(cause),
               suggestion(m_problems.size(), term.name, [&] { return namesInReach(m_scope, m_names, term.owner); }));
    }

    bool require(bool isInReach, const Expression& term, std::string_view what) {
        if (isInReach) return true;
        report(term,
               m_scope.reaches(Scope::Self)
                   ? message("'%1' has no meaning here", what)
                   : message("'%1' cannot be read here: this formula sees only params, tables and functions", what))
            .begin = term.ownerBegin;
        return false;
    }

    bool takeEntry(Expression& term, Kind kind, Meaning meaning) {
        term.index = m_names.find(kind, term.name);
        if (term.index >= 0) term.meaning = meaning;
        return term.index >= 0;
    }

    bool takeStatOrPool(Expression& term) {
        return takeEntry(term, Kind::Stat, Meaning::Stat) || takeEntry(term, Kind::Pool, Meaning::Pool);
    }

    bool takeBuiltInName(Expression& term, const BuiltInName* builtIn) {
        if (!builtIn) return false;
        if (require(m_scope.reaches(builtIn->needs), term, term.name)) term.meaning = builtIn->meaning;
        return true;
    }

    bool takeArgument(Expression& term, bool inAnyCase) const {
        const auto found = std::ranges::find_if(m_scope.arguments, [&](std::string_view argument) {
            return inAnyCase ? isWord(term.name, argument) : term.name == argument;
        });
        if (found == m_scope.arguments.end()) return false;
        term.meaning = Meaning::Argument;
        term.index = static_cast<int>(found - m_scope.arguments.begin());
        return true;
    }

    bool takeOwnerUnit(Expression& term) {
        const std::optional<Role> role = term.owner.empty() ? Role::Self : findRole(term.owner);
        if (role) {
            term.role = *role;
            return require(m_scope.reaches(*role), term, term.owner.empty() ? term.name : term.owner);
        }
        static constexpr auto owners =
            std::to_array<std::string_view>({"self", "source", "target", "caster", "candidate", "hit", "input"});
        Problem& problem = report(term, message("'%1' cannot stand before a dot", term.owner),
                                  suggestion(m_problems.size(), term.owner, [] { return owners; }));
        problem.begin = term.ownerBegin;
        problem.end = term.ownerBegin + term.owner.size();
        return false;
    }

    void resolveName(Expression& term) {
        if (term.owner.empty()) {
            resolvePlainName(term);
        } else if (isWord(term.owner, "hit")) {
            resolveHitField(term);
        } else if (isWord(term.owner, "input")) {
            resolveInput(term);
        } else if (takeOwnerUnit(term) && !takeStatOrPool(term)) {
            reportUnknown(term, message("there is no stat or pool named '%1'", term.name));
        }
    }

    void resolvePlainName(Expression& term) {
        if (takeArgument(term, false) || takeEntry(term, Kind::Param, Meaning::Param)) return;
        if (takeStatOrPool(term)) {
            takeOwnerUnit(term);
        } else if (takeBuiltInName(term, findPlainName(term.name)) || takeArgument(term, true)) {
            return;
        } else if (findBuiltIn(term.name) || m_names.find(Kind::Table, term.name) >= 0 ||
                   m_names.find(Kind::Function, term.name) >= 0) {
            report(term, message("'%1' needs brackets, as in %1(…)", term.name));
        } else if (isReservedName(term.name)) {
            report(term, message("'%1' needs a dot and what to read from it", term.name));
        } else {
            reportUnknown(term, message("unknown name '%1'", term.name));
        }
    }

    void resolveHitField(Expression& term) {
        if (!require(m_scope.reaches(Scope::Hit), term, "hit")) return;
        if (isWord(term.name, "has")) {
            report(term, message("write it as %1", "hit.has('tag')"));
        } else if (m_names.scratchValues().contains(term.name) && !findHitField(term.name)) {
            term.meaning = Meaning::Scratch;
        } else if (!takeBuiltInName(term, findHitField(term.name))) {
            reportUnknown(term, message("nothing writes hit.%1", term.name));
        }
    }

    void resolveInput(Expression& term) {
        if (!require(m_scope.reaches(Scope::Input), term, "input")) return;
        if (m_scope.effect ? (*m_scope.effect)["inputs"].has(term.name) : m_names.inputs().contains(term.name)) {
            term.meaning = Meaning::Input;
        } else {
            reportUnknown(term, message("there is no input named '%1'", term.name));
        }
    }

    void resolveCall(Expression& call) {
        const BuiltIn* builtIn = findBuiltIn(call.name);
        if (isWord(call.owner, "hit") && isWord(call.name, "has")) {
            if (!require(m_scope.reaches(Scope::Hit), call, "hit") || !hasTexts(call, 1, 1, "hit.has('tag')")) return;
            call.meaning = Meaning::HitHas;
            warnIfNeverGiven(call.operands[0], m_names.hitTags(), "nothing gives a hit the tag '%1'");
        } else if (builtIn && builtIn->isOfUnit) {
            if (takeOwnerUnit(call)) resolveQuestion(call, *builtIn);
        } else if (!call.owner.empty()) {
            reportUnknown(call, message("'%1' has no function '%2'", call.owner, call.name));
        } else {
            builtIn ? resolveBuiltIn(call, *builtIn) : resolveOwnFunction(call);
            resolveOperands(call);
        }
    }

    void resolveBuiltIn(Expression& call, const BuiltIn& builtIn) {
        const bool drawsHere = builtIn.meaning == Meaning::Random || builtIn.meaning == Meaning::Roll;
        if (call.operands.size() < builtIn.fewestArguments || call.operands.size() > builtIn.mostArguments) {
            report(call, message("write it as %1", builtIn.usage));
        } else if (drawsHere && !m_scope.reaches(Scope::Random)) {
            report(call, message("%1() cannot be used here; use a chance, or draw the number into an input or a "
                                 "scratch value",
                                 builtIn.name));
        } else {
            call.meaning = builtIn.meaning;
        }
    }

    void resolveOwnFunction(Expression& call) {
        if (!takeEntry(call, Kind::Table, Meaning::Table) && !takeEntry(call, Kind::Function, Meaning::Function)) {
            reportUnknown(call, message("there is no function or table named '%1'", call.name));
            return;
        }
        const std::size_t wanted =
            call.meaning == Meaning::Table ? 1 : m_names.entry(Kind::Function, call.index)["args"].items().size();
        if (call.operands.size() != wanted)
            report(call, message("the number of arguments for '%1' is %2, not %3", call.name, std::to_string(wanted),
                                 std::to_string(call.operands.size())));
    }

    /// Whether the call has the right number of arguments, the first `texts` of them in quotes.
    bool hasTexts(const Expression& call, std::size_t texts, std::size_t most, std::string_view usage) {
        const auto isText = [](const Expression& term) {
            return term.form == Expression::Form::Text && !term.name.empty();
        };
        const bool fits = call.operands.size() >= texts && call.operands.size() <= most &&
                          std::all_of(call.operands.begin(), call.operands.begin() + static_cast<int>(texts), isText);
        if (!fits) report(call, message("write it as %1", usage));
        return fits;
    }

    void resolveQuestion(Expression& call, const BuiltIn& builtIn) {
        const bool isOfEffect = builtIn.meaning == Meaning::StacksOf || builtIn.meaning == Meaning::RemainingOf;
        const std::size_t texts = isOfEffect ? 1 : std::max(builtIn.fewestArguments, call.operands.size());
        if (!hasTexts(call, texts, builtIn.mostArguments, builtIn.usage)) return;
        if (isOfEffect) {
            if (!takeNamedEntry(call, Kind::Effect, "there is no effect named '%1'")) return;
            if (call.operands.size() == 2) resolveUnit(call.operands[1], builtIn);
        } else if (builtIn.meaning == Meaning::BySource || builtIn.meaning == Meaning::ByKey) {
            if (!takeNamedEntry(call, Kind::Stat, "there is no stat named '%1'")) return;
            if (!m_names.entry(Kind::Stat, call.index).has("fold"))
                report(call.operands[0],
                       message("'%1' has no fold, so it takes no base or modifiers", call.operands[0].name));
            warnIfNeverGiven(call.operands[1], builtIn.meaning == Meaning::ByKey ? m_names.keys() : m_names.sources(),
                             "no modifier is filed under '%1'");
        } else if (!call.operands.empty()) {
            warnIfNoUnitTag(call.operands[0]);
        }
        call.meaning = builtIn.meaning;
    }

    bool takeNamedEntry(Expression& call, Kind kind, const char* pattern) {
        const Expression& text = call.operands[0];
        call.index = m_names.find(kind, text.name);
        if (call.index < 0)
            report(text, message(pattern, text.name),
                   suggestion(m_problems.size(), text.name, [&] { return m_names.names(kind); }));
        return call.index >= 0;
    }

    void resolveUnit(Expression& term, const BuiltIn& builtIn) {
        const bool isPlainName = term.form == Expression::Form::Name && term.owner.empty();
        const std::optional<Role> role = isPlainName ? findRole(term.name) : std::nullopt;
        if (!role) {
            report(term, message("write it as %1", builtIn.usage));
        } else if (require(m_scope.reaches(*role), term, term.name)) {
            term.meaning = Meaning::Unit;
            term.role = *role;
        }
    }

    void warnIfNoUnitTag(const Expression& text) {
        if (m_names.unitTags().contains(text.name) || m_names.find(Kind::Effect, text.name) < 0)
            return warnIfNeverGiven(text, m_names.unitTags(), "no unit or effect has the tag '%1'");
        report(text, message("'%1' is an effect, not a tag: give it that tag, or use stacks_of('%1')", text.name))
            .isWarning = true;
    }

    void warnIfNeverGiven(const Expression& text, const NameIndex::Names& given, const char* pattern) {
        if (!m_warns || given.contains(text.name)) return;
        report(text, message(pattern, text.name), suggestion(m_problems.size(), text.name, [&] { return given; }))
            .isWarning = true;
    }

    std::string_view m_formula;
    const Scope& m_scope;
    const NameIndex& m_names;
    Problems& m_problems;
    bool m_warns;
};

Expression resolved(const Value& formula, const Scope& scope, const NameIndex& names, Problems& problems, bool warns) {
    if (formula.isNumber() || formula.isFlag()) return {.number = formula.number(formula.isTrue() ? 1 : 0)};
    if (!formula.isText()) {
        problems.push_back({.cause = message("expected a number or a formula")});
        return {};
    }
    try {
        Expression tree = parseFormula(formula.text());
        Resolver(formula.text(), scope, names, problems, warns).resolve(tree);
        return tree;
    } catch (const DesignError& error) {
        problems.push_back(error.problems().front());
        return {};
    }
}

} // namespace

Expression resolveFormula(const Value& formula, const Scope& scope, const NameIndex& names, Problems& problems) {
    return resolved(formula, scope, names, problems, true);
}

Expression resolveFormula(const FormulaSite& site, const NameIndex& names) {
    Problems problems;
    Expression tree = resolved(site.formula, scopeOf(site.entry, site.field), names, problems, false);
    if (problems.empty()) return tree;
    for (Problem& problem : problems) problem.path = site.path();
    throw DesignError(std::move(problems));
}

} // namespace buffsmith
