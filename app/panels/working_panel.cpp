#include "panels/working_panel.h"

#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/working_layout.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/explain/formula_text.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace marginalia::ui {
namespace {

constexpr QPointF margin(28, 15);
constexpr double gap = 11.0;

double heightOf(const QTextDocument& text)
{
    return text.isEmpty() ? 0.0 : std::ceil(text.size().height()) + gap;
}

void paintDocument(QPainter& painter, const QTextDocument& text, QPointF corner, const QColor& colour)
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    painter.translate(corner);
    text.documentLayout()->draw(&painter, context);
    painter.translate(-corner);
}

} // namespace

WorkingPanel::WorkingPanel(Player& player)
    : m_player(player)
    , m_bars(new BarList(this))
{
    setObjectName("working");
    setAccessibleName(tr("Working"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(110);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(16);
    for (QTextDocument* text : {&m_status, &m_sentence}) {
        text->setDocumentMargin(0);
        text->setUndoRedoEnabled(false);
    }
    setSentenceSize(15);
    m_progressTimer.setInterval(50);
    m_progressTimer.callOnTimeout(viewport(), qOverload<>(&QWidget::update));
    connect(&player, &Player::stepChanged, this, [this] {
        m_hoveredLink.reset();
        showBars();
        layOut();
    });
    m_bars->setObjectName("bars");
    m_bars->setAccessibleName(tr("Terms"));
    connect(m_bars, &BarList::chosen, this, [this](int row) { m_player.follow(m_player.step()->bars[row].source); });
    connect(m_bars, &BarList::switchedOff, this, [this](int row) {
        m_player.document().editOrTell({tr("Switch Off")}, std::function(m_player.step()->bars[row].switchOff));
    });
    showBars();
    connect(&player, &Player::repaintNeeded, viewport(), qOverload<>(&QWidget::update));
}

void WorkingPanel::setSentenceSize(int pixels)
{
    m_status.setDefaultFont(uiFont(pixels));
    m_sentence.setDefaultFont(uiFont(pixels));
}

void WorkingPanel::showBars()
{
    const Step* step = m_player.step();
    const std::span<const Bar> bars = step ? std::span(step->bars) : std::span<const Bar>();
    double largest = 0.0;
    for (const Bar& bar : bars)
        largest = std::max(largest, std::abs(bar.value.value_or(0.0)));
    const auto rowAt = [bars, isLive = m_player.isLive()](int row) {
        const Bar& bar = bars[row];
        return BarList::Row{toPlain(bar.name), toPlain(bar.detail), bar.value, toPlain(bar.working),
                            isLive && bar.switchOff != nullptr};
    };
    m_bars->setRows({static_cast<int>(bars.size()), rowAt, largest, step && !step->keepsWorking});
    if (step && std::exchange(m_barsStep, step->key) != step->key)
        m_bars->rewind();
    m_bars->setVisible(!bars.empty());
    // Those of an older model could name what this one lacks.
    m_bars->setEnabled(m_player.status() == Player::Status::Current);
}

void WorkingPanel::layOut()
{
    const Step* step = m_player.step();
    QString status;
    if (const auto& problem = m_player.problem())
        status = toHtml(*problem) + (step ? ' ' + tr("This is the last valid answer.").toHtmlEscaped() : "");
    else if (!step && m_player.status() == Player::Status::Working)
        status = tr("Working it out…").toHtmlEscaped();
    m_status.setHtml(status);
    if (step)
        m_sentence.setHtml("<b>" + toHtml(step->headline) + "</b> " + toHtml(step->sentence));
    else
        m_sentence.setPlainText(
            m_player.status() == Player::Status::Empty ? tr("The working of each step will appear here.") : "");
    setAccessibleDescription((m_status.toPlainText() + ' ' + m_sentence.toPlainText()).trimmed());

    // The widget's own size, so that a scroll bar coming or going does not change the layout.
    const double room = width() - 2 * margin.x();
    m_status.setTextWidth(room);
    m_sentence.setTextWidth(room);
    const double top = margin.y() + heightOf(m_status) + heightOf(m_sentence);
    const double workingRoom = !step || step->bars.empty() ? room : step->keepsWorking ? room * 0.5 : 0.0;
    m_working =
        step && workingRoom > 0.0 ? layOutWorking(step->working, {workingRoom, height() - top - gap / 2}) : MathBox();
    m_bars->setGeometry(
        QRectF(QPointF(margin.x() - 6 + workingRoom, top - 4), QPointF(width() - 6, height() - 2)).toRect());
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(top + m_working.descent + gap / 2) - height()));
    verticalScrollBar()->setPageStep(height());
    horizontalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_working.width - room - margin.x() / 2)));
    horizontalScrollBar()->setPageStep(width());

    if (m_player.status() == Player::Status::Working)
        m_progressTimer.start();
    else
        m_progressTimer.stop();
    viewport()->update();
}

QPointF WorkingPanel::workingOrigin() const
{
    return margin
        + QPointF(-horizontalScrollBar()->value(),
                  heightOf(m_status) + heightOf(m_sentence) - verticalScrollBar()->value());
}

std::optional<QRectF> WorkingPanel::boxOfLink(int link) const
{
    std::optional<QRectF> box;
    for (const MathBox::Region& region : m_working.regions)
        box = region.link == link ? region.box.translated(workingOrigin()) : box;
    return box;
}

void WorkingPanel::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.working);
    painter.setRenderHint(QPainter::Antialiasing);
    const Player::Status status = m_player.status();
    if (status == Player::Status::Working)
        painter.fillRect(QRectF(0, 0, std::max(0.03, m_player.progress()) * width(), 3), colours.accent());

    const QPointF corner = margin - QPointF(0, verticalScrollBar()->value());
    paintDocument(painter, m_status, corner,
                  status == Player::Status::Failed ? colours.error
                      : m_player.problem()         ? colours.warning
                                                   : colours.muted);
    const double opacity = m_player.isDimmed() ? dimmedOpacity : 1.0;
    painter.setOpacity(opacity);
    paintDocument(painter, m_sentence, corner + QPointF(0, heightOf(m_status)),
                  m_player.step() ? colours.ink : colours.muted);
    painter.setOpacity(opacity * std::lerp(0.55, 1.0, m_player.ease()));
    m_working.paint(painter, workingOrigin(), colours.ink,
                    {m_player.litTerm(), m_player.litTerm() ? std::nullopt : m_hoveredLink});
}

void WorkingPanel::resizeEvent(QResizeEvent*)
{
    layOut();
}

const Link* WorkingPanel::linkAt(QPointF point) const
{
    const std::optional<int> link = m_working.at(point - workingOrigin()).link;
    return link && m_player.step() ? &m_player.step()->links[*link] : nullptr;
}

void WorkingPanel::hover(MathBox::Emphasis under)
{
    if (std::exchange(m_hoveredLink, under.link) != under.link)
        viewport()->update();
    m_player.light(under.term);
}

void WorkingPanel::mouseMoveEvent(QMouseEvent* event)
{
    const Link* link = linkAt(event->position());
    viewport()->setCursor(link && !std::holds_alternative<std::monostate>(link->source) ? Qt::PointingHandCursor
                                                                                        : Qt::ArrowCursor);
    hover(m_working.at(event->position() - workingOrigin()));
}

void WorkingPanel::mousePressEvent(QMouseEvent* event)
{
    if (const Link* link = linkAt(event->position()); link && event->button() == Qt::LeftButton)
        m_player.follow(link->source);
}

bool WorkingPanel::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const Link* link = linkAt(help->pos())) {
        const QString action =
            std::visit(Overloaded{[](std::monostate) { return QString(); },
                                  [](StepKey) { return tr("Click to go to the step that works it out."); },
                                  [](FoldedTerms) { return tr("Click to show more of them."); },
                                  [](auto) { return tr("Click to find it in the tables."); }},
                       link->source);
        const QString value = link->value ? " = " + numberText(*link->value, {10, 10}) : "";
        text = toToolTip((fromUtf8(toText(link->symbol)) + value + '\n' + action).trimmed());
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace marginalia::ui
