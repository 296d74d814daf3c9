#include "panels/token_cards.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace marginalia::ui {

class TokenCards::Cards : public QAbstractListModel {
public:
    using QAbstractListModel::beginResetModel;
    using QAbstractListModel::endResetModel;
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex&) const override { return static_cast<int>(cards.size()); }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
            return {};
        const Card& card = cards[index.row()];
        const auto [before, word, after] = contextOf(*snapshot, card.token, 6);
        const QString text = TokenCards::tr("Sequence %1: %2\n%3")
                                 .arg(QString::number(card.token.sequence + 1),
                                      fromUtf8(before + '[' + word + ']' + after), describe(card));
        return role == Qt::ToolTipRole ? toToolTip(text) : text;
    }

    Snapshot snapshot;
    std::vector<Card> cards;
    Describe describe;
};

class TokenCards::Painter : public QStyledItemDelegate {
public:
    explicit Painter(Cards* cards)
        : QStyledItemDelegate(cards)
        , m_cards(cards)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {100, 56}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const Card& card = m_cards->cards[index.row()];
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -2, -5);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours.accent(), 1.8)
                            : isSelected
                            ? QPen(colours.ink, 1.8)
                            : QPen(option.state.testFlag(QStyle::State_MouseOver) ? colours.muted : colours.border));
        painter->setBrush(colours.card);
        painter->drawRoundedRect(box, 9, 9);
        paintContext(*painter, {box.left() + 11, box.top() + 6, box.width() - 22, 20}, card.token);
        paintText(*painter, {box.left() + 11, box.top() + 26, box.width() - 22, 18}, m_cards->describe(card),
                  uiFont(12), colours.muted, Qt::AlignLeft);
    }

private:
    /// The word is kept whole, and what is before and after it share the rest.
    void paintContext(QPainter& painter, QRectF line, const TaggedToken& token) const
    {
        const TokenContext context = contextOf(*m_cards->snapshot, token, 5);
        const QFont plain = uiFont(13);
        QFont marked = uiFont(13, QFont::DemiBold);
        marked.setUnderline(true);
        const QFontMetricsF metrics(plain);
        const QString word = fromUtf8(context.word);
        const QString after = fromUtf8(context.after);
        const double spare = std::max(0.0, line.width() - textWidth(word, marked));
        QString before = metrics.elidedText(fromUtf8(context.before), Qt::ElideLeft,
                                            std::max(spare / 2, spare - textWidth(after, plain)));
        if (const qsizetype space = before.trimmed().indexOf(' '); space > 0 && before != fromUtf8(context.before))
            before.replace(0, space, "…"); // In place of a broken word.
        const auto write = [&](const QString& text, const QFont& font) {
            paintText(painter, line, text, font, theme().ink, Qt::AlignLeft);
            line.setLeft(line.left() + textWidth(text, font));
        };
        write(before, plain);
        write(word, marked);
        write(metrics.elidedText(after, Qt::ElideRight, line.width()), plain);
    }

    Cards* m_cards;
};

TokenCards::TokenCards()
    : m_cards(new Cards(this))
{
    setProperty("role", "list");
    setFocusPolicy(Qt::TabFocus);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setCursor(Qt::PointingHandCursor);
    setModel(m_cards);
    setItemDelegate(new Painter(m_cards));
    for (const auto picked : {&QAbstractItemView::pressed, &QAbstractItemView::activated}) {
        connect(this, picked, this, [this](const QModelIndex& index) {
            const TaggedToken token = m_cards->cards[index.row()].token;
            emit chosen(token.sequence, token.position);
        });
    }
    connect(new QShortcut(Qt::Key_F8, this), &QShortcut::activated, this, [this] {
        const QModelIndexList marked = selectedIndexes();
        if (const QModelIndex next = m_cards->index(marked.empty() ? 0 : marked.front().row() + 1); next.isValid()) {
            scrollTo(next);
            emit activated(next);
        }
    });
}

void TokenCards::setCards(Snapshot snapshot, std::vector<Card> cards, Describe describe, bool isSameList)
{
    const int place = isSameList ? verticalScrollBar()->value() : 0;
    m_cards->beginResetModel();
    m_cards->snapshot = std::move(snapshot);
    m_cards->cards = std::move(cards);
    m_cards->describe = std::move(describe);
    m_cards->endResetModel();
    doItemsLayout();
    verticalScrollBar()->setValue(place);
}

void TokenCards::mark(int sequence, int position)
{
    const auto found = std::ranges::find_if(m_cards->cards, [&](const Card& card) {
        return card.token.sequence == sequence && card.token.position == position;
    });
    if (found == m_cards->cards.end())
        clearSelection();
    else
        selectionModel()->select(m_cards->index(static_cast<int>(found - m_cards->cards.begin())),
                                 QItemSelectionModel::ClearAndSelect);
}

} // namespace marginalia::ui
