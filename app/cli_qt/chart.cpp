#include "app/cli/progress_bar.h"
#include "app/cli_qt/commands.h"
#include "app/cli_qt/drawing_options.h"
#include "engine/common/files.h"
#include "engine/common/text.h"
#include "ui/charts/chart_export.h"
#include "ui/document/qt_text.h"
#include "ui/report/chart_kinds.h"

#include <QApplication>
#include <QRegularExpression>

namespace buffsmith::cli {
namespace {

struct ChartOptions : DrawingOptions {
    std::string kind = "timeline";
    std::string size;
    std::string scale = "1";
    std::string theme = "light";
};

std::vector<std::string_view> kindNames() {
    std::vector<std::string_view> names;
    for (const ChartKind& kind : chartKinds()) names.emplace_back(kind.name);
    return names;
}

ChartSheet sheetOf(const ChartOptions& options) {
    ChartSheet sheet{.scale = parseNumber("--scale", options.scale)};
    if (sheet.scale < 0.1) throw DesignError("--scale", message("expected at least 0.1, not '%1'", options.scale));
    if (placeOfWord("--theme", options.theme, {"light", "dark"}) == 1) sheet.theme = &Theme::dark();
    if (options.size.empty()) return sheet;
    const QRegularExpressionMatch sides = QRegularExpression(R"(^(\d+)[xX×](\d+)$)").match(toQt(options.size));
    sheet.size = {sides.captured(1).toInt(), sides.captured(2).toInt()};
    if (sheet.size !=
        sheet.size.expandedTo(ChartSheet::leastSize).boundedTo({ChartSheet::longestSide, ChartSheet::longestSide}))
        throw DesignError("--size",
                          message("expected WIDTHxHEIGHT from 320x200 to 10000x10000, not '%1'", options.size));
    return sheet;
}

void addOptionsOfKinds(CLI::App& command) {
    for (const ChartKind& kind : chartKinds()) {
        for (const ChartOption& option : kind.options) {
            if (command.get_option_no_throw(option.name)) continue;
            CLI::Option* added = *option.valueName == '\0'
                                     ? command.add_flag(option.name)
                                     : command.add_option(option.name)->type_name(option.valueName);
            added->description(option.help)->take_all()->group("For --kind " + std::string(kind.name));
        }
    }
}

ChartRequest requestFor(const ChartKind& wanted, const CLI::App& command) {
    ChartRequest request;
    for (const ChartKind& kind : chartKinds()) {
        for (const ChartOption& option : kind.options) {
            if (command.count(option.name) == 0) continue;
            if (std::ranges::count(wanted.options, std::string_view(option.name), &ChartOption::name) == 0)
                throw DesignError(option.name, message("this does not go with --kind %1", wanted.name));
            request.options[option.name] = command.get_option(option.name)->results();
        }
    }
    return request;
}

} // namespace

void defineChartCommand(CLI::App& command, Console& console) {
    const auto options = std::make_shared<ChartOptions>();
    options->addDrawingOptionsTo(command);
    command.add_option("--kind", options->kind, joined(kindNames(), ", ") + " (default: timeline)")->type_name("KIND");
    command.add_option("--size", options->size, "In pixels (default: 960 wide, and as tall as the chart needs)")
        ->type_name("WIDTHxHEIGHT");
    command.add_option("--scale", options->scale, "Multiplies a PNG's pixels (default: 1)")->type_name("NUMBER");
    command.add_option("--theme", options->theme, "light or dark (default: light)")->type_name("THEME");
    addOptionsOfKinds(command);
    command.footer("The output's ending chooses the format: .png, .svg, .pdf or .csv.\n\nExamples:\n"
                   "  buffsmith-cli chart examples/duel.buff.json --kind timeline -o timeline.png --scale 2\n"
                   "  buffsmith-cli chart examples/duel.buff.json --kind hit --at 64 -o hit.svg\n"
                   "  buffsmith-cli chart examples/duel.buff.json --kind breakdown --unit boss --taken -o taken.csv");
    command.callback([options, &command, &console] {
        const ChartKind& kind = chartKinds()[placeOfWord("--kind", options->kind, kindNames())];
        ChartRequest request = requestFor(kind, command);
        const ChartSheet sheet = sheetOf(*options);
        const ChartFormat format = formatOfFile(toQt(options->output));
        const Question question = options->question(console);
        const std::unique_ptr<QApplication> application = startQt();
        request.results = options->fought(question, ProgressBar(console).control(*options));
        // A study's fights have a bar of their own.
        ProgressBar bar(console);
        request.control = bar.control(*options);
        writeFile(pathFromUtf8(options->output), chartBytes(*kind.make(request), format, sheet).toStdString());
        options->announceOutput(console);
    });
}

} // namespace buffsmith::cli
