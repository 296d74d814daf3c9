#pragma once

#include <optional>
#include <span>
#include <vector>

namespace marginalia {

/// A normal distribution in D dimensions.
struct Normal {
    std::vector<double> mean;
    std::vector<double> covariance; ///< D x D.

    [[nodiscard]] int dimensions() const { return static_cast<int>(mean.size()); }
    [[nodiscard]] double at(int a, int b) const { return covariance[a * mean.size() + b]; }
    /// The lower triangular L with L L' = covariance; nothing unless that is positive definite.
    [[nodiscard]] std::optional<std::vector<double>> cholesky() const;

    /// Given the entries of x that are not NaN: the expectation of all of x, and what is left of its covariance.
    [[nodiscard]] Normal given(std::span<const double> x) const;
};

/// The dimensions in which x is not NaN.
[[nodiscard]] std::vector<int> seenIn(std::span<const double> x);

/// The density of some dimensions of a normal distribution, the others being integrated out:
///
///     ln N(x) = -((x - mu)' Sigma^-1 (x - mu) + ln |2 pi Sigma|) / 2
class NormalDensity {
public:
    /// The covariance must be positive definite.
    NormalDensity(const Normal& normal, std::vector<int> seen);

    /// `x` has all the dimensions.
    [[nodiscard]] double logAt(std::span<const double> x) const;
    /// An entry of Sigma^-1, by places among the dimensions that are seen.
    [[nodiscard]] double precision(int a, int b) const;
    /// ln |2 pi Sigma|
    [[nodiscard]] double logVolume() const { return m_logVolume; }

private:
    std::vector<int> m_seen;
    std::vector<double> m_mean;
    std::vector<double> m_whitening; ///< The inverse of the Cholesky factor.
    double m_logVolume = 0.0;
};

} // namespace marginalia
