#include "stage/overview_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

constexpr int stackHeight = 26;
constexpr int bandHeight = 6;

/// A column of pixels for each bin.
QImage overviewImage(const TrellisOverview& overview, int states)
{
    std::vector<QRgb> pale;
    std::vector<QRgb> full;
    for (int state = 0; state < states; ++state) {
        pale.push_back(mix(theme().stage, overviewColour(state), 0.5).rgb());
        full.push_back(overviewColour(state).rgb());
    }
    QImage image(static_cast<int>(overview.path.size()), stackHeight + 2 + bandHeight, QImage::Format_RGB32);
    image.fill(theme().stage);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int bin = 0; bin < image.width(); ++bin) {
        const double* shares = &overview.shares[static_cast<std::size_t>(bin) * states];
        double filled = shares[0];
        for (int y = 0, state = 0; y < stackHeight; ++y) {
            while (state + 1 < states && filled * stackHeight < y + 0.5)
                filled += shares[++state];
            pixels[y * image.width() + bin] = pale[state];
        }
        for (int y = image.height() - bandHeight; y < image.height(); ++y)
            pixels[y * image.width() + bin] = full[overview.path[bin]];
    }
    return image;
}

} // namespace

QColor overviewColour(int state)
{
    return theme().term(state);
}

void paintOverview(QPainter& painter, const TrellisLayout& layout, const TrellisFocus& trellis)
{
    const QRectF& box = layout.overview;
    const Theme& colours = theme();
    const auto xOf = [&](double position) { return box.left() + box.width() * position / layout.length; };
    const auto note = [&](const QRectF& where, const QString& text, const QColor& colour, Qt::Alignment alignment) {
        paintText(painter, where, text, uiFont(11), colour, alignment);
    };
    const QRectF strip(box.topLeft(), QSizeF(box.width(), stackHeight + 2 + bandHeight));
    painter.drawImage(strip, overviewImage(*trellis.overview, layout.states));
    note({layout.names.left(), box.top(), layout.names.width(), stackHeight},
         QCoreApplication::translate("Overview", "posterior"), colours.muted, Qt::AlignLeft);
    note({layout.names.left(), strip.bottom() - 11, layout.names.width(), 14},
         QCoreApplication::translate("Overview", "best path"), colours.muted, Qt::AlignLeft);

    const QRectF foot(box.left(), strip.bottom() + 2, box.width(), 14);
    const QString length = numberText(layout.length);
    note(foot, length, colours.muted, Qt::AlignRight);
    if (const auto escape = trellis.overview->leavesDoubles) {
        const double x = xOf(escape->position);
        painter.setPen(QPen(colours.warning, 1.5, Qt::DashLine));
        painter.drawLine(QLineF(x, strip.top() - 3, x, foot.bottom()));
        const QString text =
            (escape->isUnderflow ? QCoreApplication::translate("Overview", "plain doubles underflow from %1")
                                 : QCoreApplication::translate("Overview", "plain doubles overflow from %1"))
                .arg(numberText(escape->position + 1));
        const double room = foot.right() - textWidth(length, uiFont(11)) - 10;
        const bool fitsRight = x + 5 + textWidth(text, uiFont(11)) < room;
        note(fitsRight ? foot.adjusted(x + 5 - foot.left(), 0, 0, 0)
                       : foot.adjusted(0, 0, std::min(x - 5, room) - foot.right(), 0),
             text, colours.warning, fitsRight ? Qt::AlignLeft : Qt::AlignRight);
    }
    painter.setPen(QPen(colours.ink, 1.5));
    for (const auto& pin : trellis.pins)
        painter.drawLine(QLineF(xOf(pin.first + 0.5), strip.top() - 4, xOf(pin.first + 0.5), strip.top() + 4));
    const double first = layout.scroll.x() / layout.pitch.width();
    const double left = xOf(first);
    const double right = xOf(std::min<double>(layout.length, first + layout.cells.width() / layout.pitch.width()));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(
        boxAround({(left + right) / 2, strip.center().y()}, {std::max(5.0, right - left), strip.height() + 5}), 2.5,
        2.5);
}

} // namespace marginalia::ui
