#pragma once

#include "stage/stage.h"
#include "stage/trellis_layout.h"

namespace marginalia::ui {

/// A chain model's trellis on the stage. It scrolls to follow the step.
class TrellisStage : public PlayerView {
    Q_OBJECT

public:
    explicit TrellisStage(Player& player);

    /// Pins or unpins the cell that the step is about.
    void pinSubject();
    /// Nothing while there is no step.
    [[nodiscard]] const std::optional<TrellisLayout>& trellisLayout() const { return m_layout; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void pin(TrellisCell cell);
    void pick(TrellisCell cell);
    /// Goes to the position under a point of the overview.
    void scrubTo(QPointF point);
    [[nodiscard]] const TrellisFocus* trellis() const;
    /// Over a sentence, the token whose word is at the point.
    [[nodiscard]] std::optional<int> tokenAt(QPointF point) const;
    [[nodiscard]] const Link* linkAt(QPointF point) const;
    void followStep();
    void setScroll(QPointF scroll);
    void scrollBy(QPointF pixels);

    std::optional<TrellisLayout> m_layout;
    QVariantAnimation m_glide;
    std::optional<QPointF> m_dragFrom;
    std::optional<int> m_spanFrom; ///< While tokens are being selected.
    bool m_hasDragged = false;
    bool m_isScrubbing = false;
};

} // namespace marginalia::ui
