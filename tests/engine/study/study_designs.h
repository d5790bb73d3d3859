#pragma once

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"

namespace buffsmith::test {

/// The design with each path of the JSON object set.
inline Value edited(Value design, std::string_view set) {
    const Value changes = parseJson(set);
    for (const auto& [path, value] : changes.members()) design = withValue(design, expandPath(design, path), value);
    return design;
}

/// For 10 s the hero hits once a second for `power` (100), against `armor` (0) and `life` (a million). Its crits
/// double, and come with the chance `luck` (0).
inline Value sparring(std::string_view set = "{}") {
    return edited(designWith(R"json(
        "params": [{"name": "power", "value": 100}, {"name": "armor", "value": 0}, {"name": "life", "value": 1e6},
                   {"name": "luck", "value": 0}],
        "stats": [{"name": "attack", "fold": "multiply"}],
        "pools": [{"name": "health", "max": "life"}],
        "adjustments": [{"name": "crit", "side": "source", "chance": "luck", "multiply": 2},
                        {"name": "armour", "side": "target", "multiply": "100 / (100 + armor)"}],
        "units": [{"name": "hero", "stats": {"attack": "power"}, "adjustments": ["crit"],
                   "abilities": [{"name": "swing", "cooldown": 1, "do": [{"damage": "attack"}]}]},
                  {"name": "dummy", "adjustments": ["armour"]}])json"),
                  set);
}

} // namespace buffsmith::test
