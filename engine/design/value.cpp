#include "engine/design/value.h"

#include <algorithm>

namespace buffsmith {
namespace {

template <typename Type>
const Type& emptyOf() {
    static const Type empty;
    return empty;
}

/// All that are empty are one, so that a file full of `{}` takes little room.
template <typename Parts>
std::shared_ptr<const Parts> shared(Parts parts) {
    if (parts.empty()) return {std::shared_ptr<void>(), &emptyOf<Parts>()};
    return std::make_shared<const Parts>(std::move(parts));
}

} // namespace

Value::Value(List items) : m_data(shared(std::move(items))) {}

Value::Value(Object members) : m_data(shared(std::move(members))) {}

const std::string& Value::text() const {
    return isText() ? std::get<std::string>(m_data) : emptyOf<std::string>();
}

const Value::List& Value::items() const {
    return isList() ? *std::get<std::shared_ptr<const List>>(m_data) : emptyOf<List>();
}

const Value::Object& Value::members() const {
    return isObject() ? *std::get<std::shared_ptr<const Object>>(m_data) : emptyOf<Object>();
}

const Value& Value::operator[](std::string_view key) const {
    for (const Member& member : members())
        if (member.key == key) return member.value;
    return emptyOf<Value>();
}

const Value& Value::at(std::size_t index) const {
    return index < items().size() ? items()[index] : emptyOf<Value>();
}

Value Value::with(std::string_view key, Value value) const {
    Object changed = members();
    if (const auto found = std::ranges::find(changed, key, &Member::key); found != changed.end()) {
        found->value = std::move(value);
    } else {
        changed.push_back({std::string(key), std::move(value)});
    }
    return changed;
}

Value Value::without(std::string_view key) const {
    Object changed = members();
    std::erase_if(changed, [&](const Member& member) { return member.key == key; });
    return changed;
}

bool Value::operator==(const Value& other) const {
    if (m_data == other.m_data) return true;
    if (isList() && other.isList()) return items() == other.items();
    return isObject() && other.isObject() && members() == other.members();
}

} // namespace buffsmith
