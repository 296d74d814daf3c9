#include "course/presenter.h"

#include "course/lesson_view.h"
#include "panels/notice_bar.h"
#include "panels/parameter_panel.h"
#include "stage/stage.h"
#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QGraphicsProxyWidget>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace marginalia::ui {
namespace {

constexpr double pointerRadius = 24.0;

} // namespace

Presenter::Presenter(Workspace& workspace, LessonView* lesson, QWidget* parent)
    : QGraphicsView(parent)
    , m_lesson(lesson)
{
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Presenting"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    m_pointerTimer.setSingleShot(true);
    m_pointerTimer.setInterval(3000);
    m_pointerTimer.callOnTimeout(this, [this] { showPointer({}); });
    if (lesson)
        connect(lesson, &CoursePage::changed, this, [this] { follow(m_lesson->workspace()); });
    follow(&workspace);
}

Presenter::~Presenter()
{
    dropCanvas();
}

/// On another screen, if there is one, so that the lecturer keeps the window.
void Presenter::start()
{
    QList<QScreen*> screens = QGuiApplication::screens();
    if (screens.size() > 1)
        screens.removeAll(parentWidget()->screen());
    setScreen(screens.front());
    setGeometry(screens.front()->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
}

void Presenter::dropCanvas()
{
    if (m_canvas && m_canvas->focusWidget())
        m_canvas->focusWidget()->clearFocus(); // Which commits what is being typed.
    m_canvas = nullptr;
    scene()->clear();
    m_selection.reset();
    if (m_workspace) {
        player().setAsking(false);
        // Typing that was refused here has gone with the canvas.
        player().setInputRefused(m_wasInputRefused && player().isInputRefused());
    }
    m_workspace = nullptr;
}

void Presenter::follow(Workspace* workspace)
{
    if (workspace == m_workspace)
        return;
    const bool wasAsking = m_workspace && player().isAsking();
    dropCanvas();
    if (!workspace) {
        close();
        return;
    }
    m_workspace = workspace;
    m_wasInputRefused = player().isInputRefused();
    m_selection.emplace(workspace->document());
    m_canvas = new QWidget;
    m_slide = new Slide(player(), *m_selection, workspace->document().origin().title);
    const auto showTitle = [this] {
        m_slide->setTitle(player().document().origin().title + " · " + toPlain(infoOf(player().algorithm()).title));
    };
    connect(&player(), &Player::answerChanged, m_slide, showTitle);
    showTitle();
    m_tables = makeParameterPanel(player(), *m_selection);
    auto* layout = makeLayout<QHBoxLayout>(m_canvas, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_slide, 1);
    layout->addWidget(m_tables);
    auto* notices = new NoticeBar(m_canvas);
    connect(&workspace->document(), &Document::noticed, notices,
            [notices](const Notice& notice) { notices->showNotices({notice}); });
    connect(&player(), &Player::stepChanged, notices, [this, notices, index = player().index()]() mutable {
        if (std::exchange(index, player().index()) != player().index())
            notices->hide();
    });
    connect(workspace, &Workspace::closing, m_canvas, [this] { follow(nullptr); });
    addControls();
    if (wasAsking)
        player().setAsking(true);
    scene()->addWidget(m_canvas);
    setWhatIf(m_isWhatIf);
}

void Presenter::addControls()
{
    const auto add = [this](const char* name, const QString& text, const QString& toolTip,
                            const std::function<void()>& act) {
        QToolButton* button = makeButton(text, toolTip, "quiet");
        button->setObjectName(name);
        button->setFocusPolicy(Qt::NoFocus);
        // Queued, because turning a scene deletes the button.
        connect(button, &QToolButton::clicked, this, act, Qt::QueuedConnection);
        m_slide->addControl(button);
        return button;
    };
    add("back", "◀", tr("Back (Page Up)"), [this] { back(); });
    add("next", "▶", tr("Next (Page Down)"), [this] { forward(); });
    if (m_lesson)
        add("nextScene", tr("Next scene"), tr("The lesson’s next scene (Down); Up goes back"),
            [this] { turnScene(1); });
    QToolButton* hide = add("hide", tr("Hide values"), tr("Hide each value until the next click (H)"),
                            [this] { player().setAsking(!player().isAsking()); });
    hide->setCheckable(true);
    hide->setChecked(player().isAsking());
    connect(&player(), &Player::stepChanged, hide, [this, hide] { hide->setChecked(player().isAsking()); });
    add("whatIf", tr("What if?"), tr("Show the tables and the modes, to change them (E)"),
        [this] { setWhatIf(!m_isWhatIf); });
    add("leave", tr("Leave"),
        tr("Stop presenting (Esc). B blanks the screen, L switches the pointer’s highlight, and + and − change the size."),
        [this] { close(); });
}

void Presenter::setWhatIf(bool isOn)
{
    m_isWhatIf = isOn;
    m_tables->setVisible(isOn);
    m_slide->view().setControlsVisible(isOn);
    m_slide->view().stage().setFocus();
    fitCanvas();
    showPointer({});
}

/// The canvas takes the screen's shape, at the size of a slide or, with the tables, a little more.
void Presenter::fitCanvas()
{
    if (!m_canvas)
        return;
    const QSizeF page = QSizeF(Slide::pageSize) * (m_isWhatIf ? 1.15 : 1.0) / m_zoom;
    const double scale = std::min(width() / page.width(), height() / page.height());
    m_canvas->setFixedSize(static_cast<int>(std::ceil(width() / scale)), static_cast<int>(std::ceil(height() / scale)));
    setSceneRect(0, 0, width() / scale, height() / scale);
    setTransform(QTransform::fromScale(scale, scale));
}

void Presenter::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitCanvas();
}

void Presenter::forward()
{
    if (player().canAdvance())
        player().advance(Stride::Cell);
    else if (m_lesson)
        turnScene(1);
    else if (player().algorithm() == Algorithm::Draw)
        player().setAlgorithm(Algorithm::Factorize);
}

void Presenter::back()
{
    if (player().index() > 0)
        player().goToIndex(player().index() - 1);
    else
        turnScene(-1);
}

void Presenter::turnScene(int direction)
{
    if (m_lesson)
        m_lesson->turnScene(direction);
}

bool Presenter::isTyping() const
{
    const QWidget* focus = m_canvas->focusWidget();
    return focus && focus->isVisible()
        && (m_tables->isAncestorOf(focus) || qobject_cast<const QLineEdit*>(focus) != nullptr);
}

bool Presenter::obey(const QKeyEvent& key)
{
    const auto is = [&](std::initializer_list<Qt::Key> keys) { return std::ranges::contains(keys, key.key()); };
    if (m_isBlank || (!isTyping() && is({Qt::Key_B, Qt::Key_Period}))) {
        m_isBlank = !m_isBlank;
        viewport()->update();
        return true;
    }
    if (is({Qt::Key_PageDown, Qt::Key_PageUp})
        || (isTyping() && is({Qt::Key_Escape}) && !qobject_cast<InPlaceEditor*>(m_canvas->focusWidget())))
        m_slide->view().stage().setFocus();
    else if (isTyping())
        return false;
    else if (is({Qt::Key_Escape}))
        close();

    if (is({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space}))
        forward();
    else if (is({Qt::Key_PageUp, Qt::Key_Left}))
        back();
    else if (is({Qt::Key_Down, Qt::Key_Up}))
        turnScene(is({Qt::Key_Down}) ? 1 : -1);
    else if (is({Qt::Key_Home, Qt::Key_End}))
        player().goToIndex(is({Qt::Key_Home}) ? 0 : Scene::lastStep);
    else if (is({Qt::Key_H}))
        player().setAsking(!player().isAsking());
    else if (is({Qt::Key_E}))
        setWhatIf(!m_isWhatIf);
    else if (is({Qt::Key_L}))
        m_highlightsPointer = !m_highlightsPointer;
    else if (is({Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus}))
        m_zoom = std::clamp(m_zoom * (is({Qt::Key_Minus}) ? 1 / 1.1 : 1.1), 0.6, 1.35);
    else
        return is({Qt::Key_Escape});
    fitCanvas();
    showPointer({});
    return true;
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    if (!m_canvas)
        return;
    // A menu that is open is another item of the scene, and has the keys.
    const bool hasMenu = std::ranges::count_if(scene()->items(), &QGraphicsItem::isVisible) > 1;
    if (!hasMenu && event->matches(QKeySequence::Undo) && !qobject_cast<QLineEdit*>(m_canvas->focusWidget()))
        m_workspace->document().undoStack().undo();
    else if (hasMenu || !obey(*event))
        QGraphicsView::keyPressEvent(event);
}

bool Presenter::event(QEvent* event)
{
    // Or the shortcuts of the window behind would act too.
    if (event->type() == QEvent::ShortcutOverride
        && !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void Presenter::mouseMoveEvent(QMouseEvent* event)
{
    QGraphicsView::mouseMoveEvent(event);
    showPointer(m_highlightsPointer ? std::optional(mapToScene(event->pos())) : std::nullopt);
    m_pointerTimer.start();
}

void Presenter::showPointer(std::optional<QPointF> point)
{
    for (const std::optional<QPointF> place : {std::exchange(m_pointer, point), point}) {
        if (place)
            scene()->update(grown({*place, QSizeF()}, pointerRadius + 3));
    }
}

void Presenter::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (m_isBlank) {
        painter->fillRect(grown(exposed, 2), Qt::black);
    } else if (m_pointer) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(theme().term(1), 2));
        painter->setBrush(withAlpha(theme().term(1), 0.16));
        painter->drawEllipse(*m_pointer, pointerRadius, pointerRadius);
    }
}

} // namespace marginalia::ui
