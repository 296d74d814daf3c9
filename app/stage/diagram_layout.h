#pragma once

#include "stage/step_marks.h"

#include <QPainterPath>

namespace marginalia::ui {

/// Where the parts of a state diagram go, in scene coordinates.
class DiagramLayout {
public:
    /// More than this would only make a fog, so the least likely moves are left out.
    static constexpr std::size_t mostArrows = 90;

    struct State {
        QPointF centre;
        double radius = 0.0;
        QString name;
        QString emissions;
        QRectF emissionBox;
    };

    struct Arrow {
        DiagramMove move;
        double probability = 0.0;
        QString text;
        QPainterPath path; ///< From rim to rim.
        QRectF label;
    };

    /// The step's focus must be a diagram. The moves that it links are drawn, however unlikely.
    explicit DiagramLayout(const Step& step);

    /// Those of the model, and then any stop state.
    [[nodiscard]] const std::vector<State>& states() const { return m_states; }
    [[nodiscard]] const std::vector<Arrow>& arrows() const { return m_arrows; }
    [[nodiscard]] bool leavesArrowsOut() const { return m_leavesArrowsOut; }
    [[nodiscard]] QRectF bounds() const { return m_bounds; }

    /// `margin` widens each state, for its rim.
    [[nodiscard]] std::optional<int> stateAt(QPointF point, double margin = 0.0) const;
    /// By its label, or by its line.
    [[nodiscard]] const Arrow* arrowAt(QPointF point) const;
    [[nodiscard]] const Arrow* arrowOf(const DiagramMove& move) const;

    [[nodiscard]] static QFont labelFont();
    [[nodiscard]] static QFont nameFont();

private:
    void chooseMoves(const Step& step);
    void route(Arrow& arrow);
    /// The direction from a state that is furthest from those taken, or as near as may be to the one preferred.
    double takeFreeAngle(int state, double preferred);

    std::vector<State> m_states;
    std::vector<Arrow> m_arrows;
    std::vector<std::vector<double>> m_takenAngles;
    QRectF m_bounds;
    bool m_leavesArrowsOut = false;
};

} // namespace marginalia::ui
