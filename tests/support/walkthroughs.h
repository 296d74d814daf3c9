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
