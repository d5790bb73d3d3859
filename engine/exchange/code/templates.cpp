#include "engine/exchange/code/templates.h"

#include <map>

namespace buffsmith {

std::string exportTemplate(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "export_templates.inc"
    };
    return std::string(files.at(name));
}

std::string parityTestWith(std::string_view name, std::string_view recording) {
    constexpr std::string_view mark = "@RECORDING@";
    std::string text = exportTemplate(name);
    return text.replace(text.find(mark), mark.size(), recording);
}

} // namespace buffsmith
