#include "marginalia/explain/trellis.h"

#include "marginalia/core/text.h"

namespace marginalia {
namespace {

std::shared_ptr<const TrellisOverview> overviewOf(const Posteriors& posteriors, const Path& path)
{
    const auto length = std::ssize(path);
    const std::size_t states = posteriors.alpha.states;
    const std::vector<double> marginals = posteriors.nodes();
    const auto overview = std::make_shared<TrellisOverview>();
    const auto bins = std::min<std::ptrdiff_t>(length, 1200);
    overview->shares.resize(bins * states);
    std::vector<int> visits(states);
    for (std::ptrdiff_t bin = 0; bin < bins; ++bin) {
        const std::ptrdiff_t first = bin * length / bins;
        const std::ptrdiff_t end = (bin + 1) * length / bins;
        std::ranges::fill(visits, 0);
        for (std::ptrdiff_t t = first; t < end; ++t) {
            ++visits[path[t]];
            for (std::size_t state = 0; state < states; ++state)
                overview->shares[bin * states + state] +=
                    marginals[t * states + state] / static_cast<double>(end - first);
        }
        overview->path.push_back(static_cast<int>(std::ranges::max_element(visits) - visits.begin()));
    }
    for (int t = 0; t < length && !overview->leavesDoubles; ++t) {
        if (const Real sum = posteriors.alpha.columnSum(t); !sum.toDouble())
            overview->leavesDoubles = {t, sum < Real(1.0)};
    }
    return overview;
}

} // namespace

Formula stateSymbol(const Names& states, int state)
{
    const std::string number = std::to_string(state + 1);
    const std::string& name = states[state];
    return name == number || name.ends_with(" " + number) ? formula::number(number)
                                                          : formula::word(shortened(name, 32));
}

Formula transitionSymbol(const Formula& from, const Formula& to)
{
    return formula::tex(from.text.size() == 1 && to.text.size() == 1 ? "a_{#1#2}" : "a_{#1,#2}", from, to);
}

ChainInput ChainInput::of(const Model& model, int sequence)
{
    const ChainScene& scene = sceneOf(model);
    return {chainStates(model),
            latticeMaker(model)(sequence),
            processOf(model) == nullptr,
            scene.question,
            {labelsOf(model, sequence), scene.marksOf(sequence).pins}};
}

ChainInput ChainInput::unpinned() &&
{
    marks.pins.clear();
    question.enforcesOrder = false;
    return std::move(*this);
}

Trellis::Trellis(ChainInput input, const Progress& progress)
    : m_input(std::move(input))
    , m_states(std::make_shared<const Names>(m_input.states))
    , m_lattice(constrained(m_input.lattice, m_input.marks.pins, orderOf(m_input.question, m_input.states)))
    , m_posteriors(forwardBackward(m_lattice, progress))
    , m_viterbi(m_lattice, progress)
    , m_overview(overviewOf(m_posteriors, m_viterbi.path()))
{
}

std::string Trellis::spelt(std::string_view source) const
{
    // For each notation, the letters of an HMM and then those of a CRF.
    static const std::vector<std::string_view> keys = splitWords("q Q o O t j P α β δ ψ");
    constexpr std::array letters{"q Q o O t j P α β δ ψ",          "y Y x x i y P α β δ ψ",
                                 "q Q o O t j P α β v \\text{bt}", "y Y x X i y P α β v \\text{bt}",
                                 "y y x x t j p α β δ ψ",          "y y x x t j p α β δ ψ",
                                 "x x y y t j p α β δ ψ",          "x X y y i x P α β δ ψ"};
    const auto own = splitWords(letters[2 * static_cast<int>(question().notation) + (isConditional() ? 1 : 0)]);
    std::string text;
    for (std::size_t at = source.find('$'); at != std::string_view::npos; at = source.find('$')) {
        text += source.substr(0, at);
        source.remove_prefix(at + 1);
        const auto key = std::ranges::find_if(keys, [&](std::string_view each) { return source.starts_with(each); });
        const bool hasHat = isScaled() && (*key == "α" || *key == "β" || (*key == "δ" && !addsScores()));
        text.append(hasHat ? "\\hat " : "").append(own[key - keys.begin()]);
        source.remove_prefix(key->size());
    }
    return text.append(source);
}

Formula Trellis::cellSymbol(const char* letter, int position, int state) const
{
    return tex("#1_#2(#3)", tex(letter), formula::integer(position + 1), this->state(state));
}

Formula Trellis::pathSymbol(const Path& path) const
{
    std::vector<Formula> items;
    for (std::size_t t = 0; t < path.size(); t = t == 5 && path.size() > 8 ? path.size() - 1 : t + 1)
        items.push_back(t == 5 && path.size() > 8 ? tex("…") : state(path[t]));
    return formula::fenced("()", formula::commaList(std::move(items)));
}

Formula Trellis::total() const
{
    Formula given = m_lattice.pins.empty() ? tex("$O") : tex("$O, #1", formula::phrase(Message::tr("pins")));
    if (m_lattice.order)
        given = tex("#1, #2", given, formula::phrase(Message::tr("order")));
    return tex(isConditional() ? "Z(#1)" : "$P(#1)", given);
}

Formula Trellis::nodeMarginal(const Formula& position, const Formula& state) const
{
    const bool hasLetter = !isConditional() && question().notation <= Notation::Jurafsky;
    return tex(hasLetter ? "γ_#1(#2)" : "$P($Q_#1 = #2 | $O)", position, state);
}

Formula Trellis::edgeMarginal(int position, const Formula& from, const Formula& to) const
{
    const bool hasLetter = !isConditional() && question().notation <= Notation::Jurafsky;
    return tex(hasLetter ? "ξ_#1(#2, #4)" : "$P($Q_#1 = #2, $Q_#3 = #4 | $O)", formula::integer(position), from,
               formula::integer(position + 1), to);
}

Expression Trellis::totalLeaf(StepBuilder& b) const
{
    return b.leaf({{}, StepKey{Phase::ForwardTotal}, {}, total(), m_posteriors.alpha.total});
}

TrellisFocus& Trellis::show(StepBuilder& b, Phase phase, Formula quantity,
                            std::function<std::optional<Real>(TrellisCell)> valueOf) const
{
    TrellisFocus& trellis = b.step.focus.emplace<TrellisFocus>();
    trellis.states = m_states;
    trellis.length = m_lattice.length();
    trellis.caption = m_lattice.caption;
    trellis.positionLetter = tex("$t");
    trellis.observedLetter = spelt("$o");
    trellis.quantity = std::move(quantity);
    trellis.addsScores = addsScores() && (phase == Phase::StateFeatures || phase == Phase::Viterbi);
    trellis.position = std::min(b.step.key.column, m_lattice.length() - 1);
    trellis.pins = m_lattice.pins;
    trellis.overview = m_overview;
    trellis.isPossible = [self = shared_from_this()](TrellisEdge edge) {
        return std::isfinite(self->m_lattice.edgeScore(edge.position, edge.from, edge.to))
            && !self->m_posteriors.alpha.at(edge.position - 1, edge.from).isZero();
    };
    trellis.number = [now = b.step.key, phase, valueOf = std::move(valueOf)](TrellisCell cell) {
        const StepKey key{phase, cell.position, cell.state};
        const bool isDone =
            now.phase == Phase::Backward && key.column != now.column ? key.column > now.column : key <= now;
        const std::optional<Real> value = isDone ? valueOf(cell) : std::nullopt;
        return isDone && !value ? GridNumber{0.0, key, "-∞"} : GridNumber{value, key};
    };
    return trellis;
}

TrellisFocus& Trellis::showMarginals(StepBuilder& b, bool areOwn) const
{
    TrellisFocus& trellis = show(
        b, Phase::NodeMarginals, nodeMarginal(tex("$t"), tex("$j")),
        [self = shared_from_this()](TrellisCell cell) { return self->m_posteriors.node(cell.position, cell.state); });
    trellis.holdsProbabilities = true;
    if (!areOwn) {
        trellis.number = [number = trellis.number, now = b.step.key](TrellisCell cell) {
            return GridNumber{number(cell).value, now};
        };
    }
    return trellis;
}

TrellisFocus& Trellis::showScores(StepBuilder& b) const
{
    return show(b, Phase::StateFeatures, tex("S_$t($j)"), [self = shared_from_this()](TrellisCell cell) {
        return Real(self->freeLattice().nodeScore(cell.position, cell.state));
    });
}

void Trellis::showMatrix(StepBuilder& b, StepKey upTo, Formula title,
                         std::function<Real(std::optional<int>, int)> valueOf) const
{
    const int count = m_lattice.states;
    const bool isStart = upTo.column == 0;
    Sheet& sheet = b.step.sheet.emplace();
    sheet.title = std::move(title);
    sheet.rows = isStart ? 1 : count;
    sheet.columns = count;
    sheet.currentRow = upTo == b.step.key ? upTo.cell / count : 0;
    sheet.currentColumn = upTo == b.step.key ? upTo.cell % count : count;
    sheet.columnName = [states = m_states](int state) { return Message((*states)[state]); };
    sheet.rowName = isStart ? [](int) { return Message::tr("start"); } : sheet.columnName;
    sheet.number = [upTo, count, isStart, valueOf = std::move(valueOf)](int row, int column) {
        GridNumber number{{}, {upTo.phase, upTo.column, row * count + column}};
        if (number.step <= upTo)
            number.value = valueOf(isStart ? std::nullopt : std::optional(row), column);
        return number;
    };
}

void showPath(TrellisFocus& trellis, Shared<Path> path)
{
    trellis.pathAt = [path = std::move(path)](int t) { return std::optional((*path)[t]); };
}

} // namespace marginalia
