#include "engine/exchange/code/csharp_writer.h"

#include "engine/design/resolve.h"
#include "engine/exchange/spelled_out.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace buffsmith {
namespace {

/// Keeps ASCII and the Chinese characters that every compiler takes as letters. No keyword starts with a capital.
std::string pascalCase(std::string_view name) {
    constexpr std::size_t longest = 100;
    std::string out;
    bool startsWord = true;
    for (std::string_view character; !name.empty() && out.size() < longest; name.remove_prefix(character.size())) {
        character = firstCharacter(name);
        const bool isChinese = character >= "\xE4\xB8\x80" && character <= "\xE9\xBE\xA5";
        const bool isKept = isChinese || (character.size() == 1 && character != "_" && character != " ");
        if (isKept && startsWord && character >= "a" && character <= "z") {
            out += static_cast<char>(character[0] - 'a' + 'A');
        } else if (isKept) {
            out += character;
        }
        startsWord = !isKept;
    }
    return out.empty() || (out[0] >= '0' && out[0] <= '9') ? "Entry" + out : out;
}

std::string csharpBlock(const std::string& head, const std::vector<std::string>& parts, int indent) {
    constexpr std::size_t longestLine = 100;
    std::string line = fmt::format("{} {{ {} }}", head, fmt::join(parts, ", "));
    if (line.size() + indent <= longestLine && line.find('\n') == std::string::npos) return line;
    const std::string margin = "\n" + std::string(indent, ' ');
    return fmt::format("{0}{1}{{{1}    {2},{1}}}", head, margin, fmt::join(parts, "," + margin + "    "));
}

/// Its type, its name and what it is when absent.
std::string csharpDeclaration(Kind kind, const Field& field) {
    const std::string name = pascalCase(field.name);
    switch (field.type) {
    case FieldType::Names:
    case FieldType::Tags:
    case FieldType::References: return "string[] " + name + " = { }";
    case FieldType::Number: return "double " + name;
    case FieldType::Flag: return "bool " + name;
    case FieldType::Formula:
    case FieldType::FixedFormula: return (kind == Kind::Fold ? "FoldStep " : "Formula ") + name;
    case FieldType::FormulaMap: return "Dictionary<string, Formula> " + name + " = new Dictionary<string, Formula>()";
    case FieldType::Entry: return CSharpWriter::classOf(field.kind) + " " + name;
    case FieldType::Entries: return CSharpWriter::classOf(field.kind) + "[] " + name + " = { }";
    case FieldType::Points: return "double[,] " + name;
    default: return "string " + name;
    }
}

} // namespace

CSharpWriter::CSharpWriter(const ExportScope& scope) : Dialect({"&&", "||", "!", "!=", "?", ":", "."}), m_scope(scope) {
    for (const Kind kind : gameKinds) {
        // A member may not be named as its class, and should not hide those of every object.
        std::map<std::string, int> uses;
        for (const char* taken : {"Params", "Functions", "Rules", "Equals", "ReferenceEquals", "GetHashCode", "GetType",
                                  "ToString", "Finalize", "MemberwiseClone"})
            uses[taken] = 1;
        // Nor may a function hide one that formulas call.
        if (kind == Kind::Function) {
            for (const char* taken : {"Less", "AtMost", "Greater", "AtLeast", "Equal", "Power", "Divisor", "LookUp"})
                uses[taken] = 1;
            for (const BuiltIn& builtIn : builtIns()) uses[pascalCase(builtIn.name)] = 1;
        }
        for (const std::string_view name : scope.names().names(kind)) {
            const std::string wish = pascalCase(name);
            const int use = ++uses[wish];
            m_identifiers[static_cast<std::size_t>(kind)].push_back(use == 1 ? wish : fmt::format("{}_{}", wish, use));
        }
    }
}

std::string CSharpWriter::classOf(Kind kind) {
    return pascalCase(kind == Kind::UnitModifier ? "unit modifier" : infoOf(kind).noun) + "Rule";
}

std::string CSharpWriter::ruleClasses() {
    std::string text;
    for (const Kind kind :
         {Kind::Table, Kind::Fold, Kind::Stat, Kind::Pool, Kind::Effect, Kind::Stacking, Kind::EffectModifier,
          Kind::Unit, Kind::UnitModifier, Kind::Trigger, Kind::Ability, Kind::Action, Kind::Selector}) {
        text += fmt::format("\n    public sealed class {}\n    {{\n", classOf(kind));
        for (const Field& field : infoOf(kind).fields) {
            text += fmt::format("        // {}\n        public {};\n", field.help, csharpDeclaration(kind, field));
            if (field.kind == Kind::Selector)
                text += fmt::format("        public SelectorRule {}Selector;\n", pascalCase(field.name));
        }
        text += "    }\n";
    }
    return text;
}

const std::string& CSharpWriter::identifierOf(const Entry& entry) const {
    return m_identifiers[static_cast<std::size_t>(entry.kind)][entry.index];
}

std::string CSharpWriter::entry(const Entry& entry, int indent) {
    return object(entry.kind, spelled(entry), indent);
}

std::string CSharpWriter::field(const Entry& entry, std::string_view name, int indent) {
    const Value given = spelled(entry)[name];
    return given.isNull() ? std::string() : value(*findField(entry.kind, name), given, indent);
}

std::string CSharpWriter::function(const Entry& entry) {
    const std::string code = body(siteOf(entry, "formula"));
    return fmt::format("({}{}) => {}", m_arguments.empty() ? "" : "double ", fmt::join(m_arguments, ", double "), code);
}

/// With the code of a lambda in the place of each formula.
Value CSharpWriter::spelled(const Entry& entry) {
    const auto lambda = [&](const FormulaSite& site) {
        const std::string code = body(site);
        return m_arguments.empty() ? "c => " + code : fmt::format("({}) => {}", fmt::join(m_arguments, ", "), code);
    };
    return spelledOut(entry, m_scope.names(), {lambda, true});
}

std::string CSharpWriter::body(const FormulaSite& site) {
    m_arguments = argumentNames(site);
    return number(resolveFormula(site, m_scope.names()));
}

std::string CSharpWriter::object(Kind kind, const Value& spelled, int indent) const {
    std::vector<std::string> parts;
    for (const auto& [key, member] : spelled.members()) {
        const Field& field = *findField(kind, key);
        const bool isSelector = field.kind == Kind::Selector && member.isObject();
        parts.push_back(pascalCase(key) + (isSelector ? "Selector = " : " = ") + value(field, member, indent + 4));
    }
    return csharpBlock("new " + classOf(kind), parts, indent);
}

std::string CSharpWriter::value(const Field& field, const Value& spelled, int indent) const {
    if (field.type == FieldType::Formula || field.type == FieldType::FixedFormula)
        return field.allowsWord(spelled.text()) ? "c => double.PositiveInfinity" : spelled.text();
    if (spelled.isFlag()) return "true";
    if (spelled.isNumber()) return literal(spelled.number());
    if (spelled.isText()) return quoted(spelled.text());
    if (spelled.isObject() && field.type != FieldType::FormulaMap) return object(field.kind, spelled, indent);

    std::vector<std::string> parts;
    for (const auto& [key, code] : spelled.members()) parts.push_back("{ " + quoted(key) + ", " + code.text() + " }");
    for (const Value& item : spelled.items())
        parts.push_back(item.isList() ? "{ " + literal(item.at(0).number()) + ", " + literal(item.at(1).number()) + " }"
                                      : value(field, item, indent + 4));
    return csharpBlock(spelled.isObject()                ? "new Dictionary<string, Formula>"
                       : field.type == FieldType::Points ? "new[,]"
                                                         : "new[]",
                       parts, indent);
}

std::string CSharpWriter::literal(double number) const {
    const std::string text = exactNumber(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string CSharpWriter::quoted(std::string_view text) const {
    // C# ends a line at these too.
    static const std::map<std::string_view, int> lineBreaks{
        {"\xC2\x85", 0x85}, {"\xE2\x80\xA8", 0x2028}, {"\xE2\x80\xA9", 0x2029}};
    std::string out = "\"";
    for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
        character = firstCharacter(text);
        if (character < " " || lineBreaks.contains(character)) {
            out += fmt::format("\\u{:04x}", character.size() == 1 ? int{character[0]} : lineBreaks.at(character));
        } else {
            out.append(character == "\"" || character == "\\" ? "\\" : "").append(character);
        }
    }
    return out + '"';
}

std::string CSharpWriter::runtimeName(std::string_view name) const {
    return pascalCase(name);
}

std::string CSharpWriter::designName(const Expression& term) const {
    const auto identifier = [&](Kind kind) { return m_identifiers[static_cast<std::size_t>(kind)][term.index]; };
    switch (term.meaning) {
    case Meaning::Param: return "Params." + identifier(Kind::Param);
    case Meaning::Table: return "Rules.Tables[" + quoted(term.name) + "]";
    case Meaning::Function: return "Functions." + identifier(Kind::Function);
    default: return m_arguments[term.index];
    }
}

} // namespace buffsmith
