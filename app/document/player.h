#pragma once

#include "document/background_job.h"
#include "document/document.h"

#include "marginalia/explain/algorithms.h"

#include <QVariantAnimation>

namespace marginalia::ui {

/// Keeps a document's walkthrough up to date, and holds the place in it. The stage, the working
/// and the tables all show its step.
class Player : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t {
        Current,
        Empty, ///< No nodes, or no observations.
        Working, ///< The step, if any, is of the last answer.
        Failed, ///< Likewise; problem() says why.
    };

    explicit Player(Document& document);
    /// Starts with another's answer, which must be current and of an equal model. It is not live.
    Player(Document& document, const Player& source);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Algorithm algorithm() const { return m_wanted.algorithm; }
    [[nodiscard]] int sequence() const { return m_wanted.sequence; }
    void setAlgorithm(Algorithm algorithm);
    void setSequence(int sequence);

    [[nodiscard]] Status status() const { return m_status; }
    [[nodiscard]] double progress() const { return m_job.fraction(); }
    /// Why the answer on show is not that of the numbers on show: a failure, a draft or refused text.
    [[nodiscard]] const std::optional<Message>& problem() const { return m_problem; }
    [[nodiscard]] Error::Remedy remedy() const { return m_status == Status::Failed ? m_remedy : Error::Remedy::None; }
    [[nodiscard]] bool isDimmed() const { return m_problem || m_status == Status::Working; }

    /// Both are null when there is no answer.
    [[nodiscard]] const Walkthrough* walkthrough() const { return m_walkthrough.get(); }
    [[nodiscard]] const Step* step() const { return m_step ? &*m_step : nullptr; }
    [[nodiscard]] StepIndex index() const { return m_index; }
    /// Runs from 0 to 1 after a move. Nothing waits for it.
    [[nodiscard]] double ease() const;

    /// False for an export, in which nothing moves or can be pressed.
    [[nodiscard]] bool isLive() const { return m_easing.duration() > 0; }
    /// Waits for an answer that is on its way.
    void finish() { m_job.wait(); }

    /// While it is asking, each step's value is hidden until it is revealed.
    void setAsking(bool isAsking);
    [[nodiscard]] bool isAsking() const { return m_isAsking; }
    [[nodiscard]] bool isConcealing() const { return m_isAsking && !m_isRevealed && m_step && m_step->value; }
    void reveal();
    /// Reveals what is hidden, or else steps on.
    void advance(Stride stride);
    [[nodiscard]] bool canAdvance() const;

    /// Clamps the index. If the answer is still on its way, goes there when it arrives.
    void goToIndex(StepIndex index);
    /// Changes mode if the present one lacks the step.
    void goToStep(StepKey key);
    /// And to that sequence, if one is given.
    void goToStep(StepKey key, Algorithm mode, std::optional<int> sequence = {});
    /// Goes to the step that made a number, shows the table that holds it, or unfolds a sum.
    void follow(const Source& source);
    void goToNextUse(TableCell cell);

    [[nodiscard]] std::optional<int> litTerm() const { return m_litTerm; }
    void light(std::optional<int> term);

    /// Makes an edit only if there is an answer afterwards, so that impossible evidence leaves
    /// the document untouched. `done` gets the reason for a refusal, or nothing. If another edit comes
    /// before the answer, this one is made unchecked rather than lost.
    void propose(const Edit& description, const std::function<void(Model&)>& change,
                 const std::function<void(const std::optional<Message>&)>& done);
    /// Waits for a proposal that is still being checked.
    void finishProposal();
    /// Dims the answer while a field shows text that was refused.
    void setInputRefused(bool isRefused);
    [[nodiscard]] bool isInputRefused() const { return m_isInputRefused; }

signals:
    /// The mode, the sequence, the walkthrough or the status has changed.
    void answerChanged();
    void stepChanged();
    /// Only the look of the step has changed: its easing, or the lit term.
    void repaintNeeded();
    void tableRequested(const marginalia::Source& source);

private:
    struct Question {
        Algorithm algorithm = Algorithm::Draw;
        int sequence = 0;

        bool operator==(const Question&) const = default;
    };

    void recompute();
    void takeProposalUnchecked();
    void compute(const Snapshot& snapshot, std::function<void()> beforeShowing, BackgroundJob::Fail fail);
    void show(std::shared_ptr<const Walkthrough> walkthrough);
    void settle(Status status, std::optional<Message> failure = {});
    void buildStep();

    Document& m_document;
    Question m_wanted;
    Question m_shown;
    Snapshot m_answered; ///< The last snapshot that had an answer.
    Snapshot m_proposal;
    Edit m_proposedEdit;
    Error::Remedy m_remedy = Error::Remedy::None;
    Status m_status = Status::Empty;
    std::optional<Message> m_problem;
    bool m_isSlow = false; ///< The answer on show took too long to wait for.
    bool m_isInputRefused = false;
    bool m_isAsking = false;
    bool m_isRevealed = false;

    std::shared_ptr<const Walkthrough> m_walkthrough;
    std::map<Algorithm, StepKey> m_places; ///< Where each mode was left.
    std::optional<StepIndex> m_pendingIndex;
    StepIndex m_index = 0;
    Detail m_detail;
    std::optional<Step> m_step;
    std::optional<int> m_litTerm;

    QVariantAnimation m_easing;
    BackgroundJob m_job;
};

} // namespace marginalia::ui
