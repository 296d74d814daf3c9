#include "export/givens_painter.h"

#include "stage/thumbnail.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

namespace marginalia::ui {
namespace {

constexpr QSizeF givenGraphSize(270, 220);
constexpr double givenRowPitch = 30.0;
constexpr double givenHeadings = 48.0;

double widestOf(const std::vector<Message>& names)
{
    double widest = 0.0;
    for (const Message& name : names)
        widest = std::max(widest, textWidth(toPlain(name), uiFont(14)) + 12);
    return widest;
}

} // namespace

GivensPainter::GivensPainter(const Network* graph, const std::vector<GivenTable>& tables, double mostWidth)
    : m_network(graph)
    , m_size(m_network ? givenGraphSize : QSizeF(0, 0))
{
    QPointF next = m_network ? QPointF(givenGraphSize.width() + 26, 30) : QPointF();
    for (const GivenTable& table : tables) {
        Grid grid{&table, {}, widestOf(table.rows), std::max(52.0, widestOf(table.columns))};
        grid.box = {next.x(), next.y(),
                    std::max(grid.nameWidth + grid.columnWidth * static_cast<double>(table.columns.size()),
                             textWidth(toPlain(table.title), uiFont(14, QFont::DemiBold)) + 2),
                    givenHeadings + givenRowPitch * static_cast<double>(table.rows.size())};
        if (grid.box.right() > mostWidth && next.x() > 0.0)
            grid.box.moveTopLeft({0.0, m_size.height() + 24});
        next = grid.box.topRight() + QPointF(26, 0);
        m_size = m_size.expandedTo({grid.box.right(), grid.box.bottom()});
        m_grids.push_back(grid);
    }
}

void GivensPainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_network) {
        Step picture;
        GraphFocus graph{.network = std::make_shared<const Network>(*m_network), .shadesEvidence = true};
        std::ranges::transform(m_network->variables, std::back_inserter(graph.states), &Variable::observed);
        picture.focus = std::move(graph);
        paintFittedGraph(painter, {{}, givenGraphSize}, {&picture});
    }
    for (const Grid& grid : m_grids)
        paintGrid(painter, grid);
}

void GivensPainter::paintGrid(QPainter& painter, const Grid& grid)
{
    const GivenTable& table = *grid.table;
    paintText(painter, {grid.box.topLeft(), QSizeF(grid.box.width(), 22)}, toPlain(table.title),
              uiFont(14, QFont::DemiBold), theme().ink, Qt::AlignLeft);
    const double left = grid.box.right() - (grid.box.width() - grid.nameWidth);
    const auto box = [&](int row, int column) {
        return QRectF(left + column * grid.columnWidth, grid.box.top() + givenHeadings + row * givenRowPitch,
                      grid.columnWidth - 3, givenRowPitch - 3);
    };
    for (int column = 0; const Message& name : table.columns)
        paintText(painter, box(-1, column++).translated(0, 4), toPlain(name), uiFont(14), theme().muted);
    const double* value = table.values.data();
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        paintText(painter, {grid.box.left(), box(row, 0).top(), grid.nameWidth, givenRowPitch - 3},
                  toPlain(table.rows[row]), uiFont(14), theme().muted, Qt::AlignLeft);
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            CellLook look;
            look.value = *value++;
            paintCell(painter, box(row, column), look, {theme().cell, {}, 4.0, 15});
        }
    }
}

} // namespace marginalia::ui
