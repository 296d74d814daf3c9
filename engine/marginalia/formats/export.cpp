#include "marginalia/formats/export.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/crfsuite_writer.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/formats/hmmlearn.h"
#include "marginalia/formats/inspection_csv.h"
#include "marginalia/formats/name_rules.h"
#include "marginalia/formats/network_writers.h"

#include <algorithm>

namespace marginalia {
namespace {

enum class Holds : std::uint8_t { DirectedModel, NumbersOnly, GraphOnly, EvidenceOnly };

struct NetworkFormat {
    ExportFormat format;
    Holds holds;
    NameRules rules;
    std::string (*write)(const Network&);
};

using enum NameRule;

constexpr std::array networkFormats{
    NetworkFormat{{"bif", "BIF"}, Holds::DirectedModel, {Unquoted, Unquoted, Unquoted}, writeBif},
    NetworkFormat{{"xml", "XMLBIF"}, Holds::DirectedModel, {Trimmed, Trimmed, Trimmed}, writeXmlBif},
    NetworkFormat{{"net", "Hugin NET"}, Holds::DirectedModel, {Identifier, Escaped, Escaped}, writeHuginNet},
    NetworkFormat{{"xdsl", "GeNIe XDSL"}, Holds::DirectedModel, {Identifier, Identifier, Trimmed}, writeXdsl},
    NetworkFormat{{"uai", "UAI"}, Holds::NumbersOnly, {}, writeUai},
    NetworkFormat{{"evid", "UAI evidence"}, Holds::EvidenceOnly, {}, writeEvid},
    NetworkFormat{{"dot", "Graphviz DOT"}, Holds::GraphOnly, {}, writeDot},
};

bool canHold(const NetworkFormat& format, const Model& model)
{
    const auto* network = std::get_if<Network>(&model);
    return network && !network->variables.empty() && (network->isDirected() || format.holds != Holds::DirectedModel);
}

bool isOnlyNumbered(const Network& network)
{
    return network.names() == numberedNames(network.size())
        && std::ranges::all_of(network.variables, [](const Variable& variable) {
               return variable.states == numberedNames(static_cast<int>(variable.states.size())) && !variable.position
                   && variable.label.empty();
           });
}

Exported exportNetwork(Network network, const NetworkFormat& format)
{
    const std::string name(format.format.name);
    std::vector<Message> losses;
    if (format.holds == Holds::EvidenceOnly) {
        if (!network.likelihoods.empty())
            losses.push_back(Message::tr("%1 does not hold soft evidence.").arg(name));
        return {format.write(network), std::move(losses)};
    }
    if (const std::vector<Message> changes = fitNames(network, format.rules); !changes.empty())
        losses.push_back(Message::tr("%1 cannot hold some names, which become: %2.").arg(name, Message::list(changes)));
    if (format.holds == Holds::NumbersOnly && !isOnlyNumbered(network))
        losses.push_back(
            Message::tr("%1 holds no names or positions. Variables and states are numbered from 0, in order.")
                .arg(name));
    if (format.holds == Holds::GraphOnly)
        losses.push_back(Message::tr("%1 holds only the graph, without states or tables.").arg(name));
    else if (!network.evidence().isEmpty())
        losses.push_back(Message::tr("%1 does not hold the evidence.").arg(name));
    if (!network.notes.empty())
        losses.push_back(Message::tr("%1 does not hold the notes.").arg(name));
    if (std::ranges::any_of(network.factors, [](const Factor& factor) { return !factor.features.empty(); }))
        losses.push_back(Message::tr("%1 does not hold the features behind the potentials.").arg(name));
    return {format.write(network), std::move(losses)};
}

/// The one format of another tool that can hold a chain model, if there is one.
std::optional<ExportFormat> chainFormat(const Model& model)
{
    if (processOf(model) && !std::holds_alternative<MarkovChain>(model))
        return ExportFormat{"json", "hmmlearn"};
    return std::holds_alternative<TrainedCrf>(model) ? std::optional(ExportFormat{"crfsuite", "CRFsuite"})
                                                     : std::nullopt;
}

Exported exportChain(const Model& model, const std::string& name)
{
    std::vector<Message> losses;
    if (sequenceCount(model) > 0)
        losses.push_back(Message::tr("%1 does not hold the observations.").arg(name));
    const auto* crf = std::get_if<TrainedCrf>(&model);
    if (!crf && processOf(model)->hasStop())
        throw Error(Message::tr("%1 has no stop state, and without it this would be another model.").arg(name));
    if (!crf)
        return {writeHmmlearn(model), std::move(losses)};
    if (crf->attributes->weighsMoves(crf->transitionWeights.columns()))
        throw Error(Message::tr("%1 has no transitions that depend on the input. Save as .marginalia.").arg(name));
    if (!crf->switchedOff.empty())
        losses.push_back(Message::tr("The attributes that are switched off are left out."));
    if (!crf->templates->empty())
        losses.push_back(Message::tr("%1 does not hold the templates.").arg(name));
    return {writeCrfsuite(*crf), std::move(losses)};
}

} // namespace

std::vector<ExportFormat> exportFormats(const Model& model)
{
    std::vector<ExportFormat> formats;
    if (const auto format = chainFormat(model))
        formats.insert(formats.end(), {*format, {"csv", "CSV"}});
    for (const NetworkFormat& format : networkFormats) {
        if (canHold(format, model))
            formats.push_back(format.format);
    }
    return formats;
}

Exported exportModel(const Model& model, std::string_view extension)
{
    const std::string wanted = folded(extension);
    if (wanted == "marginalia")
        return {writeDocument(model), {}};
    if (const auto draft = firstDraft(model))
        throw Error(*draft);
    std::vector<Message> choices{std::string(".marginalia")};
    if (const auto format = chainFormat(model)) {
        if (format->extension == wanted)
            return exportChain(model, std::string(format->name));
        if (wanted == "csv")
            return {weightsCsv(model), {}};
        choices.insert(choices.end(), {'.' + std::string(format->extension), std::string(".csv")});
    }
    for (const NetworkFormat& format : networkFormats) {
        if (!canHold(format, model))
            continue;
        if (format.format.extension == wanted)
            return exportNetwork(std::get<Network>(model), format);
        choices.emplace_back('.' + std::string(format.format.extension));
    }
    throw Error(Message::tr("This model cannot be written as “.%1”. The choices are: %2.")
                    .arg(excerpt(extension), Message::list(choices)));
}

} // namespace marginalia
