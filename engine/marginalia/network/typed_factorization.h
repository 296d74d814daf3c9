#pragma once

#include "marginalia/network/network.h"

namespace marginalia {

/// One factor of a product that someone typed.
struct TypedFactor {
    bool isProbability = false; ///< P(…), as opposed to a potential.
    Scope variables;
    Scope conditions;
    /// Of a potential with a number, such as ψ1. A plain ψ, like P, is known by its variables, and has none.
    std::string numberedName = {};
};

struct TypedFactorization {
    std::vector<TypedFactor> factors;
    bool dividesByZ = false;

    /// The first factor with this one's numbered name, which may be itself.
    [[nodiscard]] int firstNamedAs(int factor) const;
};

/// Reads P(x1)P(x2|x1) or (1/Z) ψ1(a,b) psi_2(b,c), as typed, in full-width characters or in LaTeX.
/// Whatever comes before an equals sign is skipped. Throws Error, saying what was expected where.
[[nodiscard]] TypedFactorization parseFactorization(const Network& network, std::string_view text);

} // namespace marginalia
