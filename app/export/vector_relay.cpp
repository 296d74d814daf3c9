#include "export/vector_relay.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace marginalia::ui {
namespace {

class RelayEngine : public QPaintEngine {
public:
    RelayEngine(QPainter& target, Lettering lettering)
        : QPaintEngine(AllFeatures)
        , m_target(target)
        , m_base(target.transform())
        , m_lettering(lettering)
    {
    }

    using QPaintEngine::drawPolygon;

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override { }
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override { draw(path, state->brush()); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        draw(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& origin, const QTextItem& text) override
    {
        const QRectF box(origin - QPointF(0, text.ascent() / 2), QSizeF(std::max(1.0, text.width()), 1));
        if (m_lettering == Lettering::Outlines || !clip().contains(box)) {
            QPaintEngine::drawTextItem(origin, text);
            return;
        }
        copyState();
        m_target.drawTextItem(origin, text);
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& source) override
    {
        // Viewers smooth small pictures, which would blur a heat map.
        const QSize pixels = state->transform().mapRect(box).size().toSize() * 2;
        const auto mode = state->renderHints().testFlag(QPainter::SmoothPixmapTransform) ? Qt::SmoothTransformation
                                                                                         : Qt::FastTransformation;
        copyState();
        m_target.drawImage(box, pixmap.copy(source.toRect()).toImage().scaled(pixels, Qt::IgnoreAspectRatio, mode));
    }

private:
    /// In the coordinates that are being painted in.
    [[nodiscard]] QPainterPath clip() const
    {
        QPainterPath widget;
        widget.addRect(systemClip().boundingRect());
        widget = state->transform().inverted().map(widget);
        return painter()->hasClipping() ? widget.intersected(painter()->clipPath()) : widget;
    }

    void copyState()
    {
        m_target.setTransform(state->transform() * m_base);
        m_target.setOpacity(state->opacity());
        m_target.setPen(state->pen());
    }

    void draw(const QPainterPath& path, const QBrush& brush)
    {
        const QPainterPath room = clip();
        const QRectF reach = path.boundingRect().adjusted(-0.01, -0.01, 0.01, 0.01);
        if (!room.intersects(reach))
            return;
        copyState();
        if (room.contains(reach)) {
            m_target.setBrush(brush);
            m_target.drawPath(path);
            return;
        }
        if (brush.style() != Qt::NoBrush)
            m_target.fillPath(path.intersected(room), brush);
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen)
            m_target.fillPath(QPainterPathStroker(pen).createStroke(path).intersected(room), pen.brush());
    }

    QPainter& m_target;
    QTransform m_base;
    Lettering m_lettering;
};

class RelayDevice : public QPaintDevice {
public:
    RelayDevice(QPaintEngine& engine, QSize size)
        : m_engine(engine)
        , m_size(size)
    {
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric kind) const override
    {
        switch (kind) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 96; // Dots to the inch.
        }
    }

private:
    QPaintEngine& m_engine;
    QSize m_size;
};

} // namespace

void renderAsVectors(QWidget& widget, QPainter& target, Lettering lettering)
{
    target.save();
    {
        RelayEngine engine(target, lettering);
        RelayDevice device(engine, widget.size());
        QPainter painter(&device);
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
    }
    target.restore();
}

} // namespace marginalia::ui
