#include "document/question_commands.h"

#include "marginalia/network/editing.h"
#include "marginalia/network/questions.h"

namespace marginalia::ui {

Pick firstPickOf(Algorithm algorithm)
{
    const AlgorithmInfo& mode = infoOf(algorithm);
    if (algorithm == Algorithm::Factorize || algorithm == Algorithm::LogLinear)
        return Pick::State;
    if (mode.reads(Asks::Pair))
        return Pick::First;
    if (mode.reads(Asks::Query) || algorithm == Algorithm::Sensitivity)
        return Pick::Query;
    return mode.reads(Asks::Evidence) ? Pick::Evidence : Pick::Nothing;
}

QuestionCommands::QuestionCommands(Player& player, Selection& selection)
    : m_player(player)
    , m_document(player.document())
    , m_selection(selection)
{
}

void QuestionCommands::apply(Pick pick, int node, bool adds)
{
    switch (pick) {
    case Pick::Nothing:
        break;
    case Pick::State:
        choose(node, (network().variables[node].chosen + 1) % network().cardinality(node));
        break;
    case Pick::Query:
        query(node, adds);
        break;
    case Pick::First:
    case Pick::Second:
        pair(node, pick == Pick::First);
        break;
    case Pick::Evidence:
        cycleFinding(node);
        break;
    case Pick::Order:
        ask(tr("Pick Order"), [&](Question& question) {
            if (std::erase(question.order, node) == 0)
                question.order.push_back(node);
        });
        if (m_player.algorithm() == Algorithm::Eliminate)
            m_player.goToStep({Phase::Orders});
        break;
    }
}

void QuestionCommands::ask(const QString& description, const std::function<void(Question&)>& change,
                           std::optional<int> gesture)
{
    m_document.editOrTell<Network>({description, Change::Content, gesture},
                                   [&](Network& edited) { change(edited.question); });
}

void QuestionCommands::query(int node, bool adds)
{
    if (network().variables[node].observed) {
        emit m_document.noticed(
            {Message::tr("%1 is observed, so there is nothing to ask about it.").arg(nameOf(network(), node))});
    } else if (mode().reads(Asks::QueriedState)) {
        const int state = network().variables[node].chosen + (followedVariable(network()) == node ? 1 : 0);
        follow(node, state % network().cardinality(node));
    } else {
        ask(tr("Pick Query"), [&, before = adds ? queryOf(network()) : Scope()](Question& question) {
            question.query = before;
            if (std::erase(question.query, node) == 0)
                question.query.push_back(node);
        });
    }
}

void QuestionCommands::pair(int node, bool isFirst)
{
    if (network().size() < 2)
        return;
    const Edge before = pairOf(network());
    const int kept = isFirst ? before.to : before.from;
    const int other = kept != node ? kept : isFirst ? before.from : before.to;
    m_document.editOrTell<Network>({tr("Pick Query")}, [&](Network& edited) {
        edited.question.query = isFirst ? Scope{node, other} : Scope{other, node};
        edited.variables[node].observed.reset();
    });
    m_selection.setPick(isFirst ? Pick::Second : Pick::Evidence);
}

void QuestionCommands::choose(int node, int state)
{
    m_document.editOrTell<Network>({tr("Choose State")},
                                   [&](Network& edited) { edited.variables[node].chosen = state; });
    // Any other step of the factorization would not show what the click did.
    const Step* step = m_player.step();
    if (m_player.algorithm() == Algorithm::Factorize && (!step || step->key.phase != Phase::Factors))
        m_player.goToStep({Phase::Probability});
}

void QuestionCommands::follow(int node, int state)
{
    m_document.editOrTell<Network>({tr("Pick Query")}, [&](Network& edited) {
        edited.question.query = {node};
        edited.variables[node].chosen = state;
    });
}

void QuestionCommands::cycleFinding(int node)
{
    const std::optional<int> observed = network().variables[node].observed;
    if (mode().reads(Asks::Pair) && network().size() > 1
        && (pairOf(network()).from == node || pairOf(network()).to == node)) {
        emit m_document.noticed(
            {Message::tr("%1 is one of the pair, so it cannot also be given.").arg(nameOf(network(), node))});
        return;
    }
    // Independence asks only whether a node is observed.
    const int next = observed && mode().reads(Asks::Pair) ? network().cardinality(node) : observed.value_or(-1) + 1;
    std::vector<int> states = allNodes(network().cardinality(node));
    states.erase(states.begin(), states.begin() + next);
    observeOneOf(node, std::move(states));
}

void QuestionCommands::toggleFinding(int node, int state)
{
    observeOneOf(node, network().variables[node].observed == state ? std::vector<int>() : std::vector{state});
}

void QuestionCommands::observeOneOf(int node, std::vector<int> states)
{
    if (states.empty()) {
        m_document.editOrTell<Network>({tr("Retract Finding")},
                                       [&](Network& edited) { edited.variables[node].observed.reset(); });
        return;
    }
    const int state = states.front();
    states.erase(states.begin());
    const auto observe = [&, pinsPair = mode().reads(Asks::Pair) && network().size() > 1](Model& model) {
        auto& edited = std::get<Network>(model);
        if (pinsPair) // A pair that was only made up would otherwise change with the evidence.
            edited.question.query = {pairOf(edited).from, pairOf(edited).to};
        edited.variables[node].observed = state;
    };
    m_player.propose({tr("Observe")}, observe,
                     [commands = *this, node, states](const std::optional<Message>& refusal) mutable {
                         if (refusal && !states.empty())
                             commands.observeOneOf(node, states);
                         if (refusal)
                             emit commands.m_document.noticed({*refusal, true});
                     });
}

void QuestionCommands::toggleSoftEvidence(int node)
{
    const bool adds = !std::ranges::contains(network().likelihoods, Scope{node}, &Factor::scope);
    m_document.editOrTell<Network>({adds ? tr("Add Soft Evidence") : tr("Retract Finding")}, [&](Network& edited) {
        setLikelihood(edited, node, adds ? std::optional(std::vector(edited.cardinality(node), 1.0)) : std::nullopt);
        if (adds)
            edited.variables[node].observed.reset();
    });
    if (adds)
        m_player.follow(TableCell{tableCount(m_document.model()) - 1, 0});
}

void QuestionCommands::clearEvidence()
{
    m_document.editOrTell<Network>({tr("Clear Evidence")},
                                   [](Network& edited) { setEvidence(edited, Evidence(edited.size())); });
}

} // namespace marginalia::ui
