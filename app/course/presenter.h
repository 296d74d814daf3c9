#pragma once

#include "workspace/slide.h"
#include "workspace/workspace.h"

#include <QGraphicsView>
#include <QPointer>
#include <QTimer>

namespace marginalia::ui {

class LessonView;

/// A workspace's step on a whole screen, enlarged to fill it. The two show the same document.
/// It deletes itself when it closes.
class Presenter : public QGraphicsView {
    Q_OBJECT

public:
    /// With a lesson, its scenes are the running order.
    Presenter(Workspace& workspace, LessonView* lesson, QWidget* parent);
    ~Presenter() override;

    void start();
    [[nodiscard]] QWidget* canvas() const { return m_canvas; }
    [[nodiscard]] bool isBlank() const { return m_isBlank; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void follow(Workspace* workspace);
    void dropCanvas();
    void addControls();
    void fitCanvas();
    void forward();
    void back();
    void turnScene(int direction);
    void setWhatIf(bool isOn);
    void showPointer(std::optional<QPointF> point);
    /// Returns whether the key is one of the presenter's.
    bool obey(const QKeyEvent& key);
    [[nodiscard]] bool isTyping() const;
    [[nodiscard]] Player& player() const { return m_workspace->player(); }

    QPointer<LessonView> m_lesson;
    Workspace* m_workspace = nullptr;
    std::optional<Selection> m_selection;
    QWidget* m_canvas = nullptr;
    Slide* m_slide = nullptr;
    QWidget* m_tables = nullptr;
    double m_zoom = 1.0;
    bool m_isBlank = false;
    bool m_isWhatIf = false;
    bool m_wasInputRefused = false; ///< In the window, before presenting.
    bool m_highlightsPointer = true;
    std::optional<QPointF> m_pointer;
    QTimer m_pointerTimer;
};

} // namespace marginalia::ui
