#include "app/cli_qt/drawing_options.h"

#include "engine/common/files.h"
#include "engine/design/json.h"
#include "ui/report/chart_kinds.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QLoggingCategory>

namespace buffsmith::cli {

void DrawingOptions::addDrawingOptionsTo(CLI::App& command) {
    addTo(command);
    command.add_option("-o,--output", output, "The file to write")->required()->type_name("FILE");
    command.add_option("--unit", unit, "The scenario entry or team to follow (default: the first that attacks)")
        ->type_name("NAME");
    command.add_flag("--taken", isTaken, "Follow the damage that it takes, not the damage that it deals");
    command.add_option("--baseline", baseline, "A design to compare with (default: this one without its changes)")
        ->type_name("FILE");
    addWholeNumber(command, "--fights", fights, 1, mostFights, "How many fights (default: 1000)");
    addWholeNumber(command, "--fight", fight, 0, UINT64_MAX, "The fight for hits, lanes and tracks (default: 0)");
}

Question DrawingOptions::question(Console& console) const {
    for (const std::string& input : {file, baseline}) refuseToWriteOver(input, pathFromUtf8(output));
    const CheckedDesign design = loadUnchanged(console);
    Question asked{.design = design.value(),
                   .scenario = scenario,
                   .variant = variant,
                   .overrides = overridesOf(design),
                   .seed = seed,
                   .subject = unit,
                   .direction = isTaken ? Direction::Taken : Direction::Dealt,
                   .fight = fight};
    const CheckedDesign changed = design.changed(variant, asked.overrides);
    const Value& chosen = changed.value()["scenarios"].at(changed.findScenario(scenario));
    if (!unit.empty()) placeOfWord("--unit", unit, subjectsOf(chosen));
    if (!baseline.empty()) {
        const CheckedDesign other(readDesignFile(pathFromUtf8(baseline)));
        other.findScenario(entryName(chosen));
        asked.baseline = other.value();
    } else if (!sets.empty()) {
        asked.baseline = design.value();
    }
    return asked;
}

Results DrawingOptions::fought(const Question& asked, const RunControl& control) const {
    Results results = resultsOf(asked, fights, control);
    if (!baseline.empty() && !results.baseline)
        throw DesignError("--baseline",
                          message("it has no '%1' in this scenario, or one of its rules fails", results.subjectName()));
    return results;
}

void DrawingOptions::announceOutput(Console& console) const {
    if (json) console.out << toJson(Value::Object{{"file", output}});
}

std::unique_ptr<QApplication> startQt() {
#ifndef _WIN32
    // Windows always has its own platform, and only that one finds its fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Qt would warn of what a desktop session has and a server lacks.
    QLoggingCategory::setFilterRules("*.warning=false");
    static std::string name = "buffsmith-cli";
    static char* arguments = name.data();
    static int count = 1;
    auto application = std::make_unique<QApplication>(count, &arguments);
    applyTheme(Theme::light());
    return application;
}

} // namespace buffsmith::cli
