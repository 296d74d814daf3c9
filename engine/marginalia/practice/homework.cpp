#include "marginalia/practice/homework.h"

#include "marginalia/core/text.h"

namespace marginalia {

HomeworkResult markTrellis(Model model, int sequence, Algorithm algorithm, const Names& cells)
{
    sceneOf(model).question.numbers = NumberForm::Decimal;
    // A CRF's cells are made of matrices, whose steps tell what the transposed entry is.
    const Walkthrough walkthrough = makeWalkthrough(
        model, algorithm == Algorithm::Viterbi && processOf(model) ? algorithm : Algorithm::ForwardBackward, sequence);
    const Names& states = chainStates(model);
    const int length = sequenceLength(model, sequence);
    HomeworkResult result;
    for (int n = 0; n < std::ssize(cells); ++n) {
        const int column = n / static_cast<int>(states.size());
        const TrellisCell cell{algorithm == Algorithm::Backward ? length - 1 - column : column,
                               n % static_cast<int>(states.size())};
        const std::string_view typed = trimmed(cells[cell.position * states.size() + cell.state]);
        const StepIndex index = walkthrough.indexOf({infoOf(algorithm).firstPhase, cell.position, cell.state});
        if (typed.empty() || !walkthrough.step(index).value)
            continue;
        const Verdict verdict = markNumber(wantedAt(model, walkthrough, index), typed);
        if (!verdict.isRight) {
            result.firstWrong = cell;
            result.remark = Message::tr("The first wrong cell is in the row “%1”, at position %2. %3")
                                .arg(states[cell.state], cell.position + 1, verdict.remark);
            return result;
        }
        result.right.push_back(cell);
    }
    result.remark = result.right.size() == cells.size() ? Message::tr("Every cell is right.")
        : result.right.empty() ? Message::tr("Fill in some cells first.")
                               : Message::tr("Right so far: %1 of %2 cells.").arg(result.right.size(), cells.size());
    return result;
}

} // namespace marginalia
