#include "panels/table_view.h"

#include "theme/wording.h"

#include "marginalia/formats/spreadsheet.h"
#include "marginalia/network/table_presets.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QRandomGenerator>

namespace marginalia::ui {
namespace {

Headings headingsOf(const GridView::Shape& shape)
{
    Headings headings{Names(shape.rows), Names(shape.columns)};
    for (int row = 0; row < shape.rows; ++row)
        headings.rows[row] = shape.rowName(row).toStdString();
    for (int column = 0; shape.columnName && column < shape.columns; ++column)
        headings.columns[column] = shape.columnName(column).toStdString();
    return headings;
}

} // namespace

void TableView::copy() const
{
    // Decimals, because a spreadsheet reads 1/4 as a date.
    const auto number = [this](int row, int column) {
        QString text = fromUtf8(Cell{shownCell(indexOf({row, column})).value, {}}.text());
        return text.replace('.', QLocale().decimalPoint()).toStdString();
    };
    QGuiApplication::clipboard()->setText(fromUtf8(copyToSpreadsheet(headingsOf(shape()), number)));
}

void TableView::paste()
{
    m_editor->finish();
    const Headings headings = headingsOf(shape());
    const std::optional<Message> refusal = m_player.document().edit({tr("Paste Numbers")}, [&](Model& model) {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        std::map<std::size_t, Cell> cells;
        for (const PastedCell& pasted : pasteFromSpreadsheet(text, headings, m_current.row, m_current.column)) {
            cells[indexOf({pasted.row, pasted.column})] =
                locatingErrors([&] { return Message::tr("Row %1, column %2").arg(pasted.row + 1, pasted.column + 1); },
                               [&] { return parse(pasted.text); });
        }
        store(model, cells);
    });
    emit refused(refusal ? toPlain(*refusal) : QString());
}

void TableView::changeTable(const QString& description, const std::function<void(Table&)>& change)
{
    m_editor->finish();
    emit refused({});
    m_player.document().editOrTell({description}, [&](Model& model) {
        change(tableOf(model, m_binding.table));
        // Features that described the old numbers would only obscure the new ones.
        if (auto* network = std::get_if<Network>(&model); network && m_binding.table < std::ssize(network->factors))
            network->factors[m_binding.table].features.clear();
    });
}

void TableView::normalise()
{
    changeTable(tr("Normalise"), &Table::normalise);
}

void TableView::completeDrafts()
{
    changeTable(tr("Fit the Rest"), &Table::completeDrafts);
}

void TableView::fillMenu(QMenu* menu, std::optional<GridCell> cell)
{
    if (cell) {
        m_current = *cell;
        if (showsOwnCells()) {
            menu->addAction(tr("Go to the Next Step That Uses This Number"), this,
                            [this, used = TableCell{m_binding.table, indexOf(*cell)}] { m_player.goToNextUse(used); });
        }
        if (const std::optional<Cell> before = beforeEdits(indexOf(*cell))) {
            menu->addAction(tr("Put &Back %1").arg(numberText(before->value)), this,
                            [this, index = indexOf(*cell), before] {
                                changeTable(tr("Edit Number"), [&](Table& table) { table.type(index, *before); });
                            });
        }
        menu->addSeparator();
    }
    menu->addAction(tr("&Copy the Table\tCtrl+C"), this, &TableView::copy);
    menu->addAction(tr("&Paste from a Spreadsheet\tCtrl+V"), this, &TableView::paste);
    if (m_table.kind() != TableKind::Weights) {
        menu->addSeparator();
        menu->addAction(tr("&Uniform"), this, [this] {
            changeTable(tr("Make Uniform"),
                        [](Table& table) { table = Table::neutral(table.kind(), table.rows(), table.columns()); });
        });
        menu->addAction(tr("&Random"), this, [this] {
            changeTable(tr("Make Random"), [](Table& table) {
                table =
                    randomTable(table.kind(), table.rows(), table.columns(), QRandomGenerator::global()->generate());
            });
        });
        menu->addAction(tr("&Normalise"), this, &TableView::normalise)
            ->setEnabled(m_table.kind() == TableKind::Potential || !m_table.drafts().empty());
    }
    emit menuOpening(menu, cell ? cell->row : -1);
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    if (shape().rows == 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<int> named = rowNameAt(event->pos());
    fillMenu(menu,
             event->reason() != QContextMenuEvent::Mouse ? m_current
                 : named                                 ? GridCell{*named, 0}
                                                         : cellAt(event->pos()));
    menu->popup(event->globalPos());
}

} // namespace marginalia::ui
