#include "engine/rules/stream_keys.h"

#include "engine/rules/luck.h"

namespace buffsmith {
namespace {

std::string lastingName(const Entry& entry) {
    if (!entry.parent || entry.kind == Kind::Scenario) return {};
    std::string name = lastingName(*entry.parent).append("/").append(entry.field->name).append(":");
    if (entry.kind == Kind::TimelineEntry) return name + entry["unit"].text();
    if (entry.kind != Kind::Action) return name + entry.name();
    const Field* verb = verbOf(entry.kind, *entry.value);
    name += verb->name;
    return verb->type == FieldType::Reference ? name + " " + entry[verb->name].text() : name;
}

} // namespace

int StreamKeys::streamAt(const Entry& entry, std::string_view field, std::uint32_t offset) {
    const auto [found, isNew] = m_streams.try_emplace({entry.pathOf(field), offset});
    if (isNew) {
        const std::string name = lastingName(entry).append("/").append(field);
        found->second = static_cast<int>(m_keys.size());
        m_keys.push_back(luck::mix(luck::keyOf(name) + m_namesakes[name]++));
    }
    return found->second;
}

} // namespace buffsmith
