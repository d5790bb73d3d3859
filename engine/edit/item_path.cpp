#include "engine/edit/item_path.h"

#include "engine/common/text.h"
#include "engine/design/path.h"

#include <utility>

namespace buffsmith {

PathEnd splitLastStep(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string_view::npos ? PathEnd{{}, path} : PathEnd{path.substr(0, dot), path.substr(dot + 1)};
}

std::string_view firstSteps(std::string_view path, std::size_t count) {
    std::size_t end = 0;
    for (std::size_t i = 0; i < count && end != std::string_view::npos; ++i)
        end = path.find('.', end + (i > 0 ? 1 : 0));
    return path.substr(0, end);
}

std::string itemPath(const Value& design, std::string_view listPath, std::size_t index) {
    const Value& list = valueAt(design, listPath);
    const std::string& name = entryName(list.at(index));
    const bool isFound = isName(name) && std::cmp_equal(findItem(list, name), index);
    return std::string(listPath) + "." + (isFound ? name : std::to_string(index));
}

} // namespace buffsmith
