#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

constexpr int mostPlottedStates = 8;
constexpr int curvePoints = 160;

/// The densities of the first dimension, over the observations; or of the first two, as ellipses among them.
Plot densityPlot(const GaussianHmm& model, const Measurements& points)
{
    const bool isPlane = points.dimensions > 1;
    std::vector<Point> dots;
    for (std::size_t t = 0; t < points.size(); t += 1 + points.size() / 600) {
        if (const Point dot{points[t][0], isPlane ? points[t][1] : 0.0}; !std::isnan(dot.x + dot.y))
            dots.push_back(dot);
    }
    Plot plot{{formula::name(model.dimensions[0])},
              {isPlane ? formula::name(model.dimensions[1]) : formula::phrase(Message::tr("density"))},
              {{dots, {}, {}, true}}};
    plot.x.countsSteps = false;
    for (int state = 0; state < std::min(model.size(), mostPlottedStates); ++state) {
        const Normal normal = model.normal(state);
        const std::vector<double> root = *normal.cholesky();
        const NormalDensity first(normal, {0});
        for (int sigmas = 1; sigmas <= (isPlane ? 2 : 1); ++sigmas) {
            std::vector<Point> curve;
            for (int n = 0; n <= curvePoints; ++n) {
                const double along = static_cast<double>(n) / curvePoints;
                const double u = isPlane ? sigmas * std::cos(2 * std::numbers::pi * along) : 7 * along - 3.5;
                const double v = sigmas * std::sin(2 * std::numbers::pi * along);
                const double x = normal.mean[0] + root[0] * u;
                curve.push_back({x,
                                 isPlane
                                     ? normal.mean[1] + root[points.dimensions] * u + root[points.dimensions + 1] * v
                                     : std::exp(first.logAt({&x, 1}))});
            }
            plot.curves.push_back({std::move(curve), sigmas == 1 ? model.states[state] : Message(), state});
        }
    }
    return plot;
}

class DensitySteps {
public:
    DensitySteps(GaussianHmm model, int sequence, SharedChainNotation notation)
        : m_model(std::move(model))
        , m_points((*m_model.sequences)[sequence])
        , m_notation(std::move(notation))
        , m_plot(densityPlot(m_model, m_points))
    {
    }

    void density(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int j = b.step.key.cell;
        const std::span<const double> x = m_points[t];
        const std::vector<int> seen = seenIn(x);
        const Real value = m_notation->freeLattice().nodeWeight(t, j);
        m_notation->show(b, Phase::Densities, m_notation->tex("b_$j($o_$t)"),
                         [notation = m_notation](TrellisCell cell) {
                             return notation->freeLattice().nodeWeight(cell.position, cell.state);
                         });
        b.step.subject = TrellisCell{t, j};
        b.step.plot = m_plot;
        if (const Point at{x[0], x.size() > 1 ? x[1] : value.nearest()}; !std::isnan(at.x + at.y))
            b.step.plot->marker = at;
        b.link({observationTerm, {}, Observation{t}, {}, {}});
        b.say(
            Message::tr("The density of observation %1 in the state “%2”.").arg(t + 1, m_notation->stateName(j)),
            seen.empty()                 ? Message::tr("It is missing, so it favours no state.")
                : seen.size() < x.size() ? Message::tr("Some of its numbers are missing, so only the others count.")
                : x.size() > 1
                ? Message::tr(
                      "The ellipses lie one and two standard deviations from each mean. A density is not a probability, and can exceed 1.")
                : Message::tr(
                      "It is the height of that state’s curve. A density is not a probability, and can exceed 1."));
        const Formula left = m_notation->tex("b_#1($o_#2)", m_notation->state(j), integer(t + 1));
        if (seen.empty()) {
            b.write(left, {});
            b.calculate(constant(1.0), value);
            return;
        }
        b.write(left,
                m_notation->tex(m_model.isFull()
                                    ? "\\exp(#1 × [($o − μ)′~Σ^{#2}~($o − μ) + \\ln \\text{det}(2πΣ)])"
                                    : "\\exp(#1 × \\sum_d [\\frac{($o_d − μ_d)^2}{σ^2_d} + \\ln(2π σ^2_d)])",
                                formula::number("-0.5"), integer(-1)));
        const NormalDensity density(m_model.normal(j), seen);
        Expression spread = distance(b, x, seen, j, density);
        Expression volume = b.leaf({{},
                                    WholeTable{GaussianHmm::covarianceTable},
                                    {},
                                    formula::tex("\\ln \\text{det}(2πΣ)"),
                                    density.logVolume()});
        b.calculate(operate(Operation::Exponential,
                            operate(Operation::Product, constant(-0.5),
                                    operate(Operation::Sum, std::move(spread), std::move(volume)))),
                    value);
    }

private:
    /// The squared Mahalanobis distance, with a term for each dimension or, if full, each pair.
    Expression distance(StepBuilder& b, std::span<const double> x, const std::vector<int>& seen, int j,
                        const NormalDensity& density) const
    {
        const auto pairs = GaussianHmm::pairsOf(static_cast<int>(seen.size()), m_model.isFull());
        const auto gapOf = [&](int a) { return x[seen[a]] - m_model.means[m_model.means.index(j, seen[a])]; };
        const auto gap = [&](int a) {
            const TableCell mean{GaussianHmm::meanTable, m_model.means.index(j, seen[a])};
            return operate(Operation::Sum, constant(x[seen[a]]),
                           operate(Operation::Negation, b.leaf(m_model.means, mean, formula::tex("μ"), wayTerm(a))));
        };
        const auto valueOf = [&](int n) {
            const auto [first, second] = pairs[n];
            return Real((first == second ? 1 : 2) * gapOf(first) * gapOf(second) * density.precision(first, second));
        };
        return b.largest(Operation::Sum, static_cast<int>(pairs.size()), valueOf, [&](int n, int) {
            const auto [first, second] = pairs[n];
            Expression square = first == second ? operate(Operation::Square, gap(first))
                                                : operate(Operation::Product, constant(2.0), gap(first), gap(second));
            if (m_model.isFull())
                return operate(
                    Operation::Product, std::move(square),
                    b.leaf({{},
                            WholeTable{GaussianHmm::covarianceTable},
                            {},
                            formula::tex("(Σ^#1)_{#2,#3}", integer(-1), integer(first + 1), integer(second + 1)),
                            density.precision(first, second)}));
            const TableCell variance{GaussianHmm::covarianceTable, m_model.covariances.index(j, seen[first])};
            return operate(Operation::Quotient, std::move(square),
                           b.leaf(m_model.covariances, variance, formula::tex("σ^2"), wayTerm(first)));
        });
    }

    GaussianHmm m_model;
    const Measurements& m_points;
    SharedChainNotation m_notation;
    Plot m_plot;
};

} // namespace

Sections densitySteps(const GaussianHmm& model, int sequence, const SharedChainNotation& notation)
{
    return {makeSection(Phase::Densities, Message::tr("Densities"),
                        std::make_shared<const DensitySteps>(model, sequence, notation), &DensitySteps::density,
                        notation->lattice().length(), model.size())};
}

} // namespace marginalia
