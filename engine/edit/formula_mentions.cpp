#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/edit/mentions.h"
#include "engine/formula/tokens.h"

namespace buffsmith {
namespace {

/// Goes by tokens rather than by the tree, so that a formula half typed is followed too.
class FormulaSpeller {
public:
    FormulaSpeller(std::string_view formula, const Entry& entry, const Respell& respell)
        : m_formula(formula), m_entry(entry), m_respell(respell) {
        if (entry.kind == Kind::Function || entry.kind == Kind::Fold)
            m_arguments = scopeOf(entry, *findField(entry.kind, "formula")).arguments;
    }

    std::string spell() {
        std::string_view owner;
        for (Token token = tokenAt(m_formula, 0); token.type != Token::Type::End; token = after(token)) {
            if (token.type != Token::Type::Word) {
                if (token.text != ".") owner = {};
            } else if (const Token next = after(token); next.text == ".") {
                owner = token.text;
            } else {
                next.text == "(" ? spellCall(token, after(next)) : spellName(token, owner);
                owner = {};
            }
        }
        return m_spelled.append(m_formula.substr(m_copied));
    }

private:
    Token after(const Token& token) const { return tokenAt(m_formula, token.end()); }

    void offer(NameGroup group, std::string_view name, std::size_t begin) {
        const std::optional<std::string> spelling = m_respell({group, name, m_entry, Mention::Use::InFormula});
        if (!spelling) return;
        m_spelled.append(m_formula.substr(m_copied, begin - m_copied)).append(*spelling);
        m_copied = begin + name.size();
    }

    void offerText(NameGroup group, const Token& token) {
        if (token.type == Token::Type::Text) offer(group, token.text.substr(1, token.text.size() - 2), token.begin + 1);
    }

    void spellCall(const Token& call, const Token& first) {
        const BuiltIn* builtIn = findBuiltIn(call.text);
        if (!builtIn) return offer(NameGroup::Shared, call.text, call.begin);
        if (builtIn->meaning == Meaning::StacksOf || builtIn->meaning == Meaning::RemainingOf)
            offerText(NameGroup::Effect, first);
        if (builtIn->meaning == Meaning::BySource || builtIn->meaning == Meaning::ByKey)
            offerText(NameGroup::Shared, first);
        if (builtIn->meaning == Meaning::BySource && first.type == Token::Type::Text)
            offerText(NameGroup::Source, after(after(first)));
    }

    void spellName(const Token& name, std::string_view owner) {
        if (isWord(owner, "hit")) {
            if (!findHitField(name.text)) offer(NameGroup::Scratch, name.text, name.begin);
        } else if (isWord(owner, "input")) {
            offer(NameGroup::Input, name.text, name.begin);
        } else if (const std::string_view argument = owner.empty() ? argumentMeantBy(name.text) : "";
                   !argument.empty()) {
            offer(NameGroup::Argument, argument, name.begin);
        } else {
            offer(NameGroup::Shared, name.text, name.begin);
        }
    }

    /// An argument hides a param of the same name; in another letter case, the param comes first.
    std::string_view argumentMeantBy(std::string_view name) const {
        for (const std::string_view argument : m_arguments)
            if (argument == name) return argument;
        for (const std::string_view argument : m_arguments)
            if (isWord(name, argument) && findItem((*m_entry.enclosing(Kind::Design))["params"], name) < 0)
                return argument;
        return {};
    }

    std::string_view m_formula;
    const Entry& m_entry;
    const Respell& m_respell;
    std::vector<std::string_view> m_arguments;
    std::string m_spelled;
    std::size_t m_copied = 0;
};

} // namespace

std::string respelledFormula(std::string_view formula, const Entry& entry, const Respell& respell) {
    return FormulaSpeller(formula, entry, respell).spell();
}

} // namespace buffsmith
