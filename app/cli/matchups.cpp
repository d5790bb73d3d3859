#include "engine/study/matchups.h"

#include "app/cli/study_options.h"

namespace buffsmith::cli {
namespace {

struct MatchupsOptions : StudyOptions {
    MatchupSides sides;
};

Value matchupsJson(const Matchups& matchups) {
    Value::List cells;
    for (const Matchup& cell : matchups.cells) {
        Value::Object members{{"attacker", cell.attacker}, {"defender", cell.defender}};
        const auto add = [&](const std::string& name, const Summary& summary) {
            members.insert(members.end(), {{name, meanCell(summary)}, {name + "_ci95", intervalCell(summary)}});
        };
        add("ttk", cell.ttk);
        add("hits", cell.hits);
        add("kill_chance", cell.killChance);
        add("dps", cell.dps);
        cells.emplace_back(std::move(members));
    }
    return Value::Object{{"fights", matchups.fights}, {"cells", std::move(cells)}};
}

void printMatchups(const Matchups& matchups, std::ostream& out) {
    const MeasureText plain;
    const MeasureText share{Measure::Uptime};
    TextTable table("llrlrlrlrl",
                    {"attacker", "defender", "time to kill", "", "hits", "", "chance to kill", "", "dps"});
    for (const Matchup& cell : matchups.cells)
        table.add({cell.attacker, cell.defender, plain.mean(cell.ttk), plain.interval(cell.ttk), plain.mean(cell.hits),
                   plain.interval(cell.hits), share.mean(cell.killChance), share.interval(cell.killChance),
                   plain.mean(cell.dps), plain.interval(cell.dps)});
    table.isEmpty() ? out << "No entry of the scenario deals damage to another team.\n" : out << table;
}

} // namespace

void addMatchupsCommand(CLI::App& app, Console& console) {
    CLI::App& command =
        *app.add_subcommand("matchups", "Time, hits and chance to kill, for each attacker against each defender");
    const auto options = std::make_shared<MatchupsOptions>();
    options->addWithFightsTo(command);
    addNameList(command, "--attackers", options->sides.attackers,
                "Entries, teams or units (default: each entry that deals damage)");
    addNameList(command, "--defenders", options->sides.defenders,
                "Entries, teams or units (default: each entry of another team)");
    command.footer(
        "One of each attacker meets one of each defender alone, from 0 s, and the defender fights back. Time and\n"
        "hits are over the fights with a kill.\n\nExample:\n"
        "  buffsmith-cli matchups examples/tower_defence.buff.json");
    command.callback([options, &console] {
        const Rules rules = options->loadRules(console);
        const Matchups matchups =
            measureMatchups(rules, options->sides, options->sampling(), ProgressBar(console).control(*options));
        if (options->json) {
            console.out << toJson(matchupsJson(matchups));
        } else {
            printMatchups(matchups, console.out << options->heading(*rules, matchups.fights));
        }
    });
}

} // namespace buffsmith::cli
