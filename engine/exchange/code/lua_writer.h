#pragma once

#include "engine/exchange/code/dialect.h"
#include "engine/exchange/export_scope.h"

namespace buffsmith {

/// Writes a design's entries as Lua 5.1, to follow resources/export/formulas.lua.
class LuaWriter final : public Dialect {
public:
    /// A formula that Lua cannot load is added to `losses`.
    LuaWriter(const ExportScope& scope, Problems& losses);

    /// Statements that fill the lists of `Buffs`.
    std::string definitions(std::span<const Kind> kinds);
    /// Stands in data for the formula's number or function.
    Value formula(const FormulaSite& site);
    /// A table constructor or a literal.
    std::string data(const Value& value, int indent = 0) const;
    /// Groups statements into functions that stay within Lua's limits.
    static std::string inParts(const std::vector<std::string>& statements);

    std::string literal(double number) const override;
    std::string quoted(std::string_view text) const override;

private:
    std::string runtimeName(std::string_view name) const override { return std::string(name); }
    std::string designName(const Expression& term) const override;
    std::string indexed(std::string_view table, std::string_view name) const;

    const ExportScope& m_scope;
    Problems& m_losses;
    /// Of the formula being written.
    std::vector<std::string> m_arguments;
};

} // namespace buffsmith
