#include "engine/exchange/schema.h"

#include "engine/design/json.h"
#include "engine/exchange/export_scope.h"
#include "engine/exchange/formula_tree.h"

#include <algorithm>

namespace buffsmith {
namespace {

using Object = Value::Object;

Value schemaRef(std::string_view name) {
    return Object{{"$ref", "#/definitions/" + std::string(name)}};
}

Value schemaOfType(std::string_view type) {
    return Object{{"type", type}};
}

Value schemaOfList(const Value& item) {
    return Object{{"type", "array"}, {"items", item}};
}

Value schemaOfWords(std::span<const std::string_view> words) {
    return Object{{"enum", Value::List(words.begin(), words.end())}};
}

Value schemaOfEither(const Value& one, const Value& other) {
    return Object{{"anyOf", Value::List{one, other}}};
}

class SchemaWriter {
public:
    explicit SchemaWriter(bool isOfExport) : m_isOfExport(isOfExport) {}

    Value write(std::string_view title, const Value& formula, const Object& moreDefinitions) {
        const Value root = ofKind(Kind::Design);
        Object schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
        schema.insert(schema.end(), root.members().begin(), root.members().end());
        // No ASCII but letters, digits and _, and no digit first; schemas cannot say "a letter of any script".
        const Value name = schemaOfType("string").with("pattern", R"(^[^\x00-@\[-^`{-\x7f][^\x00-/:-@\[-^`{-\x7f]*$)");
        m_definitions.push_back({"name", name});
        m_definitions.push_back({"formula", formula});
        m_definitions.insert(m_definitions.end(), moreDefinitions.begin(), moreDefinitions.end());
        schema.push_back({"definitions", m_definitions});
        return schema;
    }

private:
    Value refTo(Kind kind) {
        std::string name = kind == Kind::UnitModifier ? "unit modifier" : infoOf(kind).noun;
        std::ranges::replace(name, ' ', '_');
        if (std::ranges::find(m_definitions, name, &Value::Member::key) == m_definitions.end()) {
            const Value definition = ofKind(kind);
            m_definitions.push_back({name, definition});
        }
        return schemaRef(name);
    }

    Value ofKind(Kind kind) {
        Object properties;
        Value::List required;
        for (const Field& field : infoOf(kind).fields) {
            if (m_isOfExport && kind == Kind::Design && field.kind != Kind::None &&
                std::ranges::find(gameKinds, field.kind) == gameKinds.end())
                continue;
            Value property = ofField(field);
            // Draft 7 ignores whatever stands beside a reference.
            if (property.has("$ref")) property = Object{{"allOf", Value::List{property}}};
            property = property.with("title", field.label).with("description", field.help);
            if (!m_isOfExport && !field.byDefault.isNull()) property = property.with("default", field.byDefault);
            properties.push_back({std::string(field.name), property});
            const bool isAlwaysThere = field.is(Field::Required) || (m_isOfExport && !field.byDefault.isNull());
            if (isAlwaysThere && field.verbs.empty()) required.emplace_back(field.name);
        }
        const Value schema = Object{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
        return required.empty() ? schema : schema.with("required", required);
    }

    Value ofField(const Field& field) {
        Value text = schemaOfType("string").with("minLength", 1);
        switch (field.type) {
        case FieldType::Name:
        case FieldType::Reference: return schemaRef("name");
        case FieldType::Names: return schemaOfList(schemaRef("name")).with("uniqueItems", true);
        case FieldType::References: return schemaOfList(schemaRef("name"));
        case FieldType::Prose: return schemaOfType("string");
        case FieldType::Tags: return schemaOfList(text);
        case FieldType::Number: return field.name == "format" ? Object{{"const", 1}} : schemaOfType("number");
        case FieldType::Flag: return schemaOfType("boolean");
        case FieldType::Formula:
        case FieldType::FixedFormula:
            if (field.words.empty()) return schemaRef("formula");
            return schemaOfEither(schemaOfWords(field.words), schemaRef("formula"));
        case FieldType::FormulaMap: return schemaOfType("object").with("additionalProperties", schemaRef("formula"));
        case FieldType::Choice: return schemaOfWords(field.words);
        case FieldType::Receiver: return ofReceiver(field);
        case FieldType::Entry: return refTo(field.kind);
        case FieldType::Entries: return schemaOfList(refTo(field.kind));
        case FieldType::Points:
            return schemaOfList(schemaOfList(schemaOfType("number")).with("minItems", 2).with("maxItems", 2))
                .with("minItems", 1);
        case FieldType::Overrides: return schemaOfType("object");
        default: return text;
        }
    }

    Value ofReceiver(const Field& field) {
        Value word = schemaOfWords(field.words);
        const bool mayNameScenarioEntry = !m_isOfExport && (field.name == "to" || field.name == "by");
        if (mayNameScenarioEntry) word = schemaOfEither(word, schemaRef("name"));
        return field.kind == Kind::Selector ? schemaOfEither(word, refTo(field.kind)) : word;
    }

    bool m_isOfExport;
    Object m_definitions;
};

} // namespace

Value designSchema() {
    return SchemaWriter(false).write("Buffsmith design", parseJson(R"({"type": ["number", "boolean", "string"]})"), {});
}

Value exportSchema() {
    const Value formula = parseJson(R"({
        "type": "object", "required": ["text", "tree"], "additionalProperties": false,
        "properties": {"text": {"type": "string"}, "tree": {"$ref": "#/definitions/node"}}})");
    const Value node = parseJson(R"({
        "type": "object", "required": ["type"], "additionalProperties": false,
        "properties": {
            "value": {"type": ["number", "string"], "description": "Of a number or a text."},
            "name": {"type": "string", "description": "What is read or called."},
            "index": {"type": "integer", "description": "An argument's place; in a fold: acc, x, base, rank."},
            "unit": {"enum": ["self", "source", "target", "caster", "candidate"]},
            "operators": {"type": "array", "description": "Stand between a chain's operands; apply from the left.",
                "items": {"enum": ["or", "and", "<", "<=", ">", ">=", "==", "!=", "+", "-", "*", "/", "^"]}},
            "operands": {"type": "array", "items": {"$ref": "#/definitions/node"}}}})");
    const Value properties = node["properties"].with("type", schemaOfWords(formulaNodeTypes()));
    return SchemaWriter(true).write("Buffsmith export", formula, {{"node", node.with("properties", properties)}});
}

} // namespace buffsmith
