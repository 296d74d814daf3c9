#include "marginalia/course/quantity.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/graph/cliques.h"
#include "marginalia/inspect/evaluation.h"
#include "marginalia/network/inference.h"
#include "marginalia/practice/problem.h"

namespace marginalia {
namespace {

/// What is between "name(" and ")".
std::optional<std::string_view> argumentOf(std::string_view text, const std::string& name)
{
    if (!text.starts_with(name + '(') || !text.ends_with(')'))
        return std::nullopt;
    return text.substr(name.size() + 1, text.size() - name.size() - 2);
}

/// P(event | given) = Z(event, given) / Z(given). Without a bar, the scene's evidence is given.
WantedNumber probabilityOf(const Network& network, std::string_view statement)
{
    const std::size_t bar = statement.find('|');
    const auto add = [&](Evidence& evidence, std::string_view findings) {
        for (const std::string_view finding : splitAt(findings, ",，"))
            addFinding(evidence, network, trimmed(finding));
    };
    Evidence given = bar == std::string_view::npos ? network.evidence() : Evidence(network.size());
    add(given, bar == std::string_view::npos ? "" : statement.substr(bar + 1));
    const Real all = partitionFunction(network, given);
    Evidence event(network.size());
    add(event, statement.substr(0, bar));
    for (const int variable : event.observed()) {
        if (std::exchange(given[variable], event[variable]).value_or(*event[variable]) != event[variable])
            return {0.0};
    }
    try {
        const Real both = partitionFunction(network, given);
        return {both / all, {{SlipKind::NotNormalised, both}}};
    } catch (const Error&) { // The model fitted with less evidence, so this one is impossible.
        return {0.0};
    }
}

WantedNumber valueOfStep(const Scene& scene, std::string_view algorithm, std::string_view step)
{
    const Walkthrough walkthrough =
        makeWalkthrough(scene.model, algorithmNamed(algorithm, kindOf(scene.model)), scene.sequence);
    const StepIndex asked = parseStep(step);
    const StepIndex index = asked == Scene::lastStep ? walkthrough.size() - 1 : asked;
    if (index >= walkthrough.size())
        throw Error(Message::tr("There is no step %1: the last is %2.").arg(index + 1, walkthrough.size()));
    if (!walkthrough.step(index).value)
        throw Error(Message::tr("Step %1 works out no number.").arg(index + 1));
    return wantedAt(scene.model, walkthrough, index);
}

} // namespace

WantedNumber measure(const Scene& scene, std::string_view quantity)
{
    quantity = trimmed(quantity);
    const auto count = [](std::size_t things) { return WantedNumber{static_cast<double>(things)}; };
    if (const auto statement = argumentOf(quantity, "P"))
        return probabilityOf(networkOf(scene), *statement);
    if (const auto place = argumentOf(quantity, "number")) {
        const TableCell cell = parseTableCell(scene.model, *place);
        return {tableOf(scene.model, cell.table)[cell.index]};
    }
    if (quantity == "cliques")
        return count(maximalCliques(networkOf(scene).interactionGraph()).size());
    if (quantity == "edges")
        return count(networkOf(scene).edges().size());
    if (quantity == "mistakes")
        return count(Evaluation(Tagging(scene.model)).mistakes.size());
    if (const std::size_t slash = quantity.find('/');
        slash != std::string_view::npos && !parseDecimal(quantity.substr(0, slash)))
        return valueOfStep(scene, quantity.substr(0, slash), quantity.substr(slash + 1));
    if (quantity.find_first_of("0123456789") == std::string_view::npos) {
        throw Error(
            Message::tr("“%1” is not a quantity. Write one like forward/last, P(A=yes|B=no), number(transition,1,2), "
                        "cliques, edges or mistakes.")
                .arg(excerpt(quantity)));
    }
    return {parseCell(quantity).value};
}

bool isTrueOf(const Scene& scene, std::string_view condition)
{
    const auto take = [&](std::string_view opening) {
        const bool isThere = condition.starts_with(opening);
        condition.remove_prefix(isThere ? opening.size() : 0);
        return isThere;
    };
    if (take("not "))
        return !isTrueOf(scene, trimmed(condition).starts_with("not ") ? "" : condition);
    if (take("independent "))
        return areIndependent(networkOf(scene), parsePair(networkOf(scene), condition));
    if (take("best path "))
        return mark(WantedPath{scene.model, scene.sequence}, condition).isRight;
    if (condition == "factorization is right")
        return mark(WantedFactorization{networkOf(scene)}, networkOf(scene).question.factorization).isRight;
    for (const std::string_view sign : {" <= ", " >= ", " < ", " > ", " = "}) {
        // Brackets may hold equals signs of their own.
        std::size_t at = condition.find(sign);
        while (at != std::string_view::npos
               && std::ranges::count(condition.substr(0, at), '(') > std::ranges::count(condition.substr(0, at), ')'))
            at = condition.find(sign, at + 1);
        if (at == std::string_view::npos)
            continue;
        const Real left = measure(scene, condition.substr(0, at)).value;
        const Real right = measure(scene, condition.substr(at + sign.size())).value;
        const bool areEqual = (left - right).abs() <= right.abs() * 1e-6;
        return sign.contains(areEqual ? '=' : left < right ? '<' : '>');
    }
    throw Error(
        Message::tr("“%1” is not a condition. Write one like “cliques = 1”, “independent A, B”, “best path a b c” or "
                    "“factorization is right”.")
            .arg(excerpt(condition)));
}

} // namespace marginalia
