#include "marginalia/formats/observations.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/overloaded.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/crf_columns.h"
#include "marginalia/formats/crf_layer.h"
#include "marginalia/formats/crfsuite_items.h"
#include "marginalia/formats/csv.h"
#include "marginalia/formats/feature_dictionaries.h"
#include "marginalia/formats/measurements.h"
#include "marginalia/formats/symbols.h"
#include "marginalia/model/estimation.h"

namespace marginalia {
namespace {

template <class Chain>
concept HasSequences = requires { typename Chain::Sequence; };

[[noreturn]] void refuseObservations()
{
    throw Error(Message::tr("This model takes no observations: its matrices already stand for one input."));
}

/// Words have labels only if each ends in a slash and one of the model's.
Labelled<Names> parseLine(const FeatureCrf& model, std::string_view line)
{
    Sentence sentence = parseSentence(line);
    const NameIndex labels(model.labels);
    Path path;
    const std::string* unknown = nullptr;
    for (const std::string& label : sentence.labels) {
        if (const auto found = findWord(labels, label))
            path.push_back(*found);
        else
            unknown = &label;
    }
    if (unknown && !path.empty())
        throw Error(
            Message::tr("“%1” is not a label of this model. %2").arg(excerpt(*unknown), wordHint(labels, *unknown)));
    if (path.empty()) {
        const std::vector<std::string_view> words = splitWords(line);
        requireLabelsThroughout(words, [&](std::string_view word) {
            const auto tagged = splitTag(word);
            return tagged && findWord(labels, tagged->label);
        });
        return {{words.begin(), words.end()}};
    }
    return {std::move(sentence.words), std::move(path)};
}

Labelled<Hmm::Sequence> parseLine(const Hmm& model, std::string_view line)
{
    return SymbolReader(model).line(line);
}

Labelled<Path> parseLine(const MarkovChain& model, std::string_view line)
{
    return SymbolReader(model).line(line);
}

Labelled<Measurements> parseLine(const GaussianHmm& model, std::string_view line)
{
    return parseMeasurements(line, model);
}

Labelled<TrainedCrf::Sequence> parseLine(const TrainedCrf& model, std::string_view line)
{
    return {parseTokens(line, *model.templates)};
}

/// Typed tokens have only their columns until the templates are applied.
template <class Chain>
void finishTyping(Chain& chain, typename Chain::Sequence& typed)
{
    if constexpr (std::is_same_v<Chain, TrainedCrf>)
        applyTemplates(chain, std::span(&typed, 1));
    if constexpr (std::is_same_v<Chain, Bench>)
        chain.experiment.reset();
}

Labelled<Sentence> parseLine(const Bench&, std::string_view line)
{
    requireLabelsThroughout(splitWords(line), [](std::string_view word) { return splitTag(word).has_value(); });
    return {parseSentence(line)};
}

template <class Chain>
void replaceSequences(Chain& model, std::vector<Labelled<typename Chain::Sequence>> all)
{
    // A line of nothing but separators gives an empty sequence, which no model can hold.
    std::erase_if(all, [](const auto& read) { return std::cmp_less(read.sequence.size(), 1); });
    if (all.empty())
        throw Error(Message::tr("The file has no observations."));
    std::vector<typename Chain::Sequence> sequences;
    std::vector<Marks> marks;
    for (auto& [sequence, labels] : all) {
        sequences.push_back(std::move(sequence));
        marks.push_back({std::move(labels)});
    }
    model.sequences = std::move(sequences);
    model.scene.setAllMarks(std::move(marks));
}

/// A first token or label can be a bracket, but JSON goes on with another, or with a key.
bool opensAsJson(std::string_view text)
{
    std::string opening(text.substr(0, 400));
    std::erase_if(opening, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    return opening.starts_with("[[") || opening.starts_with("[{\"") || opening.starts_with("[{}")
        || opening.starts_with("{\"");
}

std::vector<TrainedCrf::Sequence> readTokens(const TrainedCrf& crf, std::string_view text)
{
    if (opensAsJson(text)) {
        const JsonNode root = JsonNode::parse(text);
        return root.isObject() && root.find("sequences") ? readEmissions(root, crf)
                                                         : readFeatureDictionaries(root, *crf.attributes);
    }
    // A template's name has a colon, which items must escape.
    const bool isItems = crf.templates->empty() || text.substr(0, text.find('\n', 1)).contains("\\:");
    return isItems ? readCrfsuiteItems(text, *crf.attributes) : readColumns(text, crf);
}

std::vector<Message> readTaggerInput(TrainedCrf& crf, std::string_view text)
{
    std::vector<Labelled<TrainedCrf::Sequence>> all;
    std::size_t known = 0;
    std::size_t attributes = 0;
    const NameIndex labels(crf.labels);
    bool knowsALabel = false;
    std::string strange;
    for (TrainedCrf::Sequence& items : readTokens(crf, text)) {
        for (Item& item : items) {
            known += item.known.size();
            const auto label =
                item.gold.empty() || crf.attributes->names.empty() ? std::nullopt : labels.find(item.gold);
            knowsALabel = knowsALabel || label;
            if (label)
                item.gold = crf.labels[*label];
            else if (strange.empty())
                strange = item.gold;
            attributes += item.columns.empty() ? item.known.size() + item.unknown.size() : crf.templates->lines.size();
        }
        all.push_back({std::move(items)});
    }
    replaceSequences(crf, std::move(all));
    if (crf.attributes->names.empty())
        return {};
    if (const Item& first = crf.sequences->front().front();
        !first.columns.empty() && !knowsALabel && !first.gold.empty()) {
        return {Message::tr("The last column is taken for labels, such as “%1”. The model has none of them until it is "
                            "trained on this file.")
                    .arg(excerpt(first.gold))};
    }
    if (isMismatch(known, attributes))
        return {Message::tr("The model knows %1 of the input’s %2 attributes, so they probably do not belong together.")
                    .arg(known, attributes)};
    if (!knowsALabel || strange.empty())
        return {};
    return {Message::tr("The input has the label “%1”, which the model lacks, so those tokens count as mistakes. %2")
                .arg(excerpt(strange), labels.hint(strange))};
}

/// The words of a sequence, and its labels by name.
Sentence sentenceOf(const Model& model, int sequence)
{
    if (const auto* bench = std::get_if<Bench>(&model))
        return (*bench->sequences)[sequence];
    Sentence sentence;
    if (const auto* crf = std::get_if<TrainedCrf>(&model)) {
        for (const Item& item : (*crf->sequences)[sequence]) {
            std::string& word = sentence.words.emplace_back();
            for (const std::string& column : item.columns)
                word += (word.empty() ? "" : "/") + column;
            sentence.labels.push_back(item.gold);
        }
        if (std::ranges::contains(sentence.labels, ""))
            sentence.labels.clear();
        return sentence;
    }
    for (int t = 0; t < sequenceLength(model, sequence); ++t)
        sentence.words.push_back(processOf(model) ? asWord(observationAt(model, sequence, t))
                                                  : observationAt(model, sequence, t));
    for (const int label : sceneOf(model).marksOf(sequence).path)
        sentence.labels.push_back(chainStates(model)[label]);
    return sentence;
}

} // namespace

std::vector<Message> readObservations(Model& model, std::string_view text, std::string_view fileName)
{
    std::vector<Message> notes;
    sceneOf(model).setAllMarks({});
    const auto readSymbols = [&](auto& chain) {
        const SymbolReader reader(chain);
        replaceSequences(chain,
                         namesTable(fileName) || reader.opensWithHeading(text) ? reader.table(text, notes)
                                                                               : reader.lines(text));
    };
    std::visit(Overloaded{
                   [&](MarkovChain& chain) { readSymbols(chain); },
                   [&](Hmm& hmm) { readSymbols(hmm); },
                   [&](GaussianHmm& hmm) { replaceSequences(hmm, readMeasurements(text, hmm, notes)); },
                   [&](TrainedCrf& crf) { notes = readTaggerInput(crf, text); },
                   [&](auto&) { typeSequences(model, text); },
               },
               model);
    return notes;
}

bool takesTypedSequences(const Model& model)
{
    const auto* crf = std::get_if<TrainedCrf>(&model);
    return crf ? !crf->templates->empty() : !std::holds_alternative<MatrixCrf>(model);
}

std::optional<std::string> typedSequence(const Model& model, int sequence)
{
    if (!takesTypedSequences(model))
        return std::nullopt;
    const auto* crf = std::get_if<TrainedCrf>(&model);
    if (crf && std::ssize((*crf->sequences)[sequence].front().columns) != crf->templates->columns)
        return std::nullopt;
    std::string text = writeSentence(sentenceOf(model, sequence));
    const auto readsBack = [&]<HasSequences Chain>(const Chain& chain) {
        const auto [typed, labels] = parseLine(chain, text);
        const auto& own = (*chain.sequences)[sequence];
        if constexpr (std::is_same_v<Chain, TrainedCrf>)
            return std::ranges::equal(typed, own, {}, &Item::columns, &Item::columns);
        else
            return typed == own && labels == chain.scene.marksOf(sequence).path;
    };
    try {
        if (std::visit(Overloaded{readsBack, []<class Other>(const Other&) { return false; }}, model))
            return text;
    } catch (const Error&) { // A name with a space or a slash in it reads as something else.
        return std::nullopt;
    }
    return std::nullopt;
}

void typeSequence(Model& model, int sequence, std::string_view line)
{
    const auto type = [&]<HasSequences Chain>(Chain& chain) {
        auto [typed, labels] = parseLine(chain, line);
        finishTyping(chain, typed);
        std::vector<typename Chain::Sequence> sequences = *chain.sequences;
        sequences.resize(std::max<std::size_t>(sequences.size(), sequence + 1));
        const Pins pins = typed.size() == sequences[sequence].size() ? chain.scene.marksOf(sequence).pins : Pins();
        if (std::cmp_less(typed.size(), 1)) {
            sequences.erase(sequences.begin() + sequence);
            chain.scene.removeSequence(sequence);
        } else {
            sequences[sequence] = std::move(typed);
            chain.scene.setMarks(sequence, {std::move(labels), pins});
        }
        chain.sequences = std::move(sequences);
    };
    std::visit(Overloaded{type, []<class Other>(Other&) { refuseObservations(); }}, model);
}

void typeSequences(Model& model, std::string_view text)
{
    const auto type = [&]<HasSequences Chain>(Chain& chain) {
        std::vector<Labelled<typename Chain::Sequence>> all;
        forEachLine(text, [&](std::string_view line) {
            finishTyping(chain, all.emplace_back(parseLine(chain, line)).sequence);
        });
        const Chain before = chain;
        replaceSequences(chain, std::move(all));
        const auto kept = std::min(std::ssize(before.scene.allMarks()), std::ssize(*chain.sequences));
        for (int n = 0; n < kept; ++n) {
            if (const Pins& pins = before.scene.marksOf(n).pins;
                !pins.empty() && (*before.sequences)[n] == (*chain.sequences)[n])
                chain.scene.setMarks(n, {chain.scene.marksOf(n).path, pins});
        }
    };
    std::visit(Overloaded{type, []<class Other>(Other&) { refuseObservations(); }}, model);
}

Model modelOfText(std::string_view text, Tokens tokens, const ChainQuestion& question)
{
    const std::vector<Sentence> sentences = readSentences(text, tokens);
    if (sentences.empty())
        throw Error(Message::tr("The text is empty."));
    Model model = tokens == Tokens::Labelled ? Model(hmmOver(sentences)) : Model(chainOver(sentences));
    sceneOf(model).question = question;
    return reestimated(model, labelledCounts(model), question.prior);
}

} // namespace marginalia
