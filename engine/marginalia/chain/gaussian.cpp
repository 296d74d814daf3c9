#include "marginalia/chain/gaussian.h"

#include "marginalia/chain/eigen_types.h"

#include <Eigen/Cholesky>

namespace marginalia {
namespace {

Eigen::Map<const Matrix<double>> covarianceOf(const Normal& normal)
{
    return {normal.covariance.data(), normal.dimensions(), normal.dimensions()};
}

std::vector<double> entriesOf(const Matrix<double>& matrix)
{
    return {matrix.data(), matrix.data() + matrix.size()};
}

} // namespace

std::optional<std::vector<double>> Normal::cholesky() const
{
    const Eigen::LLT<Matrix<double>> factors(covarianceOf(*this));
    if (factors.info() != Eigen::Success)
        return std::nullopt;
    return entriesOf(factors.matrixL());
}

Normal Normal::given(std::span<const double> x) const
{
    // With G = Sigma[., seen] Sigma[seen, seen]^-1: mean + G (x - mean)[seen], and Sigma - G Sigma[seen, .].
    const std::vector<int> seen = seenIn(x);
    const NormalDensity density(*this, seen);
    Normal rest = *this;
    for (int a = 0; a < dimensions(); ++a) {
        for (int j = 0; j < std::ssize(seen); ++j) {
            double gain = 0.0;
            for (int i = 0; i < std::ssize(seen); ++i)
                gain += at(a, seen[i]) * density.precision(i, j);
            rest.mean[a] += gain * (x[seen[j]] - mean[seen[j]]);
            for (int b = 0; b < dimensions(); ++b)
                rest.covariance[a * mean.size() + b] -= gain * at(seen[j], b);
        }
    }
    return rest;
}

std::vector<int> seenIn(std::span<const double> x)
{
    std::vector<int> seen;
    for (int d = 0; d < std::ssize(x); ++d) {
        if (!std::isnan(x[d]))
            seen.push_back(d);
    }
    return seen;
}

NormalDensity::NormalDensity(const Normal& normal, std::vector<int> seen)
    : m_seen(std::move(seen))
{
    const auto count = std::ssize(m_seen);
    for (const int d : m_seen)
        m_mean.push_back(normal.mean[d]);
    if (count == 0)
        return;
    const Eigen::LLT<Matrix<double>> factors(covarianceOf(normal)(m_seen, m_seen));
    m_whitening = entriesOf(factors.matrixL().solve(Matrix<double>::Identity(count, count)));
    for (int d = 0; d < count; ++d)
        m_logVolume += std::log(2 * std::numbers::pi) + 2 * std::log(factors.matrixLLT()(d, d));
}

double NormalDensity::logAt(std::span<const double> x) const
{
    double distance = 0.0;
    for (std::size_t a = 0; a < m_seen.size(); ++a) {
        double white = 0.0;
        for (std::size_t b = 0; b <= a; ++b)
            white += m_whitening[a * m_seen.size() + b] * (x[m_seen[b]] - m_mean[b]);
        distance += white * white;
    }
    return -(distance + m_logVolume) / 2;
}

double NormalDensity::precision(int a, int b) const
{
    double sum = 0.0;
    for (std::size_t row = 0; row < m_seen.size(); ++row)
        sum += m_whitening[row * m_seen.size() + a] * m_whitening[row * m_seen.size() + b];
    return sum;
}

} // namespace marginalia
