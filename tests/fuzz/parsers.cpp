#include "fuzz/parsers.h"

#include "fuzz/seeds.h"

#include "marginalia/course/lesson.h"
#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/tex_reader.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/formats.h"
#include "marginalia/formats/observations.h"
#include "marginalia/formats/spreadsheet.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/network/factorization_check.h"

namespace marginalia::test {
namespace {

/// Whatever opens must be saved and opened again unchanged, and must have an answer or an Error.
void useFuzzedModel(const Model& model)
{
    std::size_t cells = 0;
    for (int table = 0; table < tableCount(model); ++table)
        cells += tableOf(model, table).size();
    if (cells > 2000)
        return;
    try {
        if (readModel({"saved", writeDocument(model)}).model != model)
            throw std::logic_error("Saving changed the model.");
    } catch (const Error& error) {
        throw std::logic_error(std::string("What was saved does not open: ") + error.what());
    }
    const bool isNetwork = std::holds_alternative<Network>(model);
    if (std::holds_alternative<Bench>(model) || (!isNetwork && sequenceCount(model) == 0))
        return;
    const Walkthrough walkthrough = makeWalkthrough(model, isNetwork ? Algorithm::Observe : modesFor(kindOf(model))[1]);
    static_cast<void>(workingAsText(walkthrough.step(walkthrough.size() - 1)));
}

void fuzzModel(std::string_view bytes)
{
    useFuzzedModel(readModel({"fuzzed", std::string(bytes)}).model);
}

auto fuzzInputOf(const char* example, const char* fileName = "fuzzed")
{
    return [example, fileName](std::string_view bytes) {
        Model model = seedModel(example);
        readInput(model, {fileName, std::string(bytes)});
        useFuzzedModel(model);
    };
}

void fuzzTemplates(std::string_view bytes)
{
    Model model = seedModel("v1-templated-crf");
    readTemplates(model, {"fuzzed", std::string(bytes)});
    useFuzzedModel(model);
}

void fuzzNumber(std::string_view text)
{
    if (const Cell cell = parseCell(text); parseCell(cell.text()) != cell)
        throw std::logic_error("The cell does not read back.");
    static_cast<void>(markNumber({0.25}, text));
}

void fuzzFactorization(std::string_view text)
{
    for (const std::string example : {"student", "two-cliques"}) {
        const auto& network = std::get<Network>(seedModel(example));
        try {
            static_cast<void>(checkFactorization(network, parseFactorization(network, text)));
            return;
        } catch (const Error&) {
            if (!network.isDirected())
                throw;
        }
    }
}

} // namespace

const std::vector<FuzzedParser>& fuzzedParsers()
{
    static const auto parsers = [] {
        std::vector<FuzzedParser> all;
        const auto add = [&](const char* name, auto read) { all.push_back({name, read, seedsFor(name)}); };
        for (const char* format :
             {"document", "bif", "xmlbif", "net", "xdsl", "uai", "hmmlearn", "crfsuite", "crfpp", "crf-layer"})
            add(format, fuzzModel);
        add("evidence", fuzzInputOf("student", "fuzzed.evid"));
        add("data", fuzzInputOf("student"));
        add("symbols", fuzzInputOf("boxes-and-balls"));
        add("symbol-table", fuzzInputOf("boxes-and-balls", "fuzzed.csv"));
        add("fasta", fuzzInputOf("durbin-casino"));
        add("measurements", fuzzInputOf("sitting-or-running"));
        add("sentences", fuzzInputOf("look-ahead"));
        add("items", fuzzInputOf("v1-trained-crf"));
        add("dictionaries", fuzzInputOf("v1-trained-crf"));
        add("columns", fuzzInputOf("v1-templated-crf"));
        add("templates", fuzzTemplates);
        add("pasted-table",
            [](std::string_view text) { return pasteFromSpreadsheet(text, {{"x", "y"}, {"a", "b"}}, 0, 0); });
        add("number", fuzzNumber);
        add("positions", [](std::string_view text) { return formatPositions(parsePositions(text)); });
        add("path", [](std::string_view text) { return parsePath(seedModel("boxes-and-balls"), 0, text); });
        add("factorization", fuzzFactorization);
        add("maths", [](std::string_view text) { return toLatex(readTex(text)) + toText(readTex(text)); });
        add("lesson", [](std::string_view text) { return readLesson(text, seedModel); });
        return all;
    }();
    return parsers;
}

} // namespace marginalia::test
