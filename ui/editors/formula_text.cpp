#include "ui/editors/formula_text.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/formula/tokens.h"
#include "ui/document/qt_text.h"

#include <QRegularExpression>
#include <cmath>

namespace buffsmith {
namespace {

QChar asciiTwin(QChar sign) {
    static const QString wide = QString::fromUtf8("。、‘’“”《》　×÷−—");
    static const QString narrow = "./''\"\"<> */--";
    if (sign >= u'！' && sign <= u'～') return QChar(sign.unicode() - u'！' + u'!');
    const qsizetype place = wide.indexOf(sign);
    return place < 0 ? sign : narrow[place];
}

std::vector<Token> tokensOf(std::string_view formula) {
    std::vector<Token> tokens;
    for (Token token = tokenAt(formula, 0); token.type != Token::Type::End; token = tokenAt(formula, token.end()))
        tokens.push_back(token);
    return tokens;
}

std::vector<std::string_view> namesInQuotes(std::string_view owner, std::string_view function, const NameIndex& names) {
    const auto all = [](const NameIndex::Names& set) { return std::vector(set.begin(), set.end()); };
    if (isWord(owner, "hit")) return all(names.hitTags());
    const BuiltIn* builtIn = findBuiltIn(function);
    if (!builtIn || !builtIn->isOfUnit) return {};
    if (builtIn->meaning == Meaning::StacksOf || builtIn->meaning == Meaning::RemainingOf)
        return names.names(Kind::Effect);
    if (builtIn->meaning == Meaning::BySource || builtIn->meaning == Meaning::ByKey) return names.names(Kind::Stat);
    return all(names.unitTags());
}

} // namespace

QString textOfValue(const Value& value) {
    return value.isNull() ? QString() : toQt(asTyped(value));
}

Value valueOfText(const QString& text, FieldType type) {
    const std::string typed = text.trimmed().toStdString();
    if (typed.empty()) return {};
    const std::optional<double> number = numberFromText(typed);
    const bool holdsFormulas = type != FieldType::Number && type != FieldType::Points;
    return number && !(holdsFormulas && typed.ends_with('%')) ? Value(*number) : Value(typed);
}

QString withoutSeconds(const QString& text) {
    static const QRegularExpression unit(QString::fromUtf8("(s|secs?|seconds?|秒) *$"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QString bare = QString(text).remove(unit);
    return numberFromText(bare.toStdString()) ? bare.trimmed() : text;
}

QString withoutThousands(const QString& text) {
    static const QRegularExpression thousands("^ *[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+([^,0-9][^,]*)?$");
    return thousands.match(text).hasMatch() ? QString(text).remove(',') : text;
}

QString withAsciiSigns(QString text) {
    QChar openQuote;
    for (QChar& sign : text) {
        const QChar twin = asciiTwin(sign);
        if (!openQuote.isNull() && twin != openQuote) continue;
        sign = twin;
        if (twin == '\'' || twin == '"') openQuote = openQuote.isNull() ? twin : QChar();
    }
    return text;
}

TextSpan spanOfBytes(std::string_view text, std::size_t begin, std::size_t end) {
    const auto placeOf = [&](std::size_t byte) { return static_cast<int>(toQt(text.substr(0, byte)).size()); };
    return {placeOf(begin), placeOf(end) - placeOf(begin)};
}

std::optional<TextSpan> numberAt(const QString& formula, int place) {
    const std::string text = formula.toStdString();
    const auto byte = static_cast<std::size_t>(formula.left(place).toUtf8().size());
    const std::vector<Token> tokens = tokensOf(text);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].type != Token::Type::Number) continue;
        const bool startsTerm = i < 2 || (tokens[i - 2].type == Token::Type::Symbol && tokens[i - 2].text != ")");
        const bool isNegative = i > 0 && tokens[i - 1].text == "-" && startsTerm;
        const std::size_t begin = tokens[isNegative ? i - 1 : i].begin;
        if (begin <= byte && byte <= tokens[i].end()) return spanOfBytes(text, begin, tokens[i].end());
    }
    return std::nullopt;
}

QString steppedNumber(const QString& number, int steps, bool isWhole) {
    const bool isPercent = number.endsWith('%');
    const QString digits = QString(number).remove('%').remove(' ');
    const double start = digits.toDouble();
    const QString plain = digits.contains('e', Qt::CaseInsensitive)
                              ? QString::number(start, 'f', QLocale::FloatingPointShortest)
                              : digits;
    int decimals = plain.contains('.') ? static_cast<int>(plain.size() - plain.indexOf('.')) - 1 : 0;
    if (decimals == 0 && !isWhole && !isPercent && std::abs(start) < 10) decimals = 1;
    const double scale = std::pow(10, decimals);
    return QString::number((std::round(start * scale) + steps) / scale, 'f', decimals) + (isPercent ? "%" : "");
}

Completions completionsAfter(const QString& typed, const Scope& scope, const NameIndex& names) {
    const std::string text = typed.toStdString();
    std::vector<Token> before = tokensOf(text);
    Token word;
    if (!before.empty() && before.back().end() == text.size() && before.back().type != Token::Type::Symbol) {
        word = before.back();
        before.pop_back();
    }
    const auto back = [&](std::size_t count) {
        return count <= before.size() ? before[before.size() - count].text : "";
    };
    std::vector<std::string_view> valid;
    if (word.type == Token::Type::UnclosedText) {
        if (back(1) == "(") valid = namesInQuotes(back(3) == "." ? back(4) : "", back(2), names);
        word.text.remove_prefix(1);
    } else if (word.type == Token::Type::Word || word.type == Token::Type::End) {
        valid = namesInReach(scope, names, back(1) == "." ? back(2) : "");
    }
    const QString start = toQt(word.text);
    QStringList starting;
    QStringList holding;
    for (const std::string_view name : valid) {
        const qsizetype place = toQt(name).indexOf(start, 0, Qt::CaseInsensitive);
        if (place == 0) starting.append(toQt(name));
        // A letter or two are inside too many names.
        if (place > 0 && start.size() > 2) holding.append(toQt(name));
    }
    starting.sort();
    holding.sort();
    return {static_cast<int>(typed.size() - start.size()), starting + holding};
}

} // namespace buffsmith
