#include "panels/parameter_panel.h"

#include "theme/wording.h"

#include <QCoreApplication>
#include <QTimer>

namespace marginalia::ui {

ParameterPanel::ParameterPanel(Player& player)
    : m_player(player)
{
    setObjectName("parameters");
    setFixedWidth(330);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    m_column = makeLayout<QVBoxLayout>(widget(), 16, {18, 18, 16, 18});
    m_column->addStretch();
    connect(&player, &Player::tableRequested, this, [this](const Source& source) { revealTable(source); });
}

void ParameterPanel::setHeader(QWidget* header)
{
    const bool isHidden = header->isHidden() && header->testAttribute(Qt::WA_WState_ExplicitShowHide);
    m_header = header;
    header->setParent(this);
    header->setHidden(isHidden);
}

bool ParameterPanel::event(QEvent* event)
{
    if (m_header && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)) {
        const int wanted =
            m_header->hasHeightForWidth() ? m_header->heightForWidth(width() - 1) : m_header->sizeHint().height();
        m_header->setGeometry(1, 0, width() - 1, wanted);
        if (const int top = m_header->isHidden() ? 0 : wanted + 1; top != viewportMargins().top())
            setViewportMargins(0, top, 0, 0);
    }
    return QScrollArea::event(event);
}

void ParameterPanel::scrollSoonTo(QWidget* target)
{
    QTimer::singleShot(0, target, [this, target] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ensureWidgetVisible(target, 0, 16);
    });
}

void ParameterPanel::revealTable(const Source& source)
{
    for (TableCard* card : findChildren<TableCard*>()) {
        if (!card->isVisibleTo(this) || card->view().tableId() != tableOfSource(source))
            continue;
        if (const auto* cell = std::get_if<TableCell>(&source))
            card->view().goToCell(cell->index);
        scrollSoonTo(card);
    }
}

std::function<QString(int)> namesFrom(Names names)
{
    return [names = Shared(std::move(names))](int index) { return fromUtf8((*names)[index]); };
}

std::optional<int> tableOfSource(const Source& source)
{
    if (const auto* cell = std::get_if<TableCell>(&source))
        return cell->table;
    const auto* whole = std::get_if<WholeTable>(&source);
    return whole ? std::optional(whole->table) : std::nullopt;
}

} // namespace marginalia::ui
