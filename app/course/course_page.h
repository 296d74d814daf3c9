#pragma once

#include "workspace/workspace.h"

#include "marginalia/course/scene.h"

#include <QStackedWidget>

namespace marginalia::ui {

/// A tab with a panel of its own at the left, and beside that, perhaps, one of several live models.
/// Those are scratch copies: closing the tab does not ask to save them.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    static constexpr int panelWidth = 326;

    /// Null if no model is on show.
    [[nodiscard]] Workspace* workspace() const { return qobject_cast<Workspace*>(m_stack->currentWidget()); }
    [[nodiscard]] virtual QString title() const = 0;
    /// Shows everything again, in the present language.
    virtual void retranslate() = 0;

signals:
    void workspaceMade(marginalia::ui::Workspace* made);
    /// The title, or what is on show, has changed.
    void changed();
    void noticed(const marginalia::ui::Notice& notice);

protected:
    CoursePage();

    /// Replaces the one before.
    void setPanel(QWidget* panel);
    [[nodiscard]] Workspace* addScene(const Scene& scene, const QString& title);
    /// A workspace, or a widget that is then added.
    void display(QWidget* view);
    void displayNothing() { display(m_stack->widget(0)); }
    void discard(QWidget* view);
    void retranslateScenes();

private:
    QStackedWidget* m_stack;
    QWidget* m_panel = nullptr;
};

[[nodiscard]] Scene sceneShownBy(const Player& player);
/// Takes the scene's model as an edit, and goes to its step.
void showScene(Player& player, const Scene& scene, const QString& editName);

} // namespace marginalia::ui
