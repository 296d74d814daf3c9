#pragma once

#include "marginalia/core/real.h"
#include "marginalia/explain/formula.h"

namespace marginalia {

/// The arithmetic of one step. Unlike a Formula, it has a value.
struct Expression {
    enum class Operation : std::uint8_t {
        Leaf,
        Sum,
        Product,
        Maximum,
        Quotient,
        Exponential,
        Logarithm,
        Negation,
        Square
    };

    Operation operation = Operation::Leaf;
    std::vector<Expression> operands;

    // A leaf's own.
    Real value;
    Formula symbol;
    Formula numeral;
};

/// A sum, product or maximum of one operand is that operand; an empty sum is 0, an empty product 1.
[[nodiscard]] Expression combine(Expression::Operation operation, std::vector<Expression> operands);
/// A number that stands for itself.
[[nodiscard]] Expression constant(Real value);

[[nodiscard]] Real evaluate(const Expression& expression);
[[nodiscard]] Formula inSymbols(const Expression& expression);
[[nodiscard]] Formula inNumbers(const Expression& expression);

inline constexpr int resultDigits = 6;

/// Gives rounded numbers the digits that a calculator needs to reach the result: as many as the result has, if they are
/// few enough to key in, and more in a sum whose terms nearly cancel.
[[nodiscard]] Expression withDigitsToCheck(Expression expression);
/// The next line of a hand calculation: the innermost operations are replaced by their values.
/// Nothing if only the outermost is left to do.
[[nodiscard]] std::optional<Expression> withInnermostDone(const Expression& expression);

} // namespace marginalia
