#pragma once

#include "document/player.h"
#include "panels/bar_list.h"
#include "theme/controls.h"

#include "marginalia/inspect/weights.h"

#include <QComboBox>
#include <QTimer>

namespace marginalia::ui {

/// Searches and sorts all the state weights of a trained CRF, off the UI thread and only while it shows.
class WeightBrowser : public QWidget {
    Q_OBJECT

public:
    explicit WeightBrowser(Player& player);

    [[nodiscard]] bool isSearching() const { return m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const TrainedCrf& model() const { return m_player.document().as<TrainedCrf>(); }
    void readDocument();
    void search();
    void showFound(std::vector<std::uint32_t> weights, double largest);

    Player& m_player;
    QLabel* m_caption;
    QLineEdit* m_text;
    QComboBox* m_label;
    QComboBox* m_order;
    BarList* m_list;
    Snapshot m_searched; ///< The model that the list was last sorted for, or is being.
    WeightQuery m_query;
    std::vector<std::uint32_t> m_found;
    QTimer m_resort;
    BackgroundJob m_job;
};

} // namespace marginalia::ui
