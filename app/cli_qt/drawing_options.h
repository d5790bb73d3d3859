#pragma once

#include "app/cli/options.h"
#include "ui/document/results.h"

class QApplication;

namespace buffsmith::cli {

/// What `chart` and `report` have in common.
struct DrawingOptions : DesignOptions {
    std::string output;
    std::string unit;
    std::string baseline;
    bool isTaken = false;
    std::uint64_t fights = 1000;
    std::uint64_t fight = 0;

    void addDrawingOptionsTo(CLI::App& command);
    /// Throws DesignError.
    Question question(Console& console) const;
    /// Throws DesignError, also if the baseline that was named cannot be fought.
    Results fought(const Question& asked, const RunControl& control) const;
    void announceOutput(Console& console) const;
};

/// With the window's fonts, and without a display.
std::unique_ptr<QApplication> startQt();

} // namespace buffsmith::cli
