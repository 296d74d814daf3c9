#pragma once

#include <QGlyphRun>
#include <QPainter>

#include <optional>

namespace marginalia::ui {

/// One line of plain text in one font. Measuring and shaping cost more than painting, and a step changes few of the
/// numbers on show, so recent lines are kept.
class ShapedLine {
public:
    /// Valid until the next call. For the window's thread only.
    [[nodiscard]] static ShapedLine& of(const QString& text, const QFont& font);

    [[nodiscard]] double width() const { return m_width; }
    /// In the painter's pen, centred on the box's height.
    void paint(QPainter& painter, const QRectF& box, Qt::Alignment alignment);

private:
    ShapedLine(QString text, const QFont& font);

    struct Glyphs {
        QList<QGlyphRun> runs;
        double baseline = 0.0; ///< Below the runs' origin.
    };
    [[nodiscard]] Glyphs shape() const;

    QString m_text;
    QFont m_font;
    double m_width;
    double m_drop = 0.0; ///< From the middle of the line to its baseline.
    std::optional<Glyphs> m_glyphs; ///< Many lines are only measured.
};

} // namespace marginalia::ui
