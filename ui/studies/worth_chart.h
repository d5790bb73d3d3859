#pragma once

#include "engine/study/parts.h"
#include "ui/studies/study.h"

// These run their study, and throw DesignError or Cancelled.
namespace buffsmith {

SharedChart worthChart(const Study& study, std::string_view metric, std::vector<Part> parts);
SharedChart weightsChart(const Study& study, std::string_view metric, std::string_view unit);

} // namespace buffsmith
