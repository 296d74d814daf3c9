#include "panels/network_panel.h"

#include "panels/question_panel.h"
#include "theme/wording.h"

#include "marginalia/network/editing.h"

#include <QButtonGroup>

#include <ranges>

namespace marginalia::ui {
namespace {

constexpr std::size_t mostTables = 12;

std::shared_ptr<const Network> networkOf(const Document& document)
{
    return {document.snapshot(), &document.as<Network>()};
}

} // namespace

NetworkPanel::NetworkPanel(Player& player, Selection& selection)
    : ParameterPanel(player)
    , m_selection(selection)
    , m_notation(networkOf(player.document()))
    , m_nodeBox(add(new QWidget))
    , m_nodeName(new FormulaLabel)
    , m_states(new NameChips(tr("States"), stateCommands()))
    , m_nodeHint(makeLabel(tr("Select a node to edit its states."), "hint"))
    , m_addFactor(makeButton(tr("+ Factor on the selection"),
                             tr("Add a table on the selected nodes, which must all be joined"), "small"))
    , m_formChooser(makeFormChooser())
    , m_tablesHint(makeLabel({}, "hint"))
    , m_beliefs(new BeliefList(player, selection))
{
    auto* question = new QuestionPanel(player, selection);
    setHeader(question);
    connect(question, &QuestionPanel::dataFileRequested, this, &ParameterPanel::inputFileRequested);
    connect(question, &QuestionPanel::finishedTyping, this, &ParameterPanel::finishedTyping);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_formChooser, m_tablesHint, m_beliefs})
        add(widget);

    auto* heading = makeLayout<QHBoxLayout>(nullptr, 8);
    QLabel* caption = makeCaption(tr("States"));
    caption->setWordWrap(false);
    caption->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    heading->addWidget(caption);
    heading->addWidget(m_nodeName, 1);
    auto* layout = makeLayout<QVBoxLayout>(m_nodeBox, 4);
    layout->addLayout(heading);
    layout->addWidget(m_states);
    layout->addWidget(m_nodeHint);
    layout->addWidget(m_addFactor, 0, Qt::AlignLeft);
    m_nodeHint->setMinimumHeight(29); // As tall as a row of states, so the tables stay put.

    m_addFactor->setObjectName("addFactor");
    m_addFactor->setVisible(!network().isDirected());
    connect(m_addFactor, &QToolButton::clicked, this, [this] {
        const std::optional<Edge> edge = m_selection.edge();
        const Scope scope = edge ? Scope{edge->from, edge->to} : m_selection.nodes();
        if (document().editOrTell<Network>({tr("Add Factor")}, [&](Network& edited) { addFactor(edited, scope); }))
            revealTable(WholeTable{static_cast<int>(network().factors.size()) - 1});
    });
    connect(&document(), &Document::changed, this, [this](Change change) {
        if (change == Change::Content)
            readDocument();
    });
    connect(&selection, &Selection::changed, this, [this] {
        m_requestedFactor.reset();
        showSelection();
        showTables();
        const std::optional<int> node = selectedNode();
        if (node && listsBeliefs())
            revealBeliefs(*node);
        else if (node && network().isDirected() && m_nodeBox->isHidden())
            ParameterPanel::revealTable(WholeTable{*node});
    });
    connect(&player, &Player::answerChanged, this, &NetworkPanel::showSelection);
    connect(&player, &Player::stepChanged, this, &NetworkPanel::followStep);
    readDocument();
}

std::optional<int> NetworkPanel::selectedNode() const
{
    const std::optional<int> node = m_selection.onlyNode();
    return node < network().size() ? node : std::nullopt;
}

NameCommands NetworkPanel::stateCommands()
{
    const auto edit = [this](const QString& text, const auto& change) {
        const std::optional<int> node = selectedNode();
        return node && document().editOrTell<Network>({text}, [&](Network& edited) { change(edited, *node); });
    };
    return {
        [edit](int state, const std::string& name) {
            return edit(tr("Rename State"), [&](Network& edited, int node) { renameState(edited, node, state, name); });
        },
        [edit](int state) {
            edit(tr("Remove State"), [&](Network& edited, int node) { removeState(edited, node, state); });
        },
        [edit] { edit(tr("Add State"), [](Network& edited, int node) { addState(edited, node); }); },
    };
}

QWidget* NetworkPanel::makeFormChooser()
{
    auto* chooser = new QWidget;
    auto* layout = makeLayout<QHBoxLayout>(chooser, 4);
    auto* group = new QButtonGroup(chooser);
    const std::array<std::array<QString, 3>, 3> forms{{
        {"asTable", tr("Table"), tr("Show each potential as a table ψ")},
        {"asEnergy", tr("Energy"), tr("Show each potential as energies: ψ = exp(−E)")},
        {"asFeatures", tr("Features"), tr("Show each potential as weighted features: ψ = exp(Σ λ f)")},
    }};
    for (const auto& [name, text, tip] : forms) {
        QToolButton* button = makeButton(text, tip, "pick");
        button->setObjectName(name);
        button->setCheckable(true);
        button->setChecked(group->buttons().empty());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        group->addButton(button, static_cast<int>(group->buttons().size()));
        layout->addWidget(button, 1);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int form) {
        emit finishedTyping();
        m_form = static_cast<PotentialForm>(form);
        showTables();
    });
    return chooser;
}

void NetworkPanel::readDocument()
{
    m_notation = NetworkNotation(networkOf(document()));
    showSelection();
    showTables();
}

void NetworkPanel::showSelection()
{
    const std::optional<int> node = selectedNode();
    m_nodeBox->setVisible(player().algorithm() == Algorithm::Draw && network().size() > 0);
    m_nodeName->setFormula(node ? formula::name(network().variables[*node].name) : Formula());
    m_states->setNames(node ? network().variables[*node].states : Names());
    m_states->setVisible(node.has_value());
    m_nodeHint->setVisible(!node);
    m_addFactor->setEnabled(!m_selection.isEmpty());
}

void NetworkPanel::followStep()
{
    if (std::exchange(m_mode, player().algorithm()) != player().algorithm() || factorsToShow() != m_shownFactors)
        showTables();
    const Step* step = player().step();
    if (!step || std::exchange(m_followed, step->key) == step->key)
        return;
    if (const auto* bar = std::get_if<BeliefBar>(&step->subject); bar && listsBeliefs())
        revealBeliefs(bar->node);
    else if (step->key.phase == Phase::Factors)
        ParameterPanel::revealTable(WholeTable{tableOfSource(step->links.back().source).value_or(0)});
    else if (step->key.phase > Phase::StateBeliefs && !underMouse())
        revealTablesOf(*step);
}

/// The first that it reads is revealed last, and so for certain.
void NetworkPanel::revealTablesOf(const Step& step)
{
    for (const Link& link : step.links | std::views::reverse) {
        if (const auto* cell = std::get_if<TableCell>(&link.source))
            ParameterPanel::revealTable(WholeTable{cell->table});
    }
}

void NetworkPanel::revealBeliefs(int node)
{
    if (node >= network().size() || m_beliefs->underMouse())
        return;
    for (const std::optional<int> row : {std::optional(network().cardinality(node) - 1), std::optional<int>()})
        ensureVisible(0, m_beliefs->y() + static_cast<int>(m_beliefs->rowBox(node, row).center().y()), 0, 30);
}

bool NetworkPanel::listsBeliefs() const
{
    return player().algorithm() == Algorithm::Observe && network().factors.size() > mostTables;
}

std::vector<int> NetworkPanel::factorsToShow() const
{
    if (player().algorithm() == Algorithm::Check)
        return {};
    const int count = static_cast<int>(network().factors.size());
    std::vector<int> factors = allNodes(m_notation.tableCount());
    factors.erase(factors.begin(),
                  infoOf(player().algorithm()).reads(Asks::Evidence) ? factors.begin() + count : factors.end());
    if (listsBeliefs())
        return factors;
    const std::size_t likelihoods = factors.size();
    const auto include = [&](std::optional<int> factor) {
        if (factor && *factor < count && factors.size() < likelihoods + mostTables && !holds(factors, *factor))
            factors.push_back(*factor);
    };
    if (network().factors.size() <= mostTables) {
        for (int factor = 0; factor < count; ++factor)
            include(factor);
        std::ranges::stable_sort(std::span(factors).subspan(likelihoods), {},
                                 [&](int factor) { return m_notation.termOf(factor); });
        return factors;
    }
    include(m_requestedFactor);
    for (int factor = 0; factor < count; ++factor) {
        const Scope& scope = network().factors[factor].scope;
        const auto isSelected = [&](int node) { return m_selection.contains(node); };
        if (network().isDirected() ? isSelected(scope.back()) : std::ranges::any_of(scope, isSelected))
            include(factor);
    }
    if (const Step* step = player().step()) {
        const bool showsWholeTables = factors.size() == likelihoods;
        for (const Link& link : step->links)
            include(showsWholeTables || std::holds_alternative<TableCell>(link.source) ? tableOfSource(link.source)
                                                                                       : std::nullopt);
    }
    for (int factor = 0, wanted = factors.size() == likelihoods ? 4 : 0; factor < wanted; ++factor)
        include(network().isDirected() ? m_notation.order()[factor] : factor);
    return factors;
}

Formula NetworkPanel::productHeading(int clique) const
{
    std::vector<Formula> factors;
    for (const int factor : m_notation.cliques()[clique].factors)
        factors.push_back(m_notation.factorName(factor));
    Formula heading =
        formula::tex("#1 = #2", m_notation.potential(clique), formula::joined(std::move(factors), formula::tex("~")));
    heading.term = clique;
    return heading;
}

void NetworkPanel::bindCard(std::size_t place, int factor, bool opensClique)
{
    if (place == m_cards.size()) {
        const Card card{new FactorCard(player()), new FormulaLabel};
        // Soft evidence goes above the list of beliefs, which is long.
        insertBefore(m_beliefs, card.product);
        insertBefore(m_beliefs, card.table);
        connect(&card.table->view(), &TableView::cellPressed, this, [this](TableCell cell) {
            if (player().algorithm() == Algorithm::Sensitivity && cell.table < std::ssize(network().factors))
                player().goToStep({Phase::EachParameter, cell.table, static_cast<int>(cell.index)});
        });
        m_cards.push_back(card);
    }
    const Card& card = m_cards[place];
    const int term = m_notation.termOf(factor);
    const bool isPart = !network().isDirected() && factor < std::ssize(network().factors)
        && !m_notation.cliques()[term].isOneTable(network());
    if (isPart && opensClique)
        card.product->setFormula(productHeading(term));
    card.product->setVisible(isPart && opensClique);
    card.table->bindFactor(m_notation, factor, m_form);
    card.table->show();
}

void NetworkPanel::showTables()
{
    std::vector<int> wanted = factorsToShow();
    // A table must not move from under the pointer that is dragging in it.
    const auto isValid = [this](int factor) { return factor < m_notation.tableCount(); };
    if (!std::ranges::any_of(m_cards, [](const Card& card) { return card.table->view().isPressed(); })
        || !std::ranges::all_of(m_shownFactors, isValid))
        m_shownFactors = std::move(wanted);
    for (std::size_t place = 0; place < m_shownFactors.size(); ++place) {
        const int factor = m_shownFactors[place];
        bindCard(place, factor,
                 place == 0 || m_notation.termOf(m_shownFactors[place - 1]) != m_notation.termOf(factor));
    }
    for (const Card& card : std::span(m_cards).subspan(m_shownFactors.size())) {
        card.table->hide();
        card.product->hide();
    }
    m_beliefs->setVisible(listsBeliefs());
    m_formChooser->setVisible(!network().isDirected() && !m_shownFactors.empty() && !listsBeliefs());
    QString hint;
    if (player().algorithm() == Algorithm::Check)
        hint.clear();
    else if (listsBeliefs())
        hint = tr("Click a state to observe it.");
    else if (network().factors.empty())
        hint =
            network().isDirected() ? tr("Each node gets a table here.") : tr("Each maximal clique gets a table here.");
    else if (m_shownFactors.size() < network().factors.size())
        hint = tr("Showing %1 of %2 tables. Select a node to see its own.")
                   .arg(m_shownFactors.size())
                   .arg(network().factors.size());
    showOrHide(m_tablesHint, hint);
}

void NetworkPanel::revealTable(const Source& source)
{
    const std::optional<int> factor = tableOfSource(source);
    if (!std::ranges::contains(m_shownFactors, factor)) {
        m_requestedFactor = factor;
        showTables();
    }
    ParameterPanel::revealTable(source);
}

} // namespace marginalia::ui
