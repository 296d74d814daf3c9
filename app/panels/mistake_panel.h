#pragma once

#include "document/player.h"
#include "panels/token_cards.h"
#include "theme/controls.h"

#include <QButtonGroup>
#include <QTimer>

namespace marginalia::ui {

/// The tokens worth a look: the model's mistakes, those of one cell of the confusion matrix, those that were searched
/// for, or those on which another model differs. It tags the whole input off the UI thread, and only while it shows.
class MistakePanel : public QWidget {
    Q_OBJECT

public:
    explicit MistakePanel(Player& player);

    /// If not, the user has asked for the plain list of all sequences instead.
    [[nodiscard]] bool showsCards() const;

signals:
    void listChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum List : std::uint8_t { Mistakes, All, Differences };

    void followStep();
    void chooseOther();
    void openOther(const QStringList& paths, const QString& templates);
    void leaveEmptyComparison();
    void tag();
    void take(Snapshot snapshot, std::shared_ptr<const Evaluation> evaluation,
              std::shared_ptr<const ModelComparison> both);
    void followBaseline();
    void fill(bool isSameList);
    [[nodiscard]] QString effectOfEdits() const;
    void fillWithMistakes(bool isSameList);
    void fillWithMatches(bool isSameList);
    void fillWithDifferences(bool isSameList);
    [[nodiscard]] bool passesFilter(const TaggedToken& token) const;
    void showTokens(std::vector<TokenCards::Card> cards, bool isSameList);
    void markCurrent();

    Player& m_player;
    QButtonGroup m_lists;
    QLabel* m_caption;
    QLabel* m_summary;
    QLineEdit* m_filter;
    QToolButton* m_everyMistake;
    TokenCards* m_cards;

    Snapshot m_tagged;
    std::shared_ptr<const Evaluation> m_evaluation;
    std::shared_ptr<const Evaluation> m_baseline; ///< Of the document's baseline.
    std::optional<std::pair<int, int>> m_confusion; ///< Gold and predicted.
    Snapshot m_other;
    QString m_otherName;
    QStringList m_otherPaths;
    std::shared_ptr<const ModelComparison> m_comparison;
    QTimer m_rest;
    BackgroundJob m_tagging;
    BackgroundJob m_taggingBaseline;
    BackgroundJob m_opening;
};

} // namespace marginalia::ui
