#include "panels/mistake_panel.h"

#include "document/opening.h"
#include "document/preferences.h"
#include "theme/wording.h"

#include "marginalia/formats/input_transfer.h"

#include <QFileDialog>

namespace marginalia::ui {
namespace {

QString countOf(std::size_t count)
{
    return numberText(static_cast<double>(count));
}

/// With the digits that tell the surest apart.
QString confidenceOf(const TaggedToken& token)
{
    const double doubt = std::max(1 - token.confidence, 1e-6);
    return QString::number(token.confidence, 'f', std::max(2, static_cast<int>(std::ceil(-std::log10(doubt)))));
}

QString withGold(const QString& text, const TaggedToken& token, const Names& labels)
{
    return token.gold == TaggedToken::unlabelled
        ? text
        : MistakePanel::tr("%1, gold %2").arg(text, fromUtf8(labels[token.gold]));
}

bool haveSameGold(const Evaluation& one, const Evaluation& other)
{
    return one.labels == other.labels
        && std::ranges::equal(one.tokens, other.tokens, {}, &TaggedToken::gold, &TaggedToken::gold);
}

QString scoresOf(const Evaluation& result)
{
    const QString accuracy = numberText(100 * result.accuracy(), {4, 4});
    return result.chunks ? MistakePanel::tr("%1%, F1 %2").arg(accuracy, numberText(100 * result.chunks->f1(), {4, 4}))
                         : accuracy + '%';
}

} // namespace

MistakePanel::MistakePanel(Player& player)
    : m_player(player)
    , m_caption(makeCaption({}))
    , m_summary(makeLabel({}, "hint"))
    , m_filter(new QLineEdit)
    , m_everyMistake(makeButton(tr("Show every mistake"), tr("Leave this cell of the confusion matrix"), "small"))
    , m_cards(new TokenCards)
{
    auto* picks = makeLayout<QHBoxLayout>(nullptr, 4);
    const std::array buttons{makeButton(tr("Mistakes"), tr("The tokens that the model gets wrong"), "pick"),
                             makeButton(tr("All"), tr("Every sequence of the input"), "pick"),
                             makeButton(tr("Compare…"), tr("Open another model, and list where it differs"), "pick")};
    for (int list = Mistakes; QToolButton* button : buttons) {
        button->setObjectName(std::array{"listMistakes", "listAll", "openOther"}[list]);
        button->setCheckable(true);
        button->setChecked(list == Mistakes);
        m_lists.addButton(button, list++);
        picks->addWidget(button);
    }
    picks->addStretch();
    m_filter->setObjectName("mistakeFilter");
    describe(m_filter, tr("Filter by word or label"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_summary->setObjectName("mistakeSummary");
    m_cards->setObjectName("mistakes");
    describe(m_cards, tr("Mistakes"), tr("Choose a mistake to see why it was made"));
    auto* layout = makeLayout<QVBoxLayout>(this, 7, {0, 6, 0, 0});
    layout->addLayout(picks);
    for (QWidget* part : std::initializer_list<QWidget*>{m_filter, m_caption, m_summary, m_everyMistake})
        layout->addWidget(part);
    layout->addWidget(m_cards, 1);

    connect(&m_lists, &QButtonGroup::idClicked, this, [this, shown = std::make_shared<int>(Mistakes)](int list) {
        // A second click on Compare asks for another model.
        if (const bool isAgain = std::exchange(*shown, list) == list; list == Differences && (!m_other || isAgain))
            chooseOther();
        fill(false);
        emit listChanged();
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        fill(false);
        emit listChanged();
    });
    connect(m_everyMistake, &QToolButton::clicked, this, [this] {
        m_confusion.reset();
        fill(false);
    });
    connect(m_cards, &TokenCards::chosen, this, [this](int sequence, int position) {
        m_player.goToStep({Phase::EachToken, position}, Algorithm::Why, sequence);
    });
    // The list waits for a drag to rest, so that the sentence has the cores.
    m_rest.setSingleShot(true);
    m_rest.setInterval(120);
    m_rest.callOnTimeout(this, &MistakePanel::tag);
    connect(&player, &Player::stepChanged, this, &MistakePanel::followStep);
    connect(&player, &Player::answerChanged, &m_rest, qOverload<>(&QTimer::start));
    fill(false);
}

bool MistakePanel::showsCards() const
{
    return m_lists.checkedId() != All || !m_filter->text().trimmed().isEmpty();
}

void MistakePanel::showEvent(QShowEvent*)
{
    tag();
}

void MistakePanel::followStep()
{
    const Step* step = m_player.step();
    const auto* map = step ? std::get_if<HeatMapFocus>(&step->focus) : nullptr;
    if (!map || !map->evaluation || m_player.status() != Player::Status::Current) {
        markCurrent();
        return;
    }
    if (m_evaluation != map->evaluation) {
        const Snapshot snapshot = m_player.document().snapshot();
        take(snapshot, map->evaluation, snapshot == m_tagged ? m_comparison : nullptr);
    }
    const auto cell = step->key.phase == Phase::Confusions ? std::optional(std::pair(step->key.column, step->key.cell))
                                                           : std::nullopt;
    if (std::exchange(m_confusion, cell) == cell)
        return;
    if (cell && m_lists.checkedId() != Mistakes)
        m_lists.button(Mistakes)->click();
    fill(false);
}

void MistakePanel::chooseOther()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Open Another Model, with Any Input or Templates of Its Own"), preferences::lastFolder());
    if (paths.empty()) {
        leaveEmptyComparison();
        return;
    }
    openOther(paths, {});
}

void MistakePanel::openOther(const QStringList& paths, const QString& templates)
{
    m_otherPaths = paths;
    const auto work = [this, paths, templates](const Progress& progress) -> BackgroundJob::Finish {
        return [this, opened = openFiles(paths, templates, {}, progress)] {
            emit m_player.document().noticed(opened.notices.empty() ? Notice() : opened.notices.front());
            if (opened.files.empty()) {
                leaveEmptyComparison();
                return;
            }
            m_other = std::make_shared<const Model>(opened.files.front().model);
            m_otherName = opened.files.front().origin.title;
            m_comparison.reset();
            fill(false);
            tag();
        };
    };
    m_opening.start(
        work, [this](const Error& failure) { emit m_player.document().noticed({failure.message(), true}); },
        std::chrono::milliseconds(30));
}

void MistakePanel::leaveEmptyComparison()
{
    if (!m_other && m_lists.checkedId() == Differences)
        m_lists.button(m_evaluation && m_evaluation->all.gold == 0 ? All : Mistakes)->click();
}

void MistakePanel::tag()
{
    const Snapshot snapshot = m_player.document().snapshot();
    m_tagging.cancel();
    // The Errors mode tags everything itself.
    const bool isDone = m_other ? snapshot == m_tagged && m_comparison
                                : snapshot == m_tagged || m_player.algorithm() == Algorithm::Errors;
    if (!isVisible() || isDone)
        return;
    const auto work = [this, snapshot, other = m_other](const Progress& progress) -> BackgroundJob::Finish {
        const auto own = std::make_shared<const Evaluation>(Tagging(*snapshot, progress));
        try {
            const auto both = other
                ? std::make_shared<const ModelComparison>(*own, withInputOf(*other, *snapshot), progress)
                : nullptr;
            return [this, snapshot, own, both] { take(snapshot, own, both); };
        } catch (const Error& error) {
            return [this, snapshot, own, error] {
                m_other.reset();
                take(snapshot, own, {});
                leaveEmptyComparison();
                Notice notice{error.within(m_otherName.toStdString()).message(), true};
                if (error.remedy() == Error::Remedy::OpenTemplates) {
                    notice.offers = {templatesOffer(this, [this](const QString& templates) {
                        m_lists.button(Differences)->setChecked(true);
                        openOther(m_otherPaths, templates);
                    })};
                }
                emit m_player.document().noticed(notice);
            };
        }
    };
    const auto fail = [this](const Error& failure) {
        take({}, {}, {});
        showOrHide(m_summary, toPlain(failure.message()));
    };
    m_tagging.start(work, fail, std::chrono::milliseconds(3));
}

void MistakePanel::take(Snapshot snapshot, std::shared_ptr<const Evaluation> evaluation,
                        std::shared_ptr<const ModelComparison> both)
{
    if (!evaluation || !m_evaluation || evaluation->labels != m_evaluation->labels)
        m_confusion.reset();
    const bool hadLabels = !m_evaluation || m_evaluation->all.gold > 0;
    m_tagged = std::move(snapshot);
    m_evaluation = std::move(evaluation);
    m_comparison = std::move(both);
    followBaseline();
    fill(true);
    // Without labels there are no mistakes to list.
    if (m_evaluation && (m_evaluation->all.gold > 0) != hadLabels && m_lists.checkedId() != Differences)
        m_lists.button(hadLabels ? All : Mistakes)->click();
}

void MistakePanel::followBaseline()
{
    Document& document = m_player.document();
    if (!m_evaluation || m_taggingBaseline.isRunning())
        return;
    if (document.baseline() == m_tagged || (m_baseline && !haveSameGold(*m_baseline, *m_evaluation))) {
        document.setBaseline(m_tagged);
        m_baseline = m_evaluation;
    } else if (!m_baseline) { // Edits came before this panel's first look.
        const auto work = [this, baseline = document.baseline()](const Progress& progress) {
            return [this, tagged = std::make_shared<const Evaluation>(Tagging(*baseline, progress))] {
                m_baseline = tagged;
                followBaseline();
                fill(true);
            };
        };
        const auto startAfresh = [this, snapshot = m_tagged, evaluation = m_evaluation](const Error&) {
            m_player.document().setBaseline(snapshot);
            m_baseline = evaluation;
            followBaseline();
        };
        m_taggingBaseline.start(work, startAfresh, {});
    }
}

bool MistakePanel::passesFilter(const TaggedToken& token) const
{
    const QString wanted = m_filter->text().trimmed();
    const auto has = [&](const std::string& text) { return fromUtf8(text).contains(wanted, Qt::CaseInsensitive); };
    return wanted.isEmpty() || has(m_evaluation->labels[token.predicted])
        || (token.gold != TaggedToken::unlabelled && has(m_evaluation->labels[token.gold]))
        || has(observationAt(*m_tagged, token.sequence, token.position));
}

void MistakePanel::fill(bool isSameList)
{
    const bool isComparing = m_lists.checkedId() == Differences;
    const bool isReady = isComparing ? m_comparison != nullptr : m_evaluation != nullptr;
    m_caption->setVisible(showsCards() && isReady);
    m_filter->setVisible(isReady);
    m_cards->setVisible(showsCards());
    m_everyMistake->setVisible(m_confusion && m_lists.checkedId() == Mistakes);
    if (!showsCards() || !isReady) {
        m_cards->setCards({}, {}, {}, false);
        showOrHide(m_summary, showsCards() ? tr("Tagging…") : QString());
    } else if (isComparing) {
        fillWithDifferences(isSameList);
    } else if (m_lists.checkedId() == All) {
        fillWithMatches(isSameList);
    } else {
        fillWithMistakes(isSameList);
    }
    markCurrent();
}

QString MistakePanel::effectOfEdits() const
{
    if (!m_baseline)
        return {};
    std::size_t fixed = 0;
    std::size_t broken = 0;
    for (std::size_t n = 0; const TaggedToken& now : m_evaluation->tokens) {
        const bool wasRight = m_baseline->tokens[n++].predicted == now.gold;
        fixed += !wasRight && now.predicted == now.gold ? 1 : 0;
        broken += wasRight && now.predicted != now.gold ? 1 : 0;
    }
    return fixed + broken == 0 ? QString()
                               : tr("Your edits have fixed %1 and broken %2.").arg(countOf(fixed), countOf(broken));
}

void MistakePanel::fillWithMistakes(bool isSameList)
{
    const Names& labels = m_evaluation->labels;
    std::vector<TokenCards::Card> cards;
    for (const TaggedToken& token :
         m_confusion && m_confusion->first == m_confusion->second ? m_evaluation->tokens : m_evaluation->mistakes) {
        if ((!m_confusion || m_confusion == std::pair(token.gold, token.predicted)) && passesFilter(token))
            cards.push_back({token});
    }
    m_caption->setText(m_confusion ? tr("%1 in this cell").arg(countOf(cards.size()))
                                   : tr("%1 wrong, surest first").arg(countOf(cards.size())));
    showOrHide(m_summary,
               m_confusion ? tr("Gold %1, predicted %2")
                                 .arg(fromUtf8(labels[m_confusion->first]), fromUtf8(labels[m_confusion->second]))
                   : m_evaluation->all.gold == 0
                   ? tr("The input has no labels to mark against. Press All to choose a sequence.")
                   : m_evaluation->mistakes.empty() ? tr("The model gets every token right.")
                                                    : effectOfEdits());
    showTokens(std::move(cards), isSameList);
}

void MistakePanel::fillWithMatches(bool isSameList)
{
    std::vector<TokenCards::Card> cards;
    for (const TaggedToken& token : m_evaluation->tokens) {
        if (passesFilter(token))
            cards.push_back({token});
    }
    m_caption->setText(tr("%1 of %2 tokens").arg(countOf(cards.size()), countOf(m_evaluation->tokens.size())));
    m_summary->hide();
    showTokens(std::move(cards), isSameList);
}

void MistakePanel::showTokens(std::vector<TokenCards::Card> cards, bool isSameList)
{
    const auto describe = [result = m_evaluation](const TokenCards::Card& card) {
        const QString predicted = fromUtf8(result->labels[card.token.predicted]) + ' ' + confidenceOf(card.token);
        return withGold(predicted, card.token, result->labels);
    };
    m_cards->setCards(m_tagged, std::move(cards), describe, isSameList);
}

void MistakePanel::fillWithDifferences(bool isSameList)
{
    const ModelComparison& both = *m_comparison;
    std::vector<TokenCards::Card> cards;
    for (int n = 0; n < std::ssize(both.differences); ++n) {
        if (passesFilter(both.differences[n].token))
            cards.push_back({both.differences[n].token, n});
    }
    m_caption->setText(
        tr("%1 differ, in %2 sequences").arg(countOf(both.differences.size()), countOf(both.sequences.size())));
    showOrHide(m_summary,
               both.own.all.gold == 0 ? tr("The other is %1.").arg(m_otherName)
                                      : tr("This one: %1. Alone right: %2.\nThe other, %3: %4. Alone right: %5.")
                                            .arg(scoresOf(both.own), countOf(both.onlyOwnRight), m_otherName,
                                                 scoresOf(both.other), countOf(both.onlyOtherRight)));
    const auto describe = [shown = m_comparison](const TokenCards::Card& card) {
        const Names& labels = shown->own.labels;
        const QString pair =
            tr("%1, other %2")
                .arg(fromUtf8(labels[card.token.predicted]), fromUtf8(shown->differences[card.other].otherLabel));
        return withGold(pair, card.token, labels);
    };
    m_cards->setCards(m_tagged, std::move(cards), describe, isSameList);
}

void MistakePanel::markCurrent()
{
    const auto* trellis = m_player.step() ? std::get_if<TrellisFocus>(&m_player.step()->focus) : nullptr;
    m_cards->mark(m_player.sequence(), trellis ? trellis->position : -1);
}

} // namespace marginalia::ui
