#pragma once

#include "panels/table_card.h"

namespace marginalia::ui {

/// The weights of the attribute that was last clicked, to edit or switch off; and the attributes that are off.
class AttributeCard : public QWidget {
    Q_OBJECT

public:
    AttributeCard(Player& player, QWidget* parent);

    /// Shows that weight's attribute.
    void showWeight(std::size_t weight);

private:
    [[nodiscard]] const TrainedCrf& model() const { return m_document.as<TrainedCrf>(); }
    void readDocument();
    void listSwitchedOff();
    void setOn(int attribute, bool isOn);

    Document& m_document;
    QLabel* m_name;
    TableCard* m_weights;
    QToolButton* m_off;
    QWidget* m_offList;
    std::vector<int> m_listed;
    std::optional<int> m_attribute;
    Shared<Attributes> m_attributes; ///< Kept only to notice new training.
};

} // namespace marginalia::ui
