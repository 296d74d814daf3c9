#include "marginalia/chain/hmm.h"

#include "marginalia/core/text.h"

namespace marginalia {
namespace {

/// A row of ones for a missing observation, and then a row for each symbol.
template <class Emits>
LatticeMaker symbolLattices(const MarkovProcess& process, const Names& symbols,
                            const Shared<std::vector<Hmm::Sequence>>& sequences, const Emits& emits)
{
    std::vector<double> rows(process.size(), 1.0);
    rows.reserve((symbols.size() + 1) * process.size());
    for (int symbol = 0; symbol < std::ssize(symbols); ++symbol) {
        for (int state = 0; state < process.size(); ++state)
            rows.push_back(emits(state, symbol));
    }
    Lattice common = process.bareLattice();
    common.nodes = ScoreRows::fromProbabilities(process.size(), std::move(rows));
    return [common, names = Shared(symbols), sequences](int sequence) {
        requireTrellisFits((*sequences)[sequence].size(), common.states);
        Lattice lattice = common;
        lattice.nodeRows = (*sequences)[sequence];
        for (int& row : lattice.nodeRows)
            row -= Hmm::missing;
        lattice.caption = [names, sequences, sequence](int t) { return symbolName(*names, (*sequences)[sequence][t]); };
        return lattice;
    };
}

} // namespace

std::string symbolName(const Names& symbols, int symbol)
{
    if (symbol != Hmm::missing)
        return symbols[symbol];
    return std::ranges::contains(symbols, "?") ? "NA" : "?";
}

LatticeMaker latticeMaker(const Hmm& model)
{
    return symbolLattices(model, model.symbols, model.sequences,
                          [&](int state, int symbol) { return model.emission[model.emission.index(state, symbol)]; });
}

LatticeMaker latticeMaker(const MarkovChain& model)
{
    return symbolLattices(model, model.states, model.sequences,
                          [](int state, int symbol) { return state == symbol ? 1.0 : 0.0; });
}

Hmm hmmOver(const std::vector<Sentence>& sentences)
{
    Numbered words = numbered(sentences, &Sentence::words);
    Numbered labels = numbered(sentences, &Sentence::labels);
    const Table emission =
        Table::neutral(TableKind::Conditional, labels.names.size(), static_cast<int>(words.names.size()));
    Hmm model{uniformProcess(std::move(labels.names)), std::move(words.names), emission, std::move(words.sequences)};
    std::vector<Marks> marks;
    marks.reserve(sentences.size());
    for (Path& path : labels.sequences)
        marks.push_back({std::move(path)});
    model.scene.setAllMarks(std::move(marks));
    return model;
}

MarkovChain chainOver(const std::vector<Sentence>& sentences)
{
    Numbered words = numbered(sentences, &Sentence::words);
    return {uniformProcess(std::move(words.names)), std::move(words.sequences)};
}

void addSymbol(Hmm& model)
{
    model.symbols.push_back(nextName(model.symbols, "v"));
    model.emission = model.emission.withColumnAdded();
}

void renameSymbol(Hmm& model, int symbol, std::string_view name)
{
    if (splitWords(name).size() > 1)
        throw Error(Message::tr("A symbol cannot contain a space, because spaces separate the observations."));
    rename(model.symbols, symbol, name);
}

void removeSymbol(Hmm& model, int symbol)
{
    if (model.symbols.size() == 1)
        throw Error(Message::tr("The model needs at least one symbol."));
    removeFromSequences(model.sequences, symbol, model.symbols[symbol]);
    model.symbols.erase(model.symbols.begin() + symbol);
    model.emission = model.emission.withoutColumn(symbol);
}

} // namespace marginalia
