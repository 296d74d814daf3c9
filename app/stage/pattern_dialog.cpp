#include "stage/pattern_dialog.h"

#include "theme/form_dialog.h"

#include <QRandomGenerator>

namespace marginalia::ui {
namespace {

struct PatternDialog {
    Q_DECLARE_TR_FUNCTIONS(PatternDialog)
};

} // namespace

QString patternTitle(Pattern::Shape shape)
{
    return std::array{PatternDialog::tr("Chain"), PatternDialog::tr("Tree"), PatternDialog::tr("Grid"),
                      PatternDialog::tr("Naive Bayes")}[static_cast<int>(shape)];
}

void insertWithDialog(QWidget* parent, GraphCommands& commands, Pattern::Shape shape, Direction direction,
                      const std::function<void()>& done)
{
    using enum Pattern::Shape;
    auto* dialog =
        new FormDialog(parent, patternTitle(shape), PatternDialog::tr("Its tables are filled with random numbers."));
    const QString length =
        std::array{PatternDialog::tr("Nodes"), PatternDialog::tr("Levels"), PatternDialog::tr("Columns"),
                   PatternDialog::tr("Features")}[static_cast<int>(shape)];
    const QSpinBox* lengthField =
        dialog->addCount(length, shape == Tree || shape == Grid ? 3 : 4, 1, Pattern::mostNodes);
    const QSpinBox* breadthField = shape == Tree
        ? dialog->addCount(PatternDialog::tr("Children of each node"), 2, 1, 100)
        : shape == Grid ? dialog->addCount(PatternDialog::tr("Rows"), 3, 1, Pattern::mostNodes)
                        : nullptr;
    const QSpinBox* statesField = dialog->addCount(PatternDialog::tr("States of each node"), 2, 1, 100);
    dialog->ask(PatternDialog::tr("Insert"), [=, &commands] {
        const Pattern pattern{shape, lengthField->value(), breadthField ? breadthField->value() : 1,
                              statesField->value()};
        std::optional<Message> refusal = commands.insert(PatternDialog::tr("Insert %1").arg(patternTitle(shape)), [&] {
            return generate(pattern, direction, QRandomGenerator::global()->generate());
        });
        if (!refusal)
            done();
        return refusal;
    });
}

} // namespace marginalia::ui
