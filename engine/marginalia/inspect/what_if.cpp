#include "marginalia/inspect/what_if.h"

#include "marginalia/core/overloaded.h"

namespace marginalia {

void switchAttribute(TrainedCrf& model, int attribute, bool isOn)
{
    if (model.switchedOff.contains(attribute) != isOn)
        return;
    std::vector<Cell>& aside = model.switchedOff[attribute];
    std::map<std::size_t, Cell> cells;
    const std::size_t first = model.attributes->firstWeight[attribute];
    for (std::size_t w = first; w < model.attributes->firstWeight[attribute + 1]; ++w) {
        if (!isOn)
            aside.push_back(model.stateWeights.cell(w));
        // A weight that was typed in meanwhile stays.
        if (!isOn || model.stateWeights[w] == 0.0)
            cells[w] = isOn ? aside[w - first] : Cell();
    }
    model.stateWeights.type(cells);
    if (isOn)
        model.switchedOff.erase(attribute);
}

void switchOff(Model& model, int sequence, const ScoreTerm& term)
{
    if (term.kind == ScoreTerm::Kind::Move)
        throw Error(Message::tr("A move cannot be switched off. Edit its number instead."));
    const TableCell weight = term.best.number.value_or(term.other.number.value_or(TableCell()));
    std::visit(Overloaded{
                   [&](TrainedCrf& crf) {
                       const int attribute = crf.attributes->attributeOfWeight(weight.index);
                       switchAttribute(crf, attribute, true);
                       switchAttribute(crf, attribute, false);
                   },
                   [&](Hmm& hmm) {
                       std::vector<Hmm::Sequence> sequences = *hmm.sequences;
                       sequences[sequence][term.position] = Hmm::missing;
                       hmm.sequences = std::move(sequences);
                   },
                   [&](GaussianHmm& hmm) {
                       std::vector<Measurements> sequences = *hmm.sequences;
                       std::fill_n(&sequences[sequence].values[term.position * hmm.dimensions.size()],
                                   hmm.dimensions.size(), std::nan(""));
                       hmm.sequences = std::move(sequences);
                   },
                   [&](auto&) { tableOf(model, weight.table).type(weight.index, {}); },
               },
               model);
}

} // namespace marginalia
