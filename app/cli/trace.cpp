#include "engine/fight/trace.h"

#include "app/cli/options.h"
#include "app/cli/text_table.h"
#include "engine/common/text.h"
#include "engine/design/json.h"

#include <fmt/format.h>

namespace buffsmith::cli {
namespace {

struct TraceOptions : DesignOptions {
    std::uint64_t fight = 0;
};

/// Writes hit by hit, since a trace may hold millions.
class TraceJsonWriter {
public:
    TraceJsonWriter(const Trace& trace, std::ostream& out) : m_trace(trace), m_rules(*trace.rules), m_out(out) {}

    void write() {
        m_out << "{\n  \"duration\": " << exactNumber(m_trace.duration) << ",\n  \"hits\": [";
        for (const TracedHit& hit : m_trace.hits) {
            m_line = &hit == m_trace.hits.data() ? "\n    " : ",\n    ";
            addHit(hit);
            m_out << m_line;
        }
        m_out << "\n  ]\n}\n";
    }

private:
    const std::string& quoted(std::string_view text) {
        const auto [found, isNew] = m_quoted.try_emplace(text);
        if (isNew) found->second = quotedJson(text);
        return found->second;
    }

    template <typename... Parts>
    void add(const Parts&... parts) {
        (m_line.append(parts), ...);
    }

    void startItem() {
        if (m_line.back() != '[' && m_line.back() != '{') add(", ");
    }

    void addHit(const TracedHit& hit) {
        add(R"({"time": )", exactNumber(hit.time), R"(, "kind": )", hit.isHeal() ? R"("heal")" : R"("damage")");
        add(R"(, "source": )", quoted(m_rules.members[hit.source].name));
        add(R"(, "target": )", quoted(m_rules.members[hit.target].name));
        add(R"(, "origin": )", quoted(m_rules.parts[hit.origin()]));
        add(R"(, "base": )", exactNumber(hit.base), R"(, "amount": )", exactNumber(hit.amount));
        add(R"(, "cancelled": )", hit.isCancelled ? "true" : "false", R"(, "tags": [)");
        for (const std::string_view tag : m_trace.tagsOf(hit)) {
            startItem();
            add(quoted(tag));
        }
        add(R"(], "values": {)");
        for (const ScratchValue& value : m_trace.valuesOf(hit)) {
            startItem();
            add(quoted(m_rules.hitCells[value.cell]), ": ", exactNumber(value.value));
        }
        add(R"(}, "steps": [)");
        addSteps(hit, false);
        add(R"(], "skipped": [)");
        addSteps(hit, true);
        add("]}");
    }

    void addSteps(const TracedHit& hit, bool wereSkipped) {
        for (const TracedStep& step : m_trace.stepsOf(hit)) {
            if (step.wasSkipped() != wereSkipped) continue;
            startItem();
            add(R"({"adjustment": )", quoted(m_rules.parts[step.part]), R"(, "side": )",
                step.rule && !step.rule->isOnTarget ? R"("source")" : R"("target")");
            wereSkipped ? add(R"(, "gate": )", quoted(nameOf(step.gate)), "}")
                        : add(R"(, "delta": )", exactNumber(step.delta), "}");
        }
    }

    const Trace& m_trace;
    const RuleSet& m_rules;
    std::ostream& m_out;
    std::string m_line;
    std::unordered_map<std::string_view, std::string> m_quoted;
};

std::string stepsInWords(const Trace& trace, const TracedHit& hit) {
    std::string text;
    for (const TracedStep& step : trace.stepsOf(hit)) {
        if (step.wasSkipped()) continue;
        text += (text.empty() ? "" : ", ") + trace.rules->parts[step.part];
        if (step.delta != 0) text += (step.delta > 0 ? " +" : " ") + readableNumber(step.delta);
    }
    return text;
}

void printTraceTable(const Trace& trace, const TraceOptions& options, std::ostream& out) {
    const RuleSet& rules = *trace.rules;
    TextTable table("rlllrrll", {"time", "source", "target", "origin", "base", "amount", "", "steps"});
    for (const TracedHit& hit : trace.hits) {
        const char* const remark = hit.isCancelled ? "cancelled" : hit.isHeal() ? "heal" : "";
        table.add({fmt::format("{:.3f}", hit.time), rules.members[hit.source].name, rules.members[hit.target].name,
                   rules.parts[hit.origin()], readableNumber(hit.base), readableNumber(hit.amount), remark,
                   stepsInWords(trace, hit)});
    }
    out << options.caption(rules) << " · fight " << options.fight << " · " << readableNumber(trace.duration)
        << " s\n\n";
    table.isEmpty() ? out << "No hits.\n" : out << table;
}

} // namespace

void addTraceCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("trace", "List every hit of one fight, with each adjustment's step");
    const auto options = std::make_shared<TraceOptions>();
    options->addTo(command);
    addWholeNumber(command, "--fight", options->fight, 0, UINT64_MAX, "Which fight of the batch (default: 0)");
    command.footer(
        "With --json it also gives tags, scratch values, and the gate that stopped each skipped adjustment.\n\n"
        "Example:\n  buffsmith-cli trace examples/duel.buff.json --fight 3");
    command.callback([options, &console] {
        const Trace trace = traceFight(options->loadRules(console), options->seed, options->fight);
        options->json ? TraceJsonWriter(trace, console.out).write() : printTraceTable(trace, *options, console.out);
    });
}

} // namespace buffsmith::cli
