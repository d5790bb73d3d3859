#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/fight/inspector.h"

#include <cstdlib>
#include <random>

using namespace buffsmith;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

/// The cases are the seeds, and hold their design in a member.
Value designIn(const std::uint8_t* data, std::size_t size) {
    const Value file = parseJson({reinterpret_cast<const char*>(data), size});
    return file.has("design") ? file["design"] : file;
}

void fightBriefly(const CheckedDesign& design, std::string_view scenario) {
    Fight fight(compileRules(design, scenario, Reach::EveryEffect));
    for (const std::uint64_t number : {0, 1}) {
        fight.start(1, number);
        for (int instants = 0; instants < 40 && fight.actionsRun() < 2000 && fight.step();) ++instants;
    }
    for (int stat = 0; fight.arrivedCount() > 0 && stat < std::ssize(fight.rules().stats); ++stat)
        Inspector(fight).explain(0, stat);
}

/// Gives one field a value that a field of its type has somewhere in the design, or an odd one.
Value withOneFieldChanged(const Value& design, std::minstd_rand& random) {
    std::vector<std::pair<std::string, const Field*>> places;
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        for (const Field& field : infoOf(entry.kind).fields) places.emplace_back(entry.pathOf(field.name), &field);
    });
    const auto& [path, field] = places[random() % places.size()];
    Value::List values{Value(), true, 0, -1, 0.5, 2, 1e-7, 1e308, "time", "stacks", "remaining", "caster.allies()"};
    values.insert(values.end(), field->words.begin(), field->words.end());
    for (const auto& [otherPath, other] : places)
        if (other->type == field->type && other->kind == field->kind) values.push_back(valueAt(design, otherPath));
    for (const Value& named : design[infoOf(field->kind).list].items())
        values.insert(values.end(), {entryName(named), Value::List{entryName(named)}});
    return withValue(design, path, values[random() % values.size()]);
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    try {
        const std::string text = seed % 4 == 0 ? "" : toJsonLine(withOneFieldChanged(designIn(data, size), random));
        if (text.empty() || text.size() > room) return LLVMFuzzerMutate(data, size, room);
        return static_cast<std::size_t>(std::ranges::copy(text, data).out - data);
    } catch (const DesignError&) {
        return LLVMFuzzerMutate(data, size, room);
    }
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const Value value = designIn(data, size);
        if (parseJson(toJson(value)) != value) std::abort();
        const CheckedDesign design(value);
        for (const std::string_view scenario : design.names().names(Kind::Scenario)) fightBriefly(design, scenario);
        for (const std::string_view variant : design.names().names(Kind::Variant))
            fightBriefly(design.changed(variant), {});
    } catch (const DesignError&) {
        return 0;
    }
    return 0;
}
