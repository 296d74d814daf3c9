#pragma once

#include "marginalia/formats/document_parts.h"
#include "marginalia/model/model.h"

/// The bodies of the documents of chain models.
namespace marginalia {

/// A Markov chain or either kind of HMM.
[[nodiscard]] Model readProcessDocument(const JsonNode& root, ModelKind kind);
void writeProcessDocument(JsonWriter& json, const Model& model);

/// Any kind of CRF, or a bench.
[[nodiscard]] Model readCrfDocument(const JsonNode& root, ModelKind kind);
void writeCrfDocument(JsonWriter& json, const Model& model);

/// The keys "question" and "marks". The rest of the model must have been read.
void readScene(const JsonNode& root, Model& model);
void writeScene(JsonWriter& json, const Model& model);

/// Refuses any key of the root but these, and those that every chain model has.
void allowChainKeys(const JsonNode& root, Names keys);
[[nodiscard]] Names readChainStates(const JsonNode& node);
/// False if the key is left out.
[[nodiscard]] bool readFlag(const JsonNode& object, std::string_view key);

/// The place of a name in a list of them.
template <class Enum, std::size_t Count>
[[nodiscard]] Enum readChoice(const JsonNode& node, const std::array<const char*, Count>& names)
{
    const Names choices(names.begin(), names.end());
    return static_cast<Enum>(node.indexIn(NameIndex(choices)));
}

/// Each sequence under "sequences", with readOne(element) for each observation.
template <class Read>
[[nodiscard]] auto readSequences(const JsonNode& root, const Read& readOne)
{
    std::vector<std::vector<std::invoke_result_t<Read, JsonNode>>> sequences;
    for (const JsonNode& sequence : optionalList(root, "sequences")) {
        std::ranges::transform(sequence.elements(), std::back_inserter(sequences.emplace_back()), readOne);
        if (sequences.back().empty())
            sequence.fail(Message::tr("A sequence cannot be empty."));
    }
    return sequences;
}

} // namespace marginalia
