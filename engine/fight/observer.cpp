#include "engine/fight/observer.h"

namespace buffsmith {

std::string_view nameOf(Gate gate) {
    static constexpr auto names =
        std::to_array<std::string_view>({"", "running", "cooldown", "when", "every", "chance"});
    return names[static_cast<std::size_t>(gate)];
}

} // namespace buffsmith
