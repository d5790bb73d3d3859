#pragma once

#include <functional>
#include <string>
#include <vector>

namespace buffsmith::test {

/// A design that must be refused, with an error that names the place and the limit.
struct PastLimit {
    std::string name;
    std::string place;
    std::string limit;
    std::function<std::string()> json;
    std::string command = "run";
};

/// One or more for each limit in the rules.
std::vector<PastLimit> designsPastLimits();

} // namespace buffsmith::test
