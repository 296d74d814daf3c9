#include "workspace/slide.h"

#include "panels/working_panel.h"
#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QScrollBar>

namespace marginalia::ui {
namespace {

constexpr int footerHeight = 28;
constexpr int counterWidth = 110;

} // namespace

Slide::Slide(Player& player, Selection& selection, QString title)
    : m_player(player)
    , m_title(std::move(title))
    , m_view(new StepView(player, selection))
    , m_controls(makeLayout<QHBoxLayout>(nullptr, 2, {0, 2, counterWidth + 28, 0}))
{
    m_controls->addStrut(footerHeight - 2);
    m_controls->addStretch();
    auto* layout = makeLayout<QVBoxLayout>(this, 0);
    layout->addWidget(m_view, 1);
    layout->addLayout(m_controls);
    m_view->setControlsVisible(false);
    m_view->setHandleWidth(0);
    m_view->working().setSentenceSize(18);
    connect(&player, &Player::stepChanged, this, &Slide::shareHeight);
}

void Slide::setTitle(const QString& title)
{
    m_title = title;
    update();
}

/// Nobody can scroll a slide, so working that does not fit takes room from the stage.
void Slide::shareHeight()
{
    const auto give = [this](int pixels) { m_view->setSizes({m_view->height() - pixels, pixels}); };
    const int usual = m_view->height() * (m_player.step() && !m_player.step()->bars.empty() ? 46 : 36) / 100;
    give(usual);
    if (const int overflow = m_view->working().verticalScrollBar()->maximum(); overflow > 0)
        give(std::min(usual + overflow + 2, m_view->height() * 62 / 100));
    update();
}

void Slide::resizeEvent(QResizeEvent*)
{
    shareHeight();
}

void Slide::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF footer(0, m_view->geometry().bottom() + 1, width(), height() - m_view->height());
    painter.fillRect(footer, theme().window);
    const QRectF line = footer.adjusted(28, 2, -20, 0);
    const int controlsLeft = m_controls->itemAt(1)->geometry().right();
    paintText(painter, QRectF(line.topLeft(), QPointF(controlsLeft, line.bottom())), m_title, uiFont(14, QFont::Medium),
              theme().muted, Qt::AlignLeft);
    const Walkthrough* walkthrough = m_player.walkthrough();
    if (!walkthrough || walkthrough->size() == 1)
        return;
    const auto step = static_cast<double>(m_player.index() + 1);
    const auto steps = static_cast<double>(walkthrough->size());
    painter.fillRect(QRectF(footer.topLeft(), QSizeF(width() * step / steps, 2)), theme().accent());
    paintText(painter, line, numberText(step) + " / " + numberText(steps), uiFont(14), theme().muted, Qt::AlignRight);
}

} // namespace marginalia::ui
