#include "marginalia/core/error.h"
#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/graph/separation.h"
#include "marginalia/network/elimination.h"
#include "marginalia/network/questions.h"

namespace marginalia {
namespace {

using formula::tex;

constexpr int openTerm = 2;
constexpr int blockedTerm = 1;

Evidence apartFrom(Evidence evidence, Edge pair)
{
    evidence[pair.from] = evidence[pair.to] = std::nullopt;
    return evidence;
}

Separation separationGiven(const Network& network, const Evidence& evidence)
{
    if (network.isDirected())
        return {network.digraph(), evidence.observed(), evidence.touched()};
    return {network.interactionGraph(), evidence.observed()};
}

class IndependenceSteps final : public NetworkSteps {
public:
    IndependenceSteps(NetworkNotation notation, const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_x(pairOf(m_network).from)
        , m_y(pairOf(m_network).to)
        , m_given(apartFrom(m_evidence, {m_x, m_y}))
        , m_separation(separationGiven(m_network, m_given))
        , m_open(m_separation.openPath(m_x, {&m_y, 1}))
        , m_paths(shortestPaths(m_separation.skeleton(), m_x, m_y, mostPaths + 1))
        , m_listsAll(m_paths.size() <= mostPaths)
    {
        m_paths.resize(std::min(m_paths.size(), mostPaths));
        if (m_open && !std::ranges::contains(m_paths, *m_open))
            m_paths.back() = *m_open;
        try {
            m_joint = jointBelief(m_network, m_given, {m_y, m_x}, progress);
        } catch (const Error& error) {
            m_noNumbers = error.message();
        }
        for (int y = 0; !m_joint.empty() && y < m_network.cardinality(m_y); ++y) {
            const auto row = std::span(m_joint).subspan(static_cast<std::size_t>(y) * statesOfX(), statesOfX());
            if (const Real sum = std::reduce(row.begin(), row.end()); !sum.isZero())
                m_rows.push_back({y, sum});
        }
    }

    [[nodiscard]] int pathCount() const { return static_cast<int>(m_paths.size()); }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] int statesOfX() const { return m_network.cardinality(m_x); }

    void verdict(StepBuilder& b) const
    {
        showQuestion(b);
        const NodeSet given = m_given.observed();
        const auto headline = [&](Message claim) {
            claim = std::move(claim).arg(name(m_x), name(m_y));
            std::vector<Message> known;
            if (!given.empty())
                known.push_back(names(given));
            for (const Factor& likelihood : m_given.likelihoods)
                known.push_back(Message::tr("soft evidence on %1").arg(names(likelihood.scope)));
            return known.empty() ? Message::tr("%1.").arg(claim)
                                 : Message::tr("%1, given %2.").arg(claim, Message::list(std::move(known)));
        };
        const Message listed = pathCount() == 1 ? Message::tr("There is only the one path.")
            : m_listsAll ? Message::tr("There are %1 paths in all.").arg(pathCount())
                         : Message::tr("There are more than %1 paths, and the shortest follow.").arg(mostPaths);
        if (m_open) {
            b.say(headline(Message::tr("%1 and %2 are not independent")),
                  Message::list(
                      {Message::tr(
                           "This path is open, so unless the numbers are special, one says something about the other."),
                       listed},
                      " "));
            b.link({openTerm, {}, GraphPath{*m_open}, {}, {}});
        } else {
            b.say(headline(Message::tr("%1 and %2 are independent")),
                  m_paths.empty()
                      ? Message::tr("No path joins them at all.")
                      : Message::list(
                            {Message::tr("Every path is blocked, so this holds whatever the numbers are."), listed},
                            " "));
        }
        Scope withY{m_y};
        withY.append_range(given);
        const auto belief = [&](const Scope& conditions) {
            std::vector<Formula> known =
                b.leading(static_cast<int>(conditions.size()), [&](int i) { return m_notation.value(conditions[i]); });
            if (!m_given.likelihoods.empty())
                known.push_back(tex("e"));
            const char* form = known.empty() ? "P(#1)" : "P(#1 | #2)";
            return tex(form, m_notation.value(m_x), formula::commaList(std::move(known)));
        };
        b.write(
            belief(withY), m_open ? Sign::Differs : Sign::Equals,
            tex("#1 #2", belief(given), formula::remark(m_open ? Message::tr("in general") : Message::tr("always"))));
    }

    void path(StepBuilder& b) const
    {
        const Path& nodes = m_paths[b.step.key.column];
        GraphFocus& focus = showQuestion(b);
        std::vector<Message> reasons;
        bool isOpen = true;
        Formula written = formula::node(Formula::Kind::Row, symbol(nodes.front()));
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const char* edge = !m_network.isDirected()          ? "–"
                : m_separation.hasArrow(nodes[i - 1], nodes[i]) ? "→"
                                                                : "←";
            Formula node = symbol(nodes[i]);
            if (i + 1 < nodes.size()) {
                const Passage passage = m_separation.passage(nodes[i - 1], nodes[i], nodes[i + 1]);
                const int term = passage.isOpen ? openTerm : blockedTerm;
                node = linkedNode(b, nodes[i], term);
                focus.tags.push_back({nodes[i], tagOf(passage), term});
                if (passage.opener && passage.opener != nodes[i])
                    linkedNode(b, *passage.opener, openTerm);
                // Only what blocks a path matters, once something does.
                if (isOpen && !passage.isOpen)
                    reasons.clear();
                if (isOpen || !passage.isOpen)
                    reasons.push_back(reasonFor(passage, nodes[i]));
                isOpen = isOpen && passage.isOpen;
            }
            written.children.push_back(tex(edge));
            written.children.push_back(std::move(node));
        }
        reasons.resize(std::min<std::size_t>(reasons.size(), 3));
        b.say(
            (isOpen ? Message::tr("Path %1 is open.") : Message::tr("Path %1 is blocked.")).arg(b.step.key.column + 1),
            reasons.empty() ? Message::tr("It is a single edge, which nothing can block.")
                            : Message::list(std::move(reasons), " "));
        b.link({isOpen ? openTerm : blockedTerm, {}, GraphPath{nodes, !isOpen}, {}, {}});
        b.state(std::move(written));
    }

    void blanket(StepBuilder& b) const
    {
        const int variable = b.step.key.column == 0 ? m_x : m_y;
        const NodeSet members = m_network.interactionGraph().neighbours(variable);
        GraphFocus& focus = showQuestion(b);
        b.step.subject = GraphNode{variable};
        std::vector<Formula> written;
        for (const int member : members) {
            const int role = !m_network.isDirected() || m_separation.hasArrow(member, variable) ? 0
                : m_separation.hasArrow(variable, member)                                       ? 1
                                                                                                : 2;
            written.push_back(linkedNode(b, member, role));
            if (m_network.isDirected() && member != m_x && member != m_y)
                focus.tags.push_back(
                    {member, std::array{Message::tr("parent"), Message::tr("child"), Message::tr("co-parent")}[role],
                     role});
        }
        b.say(
            Message::tr("The Markov blanket of %1.").arg(name(variable)),
            m_network.isDirected()
                ? Message::tr(
                      "Given its parents, its children and their other parents, it is independent of everything else.")
                : Message::tr("Given its neighbours, it is independent of everything else."));
        b.write(tex("\\text{MB}(#1)", symbol(variable)),
                formula::fenced("{}", formula::commaList(b.leading(static_cast<int>(written.size()), [&](int i) {
                                    return written[i];
                                }))));
    }

    void conditional(StepBuilder& b) const
    {
        const int y = m_rows[b.step.key.column].y;
        const int x = b.step.key.cell;
        GraphFocus& focus = showQuestion(b);
        focus.states[m_x] = x;
        focus.states[m_y] = y;
        b.say(
            Message::tr("Suppose that %1.").arg(describeState(m_network, m_y, y)),
            Message::tr("If %1 says nothing about %2, every row of this table is the same.").arg(name(m_y), name(m_x)));
        const auto joint = [&](int state, int) {
            return b.leaf({state,
                           {},
                           {},
                           given(tex("#1, #2", m_notation.event(m_x, state), m_notation.event(m_y, y))),
                           m_joint[y * statesOfX() + state]});
        };
        Expression part = joint(x, 0);
        b.write(conditionalSymbol(b.step.key.column, x),
                tex("\\frac#1#2", part.symbol, given(m_notation.event(m_y, y))));
        Expression whole =
            b.largest(Operation::Sum, statesOfX(), [&](int state) { return m_joint[y * statesOfX() + state]; }, joint);
        b.calculate(operate(Operation::Quotient, std::move(part), std::move(whole)),
                    conditionalAt(b.step.key.column, x));
        showConditionals(b, b.step.key.column, x);
    }

    void difference(StepBuilder& b) const
    {
        showQuestion(b);
        if (m_rows.empty()) {
            b.say(Message::tr("There are no numbers to show."), m_noNumbers);
            b.state(given(m_notation.values(Scope{m_x, m_y})));
            return;
        }
        struct Spread {
            int x = 0;
            int high = 0;
            int low = 0;
        } widest;
        const auto size = [&](Spread spread) {
            return conditionalAt(spread.high, spread.x) - conditionalAt(spread.low, spread.x);
        };
        for (int x = 0; x < statesOfX(); ++x) {
            const auto [low, high] = std::ranges::minmax(
                allNodes(rowCount()), [&](int a, int c) { return conditionalAt(a, x) < conditionalAt(c, x); });
            if (x == 0 || size({x, high, low}) > size(widest))
                widest = {x, high, low};
        }
        const bool differ = size(widest) > 1e-12;
        b.say(
            differ ? Message::tr("The rows differ.") : Message::tr("The rows are the same."),
            differ ? Message::tr("So %1 does depend on %2, as the open path allows.").arg(name(m_x), name(m_y))
                : m_open
                ? Message::tr(
                      "An open path allows dependence, but does not force it. With these numbers, any that there is stays below 10⁻¹².")
                : Message::tr("So the numbers bear out what the graph says."));
        const auto leaf = [&](int row, int term) {
            return b.leaf({term,
                           StepKey{Phase::Conditionals, row, widest.x},
                           {},
                           conditionalSymbol(row, widest.x),
                           conditionalAt(row, widest.x)});
        };
        Expression gap =
            operate(Operation::Sum, leaf(widest.high, 0), operate(Operation::Negation, leaf(widest.low, 1)));
        b.write(formula::phrase(Message::tr("largest gap")), inSymbols(gap));
        b.calculate(std::move(gap), differ ? size(widest) : Real());
        showConditionals(b, rowCount() - 1, statesOfX());
    }

private:
    static constexpr std::size_t mostPaths = 50;

    /// A state of Y that is possible.
    struct Row {
        int y;
        Real probability;
    };

    [[nodiscard]] Real conditionalAt(int row, int x) const
    {
        return m_joint[m_rows[row].y * statesOfX() + x] / m_rows[row].probability;
    }
    [[nodiscard]] Formula given(Formula inside) const
    {
        return tex(m_given.isEmpty() ? "P(#1)" : "P(#1 | e)", std::move(inside));
    }
    [[nodiscard]] Formula conditionalSymbol(int row, int x) const
    {
        return tex(m_given.isEmpty() ? "P(#1 | #2)" : "P(#1 | #2, e)", m_notation.event(m_x, x),
                   m_notation.event(m_y, m_rows[row].y));
    }

    GraphFocus& showQuestion(StepBuilder& b) const
    {
        GraphFocus& focus = showGraph(b);
        focus.states = m_given.states;
        focus.tags = {{m_x, Message::name("X")}, {m_y, Message::name("Y")}};
        return focus;
    }

    void showConditionals(StepBuilder& b, int row, int column) const
    {
        const auto number = [this, now = b.step.key](int y, int x) {
            const StepKey step{Phase::Conditionals, y, x};
            return GridNumber{step <= now ? std::optional(conditionalAt(y, x)) : std::nullopt, step};
        };
        Sheet& sheet = showSheet(
            b, tex(m_given.isEmpty() ? "P(#1 | #2)" : "P(#1 | #2, e)", m_notation.value(m_x), m_notation.value(m_y)),
            {}, number);
        nameColumns(sheet, m_x);
        sheet.rows = rowCount();
        sheet.rowName = [this](int y) { return Message(m_network.variables[m_y].states[m_rows[y].y]); };
        sheet.currentRow = row;
        sheet.currentColumn = column;
    }

    static Message tagOf(const Passage& passage)
    {
        if (passage.shape == Passage::Shape::Undirected)
            return passage.isOpen ? Message::tr("open") : Message::tr("blocks");
        const Message shape = std::array{Message::tr("chain"), Message::tr("fork"),
                                         Message::tr("collider")}[static_cast<int>(passage.shape) - 1];
        return passage.isOpen ? shape : Message::tr("%1: blocks").arg(shape);
    }

    [[nodiscard]] Message reasonFor(const Passage& passage, int node) const
    {
        switch (passage.shape) {
        case Passage::Shape::Undirected:
            return (passage.isOpen ? Message::tr("%1 is not observed.")
                                   : Message::tr("%1 is observed, and so separates its two sides."))
                .arg(name(node));
        case Passage::Shape::Chain:
            return (passage.isOpen
                        ? Message::tr("The chain through %1 is open, since %1 is not observed.")
                        : Message::tr(
                              "%1 is observed, and blocks the chain: it already says all that its cause could."))
                .arg(name(node));
        case Passage::Shape::Fork:
            return (passage.isOpen
                        ? Message::tr("The fork at %1 is open, since that common cause is not observed.")
                        : Message::tr("%1 is observed, and blocks the fork: the common cause is already known."))
                .arg(name(node));
        case Passage::Shape::Collider:
            break;
        }
        if (!passage.opener)
            return Message::tr("%1 is a collider, and neither it nor any descendant is observed.").arg(name(node));
        if (passage.opener == node)
            return Message::tr("Evidence on the collider %1 opens it: one cause can explain the other away.")
                .arg(name(node));
        return Message::tr("The collider %1 is opened by evidence on its descendant %2.")
            .arg(name(node), name(*passage.opener));
    }

    int m_x;
    int m_y;
    Evidence m_given;
    Separation m_separation;
    std::optional<Path> m_open;
    std::vector<Path> m_paths;
    bool m_listsAll;
    std::vector<Real> m_joint; ///< P(y, x | evidence)
    std::vector<Row> m_rows;
    Message m_noNumbers;
};

} // namespace

Sections independenceSteps(const NetworkNotation& notation, const Progress& progress)
{
    using Steps = IndependenceSteps;
    if (notation.network().size() < 2)
        throw Error(Message::tr("Independence is a question about two variables, and the graph has only one."));
    const auto steps = std::make_shared<const Steps>(notation, progress);
    return {
        makeSection(Phase::Separation, Message::tr("The answer"), steps, &Steps::verdict),
        makeSection(Phase::Paths, Message::tr("Each path"), steps, &Steps::path, steps->pathCount()),
        makeSection(Phase::Blankets, Message::tr("Markov blankets"), steps, &Steps::blanket, 2),
        makeSection(Phase::Conditionals, Message::tr("The numbers"), steps, &Steps::conditional, steps->rowCount(),
                    steps->statesOfX()),
        makeSection(Phase::Difference, Message::tr("Compare the rows"), steps, &Steps::difference),
    };
}

} // namespace marginalia
