#include "panels/transport.h"

#include "panels/scrubber.h"
#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/wording.h"

#include <QActionGroup>
#include <QMenu>
#include <QRegularExpression>

namespace marginalia::ui {
namespace {

constexpr int millisecondsPerStep = 1600;
constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 16.0};

} // namespace

Transport::Transport(Player& player)
    : m_player(player)
    , m_counter(new QLabel)
{
    setObjectName("transport");
    m_counter->setObjectName("counter");
    m_counter->setProperty("role", "caption");
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    makeActions();
    m_timer.callOnTimeout(this, [this] {
        m_player.advance(m_stride);
        setPlaying(!isAtEnd());
    });

    QStringList speedNames;
    for (const double speed : speeds)
        speedNames << QString("%1×").arg(speed);
    QToolButton* speed = makeChooser(tr("Speed of Play"), "%1", speedNames, 1, [this](int choice) {
        m_timer.setInterval(static_cast<int>(millisecondsPerStep / speeds[choice]));
    });
    QToolButton* stride = makeChooser(tr("Step By"), tr("Step by: %1"), {tr("cell"), tr("column"), tr("phase")}, 0,
                                      [this](int choice) { m_stride = static_cast<Stride>(choice); });
    speed->setObjectName("speed");
    stride->setObjectName("stride");
    auto* scrubber = new Scrubber(player);
    connect(scrubber, &Scrubber::scrubbed, this, &Transport::goTo);

    auto* layout = makeLayout<QHBoxLayout>(this, 6, {16, 10, 16, 10});
    for (QAction* action : {m_first, m_back, m_next, m_last, m_play}) {
        QToolButton* button = makeButton(action, action == m_next ? "primary" : "");
        button->setAutoRepeat(action == m_back || action == m_next);
        if (action == m_play) // Wide enough for either word, so that nothing shifts.
            button->setMinimumWidth(
                static_cast<int>(std::max(textWidth(tr("Play"), font()), textWidth(tr("Pause"), font()))) + 32);
        layout->addWidget(button);
    }
    layout->addWidget(speed);
    layout->addWidget(scrubber, 1);
    layout->addWidget(m_counter);
    layout->addSpacing(4);
    layout->addWidget(stride);
    connect(&player, &Player::stepChanged, this, &Transport::refresh);
    refresh();
}

void Transport::makeActions()
{
    const auto add = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& trigger, const QString& label = {}) {
        QAction* action = makeAction(this, text, keys, trigger, label);
        action->setObjectName(name);
        m_menuActions << action;
        return action;
    };
    m_next = add("next", tr("&Next"), {Qt::Key_Right, Qt::Key_PageDown}, [this] { forward(m_stride); }, tr("Next ▶"));
    m_back = add("back", tr("&Back"), {Qt::Key_Left, Qt::Key_PageUp}, [this] { back(m_stride); }, "◀");
    add("nextColumn", tr("Next &Column"), {Qt::SHIFT | Qt::Key_Right}, [this] { forward(Stride::Column); });
    add("backColumn", tr("Back a Column"), {Qt::SHIFT | Qt::Key_Left}, [this] { back(Stride::Column); });
    add("nextPhase", tr("Next P&hase"), {Qt::CTRL | Qt::Key_Right}, [this] { forward(Stride::Phase); });
    add("backPhase", tr("Back a Phase"), {Qt::CTRL | Qt::Key_Left}, [this] { back(Stride::Phase); });
    m_first = add("first", tr("&First Step"), {Qt::Key_Home}, [this] { goTo(0); }, "|◀");
    m_last =
        add("last", tr("&Last Step"), {Qt::Key_End}, [this] { goTo(std::numeric_limits<StepIndex>::max()); }, "▶|");
    const auto togglePlaying = [this] {
        const bool starts = !m_timer.isActive();
        if (starts && isAtEnd())
            goTo(0);
        else if (starts)
            forward(m_stride);
        setPlaying(starts && !isAtEnd());
    };
    m_play = add("play", tr("&Play or Pause"), {Qt::Key_Space}, togglePlaying, tr("Play"));
}

QToolButton* Transport::makeChooser(const QString& title, const QString& format, const QStringList& choices,
                                    int initial, const std::function<void(int)>& choose)
{
    auto* menu = new QMenu(title, this);
    QToolButton* button = makeMenuButton(menu, {}, title);
    auto* group = new QActionGroup(menu);
    for (int index = 0; const QString& choice : choices) {
        QAction* action = menu->addAction(choice, this, [=] {
            button->setText(format.arg(choice) + " ▾");
            choose(index);
        });
        action->setCheckable(true);
        group->addAction(action);
        ++index;
    }
    menu->actions()[initial]->trigger();
    m_menuActions << menu->menuAction();
    return button;
}

bool Transport::isAtEnd() const
{
    return !m_player.canAdvance();
}

void Transport::forward(Stride stride)
{
    setPlaying(false);
    // Draw has only one step, and leads on to the walkthrough after it.
    if (const auto mode = followingMode())
        m_player.setAlgorithm(*mode);
    else
        m_player.advance(stride);
}

std::optional<Algorithm> Transport::followingMode() const
{
    const bool leadsOn = m_player.walkthrough() && m_player.algorithm() == Algorithm::Draw;
    return leadsOn ? std::optional(Algorithm::Factorize) : std::nullopt;
}

void Transport::back(Stride stride)
{
    if (const Walkthrough* walkthrough = m_player.walkthrough())
        goTo(walkthrough->previous(m_player.index(), stride));
}

void Transport::goTo(StepIndex index)
{
    setPlaying(false);
    m_player.goToIndex(index);
}

void Transport::setPlaying(bool isPlaying)
{
    if (isPlaying == m_timer.isActive())
        return;
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
    m_play->setIconText(isPlaying ? tr("Pause") : tr("Play"));
}

void Transport::hideEvent(QHideEvent*)
{
    setPlaying(false);
}

void Transport::refresh()
{
    const Walkthrough* walkthrough = m_player.walkthrough();
    const StepIndex size = walkthrough ? walkthrough->size() : 0;
    m_first->setEnabled(walkthrough && m_player.index() > 0);
    m_back->setEnabled(m_first->isEnabled());
    m_last->setEnabled(!isAtEnd());
    m_next->setEnabled(!isAtEnd() || followingMode());
    m_play->setEnabled(size > 1 || followingMode());
    const auto counter = [&](StepIndex step) {
        return size <= 1
            ? QString()
            : tr("Step %1 of %2").arg(numberText(static_cast<double>(step)), numberText(static_cast<double>(size)));
    };
    m_counter->setText(counter(m_player.index() + 1));
    // As wide as it will ever be, or the scrubber would shift under the pointer.
    static const QRegularExpression digit("\\d");
    m_counter->setFixedWidth(static_cast<int>(textWidth(counter(size).replace(digit, "4"), font())) + 4);
}

} // namespace marginalia::ui
