#include "marginalia/practice/problem.h"

#include "marginalia/chain/viterbi.h"
#include "marginalia/core/overloaded.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/graph/cliques.h"
#include "marginalia/graph/separation.h"
#include "marginalia/network/factorization_check.h"
#include "marginalia/network/questions.h"

#include <set>

namespace marginalia {
namespace {

Verdict rightVerdict()
{
    return {true, Message::tr("Right.")};
}

std::string namesOf(const Network& network, std::span<const int> variables)
{
    std::string text;
    for (const int variable : variables)
        text += (text.empty() ? "" : ", ") + network.variables[variable].name;
    return text;
}

/// Names may run together, as in X1X2: the longest that fits is taken each time.
void addNamed(const NetworkNames& names, std::string_view word, NodeSet& nodes)
{
    while (!word.empty()) {
        std::size_t size = word.size();
        while (size > 0 && !names.hasVariable(word.substr(0, size)))
            --size;
        nodes.push_back(names.variable(size == 0 ? word : word.substr(0, size)));
        word.remove_prefix(size);
    }
}

/// {A, B} {B, C}, or A B; B C, or AB, BC.
std::set<NodeSet> readNodeSets(const Network& network, std::string_view typed)
{
    constexpr std::string_view brackets = "{}()[]（）｛｝;；";
    const bool isGrouped = splitAt(typed, brackets) != std::vector{typed};
    const NetworkNames names(network);
    std::set<NodeSet> sets;
    for (const std::string_view group : splitAt(typed, isGrouped ? brackets : ",，、 ")) {
        NodeSet nodes;
        for (const std::string_view word : splitAt(group, ",，、 -"))
            addNamed(names, word, nodes);
        if (!nodes.empty())
            sets.insert(asSet(std::move(nodes)));
    }
    return sets;
}

Verdict markOne(const WantedNumber& wanted, std::string_view typed)
{
    return markNumber(wanted, typed);
}

Verdict markOne(const WantedFactorization& wanted, std::string_view typed)
{
    const TypedFactorization product = parseFactorization(wanted.network, typed);
    if (product.factors.empty())
        return {false, howToAnswer(wanted)};
    const std::vector<Remark> remarks = checkFactorization(wanted.network, product);
    if (remarks.empty())
        return rightVerdict();
    return {false,
            remarks.front().isMistake()
                ? remarks.front().explanation
                : Message::tr("Valid, but not the simplest. %1").arg(remarks.front().explanation)};
}

Verdict markOne(const WantedCliques& wanted, std::string_view typed)
{
    const Graph graph = wanted.network.interactionGraph();
    const std::vector<NodeSet> maximal = maximalCliques(graph);
    const std::set<NodeSet> given = readNodeSets(wanted.network, typed);
    for (const NodeSet& nodes : given) {
        for (const int a : nodes) {
            for (const int b : nodes) {
                if (a < b && !graph.adjacent(a, b))
                    return {false,
                            Message::tr("{%1} is not a clique: no edge joins %2 and %3. Being connected is not enough.")
                                .arg(listNames(wanted.network, nodes), nameOf(wanted.network, a),
                                     nameOf(wanted.network, b))};
            }
        }
        if (!std::ranges::contains(maximal, nodes))
            return {false,
                    Message::tr("{%1} is a clique, but not a maximal one: another node is joined to all of it.")
                        .arg(listNames(wanted.network, nodes))};
    }
    if (given.size() < maximal.size())
        return {false,
                Message::tr(
                    "Right so far, but there are %1 in all. A small clique counts too, if nothing can be added to it.")
                    .arg(maximal.size())};
    return rightVerdict();
}

std::optional<Path> openPathOf(const Network& network, Edge pair)
{
    const Evidence evidence = network.evidence();
    const Separation separation = network.isDirected()
        ? Separation(network.digraph(), evidence.observed(), evidence.touched())
        : Separation(network.interactionGraph(), evidence.observed());
    return separation.openPath(pair.from, {&pair.to, 1});
}

Verdict markOne(const WantedIndependence& wanted, std::string_view typed)
{
    const std::optional<Path> open = openPathOf(wanted.network, pairOf(wanted.network));
    const Message reason = open ? Message::tr("The path %1 is open.").arg(listNames(wanted.network, *open, " – "))
                                : Message::tr("Every path between them is blocked.");
    const bool isRight = folded(trimmed(typed)) == (open ? "no" : "yes");
    return {isRight, isRight ? Message::tr("Right. %1").arg(reason) : reason};
}

Verdict markOne(const WantedPath& wanted, std::string_view typed)
{
    const Path path = parsePath(wanted.model, wanted.sequence, typed);
    const Lattice lattice = constrainedLatticeMaker(wanted.model)(wanted.sequence);
    const auto isBestOf = [&](const Lattice& scores) { return scores.score(path) >= Viterbi(scores).score() - 1e-9; };
    if (isBestOf(lattice))
        return rightVerdict();
    Lattice transposed = lattice;
    transposed.edges = lattice.edges->transposed(lattice.states);
    if (std::isfinite(transposed.score(path)) && isBestOf(transposed))
        return {false, nameOf(SlipKind::Transposed)};
    return {false,
            Message::tr("That path weighs %1, and another weighs more. Trace the arrows back from the best last cell.")
                .arg(formatNumber(lattice.weight(path)))};
}

Verdict markOne(const WantedChoice& wanted, std::string_view typed)
{
    const double number = parseDecimal(typed).value_or(0.0);
    if (number < 1 || number > static_cast<double>(wanted.choices.size()))
        return {false, Message::tr("Not yet.")};
    const WantedChoice::Choice& choice = wanted.choices[static_cast<std::size_t>(number) - 1];
    return {choice.isRight,
            !choice.remark.empty() ? Message(choice.remark)
                : choice.isRight   ? Message::tr("Right.")
                                   : Message::tr("Not yet.")};
}

std::string factorizationOf(const Network& network)
{
    std::string text = network.isDirected() ? "" : "(1/Z)";
    for (const int variable : network.isDirected() ? network.naturalOrder() : std::vector<int>()) {
        const std::string parents = namesOf(network, network.parents(variable));
        text += (text.empty() ? "P(" : " P(") + network.variables[variable].name
            + (parents.empty() ? "" : " | " + parents) + ')';
    }
    for (int n = 0; const NodeSet& clique :
                    network.isDirected() ? std::vector<NodeSet>() : maximalCliques(network.interactionGraph()))
        text += " ψ" + std::to_string(++n) + '(' + namesOf(network, clique) + ')';
    return text;
}

} // namespace

bool areIndependent(const Network& network, Edge pair)
{
    return !openPathOf(network, pair);
}

Verdict mark(const Wanted& wanted, std::string_view typed)
{
    try {
        return std::visit([&](const auto& one) { return markOne(one, typed); }, wanted);
    } catch (const Error& error) {
        return {false, error.message()};
    }
}

std::string rightAnswer(const Wanted& wanted)
{
    return std::visit(Overloaded{
                          [](const WantedNumber& number) { return formatNumber(number.value); },
                          [](const WantedFactorization& product) { return factorizationOf(product.network); },
                          [](const WantedCliques& cliques) {
                              std::string text;
                              for (const NodeSet& clique : maximalCliques(cliques.network.interactionGraph()))
                                  text += (text.empty() ? "{" : " {") + namesOf(cliques.network, clique) + '}';
                              return text;
                          },
                          [](const WantedIndependence& pair) {
                              return std::string(areIndependent(pair.network, pairOf(pair.network)) ? "yes" : "no");
                          },
                          [](const WantedPath& best) {
                              const Lattice lattice = constrainedLatticeMaker(best.model)(best.sequence);
                              std::string text;
                              for (const Viterbi viterbi(lattice); const int state : viterbi.path())
                                  text += (text.empty() ? "" : " ") + asWord(chainStates(best.model)[state]);
                              return text;
                          },
                          [](const WantedChoice& choice) {
                              return std::to_string(
                                  std::ranges::find(choice.choices, true, &WantedChoice::Choice::isRight)
                                  - choice.choices.begin() + 1);
                          },
                      },
                      wanted);
}

Message describeAnswer(const Wanted& wanted)
{
    const std::string typed = rightAnswer(wanted);
    if (const auto* pair = std::get_if<WantedIndependence>(&wanted))
        return Message::list({typed == "yes" ? Message::tr("Yes.") : Message::tr("No."), markOne(*pair, "").remark},
                             " ");
    const auto* choice = std::get_if<WantedChoice>(&wanted);
    return choice ? choice->choices[std::stoul(typed) - 1].text : typed;
}

Message howToAnswer(const Wanted& wanted)
{
    return std::visit(Overloaded{
                          [](const WantedNumber&) { return Message::tr("A decimal or a fraction"); },
                          [](const WantedFactorization& product) {
                              return product.network.isDirected() ? Message::tr("Such as P(A) P(B|A)")
                                                                  : Message::tr("Such as f(A,B) g(B,C)");
                          },
                          [](const WantedCliques&) { return Message::tr("Such as {A,B,C} {C,D}"); },
                          [](const WantedPath&) { return Message::tr("The states, in order"); },
                          [](const auto&) { return Message(); },
                      },
                      wanted);
}

} // namespace marginalia
