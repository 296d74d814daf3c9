#include "stage/trellis_layout.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

namespace marginalia::ui {
namespace {

constexpr double lowestRow = 15.0;

} // namespace

TrellisLayout::TrellisLayout(const TrellisFocus& trellis, QSizeF view)
    : states(static_cast<int>(trellis.states->size()))
    , length(trellis.length)
{
    if (trellis.sentence) {
        arrangeAsSentence(trellis, view);
        return;
    }
    const bool hasOverview = trellis.overview && length > 12;
    const double trackRoom = trackHeight * static_cast<double>(trellis.tracks.size());
    const double overviewRoom = hasOverview ? 58.0 : 0.0;
    view.rheight() -= trackRoom + overviewRoom;
    isCompact = (view.height() - 110) / states < 40;
    const double header = isCompact ? 24 : 32;
    const double footer = isCompact ? 30 : view.height() < 340 || trackRoom > 0 ? 52 : 72;
    pitch.setHeight(std::clamp(std::floor((view.height() - header - footer - 6) / states), lowestRow, 112.0));
    const double rowHeight = pitch.height();
    cellSize = isCompact ? QSizeF(78, std::min(rowHeight - (rowHeight < 22 ? 2 : 5), 30.0))
                         : QSizeF(92, std::min(rowHeight - 10, 48.0));

    const double nameWidth = widthOfNames(trellis, view, hasOverview);
    const double room = view.width() - nameWidth - 20;
    // A short input is squeezed a little rather than made to scroll, and so is any in a narrow view.
    const auto fits = [&](double side, double cell, double gap) {
        return 2 * side + length * cell + (length - 1) * gap <= room;
    };
    double gap = isCompact ? 70 : 76;
    const bool isTooLong = !fits(sideRoom, cellSize.width(), 76);
    if (isTooLong && !fits(24, 70, 52) && room < 480) { // Beside a sheet or a plot.
        sideRoom = 6;
        gap = 42;
        cellSize.setWidth(60);
    } else if (isTooLong && (fits(24, 70, 52) || (room < 640 && !isCompact))) {
        sideRoom = 24;
        gap = 52;
        cellSize.setWidth(fits(24, 82, 64) ? std::min(cellSize.width(), 82.0) : 70.0);
    }
    const double spare = room - 2 * sideRoom - cellSize.width();
    pitch.setWidth(std::clamp(std::floor(spare / std::max(length - 1, 1)), cellSize.width() + gap, 240.0));

    const QSizeF shown(std::min(room, 2 * sideRoom + cellSize.width() + (length - 1) * pitch.width()),
                       std::min(view.height() - header - footer - 6, states * rowHeight));
    const double left = std::floor(20 + (room - shown.width()) / 2);
    const double top = std::floor((view.height() - header - footer - shown.height()) / 2) + header;
    names = {left, top, nameWidth, shown.height()};
    cells = {names.topRight(), shown};
    positions = {cells.left(), top - header, shown.width(), header};
    observations = {cells.bottomLeft(), QSizeF(shown.width(), footer)};
    tracks = {observations.bottomLeft(), QSizeF(shown.width(), trackRoom)};
    if (hasOverview)
        overview = {cells.left(), tracks.bottom() + 8, shown.width() - 12, overviewRoom - 8};
}

double TrellisLayout::widthOfNames(const TrellisFocus& trellis, QSizeF view, bool hasSwatches) const
{
    double widest = narrowestNames;
    for (const std::string& name : std::span(*trellis.states).first(std::min(states, 100)))
        widest = std::max(widest,
                          textWidth(fromUtf8(name), uiFont(std::min(fontSize(), 14), QFont::DemiBold))
                              + (hasSwatches ? 18 : 6));
    return std::min(widest, view.width() * 0.3);
}

void TrellisLayout::arrangeAsSentence(const TrellisFocus& trellis, QSizeF view)
{
    constexpr double header = 36.0;
    constexpr double footer = 32.0;
    const bool hasOverview = trellis.overview && length > 100;
    const double height = view.height() - header - footer - (hasOverview ? 58 : 0) - 4;
    sideRoom = 2;
    pitch.setHeight(std::clamp(std::floor(height / states), lowestRow, 52.0));
    isCompact = pitch.height() < 28;
    cellSize.setHeight(pitch.height() - (isCompact ? 1 : 4));
    const double nameWidth = widthOfNames(trellis, view, hasOverview);
    const double room = view.width() - nameWidth - 36;
    pitch.setWidth(std::clamp(std::floor((room - 2 * sideRoom) / length), 64.0, 112.0));
    cellSize.setWidth(pitch.width() - (isCompact ? 2 : 4));
    const QSizeF shown(std::min(room, 2 * sideRoom + length * pitch.width()),
                       std::min(height, states * pitch.height()));
    names = {std::floor(22 + (room - shown.width()) / 2), std::floor((height - shown.height()) / 2) + header + 2,
             nameWidth, shown.height()};
    cells = {names.topRight(), shown};
    positions = {cells.left(), cells.top() - header, shown.width(), header};
    observations = {cells.left(), cells.bottom() + 4, shown.width(), footer - 4};
    if (hasOverview)
        overview = {cells.left(), observations.bottom() + 6, shown.width() - 12, 50};
}

int TrellisLayout::fontSize() const
{
    return cellSize.height() >= 34 ? 15 : cellSize.height() >= 20 ? 13 : 11;
}

QPointF TrellisLayout::mostScroll() const
{
    return {std::max(0.0, 2 * sideRoom + cellSize.width() + (length - 1) * pitch.width() - cells.width()),
            std::max(0.0, states * pitch.height() - cells.height())};
}

QPointF TrellisLayout::scrollToShow(int position, std::span<const int> rows) const
{
    // When a span is too long to show whole, its start wins.
    const auto toShow = [](double now, double start, double end, double window) {
        return std::min(std::max(now, end - window), start);
    };
    const double x = position * pitch.width();
    const double width = cellSize.width() + 2 * sideRoom;
    QPointF wanted = scroll;
    wanted.setX(toShow(wanted.x(), x - pitch.width(), x + pitch.width() + width, cells.width()));
    wanted.setX(toShow(wanted.x(), x, x + width, cells.width()));
    // The first row matters most, so it is shown last.
    for (std::size_t i = rows.size(); i-- > 0;)
        wanted.setY(
            toShow(wanted.y(), (rows[i] - 0.5) * pitch.height(), (rows[i] + 1.5) * pitch.height(), cells.height()));
    return {std::clamp(wanted.x(), 0.0, mostScroll().x()), std::clamp(wanted.y(), 0.0, mostScroll().y())};
}

QRectF TrellisLayout::cell(TrellisCell at) const
{
    const QPointF corner(sideRoom + at.position * pitch.width(),
                         at.state * pitch.height() + std::floor((pitch.height() - cellSize.height()) / 2));
    return {cells.topLeft() + corner - QPointF(std::round(scroll.x()), std::round(scroll.y())), cellSize};
}

QLineF TrellisLayout::edge(TrellisEdge at) const
{
    const QPointF half(cellSize.width() / 2, 0.0);
    return {cell({at.position - 1, at.from}).center() + half, cell({at.position, at.to}).center() - half};
}

std::optional<TrellisCell> TrellisLayout::cellAt(QPointF point) const
{
    const QPointF inside = point - cells.topLeft() + scroll;
    const TrellisCell nearest{std::clamp(static_cast<int>((inside.x() - sideRoom) / pitch.width()), 0, length - 1),
                              std::clamp(static_cast<int>(inside.y() / pitch.height()), 0, states - 1)};
    return cells.contains(point) && cell(nearest).contains(point) ? std::optional(nearest) : std::nullopt;
}

std::pair<int, int> TrellisLayout::visiblePositions() const
{
    return {std::max(0, static_cast<int>((scroll.x() - sideRoom) / pitch.width())),
            std::min(length, static_cast<int>((scroll.x() + cells.width() - sideRoom) / pitch.width()) + 2)};
}

std::pair<int, int> TrellisLayout::visibleStates() const
{
    return {static_cast<int>(scroll.y() / pitch.height()),
            std::min(states, static_cast<int>((scroll.y() + cells.height()) / pitch.height()) + 1)};
}

} // namespace marginalia::ui
