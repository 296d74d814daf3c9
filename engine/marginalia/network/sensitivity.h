#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/network/network.h"

namespace marginalia {

/// A query as a function of one parameter θ. The weight of the evidence, and that of the evidence
/// with the query, are each linear in θ, so the query is a ratio of two straight lines:
///
///     P(q | e) = (joint + jointSlope (θ − θ0)) / (total + totalSlope (θ − θ0))
///
/// The rest of a row of probabilities keeps its proportions, or shares equally if it is all zeros.
struct SensitivityCurve {
    double parameter = 0.0; ///< θ0
    Real joint;
    Real jointSlope;
    Real total;
    Real totalSlope;

    /// Nothing where the evidence would be impossible.
    [[nodiscard]] std::optional<double> at(double theta) const;
    /// dP(q | e) / dθ at θ0.
    [[nodiscard]] Real slope() const { return (jointSlope - joint / total * totalSlope) / total; }
};

struct RankedParameter {
    int factor = 0;
    std::size_t entry = 0;
    Real influence; ///< The slope; but for a potential, whose scale is arbitrary, the slope against ln θ.
};

/// How P(variable = state | evidence) depends on each number of a network, from two eliminations.
class Sensitivity {
public:
    /// Throws Error for a model that is too wide, or impossible evidence. The network must outlive this.
    Sensitivity(const Network& network, const Evidence& evidence, int variable, int state,
                const Progress& progress = {});

    [[nodiscard]] Real joint() const { return m_joint.total; }
    [[nodiscard]] Real total() const { return m_evidence.total; }
    [[nodiscard]] SensitivityCurve curve(int factor, std::size_t entry) const;
    [[nodiscard]] Real influence(int factor, std::size_t entry) const;
    /// Those of any influence, the largest first. A row of probabilities counts once.
    [[nodiscard]] std::vector<RankedParameter> ranking(std::size_t most) const;

private:
    struct Gradient {
        Real total;
        std::vector<std::vector<Real>> byEntry; ///< For each factor; empty for one that was pruned.
    };

    [[nodiscard]] static Gradient gradientOf(const Network& network, const Evidence& evidence,
                                             const Progress& progress);
    [[nodiscard]] Real slopeOf(const Gradient& gradient, int factor, std::size_t entry) const;

    const Network& m_network;
    Gradient m_evidence;
    Gradient m_joint;
};

} // namespace marginalia
