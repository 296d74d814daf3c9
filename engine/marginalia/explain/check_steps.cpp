#include "marginalia/core/error.h"
#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/factorization_check.h"

namespace marginalia {
namespace {

using formula::tex;

class CheckSteps final : public NetworkSteps {
public:
    explicit CheckSteps(NetworkNotation notation)
        : NetworkSteps(std::move(notation))
    {
        try {
            m_typed = parseFactorization(m_network, m_network.question.factorization);
        } catch (const Error& error) {
            m_unreadable = error.message();
        }
        if (!m_typed.factors.empty())
            m_remarks = checkFactorization(m_network, m_typed);
    }

    /// One remark is said with the verdict.
    [[nodiscard]] int remarkSteps() const { return m_remarks.size() > 1 ? static_cast<int>(m_remarks.size()) : 0; }

    void verdict(StepBuilder& b) const
    {
        b.step.focus = GraphFocus{m_notation.sharedNetwork()};
        if (m_typed.factors.empty()) {
            b.say(m_unreadable ? Message::tr("That cannot be read yet.")
                               : Message::tr("Type the factorization of this graph."),
                  m_unreadable.value_or(
                      m_network.isDirected()
                          ? Message::tr("Write a product such as P(a)P(b|a), with this graph’s names.")
                          : Message::tr("Write a product such as psi1(a,b) psi2(b,c), with this graph’s names.")));
            b.write(joint(), formula::word("?"));
            return;
        }
        const auto mistakes = std::ranges::count_if(m_remarks, &Remark::isMistake);
        Message headline = mistakes > 1 ? Message::tr("Not right: there are %1 mistakes.").arg(mistakes)
            : mistakes == 1             ? Message::tr("Not right.")
            : m_remarks.empty()         ? Message::tr("Right.")
            : m_network.isDirected()    ? Message::tr("Valid, but not the minimal form.")
                                        : Message::tr("Valid, but not the maximal-clique form.");
        std::vector<Message> sentences;
        for (const Remark& remark : std::span(m_remarks).first(std::min<std::size_t>(m_remarks.size(), 2)))
            sentences.push_back(remark.explanation);
        if (m_remarks.empty()) {
            sentences.push_back(
                m_network.isDirected()
                    ? Message::tr("Each variable has one factor, and is conditioned on exactly its parents.")
                    : Message::tr("Each maximal clique has exactly one potential."));
        }
        if (!m_network.isDirected() && !m_typed.dividesByZ && mistakes == 0)
            sentences.push_back(Message::tr("To be a probability, the product also needs 1/Z."));
        b.say(std::move(headline), Message::list(std::move(sentences), " "));
        writeProduct(b, m_remarks.empty() ? nullptr : &m_remarks.front());
    }

    void remark(StepBuilder& b) const
    {
        const Remark& remark = m_remarks[b.step.key.column];
        b.step.focus = GraphFocus{m_notation.sharedNetwork()};
        b.say(remark.isMistake() ? Message::tr("A mistake.") : Message::tr("Allowed, but not the simplest."),
              remark.explanation);
        writeProduct(b, &remark);
    }

private:
    [[nodiscard]] Formula joint() const { return tex("P(#1)", m_notation.whole()); }

    void writeProduct(StepBuilder& b, const Remark* marked) const
    {
        const int term = marked && marked->isMistake() ? 1 : 0;
        std::vector<Formula> factors;
        if (m_typed.dividesByZ)
            factors.push_back(tex("\\frac{1}{Z}"));
        for (int index = 0; const TypedFactor& factor : m_typed.factors) {
            const Formula letter =
                factor.isProbability ? tex("P") : NetworkNotation::potentialName(m_typed.firstNamedAs(index));
            factors.push_back(tex(factor.conditions.empty() ? "#1(#2)" : "#1(#2 | #3)", letter,
                                  m_notation.values(factor.variables), m_notation.values(factor.conditions)));
            if (marked && marked->factor == index)
                factors.back().term = term;
            ++index;
        }
        const bool isWrong = std::ranges::any_of(m_remarks, &Remark::isMistake);
        b.write(joint(),
                isWrong                                            ? Sign::Differs
                    : m_network.isDirected() || m_typed.dividesByZ ? Sign::Equals
                                                                   : Sign::Proportional,
                formula::joined(std::move(factors), tex("~")));
        if (!marked)
            return;
        for (const int node : marked->nodes)
            linkedNode(b, node, term);
        using enum Remark::Kind;
        if (marked->kind == MissingParent || marked->kind == MissingCondition || marked->kind == ReversedEdge)
            b.link({term, {}, GraphPath{marked->nodes}, {}, {}});
        else if (!m_network.isDirected())
            b.link({term, {}, CliqueHull{marked->nodes}, {}, {}});
    }

    TypedFactorization m_typed;
    std::optional<Message> m_unreadable;
    std::vector<Remark> m_remarks;
};

} // namespace

Sections checkSteps(const NetworkNotation& notation, const Progress&)
{
    const auto steps = std::make_shared<const CheckSteps>(notation);
    return {makeSection(Phase::Verdict, Message::tr("The verdict"), steps, &CheckSteps::verdict),
            makeSection(Phase::Remarks, Message::tr("Each point"), steps, &CheckSteps::remark, steps->remarkSteps())};
}

} // namespace marginalia
