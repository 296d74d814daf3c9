#pragma once

#include "marginalia/chain/gaussian.h"
#include "marginalia/chain/markov_process.h"

namespace marginalia {

/// A sequence of points in D dimensions. NaN stands for a number that is missing.
struct Measurements {
    int dimensions = 1;
    std::vector<double> values = {};

    [[nodiscard]] std::size_t size() const { return values.size() / dimensions; }
    [[nodiscard]] std::span<const double> operator[](std::size_t t) const
    {
        return std::span(values).subspan(t * dimensions, dimensions);
    }
    /// "3.6,79", with ? for a missing number.
    [[nodiscard]] std::string text(std::size_t t, const char* separator = ",") const;
    bool operator==(const Measurements& other) const;
};

/// A hidden Markov model whose K states each emit from a normal distribution in D dimensions.
struct GaussianHmm : MarkovProcess {
    using Sequence = Measurements; ///< Never empty.
    static constexpr int meanTable = 2;
    static constexpr int covarianceTable = 3;

    Names dimensions;
    Table means; ///< K x D.
    /// A row for each state: D variances and then, if it is full, the covariance of each pair.
    Table covariances;
    Shared<std::vector<Sequence>> sequences;
    ChainScene scene = {};

    [[nodiscard]] bool isFull() const { return covariances.columns() > means.columns(); }
    /// The two dimensions that each column of the covariances is for.
    [[nodiscard]] std::vector<std::pair<int, int>> pairs() const { return pairsOf(means.columns(), isFull()); }
    [[nodiscard]] static std::vector<std::pair<int, int>> pairsOf(int dimensions, bool isFull);
    /// Throws Error unless the covariance is positive definite.
    [[nodiscard]] Normal normal(int state) const;

    /// Adds covariances of 0, or drops them all.
    void setFull(bool wanted);
    /// The new dimension is missing from the sequences.
    void addDimension();
    /// Throws Error for the last.
    void removeDimension(int dimension);

    bool operator==(const GaussianHmm&) const = default;
};

/// A path weighs the density p(path, observations). Throws as GaussianHmm::normal does.
[[nodiscard]] LatticeMaker latticeMaker(const GaussianHmm& model);

} // namespace marginalia
