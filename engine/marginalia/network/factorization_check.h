#pragma once

#include "marginalia/network/typed_factorization.h"

namespace marginalia {

/// One thing to say about a typed factorization.
struct Remark {
    enum class Kind : std::uint8_t {
        // The product is wrong.
        WrongKindOfFactor,
        ConditionsOnItself,
        RepeatedVariable,
        MissingVariable,
        MissingParent,
        Cycle,
        MissingCondition,
        NotAClique,
        CliqueLeftOut,
        // It is valid, but not in the graph's own form.
        ExtraCondition,
        ReversedEdge,
        JointFactor,
        SmallerClique,
        RepeatedClique,
        SplitClique,
        SharedName,
    };

    Kind kind = Kind::WrongKindOfFactor;
    std::optional<int> factor; ///< Of those typed.
    std::vector<int> nodes; ///< What it is about; in order, for a cycle or a path.
    Message explanation;

    [[nodiscard]] bool isMistake() const { return kind < Kind::ExtraCondition; }
};

/// Mistakes first. A product is valid if every distribution that the graph allows equals it; or for
/// potentials, if they are on cliques and leave out no edge or node.
[[nodiscard]] std::vector<Remark> checkFactorization(const Network& network, const TypedFactorization& typed);

} // namespace marginalia
