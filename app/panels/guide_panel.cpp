#include "panels/guide_panel.h"

#include "theme/controls.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QAbstractListModel>
#include <QRegularExpression>

namespace marginalia::ui {
namespace {

void styleAsList(QListView* view, const char* name, const QString& accessibleName)
{
    view->setObjectName(name);
    describe(view, accessibleName);
    view->setProperty("role", "list");
    view->setFocusPolicy(Qt::TabFocus);
    view->setUniformItemSizes(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->viewport()->setCursor(Qt::PointingHandCursor);
}

} // namespace

/// A line for each sequence, made only for those on screen.
class GuidePanel::SequenceList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void read(Snapshot snapshot)
    {
        const bool isResized = sequenceCount(*snapshot) != rowCount({});
        if (isResized)
            beginResetModel();
        m_snapshot = std::move(snapshot);
        if (isResized)
            endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex&) const override
    {
        return m_snapshot ? sequenceCount(*m_snapshot) : 0;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return QString("%1   %2").arg(index.row() + 1).arg(fromUtf8(sequenceText(*m_snapshot, index.row(), 20)));
    }

private:
    Snapshot m_snapshot;
};

GuidePanel::GuidePanel(Player& player, std::function<QStringList()> tips)
    : m_player(player)
    , m_tips(std::move(tips))
    , m_title(makeLabel({}))
    , m_description(makeLabel({}))
    , m_phasesCaption(makeCaption(tr("Steps")))
    , m_phases(new QListWidget)
    , m_mistakes(new MistakePanel(player))
    , m_sequencesCaption(makeCaption({}))
    , m_sequences(new QListView)
    , m_sequenceList(new SequenceList(this))
    , m_tipsCard(new QFrame)
    , m_tipsText(new QLabel)
{
    setObjectName("guide");
    setFixedWidth(264);
    m_title->setFont(uiFont(19, QFont::Bold));
    styleAsList(m_phases, "phases", tr("Phases"));
    styleAsList(m_sequences, "sequences", tr("Sequences"));
    m_sequences->setModel(m_sequenceList);
    m_sequences->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_tipsText->setTextFormat(Qt::RichText);
    m_tipsText->setWordWrap(true);
    m_tipsText->setFont(uiFont(13));
    m_tipsCard->setProperty("role", "card");
    auto* card = makeLayout<QVBoxLayout>(m_tipsCard, 6, {13, 12, 13, 12});
    card->addWidget(makeCaption(tr("Try this")));
    card->addWidget(m_tipsText);

    auto* layout = makeLayout<QVBoxLayout>(this, 7, {18, 20, 18, 16});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QLabel* caption : {m_phasesCaption, m_sequencesCaption})
        caption->setContentsMargins(0, 8, 0, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeCaption(toPlain(kindTitle(kindOf(player.document().model())))), m_title,
                                         m_description, m_phasesCaption, m_phases, m_mistakes, m_sequencesCaption})
        layout->addWidget(widget);
    layout->addWidget(m_sequences, 100);
    layout->addSpacing(4);
    layout->addWidget(m_tipsCard);
    layout->addStretch(1);

    const auto goToPhase = [this](const QModelIndex& index) {
        if (const Walkthrough* walkthrough = m_player.walkthrough())
            m_player.goToIndex(walkthrough->sectionStart(index.row()));
    };
    const auto goToSequence = [this](const QModelIndex& index) { m_player.setSequence(index.row()); };
    for (const auto chosen : {&QAbstractItemView::pressed, &QAbstractItemView::activated}) {
        connect(m_phases, chosen, this, goToPhase);
        connect(m_sequences, chosen, this, goToSequence);
    }
    connect(&player.document(), &Document::stateChanged, this, &GuidePanel::showAnswer);
    connect(m_mistakes, &MistakePanel::listChanged, this, &GuidePanel::showAnswer);
    connect(&player, &Player::answerChanged, this, &GuidePanel::showAnswer);
    connect(&player, &Player::stepChanged, this, &GuidePanel::showStep);
    showAnswer();
    showStep();
}

void GuidePanel::showAnswer()
{
    const Document::Origin& origin = m_player.document().origin();
    // A file's name has no spaces to wrap at.
    static const QRegularExpression joint("([._])");
    m_title->setText(QString(origin.title).replace(joint, "\\1\u200B"));
    m_description->setText(origin.description.isEmpty() ? toPlain(infoOf(m_player.algorithm()).purpose)
                                                        : origin.description);

    const Walkthrough* walkthrough = m_player.walkthrough();
    const int count = walkthrough ? static_cast<int>(walkthrough->sections().size()) : 0;
    while (m_phases->count() > count)
        delete m_phases->takeItem(m_phases->count() - 1);
    while (m_phases->count() < count)
        m_phases->addItem(QString());
    for (int row = 0; row < count; ++row)
        m_phases->item(row)->setText(toPlain(walkthrough->sections()[row].title));
    m_phases->ensurePolished();
    m_phases->setFixedHeight(count * m_phases->sizeHintForRow(0) + 2);
    m_phases->setVisible(count > 1);
    m_phasesCaption->setVisible(count > 1);

    m_sequenceList->read(m_player.document().snapshot());
    const int sequences = m_sequenceList->rowCount({});
    m_sequencesCaption->setText(tr("Sequence %1 of %2").arg(m_player.sequence() + 1).arg(sequences));
    const bool hasMistakes =
        isInspection(m_player.algorithm()) && m_player.algorithm() != Algorithm::Weights && sequences > 0;
    m_mistakes->setVisible(hasMistakes); // Which may change its list.
    const bool showsCards = hasMistakes && m_mistakes->showsCards();
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_mistakes, showsCards ? 100 : 0);
    m_sequencesCaption->setVisible(!showsCards && (sequences > 1 || hasMistakes));
    m_sequences->setVisible(!m_sequencesCaption->isHidden());
    m_sequences->setCurrentIndex(m_sequenceList->index(m_player.sequence()));
    m_sequences->viewport()->update();
    // Its height is known only once the panel has been laid out.
    QTimer::singleShot(0, m_sequences, [this] { m_sequences->scrollTo(m_sequences->currentIndex()); });

    QString tips;
    for (const QString& tip : m_tips())
        tips += QString("<p style='margin: %1px 0 0 0'>%2</p>").arg(tips.isEmpty() ? 0 : 7).arg(tip.toHtmlEscaped());
    m_tipsText->setText(tips);
    fitTips();
}

void GuidePanel::showStep()
{
    if (const Walkthrough* walkthrough = m_player.walkthrough())
        m_phases->setCurrentRow(walkthrough->sectionAt(m_player.index()));
}

/// The tips are the first thing to go in a short window.
void GuidePanel::fitTips()
{
    layout()->invalidate();
    const int tips = m_tipsCard->heightForWidth(width() - 36) + layout()->spacing();
    const int rest = layout()->heightForWidth(width()) - (m_tipsCard->isHidden() ? 0 : tips);
    m_tipsCard->setVisible(rest + tips + (m_sequences->isHidden() && m_mistakes->isHidden() ? 0 : 200) <= height());
}

void GuidePanel::resizeEvent(QResizeEvent*)
{
    fitTips();
}

} // namespace marginalia::ui
