#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/explain/weights_in_play.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

/// One labelling's probability from features, from the weight vector, and from the matrices (Li Hang, section 11.2).
class ThreeViewSteps : public std::enable_shared_from_this<ThreeViewSteps> {
public:
    ThreeViewSteps(const Model& model, int sequence, SharedCrfNotation notation)
        : m_notation(std::move(notation))
        , m_lattice(m_notation->lattice())
        , m_path(m_notation->chosenPath())
    {
        if (m_notation->addsScores())
            weights = weightsInPlay(model, sequence);
        if (std::holds_alternative<TrainedCrf>(model))
            std::erase_if(weights, [&](const WeightInPlay& weight) { return weight.countOn(*m_path) == 0.0; });
    }

    void features(StepBuilder& b) const
    {
        show(b);
        if (b.step.key.column == 1) {
            shareOfScore(b, Phase::ViewFeatures);
            return;
        }
        b.say(
            Message::tr("First view: features, position by position."),
            Message::tr(
                "Add the weight of every feature that fires anywhere along the path. Click a cell to change the path."));
        std::vector<std::pair<TableCell, WeightInPlay::Firing>> fired;
        for (const WeightInPlay& weight : weights) {
            for (const WeightInPlay::Firing& firing : weight.firings) {
                if (firing.isOn(*m_path))
                    fired.emplace_back(weight.cell, firing);
            }
        }
        std::ranges::stable_sort(fired, {}, [](const auto& entry) { return entry.second.position; });
        b.detail.terms *= 2;
        Expression sum = b.largest(
            Operation::Sum, static_cast<int>(fired.size()),
            [&](int n) { return valueOf(fired[n].first) * fired[n].second.value; },
            [&](int n, int rank) {
                const auto& [cell, firing] = fired[n];
                return operate(Operation::Product,
                               m_notation->weightLeaf(b, cell, rank, firing.slot.previous ? firing.place() : Place()),
                               firing.value == 1.0 ? std::nullopt : std::optional(constant(firing.value)));
            });
        b.write(scoreSymbol(), fired.empty() ? Formula() : inSymbols(sum));
        b.calculate(std::move(sum), score());
    }

    void count(StepBuilder& b) const
    {
        const WeightInPlay& weight = weights[b.step.key.column];
        show(b);
        showVector(b);
        b.say(
            Message::tr("Second view: how often does the feature of %1 fire?").arg(m_notation->weightName(weight.cell)),
            Message::tr("Summed over the positions, each feature becomes one entry of a vector F."));
        b.link({5, weight.cell, {}, {}, {}});
        b.write(countSymbol(b.step.key.column), {});
        b.calculate(weight.countOn(b, *m_path), weight.countOn(*m_path));
    }

    void vector(StepBuilder& b) const
    {
        show(b);
        showVector(b);
        if (b.step.key.column == 1) {
            shareOfScore(b, Phase::ViewVector);
            return;
        }
        b.say(
            Message::tr("The score is one inner product."),
            Message::tr(
                "The same terms, grouped by feature and not by position. A CRF is a log-linear model of whole sequences."));
        b.detail.terms += 2;
        b.write(scoreSymbol(), m_notation->tex("w · F($q, $O)"));
        b.calculate(
            b.largest(
                Operation::Sum, static_cast<int>(weights.size()),
                [&](int k) { return valueOf(weights[k].cell) * weights[k].countOn(*m_path); },
                [&](int k, int rank) {
                    Expression weight = m_notation->weightLeaf(b, weights[k].cell, rank);
                    return operate(
                        Operation::Product, std::move(weight),
                        b.leaf({rank, StepKey{Phase::ViewCounts, k}, {}, countSymbol(k), weights[k].countOn(*m_path)}));
                }),
            score());
    }

    void product(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        show(b);
        if (m_notation->addsScores())
            m_notation->showEntries(b, {Phase::Matrices, t, m_lattice.states * m_lattice.states});
        b.say(
            Message::tr("Third view: multiply by matrix %1.").arg(t + 1),
            Message::tr(
                "Only the row that starts the chain matters. That row of the product so far is the forward vector α."));
        Formula product = matrices(t + 1);
        product.link = b.link({{},
                               m_notation->addsScores() ? Source(StepKey{Phase::Matrices, t}) : Source(WholeTable{t}),
                               {},
                               product,
                               {}})
                           .link;
        b.write(m_notation->tex("{(#1)}_#2", product, formula::phrase(Message::tr("start"))),
                formula::fenced(
                    "()", formula::commaList(b.leading(m_lattice.states, [&](int j) {
                        const Real entry = m_notation->posteriors().alpha.at(t, j);
                        return b.leaf({j, StepKey{Phase::Forward, t, j}, {}, m_notation->cellSymbol("α", t, j), entry})
                            .numeral;
                    }))));
    }

    void matrixShare(StepBuilder& b) const
    {
        const int last = m_lattice.length() - 1;
        const Sweep& alpha = m_notation->posteriors().alpha;
        show(b);
        if (b.step.key.column == 1) {
            b.say(Message::tr("The probability of the path, from the matrices."),
                  Message::tr("The path picks one entry of each, and Z adds up every way to pick."));
            Expression weight = m_notation->pathWeight(b, *m_path);
            writeShare(b, std::move(weight));
            return;
        }
        b.say(Message::tr("Z is one entry of the product of the matrices."),
              m_lattice.stop
                  ? Message::tr("It is the entry from the start to the stop.")
                  : Message::tr("Any label may stop, so the last matrix is a column of ones, which adds up the row."));
        b.write(m_notation->total(),
                m_notation->tex("{(#1)}_{#2,#3}", matrices(last + 2), formula::phrase(Message::tr("start")),
                                formula::phrase(Message::tr("stop"))));
        b.calculate(b.largest(
                        Operation::Sum, m_lattice.states,
                        [&](int j) { return alpha.at(last, j) * m_lattice.stopWeight(j); },
                        [&](int j, int rank) {
                            Expression end = b.leaf({rank,
                                                     StepKey{Phase::Forward, last, j},
                                                     {},
                                                     m_notation->cellSymbol("α", last, j),
                                                     alpha.at(last, j)});
                            return operate(Operation::Product, std::move(end), m_notation->stop(b, j, rank));
                        }),
                    alpha.total);
    }

    std::vector<WeightInPlay> weights;

private:
    [[nodiscard]] double score() const { return m_notation->freeLattice().score(*m_path); }
    [[nodiscard]] Real valueOf(TableCell cell) const { return tableOf(m_notation->model(), cell.table)[cell.index]; }
    [[nodiscard]] Formula scoreSymbol() const
    {
        return formula::tex("#1#2", formula::phrase(Message::tr("score")), m_notation->pathSymbol(*m_path));
    }
    [[nodiscard]] Formula countSymbol(int k) const { return m_notation->tex("F_#1($q, $O)", integer(k + 1)); }

    /// M_1 M_2 ... M_count
    [[nodiscard]] Formula matrices(int count) const
    {
        std::vector<Formula> all;
        for (int i = 1; i <= count; i = i == 3 && count > 4 ? count : i + 1)
            all.push_back(i == 3 && count > 4 ? formula::tex("⋯")
                                              : formula::tex(m_notation->matrixLetter() + "_#1", integer(i)));
        return formula::joined(std::move(all), formula::tex("~"));
    }

    void show(StepBuilder& b) const
    {
        TrellisFocus& trellis = m_notation->addsScores() ? m_notation->showScores(b) : m_notation->showMarginals(b);
        showPath(trellis, m_path);
        trellis.picksPath = true;
        trellis.addsScores = trellis.addsScores && b.step.key.phase < Phase::ViewProduct;
        trellis.position = b.step.key.phase == Phase::ViewProduct ? b.step.key.column : 0;
    }

    void showVector(StepBuilder& b) const
    {
        const auto self = shared_from_this();
        Sheet& sheet =
            showGrid(b, formula::phrase(Message::tr("Two vectors")), {Message::name("w"), Message::name("F")},
                     static_cast<int>(weights.size()), Phase::ViewCounts, [](int, int) { return 0.0; });
        sheet.rowName = [self](int k) { return self->m_notation->weightName(self->weights[k].cell); };
        sheet.currentColumn = b.step.key.phase == Phase::ViewCounts ? 1 : 2;
        sheet.number = [self, now = b.step.key](int k, int column) -> GridNumber {
            const StepKey key{Phase::ViewCounts, k};
            if (column == 0)
                return {self->valueOf(self->weights[k].cell), key};
            return {key <= now ? std::optional<Real>(self->weights[k].countOn(*self->m_path)) : std::nullopt, key};
        };
        if (weights.empty())
            b.step.sheet.reset();
    }

    void shareOfScore(StepBuilder& b, Phase phase) const
    {
        b.say(Message::tr("The probability of the path."),
              Message::tr("The exponential of its score, as a share of all labellings. Each view gives the same."));
        writeShare(b, operate(Operation::Exponential, b.leaf({0, StepKey{phase}, {}, scoreSymbol(), score()})));
    }

    void writeShare(StepBuilder& b, Expression weight) const
    {
        if (weight.operation == Operation::Exponential && m_lattice.weight(*m_path).isZero()) // It disobeys a pin.
            weight = operate(Operation::Product, std::move(weight), constant(0.0));
        Expression share = operate(Operation::Quotient, std::move(weight), m_notation->totalLeaf(b));
        b.write(m_notation->tex("$P(#1 | $O)", m_notation->pathSymbol(*m_path)), inSymbols(share));
        b.calculate(std::move(share), m_lattice.weight(*m_path) / m_notation->posteriors().alpha.total);
    }

    SharedCrfNotation m_notation;
    const Lattice& m_lattice;
    Shared<Path> m_path;
};

} // namespace

Sections threeViewSteps(const Model& model, int sequence, const SharedCrfNotation& notation)
{
    using Steps = ThreeViewSteps;
    const auto steps = std::make_shared<const Steps>(model, sequence, notation);
    const int ifWeighted = notation->addsScores() ? 2 : 0;
    return {
        makeSection(Phase::ViewFeatures, Message::tr("Features"), steps, &Steps::features, ifWeighted),
        makeSection(Phase::ViewCounts, Message::tr("The feature vector"), steps, &Steps::count,
                    static_cast<int>(steps->weights.size())),
        makeSection(Phase::ViewVector, Message::tr("Weights times features"), steps, &Steps::vector, ifWeighted),
        makeSection(Phase::ViewProduct, Message::tr("The product of matrices"), steps, &Steps::product,
                    notation->lattice().length()),
        makeSection(Phase::ViewMatrices, Message::tr("Z, and the probability"), steps, &Steps::matrixShare, 2),
    };
}

} // namespace marginalia
