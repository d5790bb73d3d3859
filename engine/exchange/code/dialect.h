#pragma once

#include "engine/design/scope.h"

namespace buffsmith {

/// How one language spells a formula. Both runtimes have the same functions and members, so little differs.
class Dialect {
public:
    struct Spellings {
        std::string_view both;
        std::string_view either;
        std::string_view denial;
        std::string_view differs;
        /// Between a condition and its first choice, and between the choices.
        std::string_view then;
        std::string_view otherwise;
        /// Between an object and its method.
        std::string_view method;
    };

    explicit Dialect(const Spellings& spellings) : m_spellings(spellings) {}
    virtual ~Dialect() = default;

    /// Code that gives the formula's number, reading a context called `c`.
    std::string number(const Expression& formula) const;
    /// Code that gives whether it is true, fit to stand beside an "and".
    std::string condition(const Expression& formula) const;

    virtual std::string literal(double number) const = 0;
    virtual std::string quoted(std::string_view text) const = 0;

protected:
    /// One of the runtime's own names, given in camel case.
    virtual std::string runtimeName(std::string_view name) const = 0;
    /// A param, table, function or argument.
    virtual std::string designName(const Expression& term) const = 0;

private:
    class Walk;

    Spellings m_spellings;
};

bool isAsciiName(std::string_view name);

/// What the code calls the arguments of a function or a fold; empty for any other formula.
std::vector<std::string> argumentNames(const FormulaSite& site);

} // namespace buffsmith
