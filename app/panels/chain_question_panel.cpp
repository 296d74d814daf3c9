#include "panels/chain_question_panel.h"

#include "panels/text_block.h"
#include "panels/training_card.h"
#include "theme/wording.h"

#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"

namespace marginalia::ui {

ChainQuestionPanel::ChainQuestionPanel(Player& player, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_document(player.document())
{
    setObjectName("question");
    setAttribute(Qt::WA_StyledBackground);
    auto* column = makeLayout<QVBoxLayout>(this, 6, {17, 12, 14, 12});
    const ModelKind kind = kindOf(m_document.model());
    if (kind == ModelKind::MarkovChain || kind == ModelKind::Hmm)
        column->addWidget(m_text = makeTextPart());
    for (const SettingInfo& info : chainSettings())
        addField(info);
    if (kind == ModelKind::Crf || kind == ModelKind::TrainedCrf)
        column->addWidget(m_training = new TrainingCard(player));
    auto* offers = makeLayout<QHBoxLayout>(nullptr, 6);
    for (std::size_t n = 0; n < m_offers.size(); ++n) {
        offers->addWidget(m_offers[n] = makeButton({}, {}, kind == ModelKind::Bench ? "" : "primary"));
        m_offers[n]->setObjectName(n == 0 ? "takeOffer" : "takeSecondOffer");
        m_offers[n]->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(m_offers[n], &QToolButton::clicked, this, [this, n] { take(n); });
    }
    column->addLayout(offers);
    connect(&player, &Player::answerChanged, this, &ChainQuestionPanel::refresh);
    connect(&player, &Player::stepChanged, this, &ChainQuestionPanel::showOffers);
    refresh();
}

void ChainQuestionPanel::addField(const SettingInfo& info)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(fromUtf8(info.name));
    edit->setToolTip(toPlain(info.purpose));
    m_fields.push_back({info.setting, makeFieldRow(toPlain(info.title), edit), edit});
    layout()->addWidget(m_fields.back().row);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, &info] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        m_document.editOrTell({tr("Change %1").arg(toPlain(info.title))}, [&](Model& model) {
            changeSetting(model, info.setting, parseCell(edit->text().toStdString()).value);
        });
        refresh();
    });
    connect(edit, &QLineEdit::returnPressed, this, &ChainQuestionPanel::finishedTyping);
}

QWidget* ChainQuestionPanel::makeTextPart()
{
    const bool isChain = std::holds_alternative<MarkovChain>(m_document.model());
    auto* part = new QWidget;
    auto* block = new TextBlock(
        tr("A new model from text"),
        isChain ? tr("Type or paste any text. Each line is a sequence.") : tr("the/det dog/noun barks/verb"), 3);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, 6);
    const auto addButton = [&](const QString& text, const char* name, Tokens tokens) {
        QToolButton* button = makeButton(text, tr("Open a model that is fitted to this text, in a new tab"), "small");
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, block, tokens] {
            try {
                const Model fitted = modelOfText(block->text(), tokens, sceneOf(m_document.model()).question);
                block->showRefusal({});
                emit m_document.derived(fitted, tr("Fitted to text"), false);
            } catch (const Error& error) {
                block->showRefusal(error.message());
            }
        });
    };
    if (isChain)
        addButton(tr("Letters as states"), "fitLetters", Tokens::Letters);
    addButton(isChain ? tr("Words as states") : tr("Labels as states, words as symbols"), "fitWords",
              isChain ? Tokens::Words : Tokens::Labelled);
    buttons->addStretch();
    auto* layout = makeLayout<QVBoxLayout>(part, 5, {0, 0, 0, 6});
    layout->addWidget(block);
    layout->addLayout(buttons);
    return part;
}

void ChainQuestionPanel::take(std::size_t n)
{
    emit finishedTyping();
    if (m_player.status() != Player::Status::Current || n >= m_player.step()->offers.size())
        return;
    const Offer offer = m_player.step()->offers[n];
    const int sequences = sequenceCount(m_document.model());
    try {
        const Model made = offer.make();
        if (!offer.replaces)
            emit m_document.derived(
                made, QString("%1: %2").arg(m_document.origin().title, toPlain(kindTitle(kindOf(made)))), false);
        else if (m_document.editOrTell({toPlain(offer.title)}, [&](Model& model) { model = made; })
                 && sequenceCount(made) > sequences)
            m_player.setSequence(sequences);
    } catch (const Error& error) {
        emit m_document.noticed({error.message(), true});
    }
}

void ChainQuestionPanel::refresh()
{
    const AlgorithmInfo& mode = infoOf(m_player.algorithm());
    for (const auto& [setting, row, edit] : m_fields) {
        row->setVisible(std::ranges::contains(mode.settings, setting));
        if (!edit->isModified())
            edit->setText(fromUtf8(Cell{infoOf(setting).valueIn(sceneOf(m_document.model()).question), {}}.text()));
    }
    if (m_text)
        m_text->setVisible(mode.reads(Asks::Text));
    if (m_training)
        m_training->setVisible(mode.reads(Asks::Training));
    showOffers();
}

void ChainQuestionPanel::showOffers()
{
    const std::span<const Offer> offers =
        m_player.step() ? std::span(m_player.step()->offers) : std::span<const Offer>();
    for (std::size_t n = 0; n < m_offers.size(); ++n) {
        m_offers[n]->setVisible(n < offers.size());
        m_offers[n]->setEnabled(m_player.status() == Player::Status::Current);
        if (n < offers.size()) {
            m_offers[n]->setText(toPlain(offers[n].title));
            describe(m_offers[n], m_offers[n]->text(),
                     offers[n].replaces ? tr("Changes this model. Undo takes it back") : tr("Opens in a new tab"));
        }
    }
    setHidden(offers.empty() && infoOf(m_player.algorithm()).settings.empty());
}

} // namespace marginalia::ui
