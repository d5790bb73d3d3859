#include "app/cli/options.h"
#include "app/cli/text_table.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/fight/inspector.h"

namespace buffsmith::cli {
namespace {

struct StatsOptions : DesignOptions {
    std::string at = "0";
    std::uint64_t fight = 0;
};

Value memberJson(Fight& fight, int member) {
    const RuleSet& rules = fight.rules();
    Value::Object stats;
    Value::Object pools;
    Value::Object stacks;
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat)
        stats.push_back({rules.stats[stat].name, fight.stat(member, stat)});
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool)
        pools.push_back({rules.pools[pool].name, fight.pool(member, pool)});
    for (const std::string_view effect : rules.design.names().names(Kind::Effect))
        stacks.push_back({std::string(effect), 0});
    for (const HeldEffect& held : fight.effects(member)) {
        Value& count = stacks[held.effect->index].value;
        count = count.number() + held.stacks;
    }
    return Value::Object{{"alive", fight.isAlive(member)},
                         {"stats", std::move(stats)},
                         {"pools", std::move(pools)},
                         {"stacks", std::move(stacks)}};
}

std::string effectInWords(const HeldEffect& held) {
    std::string text = held.stacks == 1 ? "effect" : "effect, " + readableNumber(held.stacks) + " stacks";
    if (held.remaining) text += ", " + readableNumber(*held.remaining) + " s left";
    return held.isActive ? text : text + ", not active";
}

void addStatRows(TextTable& table, const StatDetail& detail, const Value& stat) {
    const auto shown = [&](double number) {
        return stat["show"].text() == "percent" ? readableNumber(100 * number) + "%" : readableNumber(number);
    };
    std::string how = stat["fold"].text();
    if (stat.has("formula")) how += (how.empty() ? "= " : ", then = ") + asTyped(stat["formula"]);
    table.add({entryName(stat), "", "", shown(detail.value), how});
    if (detail.modifiers.empty()) return;
    table.add({"", "(base)", "", shown(*detail.base)});
    for (const ModifierDetail& modifier : detail.modifiers) {
        std::string remark = modifier.effect ? effectInWords(*modifier.effect) : "";
        if (modifier.isOverruled) remark += remark.empty() ? "overruled" : ", overruled";
        table.add({"", modifier.source, modifier.key, modifier.counts() ? shown(modifier.value) : "", remark});
    }
    for (const Subtotal& subtotal : detail.bySource)
        table.add({"", subtotal.name, "", shown(subtotal.value), "subtotal"});
    for (const Subtotal& subtotal : detail.byKey) table.add({"", "", subtotal.name, shown(subtotal.value), "subtotal"});
}

TextTable memberTable(Fight& fight, int member) {
    const RuleSet& rules = fight.rules();
    const std::string title = rules.members[member].name + (fight.isAlive(member) ? "" : " (gone)");
    TextTable table("lllrl", {title, "source", "key", "value"});
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat)
        addStatRows(table, Inspector(fight).explain(member, stat), rules.design.names().entry(Kind::Stat, stat));
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool) {
        const std::optional<double> most = fight.poolMax(member, pool);
        table.add({rules.pools[pool].name, "", "", readableNumber(fight.pool(member, pool)),
                   most ? "pool of " + readableNumber(*most) : "pool"});
    }
    for (const HeldEffect& held : fight.effects(member))
        table.add({held.effect->name, rules.members[held.caster].name, "", "", effectInWords(held)});
    return table;
}

void printStats(Fight& fight, const StatsOptions& options, std::ostream& out) {
    const RuleSet& rules = fight.rules();
    if (options.json) {
        // Unit by unit, since each lists every effect of the design.
        out << "{\n  \"time\": " << exactNumber(fight.time()) << ",\n  \"units\": {";
        for (int member = 0; member < fight.arrivedCount(); ++member)
            out << (member == 0 ? "\n    " : ",\n    ") << quotedJson(rules.members[member].name) << ": "
                << toJsonLine(memberJson(fight, member));
        out << "\n  }\n}\n";
        return;
    }
    out << options.caption(rules) << " · fight " << options.fight << " at " << readableNumber(fight.time(), 9)
        << (fight.isOver() ? " s, its end\n" : " s\n");
    for (int member = 0; member < fight.arrivedCount(); ++member) out << '\n' << memberTable(fight, member);
}

} // namespace

void addStatsCommand(CLI::App& app, Console& console) {
    CLI::App& command =
        *app.add_subcommand("stats", "Show every unit's stats, modifiers, pools and effects at one time");
    const auto options = std::make_shared<StatsOptions>();
    options->addTo(command);
    command.add_option("--at", options->at, "Seconds into the fight (default: 0)")->type_name("T");
    addWholeNumber(command, "--fight", options->fight, 0, UINT64_MAX, "Which fight of the batch (default: 0)");
    command.footer("A subtotal is the stat's fold from its base over one source's modifiers, or one key's.\n\n"
                   "Example:\n  buffsmith-cli stats examples/duel.buff.json --at 64");
    command.callback([options, &console] {
        const double at = parseNumber("--at", options->at);
        if (at < 0) throw DesignError("--at", message("a time cannot be negative, but this is %1 s", options->at));
        Fight fight(options->loadRules(console));
        fight.start(options->seed, options->fight);
        fight.advanceTo(at);
        // A stat that fails must do so before half of the output is written.
        for (int member = 0; member < fight.arrivedCount(); ++member)
            for (int stat = 0; stat < std::ssize(fight.rules().stats); ++stat) fight.stat(member, stat);
        printStats(fight, *options, console.out);
    });
}

} // namespace buffsmith::cli
