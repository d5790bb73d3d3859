#include "engine/exchange/targets.h"

#include "engine/design/resolve.h"
#include "engine/exchange/code/csharp_writer.h"
#include "engine/exchange/code/parity.h"
#include "engine/exchange/code/templates.h"

#include <fmt/format.h>

namespace buffsmith {
namespace {

std::string csharpFile(std::string_view usings, const std::string& classes) {
    return fmt::format("// Exported by Buffsmith. Change the design and export again, not this file.\n\n"
                       "{}\n\nnamespace Buffsmith\n{{{}}}\n",
                       usings, classes);
}

class CSharpDesign {
public:
    explicit CSharpDesign(const ExportScope& scope) : m_scope(scope), m_writer(scope) {}

    std::string adjustments() {
        std::string text;
        for (const Entry& entry : m_scope.entries(Kind::Adjustment))
            text += fmt::format(R"(
    public sealed class {0}Adjustment : Adjustment
    {{
        public {0}Adjustment()
        {{
{1}        }}

        public override bool CanApply(Context c, Gates gates)
        {{
            return {2};
        }}

        public override void Apply(Context c)
        {{
{3}        }}
    }}
)",
                                m_writer.identifierOf(entry), settings(entry), gates(entry), operation(entry));
        return text;
    }

    std::string rules() {
        std::string text = "\n    public static class Params\n    {\n";
        for (const Entry& entry : m_scope.entries(Kind::Param))
            text += fmt::format("        public static double {} = {};\n", m_writer.identifierOf(entry),
                                m_writer.literal(entry["value"].number()));
        text += "    }\n\n    public static class Functions\n    {\n";
        for (const Entry& entry : m_scope.entries(Kind::Function))
            text += fmt::format("        public static double {}{};\n", m_writer.identifierOf(entry),
                                m_writer.function(entry));
        return text + "    }\n\n    public static class Rules\n    {\n" + lists() + "    }\n";
    }

private:
    /// Each entry is made by a method of its own, since one huge method is slow to compile and can overflow the stack.
    std::string lists() {
        std::string members;
        std::string additions;
        std::string makers;
        for (const Kind kind :
             {Kind::Table, Kind::Fold, Kind::Stat, Kind::Pool, Kind::Adjustment, Kind::Effect, Kind::Unit}) {
            const std::string type = kind == Kind::Adjustment ? "Adjustment" : CSharpWriter::classOf(kind);
            const std::string_view list = findField(Kind::Design, infoOf(kind).list)->label;
            members +=
                fmt::format("        public static readonly RuleList<{0}> {1} = new RuleList<{0}>();\n", type, list);
            for (const Entry& entry : m_scope.entries(kind)) {
                const std::string name = m_writer.identifierOf(entry) + type;
                additions += fmt::format("            {}.Add({}, {}{}());\n", list, m_writer.quoted(entry.name()),
                                         kind == Kind::Adjustment ? "new " : "Make", name);
                if (kind != Kind::Adjustment)
                    makers +=
                        fmt::format("\n        static {} Make{}() => {};\n", type, name, m_writer.entry(entry, 8));
            }
        }
        return members + "\n        static Rules()\n        {\n" + additions + "        }\n" + makers;
    }

    static std::string statement(const std::string& code) { return "            " + code + ";\n"; }

    Expression formula(const Entry& entry, std::string_view field) const {
        return resolveFormula(siteOf(entry, field), m_scope.names());
    }

    std::string settings(const Entry& entry) {
        std::string text;
        for (const auto& [member, field] : {std::pair("Name", "name"),
                                            {"Label", "label"},
                                            {"Note", "note"},
                                            {"Stage", "stage"},
                                            {"Off", "off"},
                                            {"Then", "then"}})
            if (const std::string code = m_writer.field(entry, field, 12); !code.empty())
                text += statement(member + (" = " + code));
        const bool isOnTarget = entry["side"].text() == "target";
        if (isOnTarget) text += statement("IsOnTarget = true");
        if (entry["on"].text() == "heal") text += statement("IsForHeals = true");
        const NameIndex& names = m_scope.names();
        const std::size_t stage = std::max(0, names.find(Kind::Stage, entry["stage"].text()));
        const std::size_t turn = (2 * stage + (isOnTarget ? 1 : 0)) * names.count(Kind::Adjustment) + entry.index;
        return text + statement("Turn = " + std::to_string(turn));
    }

    std::string gates(const Entry& entry) const {
        std::vector<std::string> tests{"gates.IsReady(c.World)"};
        if (entry.value->has("when")) tests.push_back(m_writer.condition(formula(entry, "when")));
        const char* chance = entry["pseudo"].isTrue() ? "PseudoChance(c.World, " : "Chance(c.World, ";
        for (const auto& [field, call] :
             {std::pair("every", "Every("), {"chance", chance}, {"cooldown", "StartCooldown(c.World, "}})
            if (entry.value->has(field))
                tests.push_back(fmt::format("gates.{}{})", call, m_writer.number(formula(entry, field))));
        return fmt::format("{}", fmt::join(tests, "\n                && "));
    }

    std::string operation(const Entry& entry) const {
        const Field* verb = verbOf(entry.kind, *entry.value);
        std::string text;
        if (verb && verb->type == FieldType::Formula) {
            text = statement(arithmetic(entry, verb->name));
        } else if (verb) {
            text = statement(verb->name == "cancel"
                                 ? "c.Hit.Cancel()"
                                 : "c.Hit.AbsorbFrom(c.Self, " + m_writer.quoted(entry["absorb"].text()) + ")");
        }
        if (entry.value->has("tag")) text += statement("c.Hit.Tags.Add(" + m_writer.quoted(entry["tag"].text()) + ")");
        return text;
    }

    std::string arithmetic(const Entry& entry, std::string_view verb) const {
        const std::string operand = m_writer.number(formula(entry, verb));
        const std::string sign = verb == "add" ? "+" : verb == "multiply" ? "*" : "";
        if (!entry.value->has("into")) return fmt::format("c.Hit.Amount {}= {}", sign, operand);
        const std::string name = m_writer.quoted(entry["into"].text());
        return fmt::format("c.Hit.Values[{}] = Finite({})", name,
                           sign.empty() ? operand : fmt::format("c.Hit.Value({}) {} ({})", name, sign, operand));
    }

    const ExportScope& m_scope;
    CSharpWriter m_writer;
};

} // namespace

Export csharpTarget(const ExportScope& scope, const ExportOptions& options) {
    CSharpDesign design(scope);
    constexpr std::string_view usings = "using System.Collections.Generic;\nusing static Buffsmith.Paper;";
    Export made{{{"Adjustments.cs", csharpFile(usings, design.adjustments())},
                 {"Rules.cs", csharpFile(usings, design.rules())},
                 {"RuleClasses.cs", csharpFile("using System.Collections.Generic;", CSharpWriter::ruleClasses())}}};
    for (const char* runtime : {"Formulas.cs", "Units.cs", "Hits.cs"})
        made.files.push_back({runtime, exportTemplate(runtime)});
    made.files.push_back({"ParityTest.cs", parityTestWith("ParityTest.cs", parityRecording(scope, options))});
    return made;
}

} // namespace buffsmith
