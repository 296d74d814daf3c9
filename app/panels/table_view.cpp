#include "panels/table_view.h"

#include "theme/theme.h"
#include "theme/wording.h"

#include <QApplication>
#include <QMouseEvent>

#include <ranges>

namespace marginalia::ui {
namespace {

/// Where a drag of so many pixels takes a number, in round steps that suit its kind and size.
double draggedValue(TableKind kind, double start, double pixels, bool isFine)
{
    double step = kind == TableKind::Conditional ? 0.01 : 0.05;
    if (kind == TableKind::Potential)
        step = start > 0.0 ? std::pow(10.0, std::floor(std::log10(std::max(start, 1e-300))) - 1) : 0.1;
    step /= isFine ? 10 : 1;
    const double value = (std::round(start / step) + std::round(pixels / 2)) * step;
    return QString::number(value, 'g', 12).toDouble() + 0.0;
}

} // namespace

TableView::TableView(Player& player)
    : m_player(player)
    , m_editor(new InPlaceEditor(this))
{
    setFocusPolicy(Qt::TabFocus); // After a drag, the arrow keys should still step.
    m_editor->setAccessibleName(tr("Number"));
    connect(m_editor, &InPlaceEditor::blockPasted, this, &TableView::paste);
    connect(m_editor, &InPlaceEditor::cancelled, this, [this] { emit refused({}); });
    connect(&player, &Player::repaintNeeded, viewport(), qOverload<>(&QWidget::update));
    connect(&player, &Player::stepChanged, this, &TableView::revealWhatMatters);
}

void TableView::bind(Binding binding)
{
    const Table& table = tableOf(m_player.document().model(), binding.table);
    const bool isSameGrid = binding.table == m_binding.table && binding.shape.rows == shape().rows
        && binding.shape.columns == shape().columns && binding.subset == m_binding.subset
        && table.size() == m_table.size() && binding.lens.has_value() == m_binding.lens.has_value();
    if (!isSameGrid) {
        emit refused({});
        m_editor->cancel();
        m_drag.reset();
        m_current = {};
    }
    if (table.values().data() != m_table.values().data()) {
        m_largest = table.kind() == TableKind::Conditional ? 1.0 : std::numeric_limits<double>::min();
        for (const double value : table.kind() == TableKind::Conditional ? std::span<const double>() : table.values())
            m_largest = std::max(m_largest, std::abs(value));
    }
    m_table = table;
    m_binding = std::move(binding);
    setShape(m_binding.shape);
    if (!isSameGrid)
        revealWhatMatters();
}

std::size_t TableView::indexOf(GridCell cell) const
{
    const std::size_t index = static_cast<std::size_t>(cell.row) * shape().columns + cell.column;
    return m_binding.subset ? (*m_binding.subset)[index] : index;
}

std::optional<GridCell> TableView::cellOf(std::size_t index) const
{
    if (m_binding.subset)
        index = std::ranges::find(*m_binding.subset, index) - m_binding.subset->begin();
    const GridCell cell{static_cast<int>(index / shape().columns), static_cast<int>(index % shape().columns)};
    return cell.row < shape().rows ? std::optional(cell) : std::nullopt;
}

const Link* TableView::linkOf(GridCell cell) const
{
    if (!m_player.step() || !showsOwnCells())
        return nullptr;
    const std::vector<Link>& links = m_player.step()->links;
    const auto found = std::ranges::find(links, Source(TableCell{m_binding.table, indexOf(cell)}), &Link::source);
    return found == links.end() ? nullptr : &*found;
}

void TableView::revealWhatMatters()
{
    viewport()->update();
    if (!m_player.step() || !showsOwnCells() || m_drag || m_editor->isVisible() || hasFocus())
        return;
    // The first link is the largest term, so it is revealed last.
    for (const Link& link : m_player.step()->links | std::views::reverse) {
        const auto* source = std::get_if<TableCell>(&link.source);
        if (const auto cell = source && source->table == m_binding.table ? cellOf(source->index) : std::nullopt)
            reveal(*cell);
    }
}

bool TableView::goToCell(std::size_t index)
{
    const std::optional<GridCell> cell = showsOwnCells() ? cellOf(index) : std::nullopt;
    if (cell) {
        m_current = *cell;
        moveCurrent(0);
        setFocus();
    }
    return cell.has_value();
}

void TableView::selectRow(std::optional<int> row)
{
    m_selectedRow = row;
    viewport()->update();
}

std::optional<int> TableView::draftRow() const
{
    if (m_table.drafts().empty())
        return std::nullopt;
    return m_table.draftSum(m_current.row) ? m_current.row : m_table.rowOf(m_table.drafts().begin()->first);
}

Cell TableView::shownCell(std::size_t index) const
{
    if (!m_binding.lens)
        return m_table.shownCell(index);
    const double value = m_binding.lens->value(index);
    if (std::isinf(value))
        return {value, value > 0 ? "∞" : "−∞"};
    return {QString::number(value, 'g', 14).toDouble() + 0.0, {}}; // What was typed, less the rounding of exp and ln.
}

std::optional<Cell> TableView::beforeEdits(std::size_t index) const
{
    const Table* opened = m_player.document().openedWeights(m_binding.table);
    const bool isEdited = opened && opened->size() == m_table.size() && (*opened)[index] != m_table[index];
    return isEdited ? std::optional(opened->cell(index)) : std::nullopt;
}

Cell TableView::parse(std::string_view text) const
{
    return m_binding.lens ? parseCellOrInfinity(text) : parseCell(text);
}

void TableView::store(Model& model, const std::map<std::size_t, Cell>& cells) const
{
    if (m_binding.lens)
        m_binding.lens->store(model, cells);
    else
        tableOf(model, m_binding.table).type(cells);
}

CellLook TableView::lookOf(GridCell cell) const
{
    const std::size_t index = indexOf(cell);
    const Cell number = shownCell(index);
    CellLook look;
    if (std::isfinite(number.value))
        look.value = number.value;
    look.typed = fromUtf8(number.typed);
    if (!showsOwnCells())
        return look;
    look.isEdited = beforeEdits(index).has_value();
    look.heat = std::abs(m_table.shownCell(index).value) / m_largest;
    if (m_table.draftSum(m_table.rowOf(index))) {
        look.state = CellLook::State::Draft;
    } else if (const Link* link = linkOf(cell)) {
        look.term = link->term;
        look.isLit = link->term && link->term == m_player.litTerm();
    }
    return look;
}

QString TableView::toolTipOf(GridCell cell) const
{
    QStringList lines{GridView::toolTipOf(cell)};
    if (const std::optional<Cell> before = beforeEdits(indexOf(cell)))
        lines << tr("Edited. It was %1 when the model was opened.").arg(numberText(before->value, {10, 10}));
    lines << tr("Click to type, drag to change, or right-click for more.");
    return lines.join('\n');
}

void TableView::paintEvent(QPaintEvent* event)
{
    GridView::paintEvent(event);
    if (!hasFocus() || shape().rows == 0)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().ink, 2));
    painter.drawRoundedRect(cellBox(m_current), 4, 4);
}

void TableView::scrollContentsBy(int dx, int dy)
{
    m_editor->setGeometry(grown(cellBox(m_current), 1).toRect());
    GridView::scrollContentsBy(dx, dy);
}

void TableView::moveCurrent(qint64 cells)
{
    const qint64 columns = shape().columns;
    const qint64 index = m_current.row * columns + m_current.column + cells;
    if (index >= 0 && index < shape().rows * columns)
        m_current = {static_cast<int>(index / columns), static_cast<int>(index % columns)};
    reveal(m_current);
    viewport()->update();
}

void TableView::beginEdit(const std::optional<QString>& typed)
{
    if (shape().rows == 0)
        return;
    reveal(m_current);
    m_editor->open(grown(cellBox(m_current), 1).toRect(), fromUtf8(shownCell(indexOf(m_current)).text()),
                   [this](const QString& text, InPlaceEditor::Exit exit) { return commitEdit(text, exit); });
    if (typed)
        m_editor->insert(*typed);
}

bool TableView::commitEdit(const QString& text, InPlaceEditor::Exit exit)
{
    using enum InPlaceEditor::Exit;
    const std::size_t index = indexOf(m_current);
    std::optional<Message> refusal;
    if (text != fromUtf8(shownCell(index).text())) {
        refusal = m_player.document().edit({tr("Edit Number")},
                                           [&](Model& model) { store(model, {{index, parse(text.toStdString())}}); });
    }
    emit refused(refusal ? toPlain(*refusal) : QString());
    if (refusal)
        return false;
    const GridCell edited = m_current;
    if (exit != Away)
        moveCurrent(exit == Previous ? -1 : 1);
    if ((exit == Next || exit == Previous) && m_current != edited)
        beginEdit();
    else if (exit == Next)
        goToTableBelow();
    return true;
}

/// Staying on the last cell would let the next number typed overwrite it.
void TableView::goToTableBelow()
{
    const auto top = [](const TableView* view) { return view->mapToGlobal(QPoint()).y(); };
    const TableView* below = nullptr;
    for (const TableView* other : window()->findChildren<TableView*>()) {
        if (other->isVisible() && other->shape().rows > 0 && top(other) > top(this)
            && (!below || top(other) < top(below)))
            below = other;
    }
    m_editor->clearFocus();
    if (below)
        m_player.follow(TableCell{below->tableId(), below->indexOf({})});
}

void TableView::mousePressEvent(QMouseEvent* event)
{
    m_editor->finish();
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto cell = cellAt(event->position())) {
        m_drag = Drag{*cell, event->globalPosition(), shownCell(indexOf(*cell)).value, m_binding.lens, m_table, {}};
        if (showsOwnCells())
            emit cellPressed({m_binding.table, indexOf(*cell)});
    } else if (const auto row = rowNameAt(event->position())) {
        emit rowNameClicked(*row);
    }
}

void TableView::dragTo(QPointF point, bool isFine)
{
    if (!m_drag || (!m_drag->gesture && (point - m_drag->start).manhattanLength() < QApplication::startDragDistance()))
        return;
    if (!m_drag->gesture)
        m_drag->gesture = m_player.document().beginGesture();
    const std::size_t index = indexOf(m_drag->cell);
    const QPointF moved = point - m_drag->start;
    const double pixels = moved.x() - moved.y(); // Right and up both raise it.
    const Drag drag = *m_drag;
    m_player.document().editOrTell({tr("Drag Number"), Change::Content, drag.gesture}, [&](Model& model) {
        Table& table = tableOf(model, m_binding.table) = drag.from;
        if (drag.lens)
            drag.lens->store(model,
                             {{index,
                               {std::isinf(drag.value) || std::abs(pixels) < 1.0
                                    ? drag.value
                                    : draggedValue(TableKind::Weights, drag.value, pixels, isFine),
                                {}}}});
        else if (std::abs(pixels) >= 1.0)
            table.drag(index, draggedValue(table.kind(), drag.value, pixels, isFine));
    });
}

void TableView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        dragTo(event->globalPosition(), event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    const std::optional<GridCell> cell = cellAt(event->position());
    const bool isOverName = m_binding.rowDetail && rowNameAt(event->position());
    viewport()->setCursor(cell ? Qt::SizeHorCursor : isOverName ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const Link* link = cell ? linkOf(*cell) : nullptr;
    if (!link && cell && m_player.step()) {
        const std::vector<Link>& links = m_player.step()->links;
        const auto whole = std::ranges::find(links, Source(WholeTable{m_binding.table}), &Link::source);
        link = whole == links.end() ? nullptr : &*whole;
    }
    m_player.light(link ? link->term : std::nullopt);
}

void TableView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (!drag || drag->gesture)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_player.goToNextUse({m_binding.table, indexOf(drag->cell)});
        return;
    }
    m_current = drag->cell;
    beginEdit();
}

void TableView::leaveEvent(QEvent*)
{
    m_player.light({});
}

bool TableView::event(QEvent* event)
{
    return claimsEditingKey(event) || GridView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QString text = event->text();
    if (m_editor->isVisible())
        event->ignore();
    else if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        moveCurrent(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        moveCurrent(key == Qt::Key_Up ? -shape().columns : shape().columns);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)
        beginEdit();
    else if (!text.isEmpty() && text.front().isPrint())
        beginEdit(text);
    else
        QWidget::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): a scroll area would take Page Down.
}

} // namespace marginalia::ui
