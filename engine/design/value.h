#pragma once

#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace buffsmith {

/// An immutable JSON value that keeps the order of its members. A design is one of these. Copies share their lists and
/// objects, so a snapshot is free and an edit copies only what lies along its path.
class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    Value() = default;
    Value(bool flag) : m_data(flag) {}
    Value(double number) : m_data(number) {}
    template <std::integral Whole>
    Value(Whole number) : m_data(static_cast<double>(number)) {}
    Value(std::string text) : m_data(std::move(text)) {}
    Value(std::string_view text) : m_data(std::string(text)) {}
    Value(const char* text) : m_data(std::string(text)) {}
    Value(List items);
    Value(Object members);

    bool isNull() const { return m_data.index() == 0; }
    bool isFlag() const { return std::holds_alternative<bool>(m_data); }
    bool isNumber() const { return std::holds_alternative<double>(m_data); }
    bool isText() const { return std::holds_alternative<std::string>(m_data); }
    bool isList() const { return std::holds_alternative<std::shared_ptr<const List>>(m_data); }
    bool isObject() const { return std::holds_alternative<std::shared_ptr<const Object>>(m_data); }

    // A value of another type reads as false, `otherwise` or empty, so that a design with problems can be walked.
    bool isTrue() const { return isFlag() && std::get<bool>(m_data); }
    double number(double otherwise = 0) const { return isNumber() ? std::get<double>(m_data) : otherwise; }
    const std::string& text() const;
    const List& items() const;
    const Object& members() const;

    /// Null if absent.
    const Value& operator[](std::string_view key) const;
    const Value& at(std::size_t index) const;
    bool has(std::string_view key) const { return !(*this)[key].isNull(); }

    /// Replaces the member in its place, or adds it last.
    Value with(std::string_view key, Value value) const;
    Value without(std::string_view key) const;

    /// Shared parts compare at once.
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, std::shared_ptr<const List>, std::shared_ptr<const Object>>
        m_data;
};

struct Value::Member {
    std::string key;
    Value value;

    bool operator==(const Member&) const = default;
};

} // namespace buffsmith
