#include "panels/factor_card.h"

#include "theme/form_dialog.h"
#include "theme/wording.h"

#include "marginalia/core/text.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/log_linear.h"
#include "marginalia/network/table_presets.h"

#include <QMenu>

namespace marginalia::ui {
namespace {

/// A letter with its subscript, or a word's initial if no other variable of the table shares it. Otherwise empty.
QString shortName(const NetworkNotation& notation, std::span<const int> scope, int variable)
{
    const auto nameOfOne = [&](int one) { return toPlain(Message::name(notation.value(one).text)); };
    if (splitSubscript(notation.value(variable).text).isLetter)
        return nameOfOne(variable);
    const QString initial = fromUtf8(splitCharacters(notation.value(variable).text).front());
    const auto sharesIt = [&](int other) { return nameOfOne(other).startsWith(initial, Qt::CaseInsensitive); };
    return std::ranges::count_if(scope, sharesIt) == 1 ? initial : QString();
}

/// Names the joint states of some of a table's variables: "x₁=0 x₂=1" or "B=0 E=1" where the states alone would say
/// little, else "low, easy".
std::function<QString(int)> jointStateNames(const NetworkNotation& notation, std::span<const int> table,
                                            std::span<const int> variables, bool namesVariables)
{
    QStringList prefixes;
    for (const int variable : variables) {
        const QString name = shortName(notation, table, variable);
        const bool areBare =
            std::ranges::all_of(notation.network().variables[variable].states,
                                [](const std::string& state) { return state.size() == 1 && parseDecimal(state); });
        namesVariables = namesVariables && variables.size() <= 2 && !name.isEmpty()
            && (areBare || splitSubscript(notation.value(variable).text).isLetter);
        prefixes << name + '=';
    }
    return [network = notation.sharedNetwork(), scope = Scope(variables.begin(), variables.end()), prefixes,
            namesVariables](int index) {
        QStringList parts;
        bool areShort = true;
        for (int axis = 0; const int state : network->statesAt(scope, index)) {
            const QString name = fromUtf8(network->variables[scope[axis]].states[state]);
            areShort = areShort && name.size() == 1;
            parts << (namesVariables ? prefixes[axis] + name : name);
            ++axis;
        }
        return parts.join(areShort ? "  " : ", ");
    };
}

TableView::Binding tableBinding(const NetworkNotation& notation, int factor)
{
    const Network& network = notation.network();
    const std::span<const int> scope = network.factorOrLikelihood(factor).scope;
    // A potential's last two variables share the columns if that keeps it squarer.
    const std::size_t across =
        !network.isDirected() && scope.size() > 2 && network.stateCount(scope.last(2)) <= 4 ? 2 : 1;
    const std::span<const int> down = scope.first(scope.size() - across);
    const auto count = [&](std::span<const int> variables) {
        return static_cast<int>(network.stateCount(variables).nearest());
    };
    GridView::Shape shape{count(down), count(scope.last(across)), jointStateNames(notation, scope, down, true),
                          jointStateNames(notation, scope, scope.last(across), across == 1)};
    for (const int variable : across == 2 ? scope.last(2) : std::span<const int>())
        shape.corner += ' '
            + (shortName(notation, scope, variable).isEmpty() ? toPlain(nameOf(network, variable))
                                                              : shortName(notation, scope, variable));
    if (across == 1 && down.size() > 2)
        shape.corner = toPlain(listNames(network, down, " "));
    return {factor, std::move(shape)};
}

TableView::Binding energyBinding(const NetworkNotation& notation, int factor)
{
    TableView::Binding binding = tableBinding(notation, factor);
    const auto store = [factor](Model& model, std::map<std::size_t, Cell> cells) {
        for (auto& [index, cell] : cells)
            cell = {potentialOf(cell.value), {}};
        tableOf(model, factor).type(cells);
    };
    binding.lens = {
        [table = notation.network().factors[factor].table](std::size_t index) { return energyOf(table[index]); }, store,
        true};
    return binding;
}

QString featureText(const Network& network, const Scope& scope, const CliqueFeature& feature)
{
    if (feature.states.empty())
        return toPlain(listNames(network, scope, " = "));
    std::vector<Message> parts;
    for (std::size_t axis = 0; axis < scope.size(); ++axis) {
        if (const auto state = feature.states[axis])
            parts.push_back(describeState(network, scope[axis], *state));
    }
    return toPlain(parts.empty() ? Message::tr("always") : Message::list(parts));
}

TableView::Binding featuresBinding(const NetworkNotation& notation, int factor)
{
    const std::shared_ptr<const Network>& network = notation.sharedNetwork();
    const auto form = std::make_shared<const LogLinearForm>(*network, network->factors[factor]);
    TableView::Binding binding{factor, {form->size(), 1, {}, {}, true}};
    binding.shape.rowName = [network, form, factor](int row) {
        return featureText(*network, network->factors[factor].scope, form->feature(row));
    };
    const auto store = [network, form, factor](Model& model, const std::map<std::size_t, Cell>& cells) {
        std::get<Network>(model).factors[factor] = form->withWeights(cells);
    };
    binding.lens = {[network, form](std::size_t index) { return form->weight(static_cast<int>(index)); }, store, false};
    return binding;
}

QStringList stateNames(const Variable& variable)
{
    QStringList names;
    for (const std::string& state : variable.states)
        names << fromUtf8(state);
    return names;
}

} // namespace

FactorCard::FactorCard(Player& player)
    : TableCard(player)
    , m_document(player.document())
    , m_addFeature(makeButton(tr("+ Feature"), tr("Add a feature to this potential"), "quiet"))
    , m_remove(makeButton("×", tr("Remove this table"), "quiet"))
{
    m_addFeature->setObjectName("addFeature");
    m_remove->setObjectName("removeTable");
    addHeadingButton(m_addFeature);
    addHeadingButton(m_remove);
    connect(m_addFeature, &QToolButton::clicked, this, &FactorCard::askForFeature);
    connect(&view(), &TableView::menuOpening, this, &FactorCard::addToMenu);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_document.editOrTell<Network>({tr("Remove Table")}, [&](Network& edited) {
            if (factor() < std::ssize(edited.factors))
                removeFactor(edited, factor());
            else
                setLikelihood(edited, edited.factorOrLikelihood(factor()).scope.front(), {});
        });
    });
}

void FactorCard::bindFactor(const NetworkNotation& notation, int factor, PotentialForm form)
{
    using formula::tex;
    const Network& network = notation.network();
    const bool isLikelihood = factor >= std::ssize(network.factors);
    const bool isPotential = !isLikelihood && !network.isDirected();
    m_form = isPotential ? form : PotentialForm::Table;
    const int term = notation.termOf(factor);
    m_remove->setVisible(
        isLikelihood
        || (isPotential && network.factors[factor].scope.size() < notation.cliques()[term].members.size()));
    m_addFeature->setVisible(m_form == PotentialForm::Features);

    Formula heading = notation.factor(factor);
    if (isLikelihood)
        heading = tex("#1 #2", std::move(heading), formula::remark(Message::tr("soft evidence")));
    else if (m_form == PotentialForm::Energy)
        heading = tex("E = #1 \\ln #2", formula::word("−"), std::move(heading));
    heading.term = term;
    setHeading(std::move(heading));
    bind(std::array{tableBinding, energyBinding, featuresBinding}[static_cast<int>(m_form)](notation, factor));
}

void FactorCard::editFactor(const QString& description, const std::function<void(Network&, Factor&)>& change)
{
    m_document.editOrTell<Network>({description}, [&](Network& edited) { change(edited, edited.factors[factor()]); });
}

void FactorCard::addToMenu(QMenu* menu, int row)
{
    if (factor() >= std::ssize(network().factors))
        return;
    if (network().isDirected()) {
        menu->addAction(tr("Noisy-&OR…"), this, &FactorCard::askForNoisyOr)
            ->setEnabled(network().cardinality(factor()) == 2 && !network().parents(factor()).empty());
        return;
    }
    if (m_form != PotentialForm::Features)
        return;
    const std::vector<CliqueFeature>& own = network().factors[factor()].features;
    menu->addSeparator();
    menu->addAction(tr("&Add a Feature…"), this, &FactorCard::askForFeature);
    const auto remove = [this, row] {
        editFactor(tr("Remove Feature"),
                   [row](const Network& edited, Factor& it) { it = LogLinearForm(edited, it).without(row); });
    };
    menu->addAction(tr("Remove &This Feature"), this, remove)->setEnabled(row >= 0 && !own.empty());
    const auto convert = [this] {
        editFactor(tr("Convert to Indicators"), [](const Network&, Factor& it) { it.features.clear(); });
    };
    menu->addAction(tr("Convert to &Indicator Features"), this, convert)->setEnabled(!own.empty());
}

void FactorCard::askForFeature()
{
    auto* dialog = new FormDialog(this, tr("Add a Feature"),
                                  tr("A feature is 1 where it holds, and 0 elsewhere. The potential is "
                                     "multiplied there by the exponential of its weight."));
    const Scope scope = network().factors[factor()].scope;
    const QComboBox* kind = scope.size() > 1
        ? dialog->addChoice(tr("It holds where"), {tr("the states are all the same"), tr("the states are these")}, 0)
        : nullptr;
    std::vector<const QComboBox*> states;
    for (const int variable : scope) {
        QComboBox* state = dialog->addChoice(toPlain(nameOf(network(), variable)),
                                             QStringList{tr("any")} + stateNames(network().variables[variable]), 1);
        state->setEnabled(!kind);
        if (kind)
            connect(kind, &QComboBox::currentIndexChanged, state,
                    [state](int choice) { state->setEnabled(choice == 1); });
        states.push_back(state);
    }
    const QLineEdit* weight = dialog->addText(tr("Weight"), "1");
    dialog->ask(tr("Add"), [=, this, index = factor()] {
        return m_document.edit<Network>({tr("Add Feature")}, [&](Network& edited) {
            Factor& potential = edited.factors[index];
            CliqueFeature& feature = potential.features.emplace_back();
            for (const QComboBox* state : states) {
                if (state->isEnabled())
                    feature.states.push_back(state->currentIndex() == 0 ? std::nullopt
                                                                        : std::optional(state->currentIndex() - 1));
            }
            potential =
                LogLinearForm(edited, potential)
                    .withWeights({{potential.features.size() - 1, parseCellOrInfinity(weight->text().toStdString())}});
        });
    });
}

void FactorCard::askForNoisyOr()
{
    const int effect = factor();
    const NoisyOr suggested = suggestNoisyOr(network(), effect);
    auto* dialog = new FormDialog(
        this, tr("Noisy-OR"),
        tr("Each cause that is present brings the effect about by itself, with the chance that you give. "
           "The leak is the chance that something else does."));
    const auto askAbsent = [&](int variable, int state) {
        return dialog->addChoice(tr("%1 is absent when").arg(toPlain(nameOf(network(), variable))),
                                 stateNames(network().variables[variable]), state);
    };
    const QLineEdit* leak = dialog->addText(tr("Leak"), numberText(suggested.leak));
    std::vector<std::pair<const QLineEdit*, const QComboBox*>> causes;
    for (const int parent : network().parents(effect))
        causes.emplace_back(dialog->addText(tr("Chance from %1").arg(toPlain(nameOf(network(), parent))),
                                            numberText(suggested.causes[causes.size()].strength)),
                            nullptr);
    const QComboBox* absent = askAbsent(effect, suggested.absentState);
    for (std::size_t i = 0; i < causes.size(); ++i)
        causes[i].second = askAbsent(network().parents(effect)[i], suggested.causes[i].absentState);
    dialog->ask(tr("Fill the Table"), [=, this] {
        return m_document.edit<Network>({tr("Noisy-OR")}, [&](Network& edited) {
            const auto chance = [](const QLineEdit* field) { return parseCell(field->text().toStdString()).value; };
            NoisyOr gate{absent->currentIndex(), chance(leak), {}};
            for (const auto& [strength, state] : causes)
                gate.causes.push_back({state->currentIndex(), chance(strength)});
            applyNoisyOr(edited, effect, gate);
        });
    });
}

} // namespace marginalia::ui
