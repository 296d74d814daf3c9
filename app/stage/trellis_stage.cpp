#include "stage/trellis_stage.h"

#include "stage/sentence_painter.h"
#include "stage/trellis_painter.h"
#include "theme/theme.h"

#include "marginalia/model/chain_editing.h"

#include <QMouseEvent>

namespace marginalia::ui {

TrellisStage::TrellisStage(Player& player)
    : PlayerView(player)
{
    setAccessibleName(tr("Trellis"));
    m_glide.setDuration(easingMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& scroll) {
        if (m_glide.state() == QAbstractAnimation::Running)
            setScroll(scroll.toPointF());
    });
    connect(&player, &Player::stepChanged, this, &TrellisStage::followStep);
    followStep();
}

void TrellisStage::pinSubject()
{
    if (const auto* cell = marks().subject<TrellisCell>())
        pin(*cell);
}

void TrellisStage::pin(TrellisCell cell)
{
    if (cell.position >= trellis()->pinnable || player().status() != Player::Status::Current)
        return;
    player().propose(
        {tr("Pin")}, [&](Model& model) { togglePin(model, player().sequence(), cell.position, cell.state); },
        [this](const std::optional<Message>& refusal) {
            if (refusal)
                emit player().document().noticed({*refusal, true});
        });
}

void TrellisStage::pick(TrellisCell cell)
{
    if (player().status() != Player::Status::Current)
        return;
    Path path(trellis()->length);
    for (int t = 0; t < std::ssize(path); ++t)
        path[t] = t == cell.position ? cell.state : *trellis()->pathAt(t);
    const QPointF scroll = m_layout->scroll;
    player().document().editOrTell({tr("Choose Path")},
                                   [&](Model& model) { setLabels(model, player().sequence(), path); });
    m_glide.stop();
    setScroll(scroll);
}

void TrellisStage::scrubTo(QPointF point)
{
    const int length = m_layout->length;
    const int t = std::clamp(
        static_cast<int>((point.x() - m_layout->overview.left()) / m_layout->overview.width() * length), 0, length - 1);
    const StepKey now = player().step()->key;
    const Section& section = player().walkthrough()->sections()[player().walkthrough()->sectionAt(player().index())];
    if (section.firstColumn + section.columns == length && trellis()->position == now.column)
        player().goToStep({now.phase, t, now.cell});
    else
        setScroll({(t + 0.5) * m_layout->pitch.width() - m_layout->cells.width() / 2, m_layout->scroll.y()});
}

const TrellisFocus* TrellisStage::trellis() const
{
    return player().step() ? std::get_if<TrellisFocus>(&player().step()->focus) : nullptr;
}

std::optional<int> TrellisStage::tokenAt(QPointF point) const
{
    if (!m_layout || !trellis()->sentence || !m_layout->positions.contains(point))
        return std::nullopt;
    const double along = point.x() - m_layout->cells.left() + m_layout->scroll.x();
    return std::min(static_cast<int>(along / m_layout->pitch.width()), m_layout->length - 1);
}

const Link* TrellisStage::linkAt(QPointF point) const
{
    return m_layout && !trellis()->sentence ? TrellisPainter(*m_layout, marks()).linkAt(point) : nullptr;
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
    if (const auto& sentence = trellis()->sentence)
        rows.push_back(sentence->routes.front().labelAt(trellis()->position));
    marks().forEach<TrellisEdge>([&](const Link&, TrellisEdge edge) { rows.insert(rows.end(), {edge.to, edge.from}); });
    marks().forEach<TrellisCell>([&](const Link&, TrellisCell cell) { rows.push_back(cell.state); });
    for (int t = std::max(0, trellis()->position - 4);
         trellis()->sentence && t < std::min(layout.length, trellis()->position + 5); ++t)
        rows.push_back(trellis()->sentence->routes.front().labelAt(t));
    const QPointF wanted = layout.scrollToShow(trellis()->position, rows);
    if (wanted == layout.scroll || m_spanFrom)
        return;
    // Gliding over a long way would only blur.
    if (!isVisible() || !player().isLive() || std::abs(wanted.x() - layout.scroll.x()) > 1.5 * layout.pitch.width()) {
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
    painter.fillRect(rect(), theme().stage);
    if (m_layout && trellis()->sentence)
        SentencePainter(*m_layout, marks()).paint(painter);
    else if (m_layout)
        TrellisPainter(*m_layout, marks()).paint(painter);
    veilIfDimmed(painter);
}

void TrellisStage::resizeEvent(QResizeEvent*)
{
    followStep();
}

void TrellisStage::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> token = tokenAt(event->position())) {
        m_spanFrom = token;
        m_hasDragged = true;
        player().goToStep(trellis()->sentence->stepOfTokens(*token, *token));
        return;
    }
    m_dragFrom = event->position();
    m_hasDragged = m_isScrubbing = m_layout && m_layout->overview.contains(event->position());
    if (m_isScrubbing)
        scrubTo(event->position());
}

void TrellisStage::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_spanFrom && m_layout) {
        if (const std::optional<int> token = tokenAt({point.x(), m_layout->positions.center().y()}))
            player().goToStep(
                trellis()->sentence->stepOfTokens(std::min(*token, *m_spanFrom), std::max(*token, *m_spanFrom)));
        return;
    }
    if (m_isScrubbing && m_layout && !m_layout->overview.isEmpty()) {
        scrubTo(point);
        return;
    }
    if (m_dragFrom && (m_hasDragged || (point - *m_dragFrom).manhattanLength() >= 5)) {
        m_hasDragged = true;
        scrollBy(point - *m_dragFrom);
        m_dragFrom = point;
        return;
    }
    const Link* link = linkAt(point);
    setCursor(link || tokenAt(point) || (m_layout && (m_layout->cellAt(point) || m_layout->overview.contains(point)))
                  ? Qt::PointingHandCursor
                  : Qt::ArrowCursor);
    player().light(link ? link->term : std::nullopt);
}

void TrellisStage::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragFrom.reset();
    m_spanFrom.reset();
    m_isScrubbing = false;
    if (m_hasDragged || !m_layout)
        return;
    const std::optional<TrellisCell> cell = m_layout->cellAt(event->position());
    if (event->button() != Qt::LeftButton) {
        if (cell && event->button() == Qt::RightButton)
            pin(*cell);
    } else if (cell && trellis()->picksPath) {
        pick(*cell);
    } else if (const Link* link = linkAt(event->position())) {
        player().follow(link->source);
    } else if (cell) {
        player().goToStep(trellis()->number(*cell).step);
    }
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
