#pragma once

#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/walkthrough.h"

namespace marginalia {

/// A whole file around the body. If that has Chinese or another script that pdfLaTeX lacks, it asks for XeLaTeX.
[[nodiscard]] std::string latexDocument(const std::string& body);
/// Centred, and made smaller if it is too large for the page.
[[nodiscard]] std::string latexFitted(const std::string& content);

/// A solution: the picture of the last step, if TikZ can draw it, and each step's sentence and working.
[[nodiscard]] std::string latexSolution(const Message& title, const Walkthrough& walkthrough, StepIndex first,
                                        StepIndex last, const Translator& translate = {});

} // namespace marginalia
