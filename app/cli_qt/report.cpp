#include "ui/report/review.h"

#include "app/cli/progress_bar.h"
#include "app/cli_qt/commands.h"
#include "app/cli_qt/drawing_options.h"
#include "engine/common/files.h"
#include "engine/common/text.h"

#include <QApplication>

namespace buffsmith::cli {

void defineReportCommand(CLI::App& command, Console& console) {
    const auto options = std::make_shared<DrawingOptions>();
    options->addDrawingOptionsTo(command);
    command.footer("Examples:\n"
                   "  buffsmith-cli report examples/duel.buff.json -o review.html\n"
                   "  buffsmith-cli report examples/duel.buff.json --set boss_armor=150 -o review.html");
    command.callback([options, &console] {
        const std::string ending = pathToUtf8(pathFromUtf8(options->output).extension());
        if (!ending.empty() && !isWord(ending, ".html") && !isWord(ending, ".htm"))
            throw DesignError("--output", message("a report is a web page, so its name must end in .html"));
        const Question question = options->question(console);
        const std::unique_ptr<QApplication> application = startQt();
        ProgressBar bar(console);
        const RunControl control = bar.control(*options);
        const Results results = options->fought(question, control.portion(0, 0.2));
        writeFile(pathFromUtf8(options->output), reviewOf(results, {}, control.portion(0.2, 1)).html().toStdString());
        options->announceOutput(console);
    });
}

} // namespace buffsmith::cli
