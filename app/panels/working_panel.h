#pragma once

#include "document/player.h"
#include "panels/bar_list.h"
#include "typeset/math_box.h"

#include <QAbstractScrollArea>
#include <QTextDocument>
#include <QTimer>

namespace marginalia::ui {

/// The step's sentence and its typeset working, whose numbers light up and lead to their sources.
class WorkingPanel : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit WorkingPanel(Player& player);

    void setSentenceSize(int pixels);
    /// Where a link is written, in the viewport; its last place, which is among the numbers.
    [[nodiscard]] std::optional<QRectF> boxOfLink(int link) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    void showBars();
    [[nodiscard]] QPointF workingOrigin() const;
    [[nodiscard]] const Link* linkAt(QPointF point) const;
    void hover(MathBox::Emphasis under);

    Player& m_player;
    QTextDocument m_status; ///< What is wrong, if anything. It is never dimmed.
    QTextDocument m_sentence;
    MathBox m_working;
    BarList* m_bars;
    StepKey m_barsStep;
    std::optional<int> m_hoveredLink;
    QTimer m_progressTimer;
};

} // namespace marginalia::ui
