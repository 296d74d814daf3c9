#pragma once

#include "marginalia/explain/algorithms.h"

#include <QString>

namespace marginalia::test {

/// A step's headline, sentence and working.
[[nodiscard]] inline QString textOf(const Step& step)
{
    return QString::fromStdString(step.headline.english() + " " + step.sentence.english() + " " + workingAsText(step));
}

[[nodiscard]] inline Step stepOf(const Model& model, Algorithm algorithm, StepKey key)
{
    const Walkthrough walkthrough = makeWalkthrough(model, algorithm);
    return walkthrough.step(walkthrough.indexOf(key));
}

/// The values of the steps of one phase, in the order of their keys.
[[nodiscard]] inline std::vector<double> stepValues(const Model& model, Algorithm algorithm, Phase phase,
                                                    int sequence = 0)
{
    const Walkthrough walkthrough = makeWalkthrough(model, algorithm, sequence);
    std::map<StepKey, double> byKey;
    for (StepIndex index = 0; index < walkthrough.size(); ++index) {
        if (const auto value = walkthrough.keyAt(index).phase == phase ? walkthrough.step(index).value : std::nullopt)
            byKey[walkthrough.keyAt(index)] = value->nearest();
    }
    std::vector<double> values;
    std::ranges::transform(byKey, std::back_inserter(values), [](const auto& entry) { return entry.second; });
    return values;
}

/// The values at some places of a list.
[[nodiscard]] inline std::vector<double> picked(const std::vector<double>& values, std::initializer_list<int> places)
{
    std::vector<double> chosen;
    std::ranges::transform(places, std::back_inserter(chosen), [&](int place) { return values.at(place); });
    return chosen;
}

[[nodiscard]] inline std::vector<double> numbersOf(const Table& table)
{
    return {table.values().begin(), table.values().end()};
}

[[nodiscard]] inline Step lastStepOf(const Model& model, Algorithm algorithm)
{
    const Walkthrough walkthrough = makeWalkthrough(model, algorithm);
    return walkthrough.step(walkthrough.size() - 1);
}

[[nodiscard]] inline Direction directionOf(unsigned seed)
{
    return seed % 2 == 0 ? Direction::Directed : Direction::Undirected;
}

} // namespace marginalia::test
