#include "panels/table_card.h"

#include "panels/parameter_panel.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QMenu>

namespace marginalia::ui {

TableCard::TableCard(Player& player, const QString& caption)
    : m_player(player)
    , m_headingRow(makeLayout<QHBoxLayout>(nullptr, 0))
    , m_view(new TableView(player))
    , m_refusal(makeLabel({}, "error"))
    , m_draftBar(new QWidget)
    , m_draftText(makeLabel({}, "warning"))
    , m_complete(makeButton(tr("Fit the rest"), tr("Keep what you typed, and rescale the rest of the row"), "small"))
{
    if (caption.isEmpty()) {
        m_heading = new FormulaLabel;
        m_headingRow->addWidget(m_heading, 1);
        connect(&player, &Player::repaintNeeded, m_heading, qOverload<>(&QWidget::update));
    } else {
        m_headingRow->addWidget(makeCaption(caption), 1);
        m_view->setAccessibleName(caption);
    }

    QToolButton* normalise = makeButton(tr("Normalise"), tr("Divide each draft row by its sum"), "small");
    normalise->setObjectName("normalise");
    connect(normalise, &QToolButton::clicked, m_view, &TableView::normalise);
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        m_view->fillMenu(menu, {});
    });
    QToolButton* more = makeMenuButton(menu, "⋯", tr("Copy, paste or fill this table"), "quiet");
    more->setObjectName("tableMenu");
    more->setFocusPolicy(Qt::NoFocus); // The table's Menu key opens the same.
    more->setFixedHeight(24);
    m_headingRow->addWidget(more, 0, Qt::AlignTop);
    m_complete->setObjectName("completeDrafts");
    connect(m_complete, &QToolButton::clicked, m_view, &TableView::completeDrafts);
    auto* draftRows = makeLayout<QGridLayout>(m_draftBar, 4, {0, 2, 2, 0});
    draftRows->addWidget(m_draftText, 0, 0, 1, 3);
    draftRows->addWidget(m_complete, 1, 1);
    draftRows->addWidget(normalise, 1, 2);
    draftRows->setColumnStretch(0, 1);

    auto* layout = makeLayout<QVBoxLayout>(this, 2);
    layout->addLayout(m_headingRow);
    layout->addWidget(m_view);
    layout->addWidget(m_refusal);
    layout->addWidget(m_draftBar);
    m_refusal->hide();
    m_draftBar->hide();
    connect(m_view, &TableView::refused, this, [this](const QString& reason) { showOrHide(m_refusal, reason); });
    connect(&player.document(), &Document::changed, m_refusal, &QWidget::hide);
}

void TableCard::setHeading(Formula heading)
{
    m_term = heading.term;
    m_heading->setFormula(std::move(heading));
    m_view->setAccessibleName(m_heading->accessibleName());
}

void TableCard::addHeadingButton(QToolButton* button)
{
    button->setFixedHeight(24);
    m_headingRow->insertWidget(m_headingRow->count() - 1, button, 0, Qt::AlignTop);
}

void TableCard::bind(TableView::Binding binding)
{
    const Table& table = tableOf(m_player.document().model(), binding.table);
    m_view->bind(std::move(binding));
    const std::optional<int> row = m_view->draftRow();
    m_draftBar->setVisible(row.has_value());
    if (!row)
        return;
    Table completed = table;
    completed.completeDrafts();
    m_complete->setVisible(!completed.draftSum(*row));
    const QString sum = numberText(table.draftSum(*row).value_or(0.0), {10, 10});
    m_draftText->setText(table.rows() == 1
                             ? tr("This sums to %1, not to 1.").arg(sum)
                             : tr("Row “%1” sums to %2, not to 1.").arg(m_view->shape().rowName(*row), sum));
}

void TableCard::paintEvent(QPaintEvent*)
{
    if (!m_term || m_term != m_player.litTerm())
        return;
    // A step may use the same colour for something else.
    bool isOthers = false;
    for (const Link& link : m_player.step() ? std::span(m_player.step()->links) : std::span<const Link>()) {
        if (link.term == m_term && tableOfSource(link.source)) {
            isOthers = false;
            break;
        }
        isOthers = isOthers || link.term == m_term;
    }
    if (isOthers)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().term(m_term), 0.16));
    painter.drawRoundedRect(m_heading->geometry(), 5, 5);
}

} // namespace marginalia::ui
