#include "marginalia/model/chain_editing.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/chain/simulation.h"
#include "marginalia/core/overloaded.h"

namespace marginalia {
namespace {

Names& editableStates(Model& model)
{
    if (std::holds_alternative<TrainedCrf>(model))
        throw Error(Message::tr("A trained CRF takes its labels from its data."));
    return const_cast<Names&>(chainStates(model));
}

} // namespace

void addState(Model& model, std::optional<Point> position)
{
    if (MarkovProcess* process = processOf(model)) {
        process->addState(position);
    } else {
        Names& labels = editableStates(model);
        requireStateCountFits(labels.size() + 1);
        labels.push_back(nextName(labels, "y"));
    }
    std::visit(Overloaded{
                   [](Hmm& hmm) { hmm.emission = hmm.emission.withRowAdded(); },
                   [](GaussianHmm& hmm) {
                       hmm.means = hmm.means.withRowAdded();
                       hmm.covariances = hmm.covariances.withRowAdded();
                       for (int d = 0; d < hmm.means.columns(); ++d)
                           hmm.covariances.type(hmm.covariances.index(hmm.size() - 1, d), {1.0, {}});
                   },
                   [](MatrixCrf& crf) {
                       for (Table& matrix : crf.matrices)
                           matrix = matrix.withRowAdded().withColumnAdded();
                   },
                   [](auto&) { },
               },
               model);
}

void removeState(Model& model, int state)
{
    Names& states = editableStates(model);
    if (states.size() == 1)
        throw Error(Message::tr("The model needs at least one state or label."));
    sceneOf(model).removeState(state, states[state]);
    std::visit(Overloaded{
                   [&](MarkovChain& chain) { removeFromSequences(chain.sequences, state, states[state]); },
                   [&](Hmm& hmm) { hmm.emission = hmm.emission.withoutRow(state); },
                   [&](GaussianHmm& hmm) {
                       hmm.means = hmm.means.withoutRow(state);
                       hmm.covariances = hmm.covariances.withoutRow(state);
                   },
                   [&](FeatureCrf& crf) { removeFeaturesOf(crf, state); },
                   [&](MatrixCrf& crf) {
                       for (Table& matrix : crf.matrices)
                           matrix = matrix.withoutRow(state).withoutColumn(state);
                       for (int* end : {&crf.start, &crf.stop})
                           *end -= *end >= state && *end > 0 ? 1 : 0;
                   },
                   [](auto&) { },
               },
               model);
    if (MarkovProcess* process = processOf(model))
        process->removeState(state);
    else
        states.erase(states.begin() + state);
}

void renameState(Model& model, int state, std::string_view name)
{
    rename(editableStates(model), state, name);
}

void swapStates(Model& model, int a, int b)
{
    MarkovProcess& process = *processOf(model);
    const auto swapped = [&](int state) { return state == a ? b : state == b ? a : state; };
    for (int id = 0; id < tableCount(model); ++id) {
        Table& table = tableOf(model, id);
        Table::Origins origins;
        for (int row = 0; row < table.rows(); ++row) {
            for (int column = 0; column < table.columns(); ++column)
                origins.emplace_back(table.index(id == MarkovProcess::startTable ? row : swapped(row),
                                                 id <= MarkovProcess::transitionTable ? swapped(column) : column));
        }
        table = table.rearranged(table.columns(), origins);
    }
    std::swap(process.states[a], process.states[b]);
    if (!process.positions.empty())
        std::swap(process.positions[a], process.positions[b]);
    std::vector<Marks> all = sceneOf(model).allMarks();
    for (Marks& marks : all) {
        std::ranges::transform(marks.path, marks.path.begin(), swapped);
        for (auto& pin : marks.pins)
            pin.second = swapped(pin.second);
    }
    sceneOf(model).setAllMarks(std::move(all));
}

void addMove(MarkovProcess& process, int from, int to)
{
    if (process.move(from, to) > 0.0)
        return;
    double moves = 1.0;
    for (int other = 0; other < process.transition.columns(); ++other)
        moves += process.move(from, other) > 0.0 ? 1 : 0;
    process.transition.drag(process.transition.index(from, to), 1 / moves);
}

void removeMove(MarkovProcess& process, int from, int to)
{
    if (process.move(from, to) == 1.0) {
        throw Error(Message::tr("This is the only move from %1, and a state must go somewhere. Draw another first.")
                        .arg(process.states[from]));
    }
    process.transition.drag(process.transition.index(from, to), 0.0);
}

void changeSetting(Model& model, Setting setting, double value)
{
    infoOf(setting).set(sceneOf(model).question, value);
    if (auto* bench = std::get_if<Bench>(&model); bench && bench->experiment && setting == Setting::Seed)
        bench->draw(*bench->experiment);
}

Model withSampledSequence(Model model)
{
    if (!processOf(model))
        throw Error(Message::tr("Only a Markov chain or an HMM can make observations of its own."));
    const ChainQuestion question = sceneOf(model).question;
    const Path path = drawPath(*processOf(model), question.length, question.seed);
    const auto add = [](auto& chain, auto drawn) {
        auto sequences = *chain.sequences;
        sequences.push_back(std::move(drawn));
        chain.sequences = std::move(sequences);
    };
    if (auto* chain = std::get_if<MarkovChain>(&model)) {
        add(*chain, path);
        return model;
    }
    sceneOf(model).setMarks(sequenceCount(model), {path});
    if (auto* hmm = std::get_if<Hmm>(&model))
        add(*hmm, drawObservations(*hmm, path, question.seed));
    else if (auto* gaussian = std::get_if<GaussianHmm>(&model))
        add(*gaussian, drawObservations(*gaussian, path, question.seed));
    return model;
}

void typeTemplates(Model& model, std::string_view text)
{
    Templates templates(text);
    if (auto* crf = std::get_if<TrainedCrf>(&model)) {
        setTemplates(*crf, std::move(templates));
        return;
    }
    auto* bench = std::get_if<Bench>(&model);
    if (!bench)
        throw Error(Message::tr("Templates are for a trained CRF or a bench, and this model is neither."));
    if (templates.empty() || templates.columns > 1)
        throw Error(
            Message::tr("A bench needs at least one template, and its sentences have only column 0, the word."));
    bench->templates = std::move(templates);
}

void setLabels(Model& model, int sequence, const Path& path)
{
    if (auto* crf = std::get_if<TrainedCrf>(&model)) {
        for (const Item& item : (*crf->sequences)[sequence]) {
            if (!item.columns.empty() && !item.gold.empty() && !std::ranges::contains(crf->labels, item.gold))
                throw Error(Message::tr("That would lose the label “%1”, which the model has not been trained on yet.")
                                .arg(excerpt(item.gold)));
        }
        std::vector<TrainedCrf::Sequence> sequences = *crf->sequences;
        for (std::size_t t = 0; t < sequences[sequence].size(); ++t)
            sequences[sequence][t].gold = path.empty() ? "" : crf->labels[path[t]];
        crf->sequences = std::move(sequences);
        return;
    }
    ChainScene& scene = sceneOf(model);
    scene.setMarks(sequence, {path, scene.marksOf(sequence).pins});
}

void togglePin(Model& model, int sequence, int position, int state)
{
    ChainScene& scene = sceneOf(model);
    Marks marks = scene.marksOf(sequence);
    if (const auto pin = marks.pins.find(position); pin != marks.pins.end() && pin->second == state)
        marks.pins.erase(pin);
    else
        marks.pins[position] = state;
    scene.setMarks(sequence, std::move(marks));
}

} // namespace marginalia
