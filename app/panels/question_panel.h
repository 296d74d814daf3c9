#pragma once

#include "document/question_commands.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace marginalia::ui {

class PickRow;

/// What the present mode is asked about a network. It shows just the parts that the mode reads.
class QuestionPanel : public QFrame {
    Q_OBJECT

public:
    QuestionPanel(Player& player, Selection& selection);

signals:
    void dataFileRequested();
    void finishedTyping();

private:
    [[nodiscard]] const Network& network() const { return m_document.as<Network>(); }
    [[nodiscard]] std::shared_ptr<const Network> outcome() const;
    /// A part that shows in the modes that read `part`.
    QWidget* addPart(Asks part, QWidget* widget);
    QWidget* addField(Asks part, const QString& label, QWidget* field);
    void addFactorization();
    void addOrder();
    void addSampling();
    void addData();
    void addOffers();
    void makeUpData(int rows, double missing);
    void takeOutcome();
    void refresh();

    Player& m_player;
    Document& m_document;
    QuestionCommands m_commands;
    BackgroundJob m_sampling;
    std::vector<PickRow*> m_picks;
    std::vector<std::pair<Asks, QWidget*>> m_parts;
    QLineEdit* m_factorization = nullptr;
    QComboBox* m_heuristic = nullptr;
    QSpinBox* m_samples = nullptr;
    QSpinBox* m_seed = nullptr;
    QLabel* m_dataSummary = nullptr;
    QLineEdit* m_prior = nullptr;
    QToolButton* m_takeOutcome = nullptr;
    QWidget* m_approximations = nullptr;
    int m_typing = 0; ///< The gesture that keystrokes in the factorization belong to.
};

} // namespace marginalia::ui
