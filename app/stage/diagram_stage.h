#pragma once

#include "stage/camera.h"
#include "stage/diagram_layout.h"
#include "stage/stage.h"

namespace marginalia::ui {

class InPlaceEditor;

/// The state diagram of a Markov chain or an HMM, on which the model can also be drawn.
class DiagramStage : public PlayerView {
    Q_OBJECT

public:
    explicit DiagramStage(Player& player);

    /// Nothing unless the step has a diagram.
    [[nodiscard]] const std::optional<DiagramLayout>& diagramLayout() const { return m_layout; }
    [[nodiscard]] QTransform toView() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Pan, MoveState, DrawArrow, ChangeNumber };

        Kind kind = Kind::Pan;
        QPointF start; ///< In the view, as is `now`.
        QPointF now;
        int state = 0;
        DiagramMove move = {};
        MarkovProcess before = {};
        std::optional<int> gesture = {}; ///< Once the pointer has moved.
    };

    void followStep();
    [[nodiscard]] const DiagramFocus* diagram() const;
    /// The diagram on show has the document's own states.
    [[nodiscard]] bool isEditable() const;
    [[nodiscard]] QPointF inScene(QPointF point) const { return toView().inverted().map(point); }
    [[nodiscard]] QSizeF room() const;
    [[nodiscard]] std::optional<int> rimAt(QPointF point) const;
    void hover(QPointF point);
    void dragTo(QPointF point);
    void click(QPointF point);
    void openMenu(QPointF point);
    void editNumber(const DiagramLayout::Arrow& arrow);
    void editName(int state);
    bool edit(const Edit& description, const std::function<void(MarkovProcess&)>& change);

    std::optional<DiagramLayout> m_layout;
    Camera m_camera;
    bool m_isFitted = true; ///< Until the user pans or zooms.
    std::optional<Drag> m_drag;
    bool m_isDragEditing = false;
    std::optional<int> m_hoveredRim;
    InPlaceEditor* m_editor;
};

} // namespace marginalia::ui
