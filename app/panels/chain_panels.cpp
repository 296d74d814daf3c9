#include "panels/chain_panels.h"

#include "document/opening.h"
#include "document/preferences.h"
#include "panels/chain_question_panel.h"
#include "panels/observations_editor.h"
#include "panels/text_block.h"
#include "theme/wording.h"

#include "marginalia/formats/formats.h"
#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"

#include <QFileDialog>

namespace marginalia::ui {
namespace {

/// Nothing if they are too many to edit as text, or cannot be typed.
std::optional<std::string> allSequencesAsText(const Model& model)
{
    constexpr int mostTokens = 20'000;
    int tokens = 0;
    for (int sequence = 0; sequence < sequenceCount(model); ++sequence)
        tokens += sequenceLength(model, sequence);
    std::string text;
    for (int sequence = 0; tokens <= mostTokens && sequence < sequenceCount(model); ++sequence) {
        const std::optional<std::string> line = typedSequence(model, sequence);
        if (!line)
            return std::nullopt;
        text += *line + '\n';
    }
    return tokens <= mostTokens && takesTypedSequences(model) ? std::optional(text) : std::nullopt;
}

const void* inputOf(const Model& model)
{
    const auto* crf = std::get_if<TrainedCrf>(&model);
    return crf ? static_cast<const void*>(&*crf->sequences) : &*std::get<Bench>(model).sequences;
}

const Templates& templatesOf(const Model& model)
{
    const auto* crf = std::get_if<TrainedCrf>(&model);
    return crf ? *crf->templates : *std::get<Bench>(model).templates;
}

} // namespace

ChainPanel::ChainPanel(Player& player)
    : ParameterPanel(player)
{
    auto* question = new ChainQuestionPanel(player, this);
    setHeader(question);
    connect(question, &ChainQuestionPanel::finishedTyping, this, &ParameterPanel::finishedTyping);
    if (std::holds_alternative<MatrixCrf>(document().model()))
        return;
    auto* observations = add(new ObservationsEditor(player));
    connect(observations, &ObservationsEditor::fileRequested, this, &ParameterPanel::inputFileRequested);
    connect(observations, &ObservationsEditor::accepted, this, &ParameterPanel::finishedTyping);
}

void ChainPanel::keepReading(const std::function<void()>& read)
{
    connect(&document(), &Document::changed, this, read);
    read();
}

void ChainPanel::addStateNames(const QString& caption)
{
    const bool areStates = processOf(document().model()) != nullptr;
    const auto renameOne = [this, areStates](int state, const std::string& name) {
        return document().editOrTell({areStates ? tr("Rename State") : tr("Rename Label")},
                                     [&](Model& model) { renameState(model, state, name); });
    };
    const auto removeOne = [this, areStates](int state) {
        const auto features = [this] {
            const auto* crf = std::get_if<FeatureCrf>(&document().model());
            return crf ? crf->transitions.features.size() + crf->states.features.size() : 0;
        };
        const std::size_t before = features();
        document().editOrTell({areStates ? tr("Remove State") : tr("Remove Label")},
                              [&](Model& model) { removeState(model, state); });
        if (features() < before)
            emit document().noticed(
                {Message::tr("The features that used that label went with it: %1 in all.").arg(before - features())});
    };
    const auto addOne = [this, areStates] {
        document().editOrTell({areStates ? tr("Add State") : tr("Add Label")}, [](Model& model) { addState(model); });
    };
    auto* chips = add(caption, new NameChips(caption, {renameOne, removeOne, addOne}));
    keepReading([this, chips] { chips->setNames(chainStates(document().model())); });
}

void ChainPanel::addTemplates()
{
    auto* block =
        add(new TextBlock(tr("Templates"), "U00:%x[0,0]\nU01:%x[-1,0]\nB", 5, [this](const std::string& text) {
            return document().edit({tr("Edit Templates")}, [&](Model& model) { typeTemplates(model, text); });
        }));
    block->setToolTip(
        tr("As in CRF++. %x[−1,0] is column 0 of the token before. U weighs a label, and B a pair of labels."));
    QToolButton* open = makeButton(tr("Open…"), tr("Read templates from a file"), "quiet");
    open->setObjectName("openTemplates");
    block->addHeadingButton(open);
    connect(open, &QToolButton::clicked, this, [this, block] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open Templates"), preferences::lastFolder());
        if (path.isEmpty())
            return;
        block->showRefusal(
            document().edit({tr("Open Templates")}, [&](Model& model) { readTemplates(model, readSource(path)); }));
    });
    keepReading([this, block] { block->setText(fromUtf8(templatesOf(document().model()).text)); });
}

void ChainPanel::addAllSequences(const QString& caption)
{
    auto* block =
        add(new TextBlock(caption, tr("A sentence on each line, as word/LABEL"), 5, [this](const std::string& text) {
            return document().edit({tr("Edit Sentences")}, [&](Model& model) { typeSequences(model, text); });
        }));
    // The snapshot keeps the last input alive, so that its address still tells it from a new one.
    keepReading([this, block, shown = std::make_shared<Snapshot>()] {
        const Snapshot before = std::exchange(*shown, document().snapshot());
        if (before && inputOf(*before) == inputOf(document().model()))
            return;
        const std::optional<std::string> text = allSequencesAsText(document().model());
        block->setVisible(text.has_value());
        block->setText(fromUtf8(text.value_or("")));
    });
}

void ChainPanel::addSwitch(TableCard* card, QToolButton* button, const std::function<bool()>& isOn,
                           const std::function<void(Model&, bool)>& set)
{
    button->setCheckable(true);
    card->addHeadingButton(button);
    connect(button, &QToolButton::clicked, this, [=, this](bool isChecked) {
        document().editOrTell({button->text()}, [&](Model& model) { set(model, isChecked); });
        button->setChecked(isOn());
    });
    keepReading([button, isOn] { button->setChecked(isOn()); });
}

ParameterPanel* makeChainPanel(Player& player)
{
    switch (kindOf(player.document().model())) {
    case ModelKind::Crf:
        return makeFeatureCrfPanel(player);
    case ModelKind::TrainedCrf:
        return makeTrainedCrfPanel(player);
    case ModelKind::MatrixCrf:
        return makeMatrixCrfPanel(player);
    case ModelKind::Bench:
        return makeBenchPanel(player);
    default:
        return makeProcessPanel(player);
    }
}

} // namespace marginalia::ui
