#include "course/course_page.h"

#include "theme/controls.h"

namespace marginalia::ui {

CoursePage::CoursePage()
    : m_stack(new QStackedWidget)
{
    makeLayout<QHBoxLayout>(this, 0)->addWidget(m_stack, 1);
    display(new QWidget);
}

void CoursePage::setPanel(QWidget* panel)
{
    if (m_panel) {
        m_panel->hide();
        m_panel->deleteLater(); // One of its buttons may have asked for this.
    }
    m_panel = panel;
    panel->setObjectName("coursePanel");
    panel->setFixedWidth(panelWidth);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, panel);
    panel->show();
}

Workspace* CoursePage::addScene(const Scene& scene, const QString& title)
{
    auto* made = new Workspace(scene.model, {title});
    made->forgoGuide();
    m_stack->addWidget(made);
    showScene(made->player(), scene, {});
    emit workspaceMade(made);
    return made;
}

void CoursePage::display(QWidget* view)
{
    if (m_stack->indexOf(view) < 0)
        m_stack->addWidget(view);
    m_stack->setCurrentWidget(view);
    setFocusProxy(view);
    if (!isHidden())
        setFocus();
    emit changed();
}

void CoursePage::discard(QWidget* view)
{
    if (!view)
        return;
    m_stack->removeWidget(view);
    view->deleteLater();
}

void CoursePage::retranslateScenes()
{
    for (Workspace* scene : findChildren<Workspace*>())
        scene->retranslate();
}

Scene sceneShownBy(const Player& player)
{
    return {player.document().model(), player.algorithm(), player.sequence(), player.index()};
}

void showScene(Player& player, const Scene& scene, const QString& editName)
{
    player.finishProposal();
    player.document().commit({editName}, std::make_shared<const Model>(scene.model));
    player.goToStep({}, scene.algorithm, scene.sequence);
    player.goToIndex(scene.step);
}

} // namespace marginalia::ui
