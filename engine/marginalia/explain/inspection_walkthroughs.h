#pragma once

#include "marginalia/explain/walkthrough.h"

/// The walkthroughs that inspect a trained model.
namespace marginalia {

/// For a trained CRF or either kind of HMM.
[[nodiscard]] Sections modelSteps(const Model& model);
[[nodiscard]] Sections whySteps(const Model& model, int sequence, const Progress& progress);
[[nodiscard]] Sections errorSteps(const Model& model, const Progress& progress);

/// With commas between its thousands.
[[nodiscard]] inline Message countText(std::size_t count)
{
    return groupThousands(std::to_string(count));
}

} // namespace marginalia
