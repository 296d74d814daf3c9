#pragma once

#include "marginalia/explain/algorithms.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace marginalia::ui {

/// An empty trellis for a learner to fill in, which shows them the first wrong cell. It deletes itself when it closes.
class HomeworkDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int mostCells = 400;

    /// Why the model has no trellis to fill in, if it has none.
    [[nodiscard]] static std::optional<Message> refusalOf(const Model& model, int sequence);

    HomeworkDialog(QWidget* parent, Model model, int sequence, Algorithm likely);

private:
    [[nodiscard]] QWidget* makeGrid();
    void clearMarks();
    void check();

    Model m_model;
    int m_sequence;
    QComboBox* m_algorithm;
    QScrollArea* m_scroller;
    std::vector<QLineEdit*> m_cells; ///< By position.
    QLabel* m_remark;
};

} // namespace marginalia::ui
