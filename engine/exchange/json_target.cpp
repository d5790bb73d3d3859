#include "engine/exchange/targets.h"

#include "engine/design/json.h"
#include "engine/design/resolve.h"
#include "engine/exchange/formula_tree.h"
#include "engine/exchange/schema.h"
#include "engine/exchange/spelled_out.h"

namespace buffsmith {

Export jsonTarget(const ExportScope& scope, const ExportOptions&) {
    const Spelling spelling{[&](const FormulaSite& site) {
        return Value::Object{{"text", asTyped(site.formula)},
                             {"tree", formulaTree(resolveFormula(site, scope.names()))}};
    }};
    const std::string schemaFile = "effects.schema.json";
    Value::Object members{{"$schema", schemaFile}, {"format", 1}};
    for (const char* field : {"name", "label", "note"})
        if (const Value& text = scope.design().value()[field]; text.isText()) members.push_back({field, text});
    for (const Kind kind : gameKinds) {
        Value::List entries;
        for (const Entry& entry : scope.entries(kind)) entries.push_back(spelledOut(entry, scope.names(), spelling));
        members.push_back({std::string(infoOf(kind).list), std::move(entries)});
    }
    return {{{"effects.json", toJson(members)}, {schemaFile, toJson(exportSchema())}}};
}

} // namespace buffsmith
