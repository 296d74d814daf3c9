#include "panels/chain_panels.h"
#include "panels/text_block.h"

#include "theme/wording.h"

#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/chain_editing.h"

#include <QComboBox>
#include <QCoreApplication>

namespace marginalia::ui {
namespace {

class BenchPanel : public ChainPanel {
    Q_DECLARE_TR_FUNCTIONS(BenchPanel)

public:
    explicit BenchPanel(Player& player)
        : ChainPanel(player)
    {
        addTraining();
        addAllSequences(tr("Test sentences"));
        auto* source = new QComboBox;
        source->setFocusPolicy(Qt::TabFocus);
        source->addItems({tr("is trained"), tr("copies the HMM")});
        add(makeFieldRow(tr("The CRF"), source));
        connect(source, &QComboBox::activated, this, [this](int choice) {
            document().editOrTell<Bench>({tr("Change the CRF")},
                                         [&](Bench& edited) { edited.crfCopiesHmm = choice == 1; });
        });
        keepReading([this, source] { source->setCurrentIndex(bench().crfCopiesHmm ? 1 : 0); });
        addTemplates();
    }

private:
    [[nodiscard]] const Bench& bench() const { return document().as<Bench>(); }

    void addTraining()
    {
        auto* block = add(new TextBlock(tr("Training sentences"), tr("A sentence on each line, as word/LABEL"), 5,
                                        [this](const std::string& text) {
                                            return document().edit<Bench>({tr("Edit Sentences")}, [&](Bench& edited) {
                                                edited.training = readSentences(text, Tokens::Labelled);
                                                edited.experiment.reset();
                                            });
                                        }));
        QToolButton* redraw =
            makeButton(tr("Draw again"), tr("Draw the training and the test sentences with the next seed"), "quiet");
        redraw->setObjectName("drawAgain");
        block->addHeadingButton(redraw);
        connect(redraw, &QToolButton::clicked, this, [this] {
            document().editOrTell({tr("Draw Again")}, [](Model& model) {
                changeSetting(model, Setting::Seed, sceneOf(model).question.seed + 1.0);
            });
        });
        keepReading([this, block, redraw] {
            block->setText(fromUtf8(writeSentences(*bench().training)));
            redraw->setVisible(bench().experiment.has_value());
        });
    }
};

} // namespace

ParameterPanel* makeBenchPanel(Player& player)
{
    return new BenchPanel(player);
}

} // namespace marginalia::ui
