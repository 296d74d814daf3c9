#pragma once

#include "document/player.h"
#include "theme/controls.h"

#include <QTimer>

namespace marginalia::ui {

/// Trains the document's CRF in the background, with its curve drawn as it goes. Stop keeps the best weights so far.
class TrainingCard : public QWidget {
    Q_OBJECT

public:
    explicit TrainingCard(Player& player);

    [[nodiscard]] bool isTraining() const { return m_job.isRunning(); }

private:
    struct Run;
    class Curve;

    void start();
    void finish(const Snapshot& before, const Model& trained, bool hasConverged);
    void refresh();

    Document& m_document;
    QToolButton* m_button;
    QToolButton* m_dense;
    QLabel* m_status;
    Curve* m_curve;
    QTimer m_timer;
    std::shared_ptr<Run> m_run;
    Snapshot m_trained;
    BackgroundJob m_job;
};

} // namespace marginalia::ui
