#include "marginalia/formats/crf_columns.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"
#include "marginalia/formats/tagged_text.h"

#include <set>

namespace marginalia {
namespace {

/// At most `most` parts, cut from the right so that the word may have slashes of its own.
Names partsOf(std::string_view word, int most)
{
    Names parts;
    for (auto tagged = splitTag(word); tagged && std::ssize(parts) + 1 < most; tagged = splitTag(word)) {
        parts.emplace(parts.begin(), tagged->label);
        word = tagged->word;
    }
    parts.emplace(parts.begin(), word);
    return parts;
}

Item itemOf(Names columns, const Templates& templates)
{
    if (std::ssize(columns) < templates.columns) {
        throw Error(
            Message::tr(
                "The templates read %1 columns of each token, but “%2” has %3. In a sentence, join them as in The/DT.")
                .arg(templates.columns, excerpt(columns.front()), columns.size()));
    }
    Item item{{}, {}, {}, std::move(columns)};
    if (std::ssize(item.columns) > templates.columns) {
        item.gold = escapeBytes(item.columns.back());
        item.columns.pop_back();
    }
    return item;
}

/// Only spaces and tabs part columns, since a full-width space can be a token.
std::vector<std::string_view> columnsOf(std::string_view line)
{
    std::vector<std::string_view> columns;
    for (std::size_t first = line.find_first_not_of(" \t"); first != std::string_view::npos;
         first = line.find_first_not_of(" \t", first + columns.back().size()))
        columns.push_back(line.substr(first, line.find_first_of(" \t", first) - first));
    return columns;
}

/// Whether the text is sentences on lines, rather than a token on each.
bool hasSentenceOnEachLine(const std::vector<std::string_view>& lines)
{
    bool hasTags = false;
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> words = columnsOf(line);
        if (!words.empty()
            && std::ranges::none_of(words, [](std::string_view word) { return splitTag(word).has_value(); }))
            return false;
        hasTags = hasTags || (!words.empty() && splitTag(words.back()));
    }
    return hasTags;
}

/// Whether lines of bare words are sentences. Columns would be even, and end in labels, which repeat.
bool arePlainSentences(const std::vector<std::string_view>& lines, const TrainedCrf& model)
{
    if (model.templates->columns > 1 || model.attributes->names.empty())
        return false;
    const NameIndex labels(model.labels);
    std::map<std::size_t, std::size_t> linesOfWidth;
    std::set<std::string_view> lastWords;
    std::size_t filled = 0;
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> words = columnsOf(line);
        if (words.empty())
            continue;
        if (words.size() > 1 && labels.findExactly(words.back()))
            return false;
        ++filled;
        ++linesOfWidth[words.size()];
        lastWords.insert(words.back());
    }
    const auto commonest = std::ranges::max_element(linesOfWidth, {}, [](const auto& entry) { return entry.second; });
    return filled > 0 && (10 * commonest->second < 9 * filled || (commonest->first > 1 && lastWords.size() == filled));
}

std::vector<TrainedCrf::Sequence> readTokenLines(const std::vector<std::string_view>& lines, const Templates& templates)
{
    std::vector<TrainedCrf::Sequence> sequences;
    std::size_t width = 0;
    bool isBetween = true;
    for (std::size_t number = 0; const std::string_view line : lines) {
        ++number;
        const std::vector<std::string_view> columns = columnsOf(line);
        if (columns.empty() || columns.front() == "-DOCSTART-") {
            isBetween = true;
            continue;
        }
        if (std::exchange(isBetween, false))
            sequences.emplace_back();
        locatingErrors(
            [&] { return lineNumbered(number); },
            [&] {
                requireUtf8(line);
                width = width == 0 ? columns.size() : width;
                if (columns.size() != width) {
                    throw Error(
                        Message::tr("This line has %1 columns, but the first token has %2. Put one token on each "
                                    "line, or a sentence of word/LABEL on each.")
                            .arg(columns.size(), width));
                }
                sequences.back().push_back(itemOf({columns.begin(), columns.end()}, templates));
            });
    }
    return sequences;
}

} // namespace

TrainedCrf::Sequence parseTokens(std::string_view line, const Templates& templates)
{
    requireUtf8(line);
    const std::vector<std::string_view> words = splitWords(line);
    const auto hasLabel = [&](std::string_view word) {
        return std::ssize(partsOf(word, templates.columns + 1)) > templates.columns;
    };
    requireLabelsThroughout(words, hasLabel);
    const bool isLabelled = std::ranges::all_of(words, hasLabel);
    TrainedCrf::Sequence items;
    for (const std::string_view word : words)
        items.push_back(itemOf(partsOf(word, templates.columns + (isLabelled ? 1 : 0)), templates));
    return items;
}

std::vector<TrainedCrf::Sequence> readColumns(std::string_view text, const TrainedCrf& model)
{
    std::vector<std::string_view> lines = splitLines(text);
    std::ranges::replace_if(lines, [](std::string_view line) { return line.starts_with("-DOCSTART-"); }, "");
    std::vector<TrainedCrf::Sequence> sequences;
    if (hasSentenceOnEachLine(lines)) {
        forEachLine(text, [&](std::string_view line) {
            requireLabels(parseSentence(line));
            sequences.push_back(parseTokens(line, *model.templates));
        });
    } else if (arePlainSentences(lines, model)) {
        forEachLine(text, [&](std::string_view line) { sequences.push_back(parseTokens(line, *model.templates)); });
    } else {
        sequences = readTokenLines(lines, *model.templates);
    }
    applyTemplates(model, sequences);
    return sequences;
}

} // namespace marginalia
