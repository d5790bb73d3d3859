#include "engine/exchange/targets.h"

#include "engine/exchange/code/lua_writer.h"
#include "engine/exchange/code/parity.h"
#include "engine/exchange/code/templates.h"

namespace buffsmith {

Export luaTarget(const ExportScope& scope, const ExportOptions& options) {
    Export made;
    std::string module = "-- Exported by Buffsmith, for Lua 5.1. Change the design and export again, not this file.\n";
    for (const char* runtime : {"formulas.lua", "units.lua", "hits.lua"}) module += "\n" + exportTemplate(runtime);
    module += "\n-- The design.\n" + LuaWriter(scope, made.losses).definitions(gameKinds) + "\nreturn Buffs\n";
    made.files = {{"buffs.lua", std::move(module)},
                  {"parity_test.lua", parityTestWith("parity_test.lua", parityRecording(scope, options))}};
    return made;
}

} // namespace buffsmith
