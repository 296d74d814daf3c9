#include "marginalia/inspect/evaluation.h"

#include "marginalia/model/decoding.h"

#include <algorithm>
#include <unordered_map>

namespace marginalia {
namespace {

/// Gives each token the label that goldOf(token) names, if that is not empty.
template <class GoldOf>
void nameGoldLabels(Tagging& tagging, const GoldOf& goldOf)
{
    const auto known = static_cast<int>(tagging.labels.size());
    std::unordered_map<std::string, int> numbers;
    for (const std::string& label : tagging.labels)
        numbers.emplace(label, static_cast<int>(numbers.size()));
    bool knowsOne = false;
    for (TaggedToken& token : tagging.tokens) {
        token.gold = TaggedToken::unlabelled;
        if (const std::string& name = goldOf(token); !name.empty()) {
            const auto [entry, isNew] = numbers.try_emplace(name, static_cast<int>(numbers.size()));
            if (isNew)
                tagging.labels.push_back(name);
            token.gold = entry->second;
            knowsOne = knowsOne || token.gold < known;
        }
    }
    if (!knowsOne) {
        tagging.labels.resize(known);
        for (TaggedToken& token : tagging.tokens)
            token.gold = TaggedToken::unlabelled;
    }
    requireStateCountFits(tagging.labels.size());
}

void countChunks(Evaluation& evaluation, const LabelScheme& scheme)
{
    for (const std::string& type : scheme.types())
        evaluation.ofChunkType.emplace_back(type, Matches());
    Matches& all = evaluation.chunks.emplace();
    const auto count = [&](const std::vector<LabelScheme::Chunk>& chunks, std::size_t Matches::* counter) {
        for (const LabelScheme::Chunk& chunk : chunks)
            ++(evaluation.ofChunkType[chunk.type].second.*counter);
        all.*counter += chunks.size();
    };
    // A chunk ends with its sequence, and at a token without a label.
    for (auto token = evaluation.tokens.begin(); token != evaluation.tokens.end();) {
        Path gold;
        Path predicted;
        for (; token != evaluation.tokens.end() && token->gold != TaggedToken::unlabelled
             && (gold.empty() || token->position > 0);
             ++token) {
            gold.push_back(token->gold);
            predicted.push_back(token->predicted);
        }
        token += gold.empty() ? 1 : 0;
        const auto wanted = scheme.chunksOf(gold);
        const auto found = scheme.chunksOf(predicted);
        std::vector<LabelScheme::Chunk> right;
        std::ranges::set_intersection(wanted, found, std::back_inserter(right));
        count(wanted, &Matches::gold);
        count(found, &Matches::predicted);
        count(right, &Matches::right);
    }
}

Tagging againstLabelsOf(const Tagging& own, const Model& model, const Progress& progress)
{
    Tagging other(model, progress);
    const auto placeOf = [](const TaggedToken& token) { return std::pair(token.sequence, token.position); };
    if (!std::ranges::equal(own.tokens, other.tokens, {}, placeOf, placeOf))
        throw Error(Message::tr("The two models’ inputs do not have the same sentences."));
    other.labels = chainStates(model);
    nameGoldLabels(other, [&](const TaggedToken& token) {
        const int gold = own.tokens[&token - other.tokens.data()].gold;
        return gold == TaggedToken::unlabelled ? "" : own.labels[gold];
    });
    return other;
}

} // namespace

TokenContext contextOf(const Model& model, const TaggedToken& token, int reach)
{
    const auto wordAt = [&](int t) { return captionAt(model, token.sequence, t); };
    TokenContext context{{}, wordAt(token.position), {}};
    for (int t = std::max(0, token.position - reach); t < token.position; ++t)
        context.before += wordAt(t) + ' ';
    for (int t = token.position + 1; t <= token.position + reach && t < sequenceLength(model, token.sequence); ++t)
        context.after += ' ' + wordAt(t);
    return context;
}

Tagging::Tagging(const Model& model, const Progress& progress)
    : labels(chainStates(model))
{
    for (int sequence = 0; const Decoding& decoding : decode(model, {.marginals = true}, progress)) {
        const Path& gold = sceneOf(model).marksOf(sequence).path;
        for (int t = 0; const int label : decoding.path) {
            tokens.push_back({sequence, t, gold.empty() ? TaggedToken::unlabelled : gold[t], label,
                              std::min(1.0, decoding.marginals[t * labels.size() + label])});
            ++t;
        }
        ++sequence;
    }
    if (const auto* crf = std::get_if<TrainedCrf>(&model)) {
        nameGoldLabels(*this, [&](const TaggedToken& token) -> const std::string& {
            return (*crf->sequences)[token.sequence][token.position].gold;
        });
    }
}

Evaluation::Evaluation(Tagging tagging)
    : Tagging(std::move(tagging))
    , ofLabel(labels.size())
    , confusion(labels.size() * labels.size())
{
    for (const TaggedToken& token : tokens) {
        if (token.gold == TaggedToken::unlabelled)
            continue;
        const std::size_t right = token.isWrong() ? 0 : 1;
        ++all.gold;
        ++all.predicted;
        all.right += right;
        ++ofLabel[token.gold].gold;
        ++ofLabel[token.predicted].predicted;
        ofLabel[token.gold].right += right;
        ++confusion[token.gold * labels.size() + token.predicted];
        Bin& bin = calibration[std::min(bins - 1, static_cast<int>(token.confidence * bins))];
        bin.right += right;
        bin.confidence += (token.confidence - bin.confidence) / static_cast<double>(++bin.tokens);
        if (token.isWrong())
            mistakes.push_back(token);
    }
    std::ranges::stable_sort(mistakes, std::greater(), &TaggedToken::confidence);
    if (const auto scheme = LabelScheme::of(labels); scheme && all.gold > 0)
        countChunks(*this, *scheme);
}

ModelComparison::ModelComparison(Evaluation first, const Model& otherModel, const Progress& progress)
    : own(std::move(first))
    , other(againstLabelsOf(own, otherModel, progress))
{
    if (own.all.gold > 0 && other.all.gold == 0)
        throw Error(Message::tr("This model has none of the input’s labels."));
    for (std::size_t n = 0; n < own.tokens.size(); ++n) {
        const TaggedToken& token = own.tokens[n];
        const std::string& label = other.labels[other.tokens[n].predicted];
        if (label == own.labels[token.predicted])
            continue;
        differences.push_back({token, label});
        if (sequences.empty() || sequences.back() != token.sequence)
            sequences.push_back(token.sequence);
        onlyOwnRight += token.gold == token.predicted ? 1 : 0;
        onlyOtherRight += token.isWrong() && own.labels[token.gold] == label ? 1 : 0;
    }
}

} // namespace marginalia
