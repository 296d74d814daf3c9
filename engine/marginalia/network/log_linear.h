#pragma once

#include "marginalia/network/network.h"

namespace marginalia {

/// E = −ln ψ, which is infinite where ψ = 0.
[[nodiscard]] double energyOf(double potential);
/// Throws Error for a finite energy past limits::logPotential.
[[nodiscard]] double potentialOf(double energy);

/// A potential read as ψ = exp(Σ λ_k f_k).
///
/// The factor's own features come first. Each entry that they do not account for then gets an
/// indicator feature, whose weight makes up the difference and is −∞ where ψ = 0. So the features
/// agree with the table however it was edited. With no features of its own, every entry has one.
class LogLinearForm {
public:
    /// It refers to both, which must outlive it.
    LogLinearForm(const Network& network, const Factor& factor);

    [[nodiscard]] int size() const { return static_cast<int>(m_factor.features.size() + m_indicators.size()); }
    [[nodiscard]] double weight(int feature) const;
    [[nodiscard]] CliqueFeature feature(int index) const;
    /// Those that are 1 at the entry.
    [[nodiscard]] std::vector<int> firingAt(std::size_t entry) const;

    /// The factor with some features' weights changed, which may be to −∞. Throws Error if ψ would be out of range.
    [[nodiscard]] Factor withWeights(const std::map<std::size_t, Cell>& weights) const;
    [[nodiscard]] Factor without(int feature) const;

private:
    [[nodiscard]] bool fires(const CliqueFeature& feature, std::size_t entry) const;
    [[nodiscard]] double ownSum(std::span<const CliqueFeature> features, std::size_t entry) const;
    [[nodiscard]] double remainder(std::size_t entry) const;

    const Network& m_network;
    const Factor& m_factor;
    std::vector<std::size_t> m_indicators; ///< Their entries, in order.
};

} // namespace marginalia
