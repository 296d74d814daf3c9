#include "typeset/plot_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

namespace marginalia::ui {
namespace {

constexpr double tickSize = 14.0;
constexpr double headingHeight = 28.0;
constexpr double footHeight = 42.0;

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

PlotPainter::Scale::Scale(const Plot::Axis& axis, double least, double most, int mostTicks, bool isWhole)
    : isLogarithmic(axis.isLogarithmic)
{
    std::tie(low, high) = axis.range.value_or(std::pair(least, most));
    if (isLogarithmic)
        std::tie(low, high) = std::pair(std::log10(low), std::log10(high));
    if (!(high - low > 1e-9 * std::abs(high)))
        high = low + std::max(1.0, 1e-6 * std::abs(low));
    const double step =
        std::max(roundStep((high - low) / std::max(mostTicks, 2)), isLogarithmic || isWhole ? 1.0 : 0.0);
    if (!axis.range && !isWhole)
        std::tie(low, high) = std::pair(step * std::floor(low / step), step * std::ceil(high / step));
    for (auto n = std::llround(std::ceil(low / step - 1e-9)); static_cast<double>(n) <= high / step + 1e-9; ++n)
        ticks.push_back(static_cast<double>(n) * step);
}

double PlotPainter::Scale::fractionOf(double value) const
{
    return ((isLogarithmic ? std::log10(value) : value) - low) / (high - low);
}

Formula PlotPainter::Scale::labelOf(double tick) const
{
    if (isLogarithmic && std::abs(tick) > 2)
        return formula::tex("10^#1", formula::number(formatNumber(tick)));
    // Ticks are round, so this many digits only tell close ones apart.
    return formula::number(formatNumber(isLogarithmic ? std::pow(10.0, tick) : tick, {11, 11}));
}

auto PlotPainter::scaleOf(const Plot& plot, double Point::* coordinate, double length) -> Scale
{
    std::optional<std::pair<double, double>> range;
    for (const Plot::Curve& curve : plot.curves) {
        for (const Point& point : *curve.points) {
            const auto [least, most] = range.value_or(std::pair(point.*coordinate, point.*coordinate));
            range = {std::min(least, point.*coordinate), std::max(most, point.*coordinate)};
        }
    }
    const bool isAcross = coordinate == &Point::x;
    const Plot::Axis& axis = isAcross ? plot.x : plot.y;
    const auto [least, most] = range.value_or(std::pair(1.0, 10.0));
    return {axis, least, most, static_cast<int>(length / (isAcross ? 46 : 30)),
            isAcross && !axis.range && axis.countsSteps};
}

PlotPainter::PlotPainter(const Plot& plot, const QRectF& box)
    : m_plot(plot)
    , m_box(box)
    , m_x(scaleOf(plot, &Point::x, box.width() - 60))
    , m_y(scaleOf(plot, &Point::y, box.height() - headingHeight - footHeight))
{
    double widest = 0.0;
    for (const double tick : m_y.ticks)
        widest = std::max(widest, typeset(m_y.labelOf(tick), tickSize).width);
    m_area = box.adjusted(widest + 10, headingHeight + 6, -14, -footHeight);
}

QPointF PlotPainter::placeOf(Point point) const
{
    return {m_area.left() + m_x.fractionOf(point.x) * m_area.width(),
            m_area.bottom() - m_y.fractionOf(point.y) * m_area.height()};
}

double PlotPainter::xAt(QPointF point) const
{
    const double value =
        std::lerp(m_x.low, m_x.high, std::clamp((point.x() - m_area.left()) / m_area.width(), 0.0, 1.0));
    return m_x.isLogarithmic ? std::pow(10.0, value) : value;
}

void PlotPainter::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    for (const Plot::Curve& curve : m_plot.curves)
        paintCurve(painter, curve);
    paintLegend(painter);
    if (const auto marker = m_plot.marker) {
        const QPointF place = placeOf(*marker);
        painter.setPen(QPen(withAlpha(theme().ink, 0.35), 1.0, Qt::DotLine));
        painter.drawPolyline(
            std::array{QPointF(m_area.left(), place.y()), place, QPointF(place.x(), m_area.bottom())}.data(), 3);
        painter.setPen(QPen(theme().ink, 1.8));
        painter.setBrush(theme().highlight);
        painter.drawEllipse(place, 5.5, 5.5);
    }
}

void PlotPainter::paintAxes(QPainter& painter) const
{
    const Theme& colours = theme();
    for (const double tick : m_y.ticks) {
        const double y = std::round(m_area.bottom() - (tick - m_y.low) / (m_y.high - m_y.low) * m_area.height()) + 0.5;
        painter.setPen(QPen(colours.border, 1.0));
        painter.drawLine(QLineF(m_area.left(), y, m_area.right(), y));
        const MathBox label = typeset(m_y.labelOf(tick), tickSize);
        label.paint(painter, {m_area.left() - 7 - label.width, y + 4}, colours.muted);
    }
    const double base = std::round(m_area.bottom()) + 0.5;
    for (const double tick : m_x.ticks) {
        const double x = m_area.left() + (tick - m_x.low) / (m_x.high - m_x.low) * m_area.width();
        painter.setPen(QPen(colours.muted, 1.0));
        painter.drawLine(QLineF(x, base, x, base + 4));
        const MathBox label = typeset(m_x.labelOf(tick), tickSize);
        label.paint(painter, {x - label.width / 2, base + 19}, colours.muted);
    }
    painter.setPen(QPen(colours.muted, 1.0));
    painter.drawLine(QLineF(m_area.left(), base, m_area.right(), base));
    typeset(m_plot.x.title, 16).paintCentred(painter, {m_area.center().x(), base + 32}, colours.ink);
}

void PlotPainter::paintCurve(QPainter& painter, const Plot::Curve& curve) const
{
    if (curve.barWidth) {
        for (const Point point : *curve.points) {
            const QPointF top = placeOf({point.x - 0.42 * *curve.barWidth, point.y});
            const QPointF foot(placeOf({point.x + 0.42 * *curve.barWidth, point.y}).x(), m_area.bottom());
            painter.fillRect(QRectF(top, foot),
                             mix(theme().stage, theme().term(point.x < -*curve.barWidth / 2 ? 1 : 0), 0.75));
        }
        return;
    }
    if (curve.isDots) {
        painter.setPen(QPen(curve.term ? theme().term(curve.term) : withAlpha(theme().ink, 0.45),
                            curve.term ? 7.0 : 4.0, Qt::SolidLine, Qt::RoundCap));
        for (const Point point : *curve.points)
            painter.drawPoint(placeOf(point));
        return;
    }
    QPolygonF done;
    QPolygonF toCome;
    for (const Point point : *curve.points) {
        const double now = m_plot.unfolds && curve.term && m_plot.marker ? m_plot.marker->x : point.x;
        if (point.x <= now)
            done << placeOf(point);
        if (point.x >= now)
            toCome << placeOf(point);
    }
    const QColor colour = curve.term ? theme().term(curve.term) : theme().muted;
    if (toCome.size() != done.size() || toCome != done) {
        painter.setPen(QPen(withAlpha(colour, 0.25), 1.6));
        painter.drawPolyline(toCome);
    }
    painter.setPen(curve.term ? QPen(colour, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                              : QPen(colour, 1.2, Qt::DashLine));
    painter.drawPolyline(done);
}

void PlotPainter::paintLegend(QPainter& painter) const
{
    MathBox title = typeset(m_plot.y.title, 17);
    if (title.width > m_box.width())
        title = typeset(m_plot.y.title, std::max(10.0, 17 * m_box.width() / title.width));
    const double middle = m_box.top() + headingHeight / 2;
    title.paint(painter, {m_box.left(), middle + 5}, theme().ink);
    double x = m_box.left() + (title.width > 0.0 ? title.width + 14 : 0.0);
    for (const Plot::Curve& curve : m_plot.curves) {
        if (curve.name.empty())
            continue;
        const QColor colour = curve.term ? theme().term(curve.term) : theme().muted;
        const QString name = toPlain(curve.name);
        const double width = textWidth(name, uiFont(13));
        if (x + 21 + width > m_box.right())
            break;
        painter.setPen(curve.term ? QPen(colour, 2.2) : QPen(colour, 1.2, Qt::DashLine));
        painter.drawLine(QLineF(x, middle, x + 16, middle));
        paintText(painter, {x + 21, m_box.top(), width, headingHeight}, name, uiFont(13), colour, Qt::AlignLeft);
        x += width + 34;
    }
}

} // namespace marginalia::ui
