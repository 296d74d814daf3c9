#include "panels/belief_list.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QMouseEvent>

namespace marginalia::ui {
namespace {

constexpr int rowHeight = 23;
constexpr int blockGap = 9;

} // namespace

BeliefList::BeliefList(Player& player, Selection& selection)
    : m_player(player)
    , m_selection(selection)
    , m_commands(player, selection)
{
    setAccessibleName(tr("Beliefs"));
    setToolTip(tr("Click a state to observe it, or a name to see its working."));
    setCursor(Qt::PointingHandCursor);
    connect(&player.document(), &Document::changed, this, &BeliefList::arrange);
    connect(&player, &Player::stepChanged, this, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    arrange();
}

void BeliefList::arrange()
{
    m_tops = {0};
    for (const int states : network().cardinalities())
        m_tops.push_back(m_tops.back() + (states + 1) * rowHeight + blockGap);
    setFixedHeight(std::min(m_tops.back(), QWIDGETSIZE_MAX));
    update();
}

QRectF BeliefList::rowBox(int variable, std::optional<int> state) const
{
    return QRect(1, m_tops[variable] + (state.value_or(-1) + 1) * rowHeight + 1, width() - 2, rowHeight - 2);
}

int BeliefList::variableAt(double y) const
{
    return static_cast<int>(std::ranges::upper_bound(m_tops, y) - m_tops.begin()) - 1;
}

void BeliefList::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Step* step = m_player.step();
    const auto* focus = step ? std::get_if<GraphFocus>(&step->focus) : nullptr;
    const Marginals* beliefs = focus && focus->network->hasStructureOf(network()) ? focus->beliefs.get() : nullptr;
    const auto* subject = step ? std::get_if<BeliefBar>(&step->subject) : nullptr;
    const int end = std::min(variableAt(event->rect().bottom()) + 1, network().size());
    for (int index = variableAt(event->rect().top()); index < end; ++index) {
        const Variable& variable = network().variables[index];
        paintText(painter, rowBox(index, {}), toPlain(Message::name(variable.shownName())), uiFont(13, QFont::DemiBold),
                  m_selection.contains(index) ? theme().accent() : theme().ink, Qt::AlignLeft);
        for (int state = 0; state < network().cardinality(index); ++state) {
            if (!rowBox(index, state).intersects(event->rect()))
                continue;
            BarLook look{fromUtf8(variable.states[state]),
                         {},
                         variable.observed == state,
                         subject && subject->node == index && subject->state == state};
            if (beliefs && !variable.observed)
                look.belief = (*beliefs)[index][state];
            look.track = theme().card;
            look.opacity = m_player.isDimmed() ? dimmedOpacity : 1.0;
            paintBeliefBar(painter, rowBox(index, state), look);
        }
    }
}

void BeliefList::mousePressEvent(QMouseEvent* event)
{
    const int variable = variableAt(event->position().y());
    if (variable < 0 || variable >= network().size() || event->button() != Qt::LeftButton)
        return;
    const int state = (event->position().toPoint().y() - m_tops[variable]) / rowHeight - 1;
    m_selection.select({variable});
    if (state < 0)
        m_player.goToStep({Phase::StateBeliefs, variable, 0});
    else if (state < network().cardinality(variable))
        m_commands.toggleFinding(variable, state);
}

} // namespace marginalia::ui
