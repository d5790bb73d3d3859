#include "engine/design/json.h"

#include "engine/common/files.h"
#include "engine/common/limits.h"
#include "engine/common/problem.h"
#include "engine/common/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace buffsmith {
namespace {

class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit ValueBuilder(std::string_view text) : m_text(text) {}

    Value result() const { return m_result; }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t number, const string_t&) override { return add(number); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }
    bool end_object() override { return close(std::move(m_open.back().members)); }
    bool end_array() override { return close(std::move(m_open.back().items)); }

    bool key(string_t& text) override {
        m_open.back().members.push_back({text, {}});
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = characterCount(before.substr(before.rfind('\n') + 1)) + 1;
        throw DesignError({}, message("broken JSON at line %1, column %2: %3", std::to_string(line),
                                      std::to_string(column), causeOf(error.what())));
    }

private:
    struct Open {
        bool isObject;
        Value::List items;
        Value::Object members;
    };

    /// Drops the library's own prefix, and its echo of the input, which may be huge or not UTF-8.
    static std::string_view causeOf(std::string_view what) {
        what = what.substr(0, what.find("; last read"));
        const std::size_t dash = what.find(" - ");
        return what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3, 200);
    }

    bool add(Value value) {
        if (m_open.empty()) {
            m_result = std::move(value);
        } else if (m_open.back().isObject) {
            m_open.back().members.back().value = std::move(value);
        } else {
            m_open.back().items.push_back(std::move(value));
        }
        return true;
    }

    bool open(bool isObject) {
        if (m_open.size() >= limits::depth)
            throw DesignError({}, message("the JSON is nested deeper than the limit of 200"));
        m_open.push_back({isObject, {}, {}});
        return true;
    }

    bool close(Value value) {
        m_open.pop_back();
        return add(std::move(value));
    }

    std::string_view m_text;
    std::vector<Open> m_open;
    Value m_result;
};

bool isPlain(const Value& value) {
    return !value.isObject() && !value.isList();
}

bool fitsOneLine(const Value& value) {
    constexpr std::size_t mostMembers = 9;
    const auto isPlainOrPlainList = [](const Value::Member& member) {
        return !member.value.isObject() && std::ranges::all_of(member.value.items(), isPlain);
    };
    return std::ranges::all_of(value.items(), isPlain) && value.members().size() <= mostMembers &&
           std::ranges::all_of(value.members(), isPlainOrPlainList);
}

std::string plainJson(const Value& value) {
    if (value.isText()) return quotedJson(value.text());
    if (value.isFlag()) return value.isTrue() ? "true" : "false";
    return value.isNumber() && std::isfinite(value.number()) ? exactNumber(value.number()) : "null";
}

constexpr int oneLine = -1;

void writeJson(std::string& out, const Value& value, int indent) {
    if (isPlain(value)) {
        out += plainJson(value);
        return;
    }
    const std::size_t count = value.isList() ? value.items().size() : value.members().size();
    if (count == 0 || (indent > 0 && fitsOneLine(value))) indent = oneLine;
    const int inner = indent == oneLine ? oneLine : indent + 2;
    out += value.isList() ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) out += indent == oneLine ? ", " : ",";
        if (indent != oneLine) out.append("\n").append(inner, ' ');
        if (value.isObject()) out.append(quotedJson(value.members()[i].key)).append(": ");
        writeJson(out, value.isList() ? value.items()[i] : value.members()[i].value, inner);
    }
    if (indent != oneLine) out.append("\n").append(indent, ' ');
    out += value.isList() ? ']' : '}';
}

} // namespace

Value parseJson(std::string_view text) {
    ValueBuilder builder(text);
    nlohmann::json::sax_parse(text, &builder);
    // The parser takes a zero byte for the end.
    if (text.find('\0') != std::string_view::npos)
        throw DesignError({}, message("the JSON is followed by a zero byte"));
    return builder.result();
}

Value readDesignFile(const std::filesystem::path& file) {
    const std::string text = readFile(file, limits::fileBytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw DesignError({}, message("the file is UTF-16; save it as UTF-8"));
    return parseJson(text);
}

std::string toJson(const Value& value) {
    std::string out;
    writeJson(out, value, 0);
    return out + '\n';
}

std::string toJsonLine(const Value& value) {
    std::string out;
    writeJson(out, value, oneLine);
    return out;
}

std::string asTyped(const Value& value) {
    return value.isText() ? value.text() : toJsonLine(value);
}

std::string quotedJson(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace buffsmith
