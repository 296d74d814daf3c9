#include "stage/diagram_stage.h"

#include "stage/diagram_painter.h"
#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include "marginalia/model/chain_editing.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace marginalia::ui {
namespace {

constexpr double rimWidth = 9.0;

TableCell cellOfMove(const MarkovProcess& process, const DiagramMove& move)
{
    return move.from ? TableCell{MarkovProcess::transitionTable, process.transition.index(*move.from, move.to)}
                     : TableCell{MarkovProcess::startTable, static_cast<std::size_t>(move.to)};
}

Table& tableWith(MarkovProcess& process, const DiagramMove& move)
{
    return move.from ? process.transition : process.start;
}

} // namespace

DiagramStage::DiagramStage(Player& player)
    : PlayerView(player)
    , m_editor(new InPlaceEditor(this))
{
    setAccessibleName(tr("State diagram"));
    connect(&player, &Player::stepChanged, this, &DiagramStage::followStep);
    connect(&player.document(), &Document::changed, m_editor, &InPlaceEditor::cancel);
    // A drag works from the model as it found it, so any other edit, such as an undo, ends it.
    connect(&player.document(), &Document::changed, this, [this] {
        if (!m_isDragEditing)
            m_drag.reset();
    });
    followStep();
}

const DiagramFocus* DiagramStage::diagram() const
{
    return player().step() ? std::get_if<DiagramFocus>(&player().step()->focus) : nullptr;
}

bool DiagramStage::isEditable() const
{
    const MarkovProcess* own = processOf(player().document().model());
    return diagram() && diagram()->isOwn && own->states == diagram()->process->states
        && own->hasStop() == diagram()->process->hasStop();
}

QSizeF DiagramStage::room() const
{
    return {static_cast<double>(width()), height() - (diagram() && diagram()->tape ? DiagramPainter::tapeHeight : 0.0)};
}

QTransform DiagramStage::toView() const
{
    return m_camera.toView(room());
}

void DiagramStage::followStep()
{
    if (!diagram()) {
        m_layout.reset();
        m_drag.reset();
        return;
    }
    m_layout.emplace(*player().step());
    if (m_isFitted && !m_drag)
        m_camera.fit(m_layout->bounds().adjusted(-14, diagram()->number ? -30 : -12, 14, 10), room(), 1.25);
    update();
}

bool DiagramStage::edit(const Edit& description, const std::function<void(MarkovProcess&)>& change)
{
    return player().document().editOrTell(description, [&](Model& model) { change(*processOf(model)); });
}

void DiagramStage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().stage);
    if (!m_layout)
        return;
    const DiagramPainter diagramPainter(*m_layout, marks());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toView());
    const bool isDrawing = m_drag && m_drag->kind == Drag::Kind::DrawArrow;
    const std::optional<int> ringed = isDrawing ? m_layout->stateAt(inScene(m_drag->now), rimWidth) : m_hoveredRim;
    if (ringed && *ringed < std::ssize(m_layout->states())) {
        const DiagramLayout::State& state = m_layout->states()[*ringed];
        painter.setPen(QPen(withAlpha(theme().accent(), 0.3), rimWidth));
        painter.drawEllipse(state.centre, state.radius + rimWidth / 2, state.radius + rimWidth / 2);
    }
    if (isDrawing) {
        painter.setPen(QPen(theme().accent(), 2.0, Qt::DashLine));
        painter.drawLine(inScene(m_drag->start), inScene(m_drag->now));
    }
    diagramPainter.paint(painter);
    painter.resetTransform();
    diagramPainter.paintMargins(painter, rect());
    veilIfDimmed(painter);
}

void DiagramStage::resizeEvent(QResizeEvent*)
{
    m_isFitted = true;
    followStep();
}

/// The stop state has no rim, since nothing leaves it.
std::optional<int> DiagramStage::rimAt(QPointF point) const
{
    const std::optional<int> state = m_layout->stateAt(inScene(point), rimWidth);
    return state && isEditable() && *state < diagram()->process->size() && !m_layout->stateAt(inScene(point), -5)
        ? state
        : std::nullopt;
}

void DiagramStage::mousePressEvent(QMouseEvent* event)
{
    if (!m_layout)
        return;
    const QPointF point = event->position();
    Drag& drag = m_drag.emplace(Drag{Drag::Kind::Pan, point, point});
    if (!isEditable() || event->button() != Qt::LeftButton)
        return;
    drag.before = *processOf(player().document().model());
    if (const auto state = m_layout->stateAt(inScene(point), rimWidth)) {
        drag.kind = rimAt(point) ? Drag::Kind::DrawArrow : Drag::Kind::MoveState;
        drag.state = *state;
    } else if (const auto* arrow = m_layout->arrowAt(inScene(point))) {
        drag.kind = Drag::Kind::ChangeNumber;
        drag.move = arrow->move;
    }
}

void DiagramStage::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_layout)
        return;
    if (!m_drag) {
        hover(event->position());
        return;
    }
    if (!m_drag->gesture && (event->position() - m_drag->start).manhattanLength() >= QApplication::startDragDistance())
        m_drag->gesture = player().document().beginGesture();
    if (m_drag->gesture)
        dragTo(event->position());
}

void DiagramStage::hover(QPointF point)
{
    const DiagramPainter painter(*m_layout, marks());
    const std::optional<int> state = m_layout->stateAt(inScene(point));
    const DiagramLayout::Arrow* arrow = state ? nullptr : m_layout->arrowAt(inScene(point));
    const Link* link = state ? painter.linkOf(*state) : arrow ? painter.linkOf(arrow->move) : nullptr;
    if (std::exchange(m_hoveredRim, rimAt(point)) != rimAt(point))
        update();
    setCursor(m_hoveredRim                ? Qt::CrossCursor
                  : state                 ? Qt::OpenHandCursor
                  : arrow && isEditable() ? Qt::SizeHorCursor
                                          : Qt::ArrowCursor);
    player().light(link ? link->term : std::nullopt);
}

void DiagramStage::dragTo(QPointF point)
{
    const QPointF before = std::exchange(m_drag->now, point);
    const Drag drag = *m_drag;
    const QScopedValueRollback editing(m_isDragEditing, true);
    const QPointF shift = point - drag.start;
    if (drag.kind == Drag::Kind::Pan) {
        m_isFitted = false;
        m_camera.pan(point - before);
    } else if (drag.kind == Drag::Kind::MoveState) {
        edit({tr("Move State"), Change::Content, drag.gesture}, [&](MarkovProcess& process) {
            std::vector<Point> positions = drag.before.layout();
            Point& moved = positions[drag.state];
            moved = positionNear(moved.x + shift.x() / m_camera.scale, moved.y + shift.y() / m_camera.scale);
            process = drag.before;
            process.positions = std::move(positions);
        });
    } else if (drag.kind == Drag::Kind::ChangeNumber) {
        edit({tr("Change Number"), Change::Content, drag.gesture}, [&](MarkovProcess& process) {
            process = drag.before;
            Table& table = tableWith(process, drag.move);
            const std::size_t index = cellOfMove(process, drag.move).index;
            table.drag(index, std::round(100 * table[index] + (shift.x() - shift.y()) / 2) / 100);
        });
    }
    update();
}

void DiagramStage::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag || !m_layout)
        return;
    const std::optional<int> target = m_layout->stateAt(inScene(event->position()), rimWidth);
    if (!drag->gesture && event->button() == Qt::RightButton)
        openMenu(event->position());
    else if (!drag->gesture)
        click(event->position());
    else if (drag->kind == Drag::Kind::DrawArrow && target && isEditable() && drag->state < diagram()->process->size())
        edit({tr("Add Move")}, [&](MarkovProcess& process) { addMove(process, drag->state, *target); });
    followStep();
}

void DiagramStage::click(QPointF point)
{
    if (const auto state = m_layout->stateAt(inScene(point))) {
        if (diagram()->number && *state < diagram()->process->size())
            player().goToStep(diagram()->number(*state).step);
    } else if (const auto* arrow = m_layout->arrowAt(inScene(point)); arrow && isEditable()) {
        editNumber(*arrow);
    }
}

/// The rest of the row makes room, as it does for a drag.
void DiagramStage::editNumber(const DiagramLayout::Arrow& arrow)
{
    const QRect box = boxAround(toView().map(arrow.label.center()), {70, 28}).toRect();
    const auto textOf = [move = arrow.move](MarkovProcess process) {
        return tableWith(process, move).cell(cellOfMove(process, move).index).text();
    };
    const QString before = fromUtf8(textOf(*diagram()->process));
    m_editor->open(box, before, [this, before, move = arrow.move](const QString& text, InPlaceEditor::Exit) {
        return text == before || edit({tr("Change Number")}, [&](MarkovProcess& process) {
                   const Cell cell = parseCell(text.toStdString());
                   if (cell.value < 0.0 || cell.value > 1.0)
                       throw Error(Message::tr("A probability must be from 0 to 1, but this is %1.")
                                       .arg(formatNumber(cell.value)));
                   const std::size_t index = cellOfMove(process, move).index;
                   tableWith(process, move).drag(index, cell.value);
                   tableWith(process, move).type(index, cell);
               });
    });
}

void DiagramStage::editName(int state)
{
    const DiagramLayout::State& shown = m_layout->states()[state];
    m_editor->open(boxAround(toView().map(shown.centre), {120, 30}).toRect(), shown.name,
                   [this, state](const QString& text, InPlaceEditor::Exit) {
                       return player().document().editOrTell(
                           {tr("Rename State")}, [&](Model& model) { renameState(model, state, text.toStdString()); });
                   });
}

void DiagramStage::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!isEditable() || event->button() != Qt::LeftButton)
        return;
    const QPointF point = inScene(event->position());
    if (const auto state = m_layout->stateAt(point, rimWidth)) {
        if (*state < diagram()->process->size())
            editName(*state);
    } else if (!m_layout->arrowAt(point)) {
        player().document().editOrTell({tr("Add State")},
                                       [&](Model& model) { addState(model, positionNear(point.x(), point.y())); });
    }
}

void DiagramStage::openMenu(QPointF point)
{
    if (!isEditable())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&player().document(), &Document::changed, menu, &QWidget::close);
    const std::optional<int> found = m_layout->stateAt(inScene(point));
    if (const int state = found.value_or(0); found && state < diagram()->process->size()) {
        menu->addAction(tr("Rename"), this, [this, state] { editName(state); });
        menu->addAction(tr("Add a Loop"), this, [this, state] {
            edit({tr("Add Move")}, [&](MarkovProcess& process) { addMove(process, state, state); });
        });
        menu->addAction(tr("Remove the State"), this, [this, state] {
            player().document().editOrTell({tr("Remove State")}, [&](Model& model) { removeState(model, state); });
        });
    } else if (const auto* arrow = m_layout->arrowAt(inScene(point)); arrow && arrow->move.from) {
        menu->addAction(tr("Remove the Move"), this, [this, move = arrow->move] {
            edit({tr("Remove Move")}, [&](MarkovProcess& process) { removeMove(process, *move.from, move.to); });
        });
    }
    menu->addAction(tr("Arrange in a Circle"), this, [this] {
        m_isFitted = true;
        edit({tr("Arrange States")}, [](MarkovProcess& process) { process.positions.clear(); });
        followStep();
    });
    menu->popup(mapToGlobal(point.toPoint()));
}

void DiagramStage::wheelEvent(QWheelEvent* event)
{
    m_isFitted = false;
    m_camera.zoom(std::pow(1.0015, event->angleDelta().y()), inScene(event->position()));
    update();
}

} // namespace marginalia::ui
