#include "marginalia/formats/inspection_csv.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/csv.h"

#include <format>

namespace marginalia {
namespace {

/// Without the mark, Excel reads the file in the system's old encoding.
std::string headed(const char* heading)
{
    return std::string("\uFEFF") + heading + "\r\n";
}

std::string textCell(std::string_view text)
{
    return spreadsheetText(text, ',');
}

std::string tokenCells(const Model& model, const Names& labels, const TaggedToken& token)
{
    return std::to_string(token.sequence + 1) + ',' + std::to_string(token.position + 1) + ','
        + textCell(observationAt(model, token.sequence, token.position)) + ','
        + (token.gold == TaggedToken::unlabelled ? "" : textCell(labels[token.gold])) + ','
        + textCell(labels[token.predicted]) + ',' + Cell{token.confidence, {}}.text();
}

std::string weightRow(const char* kind, std::string_view name, std::string_view previous, std::string_view label,
                      double weight)
{
    return kind + (',' + textCell(name)) + ',' + textCell(previous) + ',' + textCell(label) + ','
        + Cell{weight, {}}.text() + "\r\n";
}

void addWeightRows(const TrainedCrf& model, std::string& text)
{
    const int labels = model.transitionWeights.columns();
    for (int move = 0; const double weight : model.transitionWeights.values()) {
        if (weight != 0.0)
            text += weightRow("transition", "", model.labels[move / labels], model.labels[move % labels], weight);
        ++move;
    }
    const Attributes& attributes = *model.attributes;
    for (std::size_t attribute = 0; attribute < attributes.names.size(); ++attribute) {
        const std::string name = escapeBytes(attributes.names[attribute]);
        for (std::size_t w = attributes.firstWeight[attribute]; w < attributes.firstWeight[attribute + 1]; ++w) {
            const Slot slot = Slot::numbered(attributes.slotOfWeight[w], labels);
            if (model.stateWeights[w] != 0.0)
                text += weightRow("attribute", name, slot.previous ? model.labels[*slot.previous] : "",
                                  model.labels[slot.label], model.stateWeights[w]);
        }
    }
}

void addProbabilityRows(const Model& model, std::string& text)
{
    const MarkovProcess& process = *processOf(model);
    for (int state = 0; state < process.size(); ++state) {
        const std::string& name = process.states[state];
        text += weightRow("start", "", "", name, process.start[state]);
        for (int to = 0; to < process.size(); ++to)
            text += weightRow("transition", "", name, process.states[to], process.move(state, to));
        if (process.hasStop())
            text += weightRow("stop", "", name, "", process.move(state, process.size()));
        if (const auto* hmm = std::get_if<Hmm>(&model)) {
            for (int symbol = 0; symbol < hmm->emission.columns(); ++symbol)
                text += weightRow("emission", hmm->symbols[symbol], "", name,
                                  hmm->emission[hmm->emission.index(state, symbol)]);
        } else if (const auto* gaussian = std::get_if<GaussianHmm>(&model)) {
            const Normal normal = gaussian->normal(state);
            const Names& dimensions = gaussian->dimensions;
            for (std::size_t d = 0; d < dimensions.size(); ++d)
                text += weightRow("mean", dimensions[d], "", name, normal.mean[d]);
            for (const auto& [a, b] : gaussian->pairs())
                text += weightRow("covariance", dimensions[a] + " × " + dimensions[b], "", name, normal.at(a, b));
        }
    }
}

} // namespace

std::string taggedCsv(const Model& model, const Tagging& tagging)
{
    std::string text = headed("sequence,position,token,gold,predicted,confidence");
    for (const TaggedToken& token : tagging.tokens)
        text += tokenCells(model, tagging.labels, token) + "\r\n";
    return text;
}

std::string mistakesCsv(const Model& model, const Evaluation& evaluation)
{
    std::string text = headed("sequence,position,token,gold,predicted,confidence,context");
    for (const TaggedToken& token : evaluation.mistakes) {
        const auto [before, word, after] = contextOf(model, token, 5);
        text += std::format("{},{}\r\n", tokenCells(model, evaluation.labels, token),
                            textCell(std::format("{}[{}]{}", before, word, after)));
    }
    return text;
}

std::string weightsCsv(const Model& model)
{
    std::string text = headed("kind,name,previous,label,weight");
    if (const auto* crf = std::get_if<TrainedCrf>(&model))
        addWeightRows(*crf, text);
    else
        addProbabilityRows(model, text);
    return text;
}

} // namespace marginalia
