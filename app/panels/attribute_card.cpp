#include "panels/attribute_card.h"

#include "panels/parameter_panel.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include "marginalia/core/text.h"
#include "marginalia/inspect/weights.h"
#include "marginalia/inspect/what_if.h"

#include <numeric>
#include <ranges>

namespace marginalia::ui {

AttributeCard::AttributeCard(Player& player, QWidget* parent)
    : QWidget(parent)
    , m_document(player.document())
    , m_name(makeLabel({}))
    , m_weights(new TableCard(player, tr("Its weights")))
    , m_off(makeButton(tr("Switch off"), tr("Switch this attribute off, or on again"), "pick"))
    , m_offList(new QWidget)
{
    m_name->setFont(uiFont(14, QFont::DemiBold));
    m_off->setObjectName("attributeOff");
    m_off->setCheckable(true);
    m_weights->addHeadingButton(m_off);
    m_weights->view().setMostRows(6);
    static_cast<QBoxLayout*>(m_weights->layout())->insertWidget(0, m_name);
    m_weights->layout()->addWidget(makeLabel(
        tr("To flip a label, raise the other’s weight by more than the lead. Ctrl+Z takes it back."), "hint"));
    makeLayout<QVBoxLayout>(m_offList, 3)->addWidget(makeCaption(tr("Switched off")));
    auto* layout = makeLayout<QVBoxLayout>(this, 14);
    layout->addWidget(m_weights);
    layout->addWidget(m_offList);
    connect(m_off, &QToolButton::clicked, this, [this](bool isOff) { setOn(m_attribute.value(), !isOff); });
    connect(&m_document, &Document::changed, this, &AttributeCard::readDocument);
    readDocument();
}

void AttributeCard::showWeight(std::size_t weight)
{
    m_attribute = model().attributes->attributeOfWeight(weight);
    readDocument();
    m_weights->view().goToCell(weight);
}

void AttributeCard::setOn(int attribute, bool isOn)
{
    m_document.editOrTell<TrainedCrf>({isOn ? tr("Switch On") : tr("Switch Off")},
                                      [&](TrainedCrf& crf) { switchAttribute(crf, attribute, isOn); });
}

void AttributeCard::readDocument()
{
    const Attributes& attributes = *model().attributes;
    if (&*std::exchange(m_attributes, model().attributes) != &attributes) {
        m_attribute.reset();
        m_listed = {-1};
    }
    std::vector<std::size_t> weights(
        m_attribute ? attributes.firstWeight[*m_attribute + 1] - attributes.firstWeight[*m_attribute] : 0);
    std::ranges::iota(weights, attributes.firstWeight[m_attribute.value_or(0)]);
    Names slotNames;
    for (const std::size_t weight : weights)
        slotNames.push_back(slotName(model(), weight));
    m_weights->bind(
        {crfStateTable, {static_cast<int>(weights.size()), 1, namesFrom(std::move(slotNames)), {}, true}, weights});
    m_weights->setVisible(m_attribute.has_value());
    if (m_attribute) {
        m_name->setText(fromUtf8(shortened(escapeBytes(attributes.names[*m_attribute]), 120)));
        m_off->setChecked(model().switchedOff.contains(*m_attribute));
    }
    listSwitchedOff();
    setVisible(m_attribute || !model().switchedOff.empty());
}

void AttributeCard::listSwitchedOff()
{
    constexpr int mostListed = 50;
    std::vector<int> off;
    std::ranges::copy(model().switchedOff | std::views::keys | std::views::take(mostListed), std::back_inserter(off));
    m_offList->setVisible(!off.empty());
    if (std::exchange(m_listed, off) == off)
        return;
    // One of them may be in the middle of its own click.
    for (QWidget* row : m_offList->findChildren<QWidget*>("offRow", Qt::FindDirectChildrenOnly)) {
        row->hide();
        row->deleteLater();
    }
    for (const int attribute : off) {
        auto* row = new QWidget;
        row->setObjectName("offRow");
        QToolButton* on = makeButton(tr("Switch on"), tr("Put this attribute’s weights back"), "small");
        on->setObjectName("switchOn");
        connect(on, &QToolButton::clicked, this, [this, attribute] { setOn(attribute, true); });
        auto* across = makeLayout<QHBoxLayout>(row, 6);
        across->addWidget(makeLabel(fromUtf8(shortened(escapeBytes(model().attributes->names[attribute]), 26))), 1);
        across->addWidget(on);
        m_offList->layout()->addWidget(row);
    }
}

} // namespace marginalia::ui
