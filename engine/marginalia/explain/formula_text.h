#pragma once

#include "marginalia/explain/formula.h"

namespace marginalia {

/// One line of Unicode text, such as "α_2(1) = [0.1 × 0.5 + 0.16 × 0.3] × 0.5".
[[nodiscard]] std::string toText(const Formula& formula);

/// LaTeX for maths mode, needing the packages amsmath and cancel. Users' text stays text.
[[nodiscard]] std::string toLatex(const Formula& formula, const Translator& translate = {});
/// Any text for text mode, in which it stays text. Greek letters and signs become commands.
[[nodiscard]] std::string latexEscaped(std::string_view text);
[[nodiscard]] std::string latexOf(const Message& message, const Translator& translate);
/// The character of a command such as \alpha; empty if there is none.
[[nodiscard]] std::string_view symbolOfLatex(std::string_view command);

} // namespace marginalia
