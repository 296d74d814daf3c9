#pragma once

#include "marginalia/explain/walkthrough.h"

/// Marking a number, and saying what went wrong in it.
namespace marginalia {

struct Verdict {
    bool isRight = false;
    Message remark;
};

enum class SlipKind : std::uint8_t { Transposed, EmissionLeftOut, MaxForSum, SumForMax, NotNormalised };

[[nodiscard]] Message nameOf(SlipKind slip);

/// What a usual mistake would give.
struct Slip {
    SlipKind kind = SlipKind::Transposed;
    Real value;
};

/// A number that is asked for.
struct WantedNumber {
    Real value;
    std::vector<Slip> slips = {};
};

/// The step's value, with the slips that could be made in that step alone. The step must have a value.
[[nodiscard]] WantedNumber wantedAt(const Model& model, const Walkthrough& walkthrough, StepIndex index);

/// Takes decimals, fractions and percentages. A rounded number is right if it has two significant digits, and is
/// off by no more than half of its last place and half a percent. A whole number below 1,000 must be exact.
[[nodiscard]] Verdict markNumber(const WantedNumber& wanted, std::string_view typed);

/// The step with its arithmetic, its result, and whatever on the stage would give that away, left out.
[[nodiscard]] Step concealed(Step step);

} // namespace marginalia
