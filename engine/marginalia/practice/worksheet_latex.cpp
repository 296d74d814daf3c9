#include "marginalia/practice/worksheet_latex.h"

#include "marginalia/explain/latex_document.h"
#include "marginalia/explain/tikz_picture.h"

namespace marginalia {
namespace {

std::string latexTable(const GivenTable& table, const Translator& translate)
{
    std::string text = "\\begin{tabular}[t]{r|" + std::string(table.columns.size(), 'c') + "}\n\\multicolumn{"
        + std::to_string(table.columns.size() + 1) + "}{c}{" + latexOf(table.title, translate) + "} \\\\\n";
    for (const Message& column : table.columns)
        text += " & " + latexOf(column, translate);
    text += " \\\\ \\hline\n";
    for (std::size_t n = 0; const Message& row : table.rows) {
        text += latexOf(row, translate);
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            text += " & " + formatNumber(table.values[n++]);
        text += " \\\\\n";
    }
    return text + "\\end{tabular}\\quad\n";
}

std::string latexExercise(const Exercise& exercise, const Translator& translate)
{
    std::string given;
    if (const auto* network = std::get_if<Network>(&exercise.model)) {
        Step picture;
        picture.focus = GraphFocus{std::make_shared<const Network>(*network)};
        given = "\\adjustbox{valign=t, scale=0.75}{" + tikzPicture(picture) + "}\\quad\n";
    }
    for (const GivenTable& table : exercise.tables)
        given += latexTable(table, translate);
    return "\\item " + latexOf(exercise.prompt, translate) + "\\nopagebreak\n" + latexFitted(given)
        + "\\vspace{18mm}\n";
}

} // namespace

std::string worksheetAsLatex(const Worksheet& worksheet, const Translator& translate)
{
    std::string sheets;
    std::string key = "\\section*{" + latexOf(Message::tr("Answer key"), translate) + "}\n"
        + latexOf(worksheet.whereWorkingIs(), translate) + '\n';
    for (int n = 0; n < worksheet.variants; ++n) {
        const std::string heading = "section*{" + latexOf(worksheet.titleOf(n), translate) + "}\n\\begin{enumerate}\n";
        sheets += '\\' + heading;
        key += "\\sub" + heading;
        for (const Exercise& exercise : worksheet.variant(n)) {
            sheets += latexExercise(exercise, translate);
            key += "\\item " + latexOf(describeAnswer(exercise.wanted), translate) + '\n';
        }
        sheets += "\\end{enumerate}\n\\newpage\n";
        key += "\\end{enumerate}\n";
    }
    return latexDocument(sheets + key);
}

} // namespace marginalia
