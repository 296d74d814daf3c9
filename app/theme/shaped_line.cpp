#include "theme/shaped_line.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QTextLayout>

namespace marginalia::ui {

ShapedLine::ShapedLine(QString text, const QFont& font)
    : m_text(std::move(text))
    , m_font(font)
    , m_width(QFontMetricsF(font).horizontalAdvance(m_text))
{
    const QFontMetricsF metrics(font);
    m_drop = (metrics.ascent() - metrics.descent()) / 2;
}

ShapedLine& ShapedLine::of(const QString& text, const QFont& font)
{
    constexpr qsizetype kept = 8192; // Several screens of the densest trellis.
    static QCache<std::pair<QString, QFont>, ShapedLine> lines(kept);
    if (lines.isEmpty())
        qAddPostRoutine([] { lines.clear(); });
    const std::pair key(text, font);
    ShapedLine* line = lines.object(key);
    if (!line) {
        line = new ShapedLine(text, font);
        lines.insert(key, line);
    }
    return *line;
}

ShapedLine::Glyphs ShapedLine::shape() const
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout(m_text, m_font);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return {line.glyphRuns(), line.ascent()};
}

void ShapedLine::paint(QPainter& painter, const QRectF& box, Qt::Alignment alignment)
{
    if (m_text.isEmpty())
        return;
    const double share = alignment.testFlag(Qt::AlignRight) ? 1.0 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0.0;
    const QPointF start(box.left() + share * (box.width() - m_width), box.center().y() + m_drop);
    // An export needs the characters, and glyphs lose the lines under and through them.
    if (painter.paintEngine()->type() != QPaintEngine::Raster || m_font.underline() || m_font.strikeOut()) {
        painter.setFont(m_font);
        painter.drawText(start, m_text);
        return;
    }
    if (!m_glyphs)
        m_glyphs = shape();
    for (const QGlyphRun& run : std::as_const(m_glyphs->runs))
        painter.drawGlyphRun(start - QPointF(0, m_glyphs->baseline), run);
}

} // namespace marginalia::ui
