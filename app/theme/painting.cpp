#include "theme/painting.h"

#include "theme/shaped_line.h"
#include "theme/theme.h"
#include "theme/wording.h"

namespace marginalia::ui {
namespace {

/// The most digits that fit the width.
QString fittedNumber(Real value, const QFont& font, double width)
{
    QString text;
    for (const Precision precision :
         {Precision{4, 6}, Precision{4, 4}, Precision{3, 3}, Precision{2, 2}, Precision{1, 1}}) {
        text = numberText(value, precision);
        if (textWidth(text, font) <= width)
            break;
    }
    return text;
}

QString percentage(Real probability)
{
    const double percent = 100 * probability.nearest();
    if (percent < 0.05)
        return probability.isZero() ? "0%" : "<0.1%";
    if (percent > 99.95)
        return percent > 100 - 1e-10 ? "100%" : ">99.9%";
    return QString::number(percent, 'f', 1) + '%';
}

} // namespace

void paintCell(QPainter& painter, const QRectF& box, const CellLook& look, const CellStyle& style, double ease)
{
    using enum CellLook::State;
    const Theme& colours = theme();
    QColor fill = mix(style.fill, colours.heat, 0.55 * look.heat);
    QColor ink = colours.ink;
    QPen outline = style.outline ? QPen(*style.outline, 1.0) : QPen(Qt::NoPen);
    const double strong = box.height() < 20 ? 1.5 : 2.0;
    if (look.state == Unknown) {
        fill = Qt::transparent;
        ink = mix(colours.muted, colours.stage, 0.3);
        outline = QPen(mix(colours.muted, colours.stage, box.height() < 20 ? 0.8 : 0.6), 1.0,
                       box.height() < 20 ? Qt::SolidLine : Qt::DashLine);
    } else if (look.state == Subject) {
        fill = mix(fill, colours.highlight, ease);
        outline = QPen(colours.ink, strong);
    } else if (look.state == Draft) {
        fill = mix(colours.card, colours.warning, 0.1);
        outline = QPen(colours.warning, 1.5, Qt::DashLine);
    } else if (look.term) {
        fill = mix(fill, mix(colours.card, colours.term(look.term), look.isLit ? 0.2 : 0.0), ease);
        ink = mix(ink, colours.term(look.term), ease);
        outline = QPen(withAlpha(colours.term(look.term), ease), look.isLit ? strong + 1 : strong);
    }
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, style.radius, style.radius);
    if (look.isEdited) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.warning);
        painter.drawEllipse(box.topRight() + QPointF(-5, 5), 2.5, 2.5);
    }
    if (look.isBeyondDoubles) {
        painter.setPen(QPen(colours.warning, 2.0, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(
            QLineF(box.left() + style.radius, box.bottom() - 3, box.right() - style.radius, box.bottom() - 3));
    }

    const bool isMarked = look.state == Subject || (look.state == Known && look.term);
    QFont font = uiFont(style.fontSize, isMarked ? QFont::Bold : style.weight);
    const double room = box.width() - 7;
    QString text = look.state == Unknown && box.height() >= 20 ? "?" : look.typed;
    if (!look.shown.isEmpty())
        text = look.shown;
    else if (look.value && (text.isEmpty() || textWidth(text, font) > room))
        text = fittedNumber(*look.value, font, room);
    // A number must never be cut short, so a very long one is set smaller.
    if (const double width = textWidth(text, font); width > room)
        font = uiFont(std::max(6, static_cast<int>(style.fontSize * room / width)), font.weight());
    painter.setPen(ink);
    ShapedLine::of(text, font).paint(painter, box, Qt::AlignHCenter);
}

void paintBeliefBar(QPainter& painter, const QRectF& box, const BarLook& look)
{
    const Theme& colours = theme();
    const bool showsText = !look.name.isEmpty();
    const double radius = showsText ? 4.0 : 0.0;
    painter.setPen(look.isSubject ? QPen(colours.ink, 1.4) : QPen(Qt::NoPen));
    painter.setBrush(look.isObserved ? colours.ink : look.isSubject ? colours.highlight : look.track);
    painter.drawRoundedRect(box, radius, radius);
    const QColor ink = look.isObserved ? colours.card : look.belief ? colours.ink : colours.muted;
    const QRectF inner = box.adjusted(6, 0, -5, 0);
    if (look.belief) {
        painter.setOpacity(look.opacity);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours.term(look.term), look.isLit || !showsText ? 0.55 : 0.3));
        painter.drawRoundedRect(QRectF(box.topLeft(), QSizeF(box.width() * look.belief->nearest(), box.height())),
                                radius, radius);
        if (look.exact) {
            const double x = box.left() + box.width() * look.exact->nearest();
            painter.setPen(QPen(colours.term(1), 2.0, Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(
                {QLineF(x, box.top() - 1, x, box.top() + 4), QLineF(x, box.bottom() - 4, x, box.bottom() + 1)});
        }
        if (look.earlier && std::abs(look.earlier->nearest() - look.belief->nearest()) > 0.005) {
            const QPointF foot(box.left() + box.width() * look.earlier->nearest(), box.bottom());
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.term(1));
            painter.drawPolygon(QPolygonF{foot + QPointF(-4.5, 0), foot + QPointF(4.5, 0), foot + QPointF(0, -6)});
        }
        if (showsText)
            paintText(painter, inner, percentage(*look.belief), uiFont(12, QFont::DemiBold), ink, Qt::AlignRight);
        painter.setOpacity(1.0);
    }
    if (!showsText)
        return;
    const QFont font = uiFont(12, look.isObserved ? QFont::Bold : QFont::Normal);
    paintText(painter, inner.adjusted(0, 0, -46, 0), look.name, font, ink, Qt::AlignLeft);
    if (look.isObserved)
        paintText(painter, inner, "✓", font, ink, Qt::AlignRight);
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment)
{
    painter.setPen(colour);
    QString line = QString(text).replace('\n', ' ');
    if (textWidth(line, font) > box.width() + 1)
        line = QFontMetricsF(font).elidedText(line, Qt::ElideMiddle, box.width() + 1);
    ShapedLine::of(line, font).paint(painter, box, alignment);
}

void paintCapsule(QPainter& painter, const QRectF& box, const QPen& outline, const QBrush& fill)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
}

double textWidth(const QString& text, const QFont& font)
{
    return ShapedLine::of(text, font).width();
}

QRectF boxAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF grown(const QRectF& box, double margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}

double distanceToSegment(QPointF point, const QLineF& segment)
{
    const QPointF along = segment.p2() - segment.p1();
    const double squared = QPointF::dotProduct(along, along);
    const double t =
        squared > 0.0 ? std::clamp(QPointF::dotProduct(point - segment.p1(), along) / squared, 0.0, 1.0) : 0.0;
    return QLineF(point, segment.pointAt(t)).length();
}

} // namespace marginalia::ui
