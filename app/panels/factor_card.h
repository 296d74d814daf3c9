#pragma once

#include "panels/table_card.h"

#include "marginalia/explain/network_notation.h"

namespace marginalia::ui {

/// The three ways to show and edit a potential.
enum class PotentialForm : std::uint8_t { Table, Energy, Features };

/// One table or likelihood of a network, with what can be done to it as a whole.
class FactorCard : public TableCard {
    Q_OBJECT

public:
    explicit FactorCard(Player& player);

    /// `factor` counts as Network::factorOrLikelihood does. The form applies to potentials only.
    void bindFactor(const NetworkNotation& notation, int factor, PotentialForm form);

private:
    [[nodiscard]] const Network& network() const { return m_document.as<Network>(); }
    [[nodiscard]] int factor() const { return view().tableId(); }
    void addToMenu(QMenu* menu, int row);
    void editFactor(const QString& description, const std::function<void(Network&, Factor&)>& change);
    void askForNoisyOr();
    void askForFeature();

    Document& m_document;
    PotentialForm m_form = PotentialForm::Table;
    QToolButton* m_addFeature;
    QToolButton* m_remove;
};

} // namespace marginalia::ui
