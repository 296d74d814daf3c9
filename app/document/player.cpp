#include "document/player.h"

#include "theme/theme.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/practice/marking.h"

namespace marginalia::ui {
namespace {

/// Half a frame: an answer that takes longer arrives later, and the old one is dimmed meanwhile.
constexpr std::chrono::milliseconds patience(8);

bool hasNothingToShow(const Model& model, Algorithm algorithm)
{
    const auto* network = std::get_if<Network>(&model);
    return network ? network->variables.empty()
                   : sequenceCount(model) == 0 && !infoOf(algorithm).reads(Asks::NoSequence);
}

} // namespace

Player::Player(Document& document)
    : m_document(document)
    , m_wanted{firstMode(document.model())}
{
    m_easing.setStartValue(0.0);
    m_easing.setEndValue(1.0);
    m_easing.setDuration(easingMilliseconds);
    m_easing.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_easing, &QVariantAnimation::valueChanged, this, &Player::repaintNeeded);
    connect(&document, &Document::aboutToEdit, this, &Player::takeProposalUnchecked);
    connect(&document, &Document::settled, this, [this](Change change) {
        // A proposal was made of an older model, so even undoing a move must drop it.
        if (m_document.snapshot() != m_answered && (change == Change::Content || m_proposal))
            recompute();
        m_answered.reset();
    });
    recompute();
}

Player::Player(Document& document, const Player& source)
    : m_document(document)
    , m_wanted(source.m_shown)
    , m_places(source.m_places)
{
    m_easing.setDuration(0);
    show(source.m_walkthrough);
}

double Player::ease() const
{
    return m_easing.state() == QAbstractAnimation::Running ? m_easing.currentValue().toDouble() : 1.0;
}

void Player::setAlgorithm(Algorithm algorithm)
{
    finishProposal();
    if (std::exchange(m_wanted.algorithm, algorithm) != algorithm)
        recompute();
}

void Player::setSequence(int sequence)
{
    finishProposal();
    if (std::exchange(m_wanted.sequence, sequence) != sequence)
        recompute();
}

void Player::recompute()
{
    m_proposal.reset();
    m_wanted.sequence = std::clamp(m_wanted.sequence, 0, std::max(0, sequenceCount(m_document.model()) - 1));
    compute(
        m_document.snapshot(), [] { },
        [this](const Error& failure) {
            if (m_shown != m_wanted)
                m_walkthrough.reset();
            m_remedy = failure.remedy();
            settle(Status::Failed, failure.message());
        });
}

void Player::propose(const Edit& description, const std::function<void(Model&)>& change,
                     const std::function<void(const std::optional<Message>&)>& done)
{
    // On a slow model a second click builds on the first, whose answer is still on its way.
    const auto proposal = std::make_shared<Model>(m_proposal ? *m_proposal : m_document.model());
    try {
        change(*proposal);
    } catch (const Error& error) {
        done(error.message());
        return;
    }
    m_proposal = proposal;
    m_proposedEdit = description;
    m_wanted.sequence = std::clamp(m_wanted.sequence, 0, std::max(0, sequenceCount(*proposal) - 1));
    const auto accept = [this, description, proposal, done] {
        m_proposal.reset();
        m_answered = proposal;
        m_document.commit(description, proposal);
        done(std::nullopt);
    };
    compute(proposal, accept, [this, done](const Error& refusal) {
        // Being too wide is no fault of the edit, which may be what an approximate method is wanted for.
        const bool isTaken = refusal.remedy() == Error::Remedy::Approximate;
        if (isTaken)
            takeProposalUnchecked();
        recompute();
        done(isTaken ? std::nullopt : std::optional(refusal.message()));
    });
}

void Player::takeProposalUnchecked()
{
    if (const Snapshot proposal = std::exchange(m_proposal, {}))
        m_document.commit(m_proposedEdit, proposal);
}

void Player::finishProposal()
{
    if (m_proposal)
        m_job.wait();
}

void Player::setInputRefused(bool isRefused)
{
    if (std::exchange(m_isInputRefused, isRefused) != isRefused && m_status == Status::Current)
        settle(m_status);
}

void Player::compute(const Snapshot& snapshot, std::function<void()> beforeShowing, BackgroundJob::Fail fail)
{
    if (hasNothingToShow(*snapshot, m_wanted.algorithm)) {
        m_job.cancel();
        beforeShowing();
        m_walkthrough.reset();
        settle(Status::Empty);
        return;
    }
    const auto work = [this, snapshot, question = m_wanted,
                       beforeShowing = std::move(beforeShowing)](const Progress& progress) {
        const auto began = std::chrono::steady_clock::now();
        const auto walkthrough = std::make_shared<const Walkthrough>(
            makeWalkthrough(*snapshot, question.algorithm, question.sequence, progress));
        const bool isSlow = std::chrono::steady_clock::now() - began > patience;
        return [this, walkthrough, beforeShowing, isSlow] {
            m_isSlow = isSlow;
            beforeShowing();
            show(walkthrough);
        };
    };
    // Waiting in vain would cost every move of a drag half its frame.
    m_job.start(work, std::move(fail), m_isSlow && m_shown == m_wanted ? std::chrono::milliseconds(0) : patience);
    if (m_job.isRunning())
        settle(Status::Working);
}

void Player::show(std::shared_ptr<const Walkthrough> walkthrough)
{
    if (std::exchange(m_shown, m_wanted) != m_wanted) {
        m_detail = {};
        m_isRevealed = false;
        m_litTerm.reset();
    }
    m_walkthrough = std::move(walkthrough);
    if (const auto index = std::exchange(m_pendingIndex, {}))
        m_places[m_shown.algorithm] = m_walkthrough->keyAt(std::clamp<StepIndex>(*index, 0, m_walkthrough->size() - 1));
    m_index = m_walkthrough->indexOf(m_places[m_shown.algorithm]);
    settle(Status::Current);
}

void Player::settle(Status status, std::optional<Message> failure)
{
    m_status = status;
    m_problem = failure ? std::move(failure) : firstDraft(m_document.model());
    if (!m_problem && m_isInputRefused)
        m_problem = Message::tr("The observations as typed were refused.");
    buildStep();
    emit answerChanged();
    emit stepChanged();
}

void Player::buildStep()
{
    m_step = m_walkthrough ? std::optional(m_walkthrough->step(m_index, m_detail)) : std::nullopt;
    if (isConcealing())
        m_step = concealed(std::move(*m_step));
}

void Player::setAsking(bool isAsking)
{
    m_isAsking = isAsking;
    m_isRevealed = false;
    buildStep();
    emit stepChanged();
}

void Player::reveal()
{
    m_isRevealed = true;
    buildStep();
    emit stepChanged();
}

void Player::advance(Stride stride)
{
    if (isConcealing())
        reveal();
    else if (m_walkthrough)
        goToIndex(m_walkthrough->next(m_index, stride));
}

bool Player::canAdvance() const
{
    return isConcealing() || (m_walkthrough && m_index + 1 < m_walkthrough->size());
}

void Player::goToIndex(StepIndex index)
{
    if (m_status == Status::Working && (!m_walkthrough || m_shown != m_wanted))
        m_pendingIndex = index;
    if (!m_walkthrough)
        return;
    index = std::clamp<StepIndex>(index, 0, m_walkthrough->size() - 1);
    m_places[m_shown.algorithm] = m_walkthrough->keyAt(index);
    if (std::exchange(m_index, index) == index)
        return;
    m_detail = {};
    m_isRevealed = false;
    m_litTerm.reset();
    buildStep();
    m_easing.stop();
    if (isLive())
        m_easing.start();
    emit stepChanged();
}

void Player::goToStep(StepKey key)
{
    if (m_walkthrough && m_shown == m_wanted && m_walkthrough->has(key.phase)) {
        goToIndex(m_walkthrough->indexOf(key));
        return;
    }
    // Some modes share their phases, so the present one comes first.
    const AlgorithmInfo& present = infoOf(m_wanted.algorithm);
    const bool isOwn = key.phase >= present.firstPhase && key.phase <= present.lastPhase;
    goToStep(key, isOwn ? m_wanted.algorithm : modeWith(key.phase, kindOf(m_document.model())));
}

void Player::goToStep(StepKey key, Algorithm mode, std::optional<int> sequence)
{
    finishProposal();
    m_places[mode] = key;
    if (const Question asked{mode, sequence.value_or(m_wanted.sequence)}; std::exchange(m_wanted, asked) != asked)
        recompute();
    else if (m_walkthrough && m_shown == m_wanted)
        goToIndex(m_walkthrough->indexOf(key));
}

void Player::follow(const Source& source)
{
    // A copy, because the source may belong to the step that is about to go.
    std::visit(Overloaded{
                   [](std::monostate) { },
                   [this](StepKey key) { goToStep(key); },
                   [this](FoldedTerms) {
                       m_detail = m_detail.unfolded();
                       buildStep();
                       emit stepChanged();
                   },
                   [this](auto inTable) { emit tableRequested(inTable); },
               },
               Source(source));
}

void Player::goToNextUse(TableCell cell)
{
    if (const auto use = m_walkthrough ? m_walkthrough->nextUse(cell, m_index) : std::nullopt)
        goToIndex(*use);
    else
        emit m_document.noticed({Message::tr("None of the steps ahead in this mode writes that number out.")});
}

void Player::light(std::optional<int> term)
{
    if (std::exchange(m_litTerm, term) != term)
        emit repaintNeeded();
}

} // namespace marginalia::ui
