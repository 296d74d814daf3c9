#include "stage/heat_map_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

struct HeatMapText {
    Q_DECLARE_TR_FUNCTIONS(HeatMapText)
};

using MapKind = HeatMapFocus::Kind;
using Mark = HeatMapFocus::Mark;

constexpr double axisRoom = 24.0;
constexpr double legendRoom = 30.0;
/// Below this pitch there is no room for names or marks.
constexpr double leastNamedPitch = 8.0;

/// An absent weight is an empty square with a dot; a forbidden move is dark and crossed.
void paintMark(QPainter& painter, const QRectF& box, Mark mark)
{
    const double reach = std::min({box.width(), box.height(), 22.0}) * 0.22;
    const QRectF inner = boxAround(box.center(), {2 * reach, 2 * reach});
    if (mark == Mark::Absent) {
        painter.fillRect(boxAround(box.center(), {2, 2}), mix(theme().muted, theme().stage, 0.35));
    } else if (mark == Mark::Forbidden) {
        painter.setPen(QPen(theme().stage, 1.4));
        painter.drawLines({QLineF(inner.topLeft(), inner.bottomRight()), QLineF(inner.topRight(), inner.bottomLeft())});
    }
}

QColor colourOfMark(Mark mark)
{
    return mark == Mark::Forbidden ? mix(theme().muted, theme().ink, 0.3) : mix(theme().stage, theme().cell, 0.6);
}

} // namespace

HeatMapPainter::HeatMapPainter(const HeatMapFocus& map, QSizeF view)
    : m_map(map)
    , m_count(static_cast<int>(map.names->size()))
    , m_view(view)
{
    double widest = 0.0;
    for (const std::string& name : std::span(*map.names).first(std::min(m_count, 100)))
        widest = std::max(widest, textWidth(fromUtf8(name), uiFont(m_count > 12 ? 11 : 13)) + 9);
    const QSizeF room = view - QSizeF(axisRoom + 22, axisRoom + legendRoom + 4);
    const bool hasNames = (room.height() - 40) / m_count >= leastNamedPitch;
    m_nameWidth = hasNames ? std::min(widest, room.width() * 0.28) : 0.0;
    const double across = std::min((room.width() - m_nameWidth) / m_count, 84.0);
    m_namesStand = widest - 6 > across;
    m_nameHeight = !hasNames ? 0.0
        : m_namesStand       ? std::min({widest, room.height() * 0.24, room.height() - m_count * leastNamedPitch})
                             : 22.0;
    const double down = std::min((room.height() - m_nameHeight) / m_count, 52.0);
    m_pitch = {std::min(across, std::max(2.2 * down, m_namesStand ? 0.0 : widest)), std::min(down, 1.3 * across)};
    if (hasNames && m_pitch.width() >= leastNamedPitch)
        m_pitch = {std::floor(m_pitch.width()), std::floor(m_pitch.height())};
    const QSizeF size = m_pitch * m_count;
    m_squares = {QPointF(std::floor(axisRoom + 12 + m_nameWidth + (room.width() - m_nameWidth - size.width()) / 2),
                         std::floor(axisRoom + 2 + m_nameHeight + (room.height() - m_nameHeight - size.height()) / 2)),
                 size};
}

QRectF HeatMapPainter::boxOf(Square square) const
{
    return {m_squares.topLeft() + QPointF(square.column * m_pitch.width(), square.row * m_pitch.height()), m_pitch};
}

std::optional<HeatMapPainter::Square> HeatMapPainter::squareAt(QPointF point) const
{
    const QPointF inside = point - m_squares.topLeft();
    if (!m_squares.adjusted(-m_nameWidth, -m_nameHeight, -0.01, -0.01).contains(point)
        || (inside.x() < 0 && inside.y() < 0))
        return std::nullopt;
    const auto row = static_cast<int>(inside.y() / m_pitch.height());
    const auto column = static_cast<int>(inside.x() / m_pitch.width());
    return Square{inside.y() < 0 ? column : row, inside.x() < 0 ? row : column};
}

QColor HeatMapPainter::colourOf(Square square, HeatMapFocus::Entry entry) const
{
    if (entry.mark != Mark::Plain || entry.value == 0.0)
        return colourOfMark(entry.mark);
    // A few mistakes must show beside thousands of right answers.
    const bool areCounts = m_map.kind == MapKind::Counts;
    const double share =
        areCounts ? std::log1p(entry.value) / std::log1p(m_map.largest) : std::abs(entry.value) / m_map.largest;
    const bool isAgainst = areCounts ? square.row != square.column : entry.value < 0.0;
    return mix(theme().stage, theme().term(isAgainst ? 1 : 0), 0.09 + 0.66 * share);
}

QFont HeatMapPainter::nameFont() const
{
    return uiFont(std::clamp(static_cast<int>(m_pitch.height()) - 1, 8, m_count > 12 ? 11 : 13));
}

void HeatMapPainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    paintLegend(painter);
    if (std::min(m_pitch.width(), m_pitch.height()) < leastNamedPitch) {
        paintAsImage(painter);
    } else {
        for (int row = 0; row < m_count; ++row) {
            for (int column = 0; column < m_count; ++column)
                paintSquare(painter, {row, column});
        }
    }
    painter.setPen(QPen(theme().ink, 1.6));
    painter.setBrush(Qt::NoBrush);
    if (m_map.row || m_map.column) {
        const QRectF first = boxOf({m_map.row.value_or(0), m_map.column.value_or(0)});
        painter.drawRoundedRect(first | boxOf({m_map.row.value_or(m_count - 1), m_map.column.value_or(m_count - 1)}), 3,
                                3);
    }
}

void HeatMapPainter::paintSquare(QPainter& painter, Square square) const
{
    const HeatMapFocus::Entry entry = m_map.cell(square.row, square.column);
    const double gap = m_pitch.height() >= 26 ? 2 : 1;
    const QRectF box = boxOf(square).adjusted(0, 0, -gap, -gap);
    painter.fillRect(box, colourOf(square, entry));
    paintMark(painter, box, entry.mark);
    if (entry.mark != Mark::Plain || entry.value == 0.0 || box.height() < 11)
        return;
    const bool isRoomy = box.width() >= 44;
    QString text = m_map.kind == MapKind::Counts ? QString::number(static_cast<qint64>(entry.value))
        : isRoomy ? numberText(entry.value, {2, 3})
                  : QString::number(entry.value, 'f', m_map.kind == MapKind::Weights ? 1 : 2).replace('-', "−");
    QFont font = uiFont(isRoomy && box.height() >= 22 ? 13 : 10);
    if (textWidth(text, font) > box.width())
        font.setPixelSize(8);
    if (textWidth(text, font) > box.width() && m_map.kind == MapKind::Counts && entry.value >= 1000)
        text = QString::number(std::round(entry.value / 1000)) + 'k';
    if (textWidth(text, font) <= box.width())
        paintText(painter, box, text, font, theme().ink);
}

/// With no more squares than pixels, sampled evenly.
void HeatMapPainter::paintAsImage(QPainter& painter) const
{
    const int side = std::min(m_count, 400);
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Square square{y * m_count / side, x * m_count / side};
            image.setPixel(x, y, colourOf(square, m_map.cell(square.row, square.column)).rgb());
        }
    }
    painter.drawImage(m_squares, image);
}

void HeatMapPainter::paintAxes(QPainter& painter) const
{
    const auto writeTurned = [&](QPointF foot, QSizeF size, const QString& text, const QFont& font,
                                 const QColor& colour, Qt::Alignment alignment) {
        painter.save();
        painter.translate(foot);
        painter.rotate(-90);
        paintText(painter, {QPointF(), size}, text, font, colour, alignment);
        painter.restore();
    };
    const QFont title = uiFont(13, QFont::DemiBold);
    paintText(painter,
              boxAround({m_squares.center().x(), m_squares.top() - m_nameHeight - axisRoom / 2}, {200, axisRoom}),
              toPlain(m_map.columnAxis), title, theme().ink);
    writeTurned({m_squares.left() - m_nameWidth - axisRoom, m_squares.center().y() + 100}, {200, axisRoom},
                toPlain(m_map.rowAxis), title, theme().ink, Qt::AlignCenter);
    for (int label = 0; label < m_count && m_nameWidth > 0.0; ++label) {
        const QString name = fromUtf8((*m_map.names)[label]);
        const QRectF box = boxOf({label, label});
        paintText(painter, {m_squares.left() - m_nameWidth, box.top(), m_nameWidth - 6, box.height()}, name, nameFont(),
                  m_map.row == label ? theme().ink : theme().muted, Qt::AlignRight);
        const QColor colour = m_map.column == label ? theme().ink : theme().muted;
        if (m_namesStand)
            writeTurned({box.left(), m_squares.top() - 5}, {m_nameHeight - 6, box.width()}, name, nameFont(), colour,
                        Qt::AlignLeft);
        else
            paintText(painter, {box.left(), m_squares.top() - m_nameHeight, box.width(), m_nameHeight}, name,
                      nameFont(), colour);
    }
}

void HeatMapPainter::paintLegend(QPainter& painter) const
{
    struct Key {
        QString text;
        QColor colour;
        Mark mark = Mark::Plain;
    };
    const QColor blue = mix(theme().stage, theme().term(0), 0.6);
    const QColor orange = mix(theme().stage, theme().term(1), 0.6);
    const Key forbidden{HeatMapText::tr("forbidden"), colourOfMark(Mark::Forbidden), Mark::Forbidden};
    std::vector<Key> keys;
    if (m_map.kind == MapKind::Counts) {
        keys = {{HeatMapText::tr("right"), blue}, {HeatMapText::tr("wrong"), orange}};
    } else if (m_map.kind == MapKind::Probabilities) {
        keys = {{HeatMapText::tr("probability"), blue}, forbidden};
    } else {
        keys = {{HeatMapText::tr("for"), blue},
                {HeatMapText::tr("against"), orange},
                {HeatMapText::tr("absent: 0, allowed"), colourOfMark(Mark::Absent), Mark::Absent},
                forbidden};
    }
    double width = 0.0;
    for (const Key& key : keys)
        width += textWidth(key.text, uiFont(12)) + 30;
    QPointF at(std::clamp(m_squares.center().x() - width / 2, 8.0, std::max(8.0, m_view.width() - width)),
               m_squares.bottom() + 10);
    for (const Key& key : keys) {
        const QRectF swatch(at, QSizeF(14, 14));
        painter.fillRect(swatch, key.colour);
        paintMark(painter, swatch, key.mark);
        const double length = textWidth(key.text, uiFont(12));
        paintText(painter, {at.x() + 19, at.y(), length, 14}, key.text, uiFont(12), theme().muted, Qt::AlignLeft);
        at.rx() += length + 30;
    }
}

} // namespace marginalia::ui
