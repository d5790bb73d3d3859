#include "engine/exchange/schema.h"
#include "app/cli/commands.h"
#include "engine/design/json.h"

namespace buffsmith::cli {

void addSchemaCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("schema", "Print the JSON Schema of a design file, for text editors");
    command.footer("Example:\n  buffsmith-cli schema > buff.schema.json");
    command.callback([&console] { console.out << toJson(designSchema()); });
}

} // namespace buffsmith::cli
