#include "panels/observations_editor.h"

#include "theme/wording.h"

#include "marginalia/formats/observations.h"

namespace marginalia::ui {
namespace {

constexpr int longestTypedSequence = 2000;

QString howToType(ModelKind kind)
{
    if (kind == ModelKind::MarkovChain)
        return ObservationsEditor::tr("Separate the states with spaces, and press Enter");
    if (kind == ModelKind::GaussianHmm)
        return ObservationsEditor::tr(
            "Put commas between dimensions and spaces between positions. Write ? for a missing number.");
    if (kind == ModelKind::Hmm)
        return ObservationsEditor::tr(
            "Separate the observations with spaces. Write ? for a missing one, and symbol/state to label them.");
    return ObservationsEditor::tr("Separate the words with spaces. Write word/LABEL to label them.");
}

} // namespace

ObservationsEditor::ObservationsEditor(Player& player)
    : m_player(player)
    , m_field(new QLineEdit)
    , m_refusal(makeLabel({}, "error"))
    , m_add(makeButton(tr("+ Add"), tr("Add another sequence, as a copy of this one"), "quiet"))
{
    QToolButton* open = makeButton(tr("Open…"), tr("Read observations from a file"), "quiet");
    open->setObjectName("openInput");
    auto* heading = makeLayout<QHBoxLayout>(nullptr, 0);
    heading->addWidget(makeCaption(tr("Observations")), 1);
    heading->addWidget(m_add);
    heading->addWidget(open);
    auto* layout = makeLayout<QVBoxLayout>(this, 4);
    layout->addLayout(heading);
    layout->addWidget(m_field);
    layout->addWidget(m_refusal);
    m_refusal->hide();
    m_refusal->setObjectName("observationsRefusal");
    m_field->setObjectName("observations");
    m_field->setAccessibleName(tr("Observations"));
    m_field->setMaxLength(std::numeric_limits<int>::max()); // The default would silently cut a paste short.

    connect(open, &QToolButton::clicked, this, &ObservationsEditor::fileRequested);
    connect(m_add, &QToolButton::clicked, this, &ObservationsEditor::addSequence);
    connect(m_field, &QLineEdit::editingFinished, this, &ObservationsEditor::commit);
    connect(&player, &Player::answerChanged, this, &ObservationsEditor::showSequence);
    connect(&player.document(), &Document::changed, this, &ObservationsEditor::reviewRefusal);
    showSequence();
}

void ObservationsEditor::showSequence()
{
    const Model& model = m_player.document().model();
    const bool exists = m_player.sequence() < sequenceCount(model);
    const bool isTyped = takesTypedSequences(model);
    const int length = exists ? sequenceLength(model, m_player.sequence()) : 0;
    const bool isLong = length > longestTypedSequence;
    const std::optional<std::string> typed = !exists ? ""
        : isLong                                     ? std::nullopt
                                                     : typedSequence(model, m_player.sequence());
    const std::string words = typed ? *typed : sequenceText(model, m_player.sequence(), isLong ? 40 : length);
    m_field->setReadOnly(!isTyped || !typed);
    m_add->setVisible(!m_field->isReadOnly() && exists);
    m_field->setPlaceholderText(isTyped ? tr("Type them, with spaces between")
                                        : tr("Open items, or feature dictionaries"));
    m_field->setToolTip(m_field->isReadOnly() ? tr("These come from a file") : howToType(kindOf(model)));
    const QString text = fromUtf8(words) + (isLong ? " …" : "");
    if (std::exchange(m_shown, text) == text)
        return;
    m_field->setText(text);
    m_field->setCursorPosition(0);
    showRefusal({});
}

void ObservationsEditor::showRefusal(const std::optional<Message>& refusal)
{
    showOrHide(m_refusal, refusal ? toPlain(*refusal) : QString());
    m_player.setInputRefused(refusal.has_value());
}

/// The edit may have added the symbol that was missing. Taking the text now would spoil an undo.
void ObservationsEditor::reviewRefusal()
{
    if (m_refusal->isHidden())
        return;
    try {
        Model tried = m_player.document().model();
        typeSequence(tried, std::min(m_player.sequence(), sequenceCount(tried)), m_field->text().toStdString());
        m_refusal->setText(tr("The model has changed. Press Enter here to try these again."));
    } catch (const Error& error) {
        m_refusal->setText(toPlain(error.message()));
    }
}

void ObservationsEditor::commit()
{
    if (m_field->isReadOnly() || m_field->text() == m_shown) {
        showRefusal({});
        return;
    }
    m_player.propose(
        {tr("Edit Observations")},
        [&](Model& model) { typeSequence(model, m_player.sequence(), m_field->text().toStdString()); },
        [this](const std::optional<Message>& refusal) {
            showRefusal(refusal);
            if (!refusal && m_field->hasFocus())
                emit accepted();
        });
}

void ObservationsEditor::addSequence()
{
    Document& document = m_player.document();
    const int count = sequenceCount(document.model());
    if (!document.editOrTell({tr("Add Sequence")},
                             [&](Model& model) { typeSequence(model, count, m_shown.toStdString()); }))
        return;
    m_player.setSequence(count);
    m_field->setFocus();
    m_field->selectAll();
}

} // namespace marginalia::ui
