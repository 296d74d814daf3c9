#include "stage/trellis_stage.h"

#include "stage/trellis_painter.h"
#include "theme/controls.h"
#include "theme/theme.h"

#include "marginalia/model/unrolling.h"

#include <QMouseEvent>

namespace marginalia::ui {

TrellisStage::TrellisStage(Player& player)
    : Stage(player)
{
    setAccessibleName(tr("Trellis"));
    m_glide.setDuration(easingMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& scroll) {
        if (m_glide.state() == QAbstractAnimation::Running)
            setScroll(scroll.toPointF());
    });
    connect(&player, &Player::stepChanged, this, &TrellisStage::followStep);
    m_viewActions = {makeAction(this, tr("&Unroll into a Network"), {tr("Ctrl+U")}, [this] { openUnrolled(false); }),
                     makeAction(this, tr("F&actor Graph"), {tr("Ctrl+G")}, [this] { openUnrolled(true); })};
    followStep();
}

void TrellisStage::openUnrolled(bool asFactorGraph)
{
    Document& document = player().document();
    try {
        if (sequenceCount(document.model()) == 0)
            throw Error(Message::tr("There are no observations to work on yet."));
        emit document.derived(unroll(document.model(), player().sequence()),
                              tr("%1, unrolled").arg(document.origin().title), asFactorGraph);
    } catch (const Error& error) {
        emit document.noticed({error.message(), true});
    }
}

QStringList TrellisStage::tips() const
{
    QStringList tips{tr("Step with the arrow keys, or click any cell."),
                     tr("Click a number in the working to see where it comes from."),
                     tr("Drag any number in the tables. The trellis follows, and stays on this step.")};
    if (kindOf(player().document().model()) == ModelKind::Crf)
        tips << tr("Click a feature to edit it.");
    return tips;
}

const TrellisFocus* TrellisStage::trellis() const
{
    return player().step() ? std::get_if<TrellisFocus>(&player().step()->focus) : nullptr;
}

const Link* TrellisStage::linkAt(QPointF point) const
{
    return m_layout ? TrellisPainter(*m_layout, marks()).linkAt(point) : nullptr;
}

void TrellisStage::followStep()
{
    m_glide.stop();
    const QPointF before = m_layout ? m_layout->scroll : QPointF();
    if (!trellis()) {
        m_layout.reset();
        return;
    }
    const TrellisLayout& layout = m_layout.emplace(*trellis(), size());
    setScroll(before);
    std::vector<int> rows;
    if (const auto* subject = marks().subject<TrellisCell>())
        rows.push_back(subject->state);
    else if (const auto* edge = marks().subject<TrellisEdge>())
        rows = {edge->to, edge->from};
    marks().forEach<TrellisEdge>([&](const Link&, TrellisEdge edge) { rows.insert(rows.end(), {edge.to, edge.from}); });
    marks().forEach<TrellisCell>([&](const Link&, TrellisCell cell) { rows.push_back(cell.state); });
    const QPointF wanted = layout.scrollToShow(trellis()->position, rows);
    if (wanted == layout.scroll)
        return;
    // Gliding over a long way would only blur.
    if (!isVisible() || std::abs(wanted.x() - layout.scroll.x()) > 1.5 * layout.pitch.width()) {
        setScroll(wanted);
        return;
    }
    m_glide.setStartValue(layout.scroll);
    m_glide.setEndValue(wanted);
    m_glide.start();
}

void TrellisStage::setScroll(QPointF scroll)
{
    if (!m_layout)
        return;
    const QPointF most = m_layout->mostScroll();
    m_layout->scroll = {std::clamp(scroll.x(), 0.0, most.x()), std::clamp(scroll.y(), 0.0, most.y())};
    update();
}

void TrellisStage::scrollBy(QPointF pixels)
{
    m_glide.stop();
    if (m_layout)
        setScroll(m_layout->scroll - pixels);
}

void TrellisStage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), background());
    if (m_layout) {
        TrellisPainter(*m_layout, marks()).paint(painter);
    } else if (player().status() == Player::Status::Empty) {
        const bool canType = !std::holds_alternative<TrainedCrf>(player().document().model());
        paintInvitation(painter, tr("No observations yet"),
                        canType ? tr("Type some on the right, or open a file of them.")
                                : tr("Open a file of CRFsuite items, on the right."));
    }
}

void TrellisStage::resizeEvent(QResizeEvent*)
{
    followStep();
}

void TrellisStage::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_hasDragged = false;
}

void TrellisStage::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_dragFrom && (m_hasDragged || (point - *m_dragFrom).manhattanLength() >= 5)) {
        m_hasDragged = true;
        scrollBy(point - *m_dragFrom);
        m_dragFrom = point;
        return;
    }
    const Link* link = linkAt(point);
    setCursor(link || (m_layout && m_layout->cellAt(point)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    player().light(link ? link->term : std::nullopt);
}

void TrellisStage::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragFrom.reset();
    if (m_hasDragged || !m_layout || event->button() != Qt::LeftButton)
        return;
    if (const Link* link = linkAt(event->position()))
        player().follow(link->source);
    else if (const auto cell = m_layout->cellAt(event->position()))
        player().goToStep(trellis()->number(*cell).step);
}

void TrellisStage::wheelEvent(QWheelEvent* event)
{
    QPointF pixels = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    // A plain wheel goes sideways when there are no more rows to see.
    if (event->modifiers().testFlag(Qt::ShiftModifier) || (m_layout && m_layout->mostScroll().y() == 0.0))
        pixels = {pixels.x() + pixels.y(), 0.0};
    scrollBy(pixels);
}

} // namespace marginalia::ui
