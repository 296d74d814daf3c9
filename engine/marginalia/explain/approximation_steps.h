#pragma once

#include "marginalia/explain/network_steps.h"

namespace marginalia {

/// What the approximate methods have in common: beliefs that are measured against the exact ones,
/// where those can be had.
class ApproximationSteps : public NetworkSteps {
protected:
    ApproximationSteps(NetworkNotation notation, const Progress& progress);
    ~ApproximationSteps() = default;

    /// Shows the estimates as cards, with the exact beliefs marked on them.
    void showEstimates(StepBuilder& b) const;
    /// The largest error of any estimate, or else that it cannot be known. `verdict` ends the sentence.
    void writeAccuracy(StepBuilder& b, const Message& verdict) const;
    /// For a logarithmic axis, on which anything below rounding is drawn at that level.
    [[nodiscard]] static double plotted(Real error) { return std::max(error.nearest(), 1e-16); }

    std::shared_ptr<const Marginals> m_exact; ///< Null if the model is too wide.
    std::shared_ptr<const Marginals> m_estimates;
};

} // namespace marginalia
