#include "engine/edit/item_path.h"

#include "engine/common/text.h"

#include <utility>

namespace buffsmith {
namespace {

std::string stepByIndex(const Value&, std::size_t index) {
    return std::to_string(index);
}

std::string stepByName(const Value& list, std::size_t index) {
    const std::string& name = entryName(list.at(index));
    return isName(name) && std::cmp_equal(findItem(list, name), index) ? name : std::to_string(index);
}

std::string withItemSteps(const Value& design, std::string_view path,
                          std::string (*stepTo)(const Value& list, std::size_t index)) {
    std::string result;
    const Value* value = &design;
    for (const std::string_view step : splitPath(path)) {
        const int index = findItem(*value, step);
        result = pathInside(result, index < 0 ? std::string(step) : stepTo(*value, index));
        value = index < 0 ? &(*value)[step] : &value->at(index);
    }
    return result;
}

} // namespace

PathEnd splitLastStep(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string_view::npos ? PathEnd{{}, path} : PathEnd{path.substr(0, dot), path.substr(dot + 1)};
}

std::string outerPath(std::string_view path) {
    return std::string(splitLastStep(path).list);
}

std::string pathInside(std::string_view path, std::string_view step) {
    return std::string(path).append(path.empty() ? "" : ".").append(step);
}

std::string_view firstSteps(std::string_view path, std::size_t count) {
    std::size_t end = 0;
    for (std::size_t i = 0; i < count && end != std::string_view::npos; ++i)
        end = path.find('.', end + (i > 0 ? 1 : 0));
    return path.substr(0, end);
}

bool isWithin(std::string_view path, std::string_view outer) {
    return outer.empty() || (path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.'));
}

std::string itemPath(const Value& design, std::string_view listPath, std::size_t index) {
    return pathInside(listPath, stepByName(valueAt(design, listPath), index));
}

std::string pathByIndex(const Value& design, std::string_view path) {
    return withItemSteps(design, path, stepByIndex);
}

std::string pathByName(const Value& design, std::string_view path) {
    return withItemSteps(design, path, stepByName);
}

Place placeOfEntry(const Value& design, std::string_view path) {
    // Every kind of entry has a note.
    return {design, pathInside(path, "note")};
}

} // namespace buffsmith
