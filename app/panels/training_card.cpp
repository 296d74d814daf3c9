#include "panels/training_card.h"

#include "theme/wording.h"
#include "typeset/plot_painter.h"

#include "marginalia/chain/crf_training.h"

#include <mutex>

namespace marginalia::ui {

/// What the training thread and the card share.
struct TrainingCard::Run {
    std::stop_source stop;
    std::mutex lock;
    std::vector<CrfIteration> history;
};

class TrainingCard::Curve : public QWidget {
public:
    Curve() { setFixedHeight(170); }

    void show(const std::vector<CrfIteration>& history)
    {
        std::vector<Point> objectives;
        std::vector<Point> gradients;
        for (const CrfIteration& iteration : history) {
            objectives.push_back({static_cast<double>(iteration.number), std::max(iteration.objective, 1e-6)});
            gradients.push_back({static_cast<double>(iteration.number), std::max(iteration.gradientNorm, 1e-6)});
        }
        m_plot = {{formula::phrase(Message::tr("iterations"))},
                  {{}, true},
                  {{std::move(objectives), Message::tr("objective"), 0},
                   {std::move(gradients), Message::tr("size of the gradient"), 1}}};
        setVisible(!history.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        PlotPainter(m_plot, rect()).paint(painter);
    }

private:
    Plot m_plot;
};

TrainingCard::TrainingCard(Player& player)
    : m_document(player.document())
    , m_button(
          makeButton({}, tr("Fit the weights to the labelled sequences, or stop and keep the best so far"), "primary"))
    , m_dense(makeButton(tr("Dense"),
                         tr("Give each attribute a weight for every label, not only those it is seen with"), "pick"))
    , m_status(makeLabel({}, "hint"))
    , m_curve(new Curve)
    , m_run(std::make_shared<Run>())
{
    m_button->setObjectName("train");
    m_button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_status->setObjectName("trainingStatus");
    m_dense->setCheckable(true);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, 6);
    buttons->addWidget(m_button);
    buttons->addWidget(m_dense);
    auto* layout = makeLayout<QVBoxLayout>(this, 4);
    layout->addLayout(buttons);
    layout->addWidget(m_curve);
    layout->addWidget(m_status);
    m_dense->setVisible(std::holds_alternative<TrainedCrf>(m_document.model()));
    m_timer.setInterval(100);
    m_timer.callOnTimeout(this, &TrainingCard::refresh);
    connect(m_button, &QToolButton::clicked, this, [this] {
        if (isTraining())
            m_run->stop.request_stop();
        else
            start();
    });
    // A finished curve is that of the weights and the data that it left.
    connect(&m_document, &Document::changed, this, [this] {
        if (!isTraining() && m_document.snapshot() != m_trained) {
            m_run = std::make_shared<Run>();
            refresh();
        }
    });
    refresh();
}

void TrainingCard::start()
{
    window()->setFocus(); // Takes whatever is still being typed.
    m_run = std::make_shared<Run>();
    const ChainQuestion& question = sceneOf(m_document.model()).question;
    const CrfTrainingOptions options{question.c1, question.c2,
                                     m_dense->isChecked() ? FeatureSet::Dense : FeatureSet::Observed};
    const auto work = [this, options, run = m_run,
                       before = m_document.snapshot()](const Progress& job) -> BackgroundJob::Finish {
        const std::stop_callback withJob(job.stop, [&] { run->stop.request_stop(); });
        const auto report = [&](const CrfIteration& iteration) {
            const std::scoped_lock lock(run->lock);
            run->history.push_back(iteration);
        };
        const auto train = [&](const auto& crf) -> BackgroundJob::Finish {
            auto training = trainCrf(crf, options, {run->stop.get_token(), {}}, report);
            return [this, before, trained = Model(std::move(training.model)), hasConverged = training.hasConverged] {
                finish(before, trained, hasConverged);
            };
        };
        const auto* features = std::get_if<FeatureCrf>(before.get());
        return features ? train(*features) : train(std::get<TrainedCrf>(*before));
    };
    m_timer.start();
    m_job.start(
        work, [this](const Error& failure) { emit m_document.noticed({failure.message(), true}); },
        std::chrono::milliseconds(30));
    refresh();
}

void TrainingCard::finish(const Snapshot& before, const Model& trained, bool hasConverged)
{
    refresh();
    emit m_document.aboutToEdit();
    if (m_document.model() != *before) { // An edit came meanwhile, and neither may be lost.
        emit m_document.derived(trained, tr("%1, trained").arg(m_document.origin().title), false);
        return;
    }
    m_trained = std::make_shared<const Model>(trained);
    m_document.commit({tr("Train")}, m_trained);
    if (!hasConverged)
        emit m_document.noticed({Message::tr("Training was stopped. The model has the best weights so far.")});
}

void TrainingCard::refresh()
{
    if (!isTraining())
        m_timer.stop();
    m_button->setText(isTraining() ? tr("Stop, and keep the best so far") : tr("Train"));
    m_dense->setEnabled(!isTraining());
    const std::scoped_lock lock(m_run->lock);
    m_curve->show(m_run->history);
    if (m_run->history.empty()) {
        showOrHide(m_status, isTraining() ? tr("Collecting the features…") : QString());
        return;
    }
    const CrfIteration& last = m_run->history.back();
    showOrHide(m_status,
               tr("Iteration %1: objective %2, with %3 weights that are not 0.")
                   .arg(QString::number(last.number), numberText(last.objective, {7, 7}),
                        numberText(static_cast<double>(last.weights))));
}

} // namespace marginalia::ui
