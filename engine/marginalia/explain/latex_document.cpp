#include "marginalia/explain/latex_document.h"

#include "marginalia/core/text.h"
#include "marginalia/explain/tikz_picture.h"

namespace marginalia {
namespace {

bool needsXelatex(std::string_view text)
{
    while (!text.empty()) {
        // Past Latin Extended-A, pdfLaTeX knows only dashes and quotation marks.
        if (const int code = takeCharacter(text); code > 0x17F && (code < 0x2013 || code > 0x201D))
            return true;
    }
    return false;
}

std::string pictureIfAny(const Step& step, const Translator& translate)
{
    try {
        return latexFitted(tikzPicture(step, translate));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

std::string latexDocument(const std::string& body)
{
    const bool isXe = needsXelatex(body);
    return std::string("% !TEX program = ") + (isXe ? "xelatex" : "pdflatex")
        + "\n\\documentclass[11pt]{article}\n\\usepackage[a4paper, margin=22mm]{geometry}\n"
        + (isXe ? "\\usepackage{xeCJK}\n" : "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n")
        + "\\usepackage{amsmath, adjustbox, cancel, tikz}\n\\setlength{\\parindent}{0pt}\n\\begin{document}\n\n" + body
        + "\n\\end{document}\n";
}

std::string latexFitted(const std::string& content)
{
    return "\\begin{center}\\begin{adjustbox}{max width=\\linewidth, max totalheight=0.6\\textheight}\n" + content
        + "\\end{adjustbox}\\end{center}\n";
}

std::string latexSolution(const Message& title, const Walkthrough& walkthrough, StepIndex first, StepIndex last,
                          const Translator& translate)
{
    std::string body =
        "\\section*{" + latexOf(title, translate) + "}\n" + pictureIfAny(walkthrough.step(last), translate);
    for (StepIndex index = first; index <= last; ++index) {
        const Step step = walkthrough.step(index);
        body += "\n\\textbf{" + std::to_string(index + 1) + ". " + latexOf(step.headline, translate) + "} "
            + latexOf(step.sentence, translate) + "\\nopagebreak\n"
            + latexFitted("$\\displaystyle" + workingAsLatex(step, translate) + "$\n");
    }
    return latexDocument(body);
}

} // namespace marginalia
