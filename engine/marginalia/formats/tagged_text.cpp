#include "marginalia/formats/tagged_text.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <algorithm>

namespace marginalia {

void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read)
{
    for (std::size_t number = 0; const std::string_view line : splitLines(text)) {
        ++number;
        if (const std::string_view content = trimmed(line); !content.empty() && !content.starts_with("-DOCSTART-"))
            locatingErrors([&] { return lineNumbered(number); }, [&] { read(content); });
    }
}

std::optional<TaggedWord> splitTag(std::string_view word)
{
    const std::size_t slash = word.rfind('/');
    if (slash == std::string_view::npos || slash == 0 || slash + 1 == word.size())
        return std::nullopt;
    return TaggedWord{word.substr(0, slash), word.substr(slash + 1)};
}

std::string asWord(std::string name)
{
    std::ranges::replace(name, ' ', '_');
    return name;
}

std::optional<int> findWord(const NameIndex& names, std::string_view word)
{
    if (const auto found = names.find(word))
        return found;
    return names.find(replaced(word, "_", " "));
}

Message wordHint(const NameIndex& names, std::string_view unknown)
{
    Names words;
    std::ranges::transform(names.names(), std::back_inserter(words), asWord);
    return NameIndex(words).hint(unknown);
}

void requireLabelsThroughout(std::span<const std::string_view> words,
                             const std::function<bool(std::string_view)>& hasLabel)
{
    const auto bare = std::ranges::find_if_not(words, hasLabel);
    if (bare != words.end() && 2 * std::ranges::count_if(words, hasLabel) >= std::ssize(words))
        throw Error(Message::tr("“%1” has no label. Give every word one, or none.").arg(excerpt(*bare)));
}

Sentence parseSentence(std::string_view line)
{
    requireUtf8(line);
    const std::vector<std::string_view> words = splitWords(line);
    Sentence sentence;
    for (const std::string_view word : words) {
        const std::optional<TaggedWord> tagged = splitTag(word);
        if (!tagged)
            return {{words.begin(), words.end()}};
        sentence.words.emplace_back(tagged->word);
        sentence.labels.emplace_back(tagged->label);
    }
    return sentence;
}

void requireLabels(const Sentence& sentence)
{
    const auto bare = std::ranges::find_if(sentence.words, [](std::string_view word) { return !splitTag(word); });
    if (sentence.labels.empty() && bare != sentence.words.end())
        throw Error(Message::tr("“%1” has no label. Write each word as word/LABEL.").arg(excerpt(*bare)));
}

std::string writeSentence(const Sentence& sentence)
{
    std::string text;
    for (std::size_t t = 0; t < sentence.size(); ++t)
        text +=
            (t == 0 ? "" : " ") + sentence.words[t] + (sentence.labels.empty() ? "" : '/' + asWord(sentence.labels[t]));
    return text;
}

std::vector<Sentence> readSentences(std::string_view text, Tokens tokens)
{
    std::vector<Sentence> sentences;
    forEachLine(text, [&](std::string_view line) {
        requireUtf8(line);
        const bool hasTags = tokens == Tokens::Labelled;
        Sentence& sentence = sentences.emplace_back(hasTags ? parseSentence(line) : Sentence());
        if (hasTags)
            requireLabels(sentence);
        for (const std::string_view word : hasTags ? std::vector<std::string_view>() : splitWords(line)) {
            if (tokens == Tokens::Letters && !sentence.words.empty())
                sentence.words.emplace_back("␣");
            for (const std::string_view token : tokens == Tokens::Letters ? splitCharacters(word) : std::vector{word})
                sentence.words.emplace_back(token);
        }
    });
    return sentences;
}

std::string writeSentences(const std::vector<Sentence>& sentences)
{
    std::string text;
    for (const Sentence& sentence : sentences)
        text += writeSentence(sentence) + '\n';
    return text;
}

} // namespace marginalia
