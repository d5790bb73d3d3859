#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct WorthOptions : StudyOptions {
    std::vector<std::string> parts;
};

Value worthJson(const Worth& worth) {
    Value::Object parts;
    for (const PartWorth& each : worth.parts) {
        parts.push_back({each.part.text(), Value::Object{{"share", meanCell(each.share)},
                                                         {"ci95", intervalCell(each.share)},
                                                         {"n", each.share.n},
                                                         {"loss", meanCell(each.loss)},
                                                         {"loss_ci95", intervalCell(each.loss)},
                                                         {"loss_n", each.loss.n}}});
    }
    return Value::Object{{"metric", worth.metric.text()},
                         {"fights", worth.fights},
                         {"exact", worth.isExact},
                         {"total", meanCell(worth.total)},
                         {"without_all", meanCell(worth.withoutAll)},
                         {"parts", std::move(parts)}};
}

void printWorth(const Worth& worth, std::ostream& out) {
    const MeasureText text{worth.metric.measure};
    TextTable table("lrlrll", {"part", "share", "95%", "loss", "95%", ""});
    for (const PartWorth& each : worth.parts)
        table.add({each.part.text(), text.change(each.share), text.interval(each.share), text.mean(each.loss),
                   text.interval(each.loss), shareOfFights(each.loss, worth.fights).text()});
    table.add({});
    table.add({"without all", text.mean(worth.withoutAll), text.interval(worth.withoutAll)});
    table.add({worth.metric.text(), text.mean(worth.total), text.interval(worth.total)});
    out << table;
    if (const std::string remark = remarkOn(worth).text(); !remark.empty()) out << '\n' << remark << '\n';
}

} // namespace

void addWorthCommand(CLI::App& app, Console& console) {
    CLI::App& command =
        *app.add_subcommand("worth", "Share a metric out among sources, effects, adjustments and triggers");
    const auto options = std::make_shared<WorthOptions>();
    options->addWithFightsTo(command);
    options->addMetricTo(command);
    // A source may have a comma, so the lists are cut up once the design is known.
    addNameList(command, "--of", options->parts,
                "sources.NAME, effects.NAME, adjustments.NAME or triggers.NAME (default: all that take part)")
        ->delimiter('\0');
    command.footer(
        "A share is what a part adds, on average over the orders in which the parts could be added (its Shapley\n"
        "value), so shares sum to what all of them add. A loss is what muting that part alone costs.\n\nExamples:\n"
        "  buffsmith-cli worth examples/duel.buff.json --metric tower.dps\n"
        "  buffsmith-cli worth examples/duel.buff.json --metric tower.dps --of effects.jelly,sources.bow");
    command.callback([options, &console] {
        const Rules rules = options->loadRules(console);
        const Worth worth = measureWorth(rules, options->metric, partsNamed(*rules, options->parts),
                                         options->sampling(), ProgressBar(console).control(*options));
        if (options->json) {
            console.out << toJson(worthJson(worth));
        } else {
            printWorth(worth, console.out << options->heading(*rules, worth.fights));
        }
    });
}

} // namespace buffsmith::cli
