#pragma once

#include "engine/study/changes.h"
#include "engine/study/compare.h"
#include "engine/study/solve.h"
#include "engine/study/sweep.h"
#include "engine/study/worth.h"

// The studies' numbers and remarks, worded once for the command line, the window and the report.
namespace buffsmith {

/// Writes the numbers of one measure: an uptime as a percentage, and a dash where no fight had a value.
struct MeasureText {
    Measure measure = Measure::Damage;
    int digits = 5;

    std::string number(std::optional<double> value) const;
    std::string mean(const Summary& summary) const;
    /// With its sign.
    std::string change(const Summary& summary) const;
    /// "± 0.4"; empty without spread.
    std::string interval(const Summary& summary) const;
    std::string meanWithInterval(const Summary& summary) const;
};

// For JSON and tables. They are null where there is no value.
Value numberCell(std::optional<double> number);
Value meanCell(const Summary& summary);
Value intervalCell(const Summary& summary);

/// The significant digits of a mean that its interval leaves any meaning, up to `most`.
int tellingDigits(const Summary& summary, int most);

/// "+4.1%"; empty if `whole` is 0 or has no value.
std::string relativeChange(const Summary& change, const Summary& whole);

// These are empty where there is nothing to say.
Message shareOfFights(const Summary& summary, std::uint64_t fights);
Message shareOfFights(const Difference& difference, std::uint64_t fights);
Message remarkOn(const Difference& difference);
Message remarkOn(const Worth& worth);

Message describe(const Change& change);
Message describe(const Breakpoint& breakpoint, Measure measure);
/// `metric` and `dial` are what to call them.
Message describe(const Solution& solution, std::string_view metric, std::string_view dial);

} // namespace buffsmith
