#pragma once

#include "document/player.h"
#include "theme/controls.h"

namespace marginalia::ui {

class TextBlock;
class TrainingCard;

/// What the present mode asks of a chain model: its settings, and the models that its step offers.
class ChainQuestionPanel : public QWidget {
    Q_OBJECT

public:
    /// It shows itself at once, so without a parent it would flash up as a window.
    ChainQuestionPanel(Player& player, QWidget* parent);

signals:
    void finishedTyping();

private:
    struct Field {
        Setting setting = Setting::Horizon;
        QWidget* row = nullptr;
        QLineEdit* edit = nullptr;
    };

    void addField(const SettingInfo& info);
    QWidget* makeTextPart();
    void take(std::size_t n);
    void refresh();
    void showOffers();

    Player& m_player;
    Document& m_document;
    std::vector<Field> m_fields;
    QWidget* m_text = nullptr;
    TrainingCard* m_training = nullptr;
    std::array<QToolButton*, 2> m_offers{};
};

} // namespace marginalia::ui
