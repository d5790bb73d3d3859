#pragma once

#include "engine/exchange/code/dialect.h"
#include "engine/exchange/export_scope.h"

namespace buffsmith {

/// Writes a design's entries as C# 6, to go with the .cs files of resources/export.
class CSharpWriter final : public Dialect {
public:
    explicit CSharpWriter(const ExportScope& scope);

    /// A class for each kind of entry, made from the field tables.
    static std::string ruleClasses();
    static std::string classOf(Kind kind);

    /// An entry's name as an identifier that no other of its kind has.
    const std::string& identifierOf(const Entry& entry) const;
    /// An object initialiser.
    std::string entry(const Entry& entry, int indent);
    /// The value of one field of such an initialiser.
    std::string field(const Entry& entry, std::string_view name, int indent);
    /// What follows a function's name: its parameters and body.
    std::string function(const Entry& entry);

    std::string literal(double number) const override;
    std::string quoted(std::string_view text) const override;

private:
    std::string runtimeName(std::string_view name) const override;
    std::string designName(const Expression& term) const override;
    Value spelled(const Entry& entry);
    std::string body(const FormulaSite& site);
    std::string object(Kind kind, const Value& spelled, int indent) const;
    std::string value(const Field& field, const Value& spelled, int indent) const;

    const ExportScope& m_scope;
    std::array<std::vector<std::string>, kindCount> m_identifiers;
    /// Of the formula being written.
    std::vector<std::string> m_arguments;
};

} // namespace buffsmith
