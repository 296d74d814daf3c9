#include "panels/pick_row.h"

#include "document/graph_layout.h"
#include "theme/controls.h"
#include "theme/finder.h"
#include "theme/wording.h"

#include "marginalia/network/questions.h"

namespace marginalia::ui {

PickRow::PickRow(Player& player, Selection& selection, Pick pick)
    : m_player(player)
    , m_selection(selection)
    , m_commands(player, selection)
    , m_pick(pick)
    , m_arm(makeButton({}, tr("Press, and then click nodes in the graph to fill this in"), "pick"))
    , m_value(makeButton({}, tr("Choose from a list"), "small"))
    , m_clear(makeButton("×", tr("Clear"), "quiet"))
{
    const QString name = std::array{"", "", "Query", "First", "Second", "Evidence", "Order"}[static_cast<int>(pick)];
    m_arm->setObjectName("pick" + name);
    m_value->setObjectName("list" + name);
    m_clear->setObjectName("clear" + name);
    m_arm->setCheckable(true);
    m_arm->setFixedWidth(84);
    m_clear->setFixedWidth(30);
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy keepsRoom = m_clear->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_clear->setSizePolicy(keepsRoom);
    auto* layout = makeLayout<QHBoxLayout>(this, 5);
    layout->addWidget(m_arm);
    layout->addWidget(m_value, 1);
    layout->addWidget(m_clear);
    connect(m_arm, &QToolButton::clicked, this, [this](bool isArmed) {
        m_selection.setPick(isArmed ? m_pick : firstPickOf(m_player.algorithm()));
        m_arm->setChecked(m_selection.pick() == m_pick);
        // The order is picked where it can be seen.
        if (isArmed && m_pick == Pick::Order && m_player.algorithm() != Algorithm::MaxProduct)
            m_player.goToStep({m_player.algorithm() == Algorithm::Eliminate ? Phase::Orders : Phase::Triangulating});
    });
    connect(m_value, &QToolButton::clicked, this, &PickRow::chooseFromList);
    connect(m_clear, &QToolButton::clicked, this, &PickRow::clear);
    connect(&selection, &Selection::pickChanged, this, &PickRow::refresh);
}

bool PickRow::isWanted() const
{
    switch (m_pick) {
    case Pick::Query:
        return mode().reads(Asks::Query) || mode().reads(Asks::QueriedState);
    case Pick::Evidence:
        return mode().reads(Asks::Evidence);
    case Pick::Order:
        return mode().reads(Asks::Order);
    default:
        return mode().reads(Asks::Pair) && network().size() > 1;
    }
}

QString PickRow::title() const
{
    switch (m_pick) {
    case Pick::Query:
        return tr("Query");
    case Pick::Evidence:
        return mode().reads(Asks::Pair) ? tr("Given Z") : tr("Evidence");
    case Pick::Order:
        return tr("Order");
    default:
        return m_pick == Pick::First ? "X" : "Y";
    }
}

Message PickRow::contents() const
{
    switch (m_pick) {
    case Pick::Query:
        if (const int followed = followedVariable(network()); mode().reads(Asks::QueriedState))
            return describeState(network(), followed, network().variables[followed].chosen);
        return listNames(network(), queryOf(network()));
    case Pick::Evidence:
        return network().evidence().isEmpty() ? Message() : describeEvidence(network(), network().evidence());
    case Pick::Order:
        return network().question.order.empty() ? Message() : listNames(network(), network().question.order);
    default:
        return nameOf(network(), m_pick == Pick::First ? pairOf(network()).from : pairOf(network()).to);
    }
}

void PickRow::refresh()
{
    setVisible(network().size() > 0 && isWanted());
    m_arm->setText(title());
    m_arm->setChecked(m_selection.pick() == m_pick);
    m_value->setAccessibleName(title());
    showContents();
}

void PickRow::showContents()
{
    if (network().size() == 0 || !isWanted())
        return;
    const Message held = contents();
    const QString text = held.empty() ? tr("none") : toPlain(held);
    m_value->ensurePolished();
    m_value->setText(withoutMnemonics(m_value->fontMetrics().elidedText(text, Qt::ElideRight, width() - 160)) + " ▾");
    m_value->setToolTip(toToolTip(text + '\n' + tr("Click to choose from a list.")));
    m_clear->setVisible(!held.empty() && (m_pick == Pick::Evidence || m_pick == Pick::Order));
}

void PickRow::chooseFromList()
{
    const bool listsStates = m_pick == Pick::Query ? mode().reads(Asks::QueriedState) : m_pick == Pick::Evidence;
    struct Item {
        int node;
        std::optional<int> state; ///< Among states, none is soft evidence.
    };
    std::vector<Item> items;
    QStringList texts;
    for (int node = 0; const QString& name : nodeTitles(network())) {
        const Variable& variable = network().variables[node];
        for (int state = 0; listsStates && state < network().cardinality(node); ++state) {
            items.push_back({node, state});
            texts << name + " = " + fromUtf8(variable.states[state]) + (variable.observed == state ? "  ✓" : "");
        }
        if (!listsStates || m_pick == Pick::Evidence) {
            items.push_back({node, {}});
            texts << (listsStates ? tr("%1: soft evidence").arg(name) : name);
        }
        ++node;
    }
    const QString prompt = m_pick == Pick::Query && !listsStates ? tr("Type a name; Shift adds it") : tr("Type a name");
    Finder::open(this, {width() / 2, height()}, prompt, texts,
                 [=, this, asked = network().cardinalities()](int chosen, bool adds) {
                     const auto [node, state] = items[chosen];
                     if (network().cardinalities() != asked)
                         return;
                     if (!listsStates)
                         m_commands.apply(m_pick, node, adds);
                     else if (!state)
                         m_commands.toggleSoftEvidence(node);
                     else if (m_pick == Pick::Query)
                         m_commands.follow(node, *state);
                     else
                         m_commands.toggleFinding(node, *state);
                 });
}

void PickRow::clear()
{
    if (m_pick == Pick::Evidence)
        m_commands.clearEvidence();
    else
        m_commands.ask(tr("Clear Order"), [](Question& question) { question.order.clear(); });
}

} // namespace marginalia::ui
