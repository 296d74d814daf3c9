#include "marginalia/explain/step.h"

#include "marginalia/core/text.h"
#include "marginalia/explain/formula_text.h"

#include <array>

namespace marginalia {

Formula formulaOf(Sign sign)
{
    return formula::tex(std::array{"=", "≈", "≠", "∝", ""}[static_cast<int>(sign)]);
}

std::string workingAsText(const Step& step)
{
    std::string text;
    for (const WorkingLine& line : step.working)
        text += (line.continues() || text.empty() ? "" : "; ") + toText(line.left) + toText(formulaOf(line.sign))
            + toText(line.right);
    return text;
}

std::string workingAsLatex(const Step& step, const Translator& translate)
{
    std::string latex;
    for (const WorkingLine& line : step.working)
        latex += (latex.empty() ? "" : " \\\\ ") + toLatex(line.left, translate) + " &"
            + std::string(trimmed(toLatex(formulaOf(line.sign)))) + " " + toLatex(line.right, translate);
    return latex.empty() ? latex : "\\begin{aligned}" + latex + "\\end{aligned}";
}

} // namespace marginalia
