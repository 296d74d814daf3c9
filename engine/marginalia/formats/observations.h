#pragma once

#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/model.h"

/// The sequences of any chain model, as text. What reads throws Error, with the place.
namespace marginalia {

/// Replaces all the sequences, with their labels and pins, and returns notes for the user.
/// A file name that ends in .csv or .tsv lets symbols run down a column.
std::vector<Message> readObservations(Model& model, std::string_view text, std::string_view fileName = {});

/// Whether sequences can be typed for the model: it is not given by matrices, or by attributes from a file.
[[nodiscard]] bool takesTypedSequences(const Model& model);
/// One sequence with its labels, as typeSequence reads it; nothing if it cannot be written so.
[[nodiscard]] std::optional<std::string> typedSequence(const Model& model, int sequence);
/// Replaces one sequence by a typed line. The index one past the last adds a sequence, and a blank
/// line removes one. Pins stay if the length does.
void typeSequence(Model& model, int sequence, std::string_view line);

/// Replaces them all, by one from each line that is not blank. A sequence that stays as it was keeps its pins.
void typeSequences(Model& model, std::string_view text);

/// A Markov chain over the letters or words of a text, or with Tokens::Labelled an HMM over its
/// labels and words. The text is its sequences, and its numbers are fitted to them by counting.
[[nodiscard]] Model modelOfText(std::string_view text, Tokens tokens, const ChainQuestion& question);

} // namespace marginalia
