#include "panels/chain_panels.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

class ProcessPanel : public ChainPanel {
    Q_DECLARE_TR_FUNCTIONS(ProcessPanel)

public:
    explicit ProcessPanel(Player& player)
        : ChainPanel(player)
    {
        const ModelKind kind = kindOf(document().model());
        addMoves(kind != ModelKind::MarkovChain);
        if (kind == ModelKind::Hmm)
            addEmissions();
        if (kind == ModelKind::GaussianHmm)
            addGaussians();
        addStateNames(tr("States"));
        if (kind == ModelKind::Hmm)
            addSymbolNames();
        if (kind == ModelKind::GaussianHmm)
            addDimensionNames();
    }

private:
    [[nodiscard]] const MarkovProcess& process() const { return *processOf(document().model()); }

    void bindByState(TableCard* card, int table, Names columns) const
    {
        const auto count = static_cast<int>(columns.size());
        card->bind({table, {process().size(), count, namesFrom(process().states), namesFrom(std::move(columns))}});
    }

    void addMoves(bool isHidden)
    {
        auto* start = add(new TableCard(player(), tr("Start")));
        auto* transition = add(new TableCard(player(), tr("Transitions: from row to column")));
        keepReading([=, this] {
            Names columns = process().states;
            start->bind({MarkovProcess::startTable,
                         {1, process().size(), namesFrom({isHidden ? "π" : "p₁"}), namesFrom(columns)}});
            if (process().hasStop())
                columns.push_back(tr("stop").toStdString());
            bindByState(transition, MarkovProcess::transitionTable, std::move(columns));
        });
        if (!isHidden)
            return;
        QToolButton* stop =
            makeButton(tr("Stop state"), tr("Give the model a stop state, in which each sequence must end"), "pick");
        stop->setObjectName("stopState");
        addSwitch(
            start, stop, [this] { return process().hasStop(); },
            [](Model& model, bool isOn) { processOf(model)->setStop(isOn); });
    }

    void addEmissions()
    {
        auto* emission = add(new TableCard(player(), tr("Emissions")));
        keepReading([=, this] { bindByState(emission, Hmm::emissionTable, document().as<Hmm>().symbols); });
    }

    void addGaussians()
    {
        auto* means = add(new TableCard(player(), tr("Means")));
        auto* covariances = add(new TableCard(player(), tr("Variances")));
        keepReading([=, this] {
            const auto& hmm = document().as<GaussianHmm>();
            Names pairs;
            for (const auto& [a, b] : hmm.pairs())
                pairs.push_back(a == b ? hmm.dimensions[a] : hmm.dimensions[a] + "·" + hmm.dimensions[b]);
            bindByState(means, GaussianHmm::meanTable, hmm.dimensions);
            bindByState(covariances, GaussianHmm::covarianceTable, std::move(pairs));
        });
        QToolButton* full = makeButton(
            tr("Covariances"), tr("Give each pair of dimensions a covariance, and not only each a variance"), "pick");
        full->setObjectName("fullCovariance");
        addSwitch(
            covariances, full, [this] { return document().as<GaussianHmm>().isFull(); },
            [](Model& model, bool isOn) { std::get<GaussianHmm>(model).setFull(isOn); });
        keepReading([this, full] { full->setVisible(document().as<GaussianHmm>().dimensions.size() > 1); });
    }

    void addSymbolNames()
    {
        const auto edit = [this](const QString& text, const std::function<void(Hmm&)>& change) {
            return document().editOrTell<Hmm>({text}, change);
        };
        const NameCommands commands{
            [edit](int symbol, const std::string& name) {
                return edit(tr("Rename Symbol"), [&](Hmm& hmm) { renameSymbol(hmm, symbol, name); });
            },
            [edit](int symbol) { edit(tr("Remove Symbol"), [&](Hmm& hmm) { removeSymbol(hmm, symbol); }); },
            [edit] { edit(tr("Add Symbol"), addSymbol); },
        };
        auto* chips = add(tr("Symbols"), new NameChips(tr("Symbols"), commands));
        keepReading([this, chips] { chips->setNames(document().as<Hmm>().symbols); });
    }

    void addDimensionNames()
    {
        const auto edit = [this](const QString& text, const std::function<void(GaussianHmm&)>& change) {
            return document().editOrTell<GaussianHmm>({text}, change);
        };
        const NameCommands commands{
            [edit](int d, const std::string& name) {
                return edit(tr("Rename Dimension"), [&](GaussianHmm& hmm) { rename(hmm.dimensions, d, name); });
            },
            [edit](int d) { edit(tr("Remove Dimension"), [&](GaussianHmm& hmm) { hmm.removeDimension(d); }); },
            [edit] { edit(tr("Add Dimension"), &GaussianHmm::addDimension); },
        };
        auto* chips = add(tr("Dimensions"), new NameChips(tr("Dimensions"), commands));
        keepReading([this, chips] { chips->setNames(document().as<GaussianHmm>().dimensions); });
    }
};

} // namespace

ParameterPanel* makeProcessPanel(Player& player)
{
    return new ProcessPanel(player);
}

} // namespace marginalia::ui
