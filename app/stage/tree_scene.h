#pragma once

#include "stage/route.h"
#include "stage/step_marks.h"
#include "typeset/math_box.h"

namespace marginalia::ui {

/// A junction tree, laid out from its middle to the left and right, and painted with a step on it.
class TreeScene {
public:
    TreeScene(const Network& network, std::shared_ptr<const JunctionTree> tree);

    [[nodiscard]] const std::shared_ptr<const JunctionTree>& tree() const { return m_tree; }
    [[nodiscard]] QRectF bounds() const;
    /// What the step is about, to keep in view.
    [[nodiscard]] std::optional<QRectF> subjectOf(const StepMarks& marks) const;
    /// The clique or the separator at the point.
    [[nodiscard]] Place placeAt(QPointF point) const;

    void paint(QPainter& painter, const QRectF& visible, double scale, const TreeFocus& focus,
               const StepMarks& marks) const;

private:
    /// Some variables' names: letters in a row, or words one under another.
    struct Label {
        std::optional<MathBox> letters;
        QStringList words;
        QRectF box;
    };

    [[nodiscard]] static Label labelOf(const Network& network, std::span<const int> variables, bool isClique);
    static void paintLabel(QPainter& painter, const Label& label, bool isClique, const QColor& ink);
    void layOut();
    /// From the child's side to the parent's.
    [[nodiscard]] std::array<Route, 2> routesOf(int child) const;
    void paintEdge(QPainter& painter, int child, double scale, const TreeFocus& focus, const StepMarks& marks) const;

    std::shared_ptr<const JunctionTree> m_tree;
    std::vector<int> m_parents;
    std::vector<Label> m_cliques;
    std::vector<Label> m_separators; ///< Between each clique but the root and its parent.
};

} // namespace marginalia::ui
