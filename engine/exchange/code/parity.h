#pragma once

#include "engine/exchange/export.h"
#include "engine/exchange/export_scope.h"

namespace buffsmith {

/// A sample of the engine's hits and stats, with their state and dice, as lines of words for the parity tests in
/// resources/export to replay. It holds no quote or bracket, so it can stand in a string of either language.
std::string parityRecording(const ExportScope& scope, const ExportOptions& options);

} // namespace buffsmith
