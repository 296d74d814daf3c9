#include "stage/stage_tools.h"

#include "theme/controls.h"

#include <QMenu>

namespace marginalia::ui {

QWidget* makeStageTools(const Stage& stage)
{
    auto* bar = new QWidget;
    auto* layout = makeLayout<QHBoxLayout>(bar, 0, {16, 0, 12, stage.tools().empty() ? 0 : 3});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QAction* tool : stage.tools()) {
        if (tool->isSeparator()) {
            layout->addStretch();
            continue;
        }
        QMenu* menu = tool->menu();
        QToolButton* button = menu
            ? makeMenuButton(menu, plainTitle(tool->text()) + " ▾", plainTitle(tool->text()), "quiet")
            : makeButton(tool, "quiet");
        button->setObjectName(tool->objectName());
        layout->addWidget(button);
        const auto showIfWanted = [button, tool] { button->setHidden(tool->property(Stage::offBarProperty).toBool()); };
        QObject::connect(&stage, &Stage::toolsChanged, button, showIfWanted);
        showIfWanted();
    }
    return bar;
}

} // namespace marginalia::ui
