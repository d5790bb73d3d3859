#include "engine/exchange/code/lua_writer.h"

#include "engine/design/resolve.h"
#include "engine/exchange/spelled_out.h"

#include <fmt/format.h>

#include <algorithm>

namespace buffsmith {
namespace {

/// No field or name is empty, so an object with this one key is code and not data.
constexpr std::string_view luaCodeKey;

bool isBareLuaKey(std::string_view name) {
    static constexpr auto keywords = std::to_array<std::string_view>(
        {"and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
         "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"});
    return isAsciiName(name) && std::ranges::find(keywords, name) == keywords.end();
}

/// At least as many as the registers and the parser's levels that Lua needs for the term.
std::size_t luaRoomFor(const Expression& term) {
    std::size_t most = 0;
    for (std::size_t i = 0; i < term.operands.size(); ++i)
        most = std::max(most, (term.form == Expression::Form::Call ? i : 1) + 2 + luaRoomFor(term.operands[i]));
    return most;
}

} // namespace

LuaWriter::LuaWriter(const ExportScope& scope, Problems& losses)
    : Dialect({"and", "or", "not ", "~=", "and", "or", ":"}), m_scope(scope), m_losses(losses) {}

std::string LuaWriter::definitions(std::span<const Kind> kinds) {
    const Spelling spelling{[&](const FormulaSite& site) { return formula(site); }, true};
    std::vector<std::string> statements;
    for (const Kind kind : kinds) {
        for (const Entry& entry : m_scope.entries(kind)) {
            if (kind == Kind::Param) {
                statements.push_back(indexed("params", entry.name()) + " = " + data(entry["value"]));
                continue;
            }
            const Value spelled = kind == Kind::Stage ? Value::Object{{"name", entry.name()}}
                                                      : spelledOut(entry, m_scope.names(), spelling);
            statements.push_back(fmt::format("define(Buffs.{}, {})", infoOf(kind).list, data(spelled, 4)));
        }
    }
    return inParts(statements);
}

std::string LuaWriter::inParts(const std::vector<std::string>& statements) {
    constexpr std::size_t partBytes = 100'000;
    std::string text;
    for (std::size_t i = 0; i < statements.size();) {
        const std::size_t end = text.size() + partBytes;
        text += "\npart(function()\n";
        do text.append("    ").append(statements[i++]).append("\n");
        while (i < statements.size() && text.size() + statements[i].size() < end);
        text += "end)\n";
    }
    return text;
}

Value LuaWriter::formula(const FormulaSite& site) {
    constexpr std::size_t mostRoom = 150;
    const Expression tree = resolveFormula(site, m_scope.names());
    const bool takesArguments = site.entry.kind == Kind::Function || site.entry.kind == Kind::Fold;
    if (!takesArguments && tree.form == Expression::Form::Number) return tree.number;

    m_arguments = argumentNames(site);
    if (m_arguments.size() + luaRoomFor(tree) > mostRoom) {
        m_losses.push_back({site.path(), message("this formula is nested too deeply for Lua, so reading it will fail; "
                                                 "move parts of it into functions")});
        return Value::Object{{std::string(luaCodeKey), "function() error(\"this formula was not exported\") end"}};
    }
    if (!takesArguments) m_arguments = {"c"};
    return Value::Object{{std::string(luaCodeKey),
                          fmt::format("function({}) return {} end", fmt::join(m_arguments, ", "), number(tree))}};
}

std::string LuaWriter::data(const Value& value, int indent) const {
    if (value.isFlag()) return value.isTrue() ? "true" : "false";
    if (value.isNumber()) return literal(value.number());
    if (value.isText()) return quoted(value.text());
    if (value.has(luaCodeKey)) return value[luaCodeKey].text();

    std::vector<std::string> parts;
    for (const Value& item : value.items()) parts.push_back(data(item, indent + 4));
    for (const auto& [key, member] : value.members())
        parts.push_back((isBareLuaKey(key) ? key : "[" + quoted(key) + "]") + " = " + data(member, indent + 4));
    constexpr std::size_t longestLine = 100;
    std::string line = fmt::format("{{{}}}", fmt::join(parts, ", "));
    if (line.size() + indent <= longestLine && line.find('\n') == std::string::npos) return line;
    const std::string margin = "\n" + std::string(indent, ' ');
    return fmt::format("{{{}    {},{}}}", margin, fmt::join(parts, "," + margin + "    "), margin);
}

std::string LuaWriter::literal(double number) const {
    return exactNumber(number);
}

std::string LuaWriter::quoted(std::string_view text) const {
    std::string out = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') out += '\\';
        out += static_cast<unsigned char>(byte) < ' ' ? fmt::format("\\{:03}", int{byte}) : std::string(1, byte);
    }
    return out + '"';
}

std::string LuaWriter::designName(const Expression& term) const {
    switch (term.meaning) {
    case Meaning::Param: return indexed("params", term.name);
    case Meaning::Table: return indexed("tables", term.name);
    case Meaning::Function: return indexed("functions", term.name) + ".formula";
    default: return m_arguments[term.index];
    }
}

std::string LuaWriter::indexed(std::string_view table, std::string_view name) const {
    return isBareLuaKey(name) ? fmt::format("{}.{}", table, name) : fmt::format("{}[{}]", table, quoted(name));
}

} // namespace buffsmith
