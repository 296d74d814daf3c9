#include "typeset/working_layout.h"

#include "typeset/typesetter.h"

namespace marginalia::ui {
namespace {

MathBox arrange(std::span<const WorkingLine> lines, double size, double width, bool runsTogether)
{
    const double gap = 0.3 * size;
    std::vector<MathBox> lefts;
    double column = 0.0;
    for (const WorkingLine& line : lines) {
        lefts.push_back(typeset(line.left, size));
        column = std::max(column, lefts.back().width + gap);
    }
    // A long left side would squeeze every line, so the others are only indented.
    if (column > width / 4)
        column = 1.5 * size;

    std::vector<MathBox> rows;
    const double hang = 1.1 * size;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::vector<MathBox> parts =
            typesetLines(formula::tex("#1 #2", formulaOf(lines[i].sign), lines[i].right), size, width - column - hang);
        const bool continues = lines[i].continues() && !rows.empty();
        if (parts.empty())
            continue;
        if (lines[i].sign == Sign::None)
            rows.emplace_back();
        else if (!continues)
            rows.emplace_back().place(lefts[i], {std::max(0.0, column - gap - lefts[i].width), 0.0});
        const bool fitsAfter = rows.back().width + gap + parts.front().width <= width;
        // A column of fractions would be tall and thin, so those always run together.
        const bool followsFraction =
            i > 0 && lines[i - 1].right.kind == Formula::Kind::Fraction && lines[i - 1].left.empty();
        const bool joins = continues ? (runsTogether || followsFraction) && fitsAfter && parts.size() == 1 : fitsAfter;
        if (joins)
            rows.back().append(parts.front(), lines[i].sign == Sign::None ? 0.0 : gap);
        else
            rows.emplace_back().append(parts.front(), column);
        for (const MathBox& part : std::span(parts).subspan(1))
            rows.emplace_back().append(part, column + hang);
    }

    MathBox whole;
    double top = 0.0;
    for (const MathBox& row : rows) {
        const double baseline = std::round(top + std::max(row.ascent, 0.8 * size));
        whole.place(row, {0.0, baseline});
        top = baseline + std::max(row.descent, 0.28 * size) + 0.38 * size;
    }
    return whole;
}

} // namespace

MathBox layOutWorking(std::span<const WorkingLine> lines, QSizeF room)
{
    std::vector<WorkingLine> essential(lines.begin(), lines.end());
    std::erase_if(essential, [](const WorkingLine& line) { return line.isIntermediate; });
    struct Attempt {
        int size;
        bool runsTogether;
        std::span<const WorkingLine> lines;
    };
    MathBox box;
    for (const Attempt& attempt : {Attempt{22, false, lines},
                                   {20, true, lines},
                                   {17, true, lines},
                                   {17, true, essential},
                                   {14, true, essential}}) {
        box = arrange(attempt.lines, attempt.size, room.width(), attempt.runsTogether);
        if (box.descent <= room.height() && box.width <= room.width())
            break;
    }
    return box;
}

} // namespace marginalia::ui
