#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/explain/walkthrough.h"

namespace marginalia {

/// The values of a small walkthrough as exact fractions, from evaluating its own expressions over
/// the rationals, with each cell of the model as it was typed.
///
/// A value is text such as "3/8" or "2". It is empty if the step takes an exponential or a logarithm,
/// if the fraction is too long to read, or if the walkthrough has more than `mostSteps`.
class ExactValues {
public:
    static constexpr StepIndex mostSteps = 4000;

    ExactValues(const Sections& sections, Model model, const Progress& progress);

    [[nodiscard]] std::string of(StepKey key) const;
    [[nodiscard]] std::string of(const Link& link) const;

private:
    Model m_model;
    std::map<StepKey, std::string> m_texts;
};

/// "3/8" as one number over another.
[[nodiscard]] Formula fractionFormula(std::string_view text);

} // namespace marginalia
