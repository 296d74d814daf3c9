#pragma once

#include "marginalia/core/real.h"

#include <optional>
#include <string>
#include <string_view>

namespace marginalia {

/// A number of a model, with the way it was typed.
struct Cell {
    double value = 0.0;
    std::string typed; ///< Empty when the value's shortest decimal says the same.

    /// What an editor starts from; parseCell gives this cell back.
    [[nodiscard]] std::string text() const;
    bool operator==(const Cell&) const = default;
};

/// The fewest digits that read back as the same double. There is an exponent only below 1e-4 and from 1e16.
void appendShortestDecimal(std::string& text, double value);
[[nodiscard]] std::string shortestDecimal(double value);

/// Reads a finite decimal such as +1.5e-3, whatever the locale. All of the text must belong to it.
[[nodiscard]] std::optional<double> parseDecimal(std::string_view text);

/// Reads 0.25, 1/4 or 25%, also in full-width characters or with a decimal comma.
/// Throws Error for anything else, and for 1,250, which could mean two things.
[[nodiscard]] Cell parseCell(std::string_view text);

/// The same, or ∞, inf or infinity with an optional sign.
[[nodiscard]] Cell parseCellOrInfinity(std::string_view text);

struct Precision {
    int digits = 4; ///< Significant digits of a rounded number.
    int exactDigits = 6; ///< A number that is exact in this many digits is not rounded.
};

/// 0.01008, 7201840 or 3.2e-4512.
[[nodiscard]] std::string formatNumber(Real number, Precision precision = {});

/// Puts commas between the thousands of a formatted number of five whole digits or more.
[[nodiscard]] std::string groupThousands(std::string number);

} // namespace marginalia
