#pragma once

#include "workspace/step_view.h"

#include <QBoxLayout>

namespace marginalia::ui {

/// A step as an audience sees it, on a projector or in an export. It is small, and meant to be enlarged.
class Slide : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize pageSize{960, 540};

    Slide(Player& player, Selection& selection, QString title);

    [[nodiscard]] StepView& view() const { return *m_view; }
    void setTitle(const QString& title);
    /// Goes in the footer, before the counter.
    void addControl(QWidget* control) { m_controls->addWidget(control); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    Player& m_player;
    QString m_title;
    StepView* m_view;
    QHBoxLayout* m_controls;
};

} // namespace marginalia::ui
