#pragma once

#include "marginalia/chain/sentence.h"

/// Sentences as people type them: one on each line, with each word perhaps written as word/LABEL.
namespace marginalia {

/// Calls read(line) for each line that is not blank or CoNLL's -DOCSTART-, adding its number to any Error.
void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read);

struct TaggedWord {
    std::string_view word;
    std::string_view label;
};

/// Parts a word at its last slash; nothing if there is no text on both sides of one.
[[nodiscard]] std::optional<TaggedWord> splitTag(std::string_view word);
/// A name as one word, with _ for each space.
[[nodiscard]] std::string asWord(std::string name);
/// Finds a name that may have been typed with _ for each space.
[[nodiscard]] std::optional<int> findWord(const NameIndex& names, std::string_view word);
/// NameIndex::hint, with the names as they are typed.
[[nodiscard]] Message wordHint(const NameIndex& names, std::string_view unknown);

/// Throws Error if at least half of the words have a label, but not all: more likely one was left out than not.
void requireLabelsThroughout(std::span<const std::string_view> words,
                             const std::function<bool(std::string_view)>& hasLabel);
/// It has labels only if every word has one.
[[nodiscard]] Sentence parseSentence(std::string_view line);
/// Throws Error, naming a word that has no label.
void requireLabels(const Sentence& sentence);
/// The words of a sentence, with any labels.
[[nodiscard]] std::string writeSentence(const Sentence& sentence);

enum class Tokens : std::uint8_t {
    Letters, ///< Each character, with ␣ for a run of spaces.
    Words,
    Labelled, ///< Words that must all have labels.
};

/// Throws Error, with the line.
[[nodiscard]] std::vector<Sentence> readSentences(std::string_view text, Tokens tokens);
[[nodiscard]] std::string writeSentences(const std::vector<Sentence>& sentences);

} // namespace marginalia
