#include "panels/mode_bar.h"

#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QMenu>

namespace marginalia::ui {
namespace {

QString withKey(const QString& text, const QKeySequence& key)
{
    return key.isEmpty() ? text : QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText));
}

/// The pills close up in a narrow window.
void fitToText(QToolButton* pill)
{
    const auto text = static_cast<int>(std::ceil(textWidth(pill->text(), uiFont(13))));
    pill->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    pill->setMinimumWidth(text + 11);
    pill->setMaximumWidth(text + 22);
}

} // namespace

ModeBar::ModeBar(Player& player)
    : m_player(player)
{
    auto* layout = makeLayout<QHBoxLayout>(this, 0, {14, 9, 4, 2});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // A long title must not widen the window.
    const ModelKind kind = kindOf(player.document().model());
    const std::vector<Algorithm> modes = modesFor(kind);
    for (auto mode = modes.begin(); mode != modes.end();) {
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_actions.size()));
        const std::string group = groupOf(*mode, kind).english();
        const auto end =
            std::find_if(mode, modes.end(), [&](Algorithm other) { return groupOf(other, kind).english() != group; });
        if (group.empty() || end - mode == 1) {
            m_actions << makeModeAction(*mode++, key);
            QToolButton* pill = makeButton(m_actions.back(), "mode");
            fitToText(pill);
            layout->addWidget(pill);
            continue;
        }
        addGroup({std::exchange(mode, end), end}, key);
    }
    layout->addStretch();
}

QAction* ModeBar::makeModeAction(Algorithm mode, const QKeySequence& key)
{
    const AlgorithmInfo& info = infoOf(mode);
    QAction* action = makeAction(this, toPlain(info.title), {key}, [this, mode] { m_player.setAlgorithm(mode); });
    action->setObjectName(fromUtf8(info.name));
    action->setToolTip(withKey(toPlain(info.purpose), key));
    action->setCheckable(true);
    m_exclusive.addAction(action);
    const auto check = [this, action, mode] { action->setChecked(m_player.algorithm() == mode); };
    connect(&m_player, &Player::answerChanged, action, check);
    check();
    return action;
}

/// The group's key goes to its first mode, and then to each of the others in turn.
void ModeBar::addGroup(const std::vector<Algorithm>& modes, const QKeySequence& key)
{
    const Message group = groupOf(modes.front(), kindOf(m_player.document().model()));
    const QString title = toPlain(group);
    auto* menu = new QMenu(title, this);
    menu->setToolTipsVisible(true);
    for (const Algorithm mode : modes)
        menu->addAction(makeModeAction(mode, {}));
    m_actions << menu->menuAction();
    addAction(makeAction(this, title, {key}, [this, modes] {
        const auto current = std::ranges::find(modes, m_player.algorithm());
        m_player.setAlgorithm(current == modes.end() || current + 1 == modes.end() ? modes.front() : *(current + 1));
    }));
    QToolButton* pill = makeMenuButton(menu, {}, withKey(title, key), "mode");
    pill->setObjectName(fromUtf8(group.english()).toLower());
    pill->setCheckable(true);
    const auto show = [this, pill, modes, title] {
        pill->setChecked(std::ranges::contains(modes, m_player.algorithm()));
        pill->setText((pill->isChecked() ? toPlain(infoOf(m_player.algorithm()).title) : title) + " ▾");
        fitToText(pill);
    };
    connect(&m_player, &Player::answerChanged, pill, show);
    connect(pill, &QToolButton::clicked, pill, show);
    show();
    layout()->addWidget(pill);
}

} // namespace marginalia::ui
