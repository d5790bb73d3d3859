#pragma once

#include <string>
#include <string_view>

namespace buffsmith {

/// A file of resources/export.
std::string exportTemplate(std::string_view name);

/// A parity test from there, with the recording in its place.
std::string parityTestWith(std::string_view name, std::string_view recording);

} // namespace buffsmith
