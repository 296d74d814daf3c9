#include "marginalia/formats/formats.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/bif.h"
#include "marginalia/formats/bif_syntax.h"
#include "marginalia/formats/crf_layer.h"
#include "marginalia/formats/crfpp_model.h"
#include "marginalia/formats/crfsuite_model.h"
#include "marginalia/formats/csv.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/formats/hmmlearn.h"
#include "marginalia/formats/hugin_net.h"
#include "marginalia/formats/observations.h"
#include "marginalia/formats/uai.h"
#include "marginalia/formats/xdsl.h"
#include "marginalia/formats/xmlbif.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/records.h"

namespace marginalia {
namespace {

template <class Content>
struct Format {
    std::string_view extension;
    bool (*recognises)(Content);
    Imported (*read)(Content);
};

constexpr std::array binaryFormats{Format<std::string_view>{"crfsuite", looksLikeCrfsuite, readCrfsuite}};
constexpr std::array textFormats{Format<std::string_view>{"txt", looksLikeCrfpp, readCrfpp},
                                 Format<std::string_view>{"bif", bif::looksLikeBif, readBif},
                                 Format<std::string_view>{"net", looksLikeHuginNet, readHuginNet},
                                 Format<std::string_view>{"uai", looksLikeUai, readUai}};
constexpr std::array xmlFormats{Format<const XmlFile&>{"xml", looksLikeXmlBif, readXmlBif},
                                Format<const XmlFile&>{"xdsl", looksLikeXdsl, readXdsl}};
constexpr std::array jsonFormats{Format<const JsonNode&>{"marginalia", looksLikeDocument, readDocument},
                                 Format<const JsonNode&>{"json", looksLikeHmmlearn, readHmmlearn},
                                 Format<const JsonNode&>{"json", looksLikeCrfLayer, readCrfLayer}};

template <class Formats, class Content>
std::optional<Imported> readAsOneOf(const Formats& formats, const Content& content)
{
    for (const auto& format : formats) {
        if (format.recognises(content))
            return format.read(content);
    }
    return std::nullopt;
}

/// Throws Error, saying how to export, for what only the program that wrote it can read.
void refuseClosedFormats(std::string_view bytes, std::string_view fileName)
{
    using namespace std::string_view_literals;
    const std::string extension = folded(std::filesystem::path(fileName).extension().string());
    // Since protocol 2 a pickle opens with its number. joblib may compress one, and PyTorch zips it.
    const bool isPickle = (bytes.size() > 2 && bytes[0] == '\x80' && bytes[1] >= 2 && bytes[1] <= 5)
        || bytes.starts_with("ccopy_reg\n")
        || (bytes.starts_with("PK\3\4") && bytes.substr(0, 300).contains("data.pkl"))
        || std::ranges::contains(std::array{".pkl"sv, ".pickle"sv, ".joblib"sv, ".pt"sv, ".pth"sv}, extension);
    if (isPickle) {
        throw Error(Message::tr(
            "This is a Python pickle, which is never loaded, because loading one can run any code. Export the model in "
            "Python. For sklearn-crfsuite: shutil.copy(crf.modelfile.name, \"model.crfsuite\"). For hmmlearn or a "
            "neural tagger, write its arrays with json.dump, as the manual’s “Inspecting trained models” shows."));
    }
    if (bytes.starts_with("d\0\0\0\0\0\0\0"sv)) { // Version 100, and type 0.
        throw Error(Message::tr("This is a binary CRF++ model. Train with “crf_learn -t”, which also writes the model "
                                "as text, and open the file that ends in .txt."));
    }
}

std::optional<Imported> readAnyFormat(std::string bytes, std::string_view fileName, std::string_view encoding)
{
    if (auto imported = readAsOneOf(binaryFormats, bytes))
        return imported;
    refuseClosedFormats(bytes, fileName);
    const std::string declared = prologueEncoding(bytes);
    const std::string text =
        encoding.empty() ? decodeText(std::move(bytes), declared) : decodeUnlessUtf8(std::move(bytes), encoding);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos)
        throw Error(Message::tr("The file is empty."));
    const std::string_view opening = std::string_view(text).substr(first);
    if (opening.starts_with("```"))
        throw Error(Message::tr("The file starts with a Markdown code fence. Delete the lines that start with ```."));
    if (const std::size_t end = opening.find('\n');
        opening.starts_with("//") && opening.substr(end + 1).starts_with('{'))
        throw Error(Message::tr("JSON cannot have comments. Delete the first line."));
    // Not any tag will do, because a file of observations may start with <s>.
    const std::string tag = folded(opening.substr(0, opening.find_first_of(" \t\r\n>")).substr(0, 16));
    if (tag.starts_with("<?") || tag.starts_with("<!") || tag == "<bif" || tag == "<smile")
        return readAsOneOf(xmlFormats, XmlFile(text));
    return text[first] == '{' ? readAsOneOf(jsonFormats, JsonNode::parse(text)) : readAsOneOf(textFormats, text);
}

/// A file of evidence is JSON, or is named .evid, or has nothing but whole numbers and spaces.
std::vector<Message> readNetworkInput(Network& network, std::string_view text, std::string_view fileName)
{
    if (trimmed(text).starts_with('{') || folded(fileName).contains(".evid")
        || text.find_first_not_of("0123456789 \r\n") == std::string_view::npos) {
        Evidence evidence(network.size());
        addEvidenceText(evidence, network, text);
        setEvidence(network, evidence);
        return {};
    }
    DataFile file = readDataFile(text, network.names());
    std::vector<Message> notes =
        network.variables.empty() ? addVariablesFor(network, file.data) : std::vector<Message>();
    Records records = matchRecords(network, file.data, [&](int row) { return lineNumbered(file.lines[row]); });
    network.data = std::move(file.data);
    std::ranges::move(records.notes, std::back_inserter(notes));
    return notes;
}

} // namespace

Imported readModel(SourceFile file, std::string_view encoding)
{
    auto imported = locatingErrors([&] { return file.name; },
                                   [&] { return readAnyFormat(std::move(file.bytes), file.name, encoding); });
    if (!imported) {
        throw NotAModel(
            Error(
                Message::tr(
                    "This is not a model that Marginalia reads: a .marginalia document, a network in "
                    "BIF, XMLBIF, NET, XDSL or UAI, a CRFsuite or CRF++ model, or as JSON an hmmlearn HMM or a neural tagger’s CRF layer."))
                .within(file.name));
    }
    return std::move(*imported);
}

std::vector<Message> readInput(Model& model, SourceFile file, std::string_view encoding)
{
    return locatingErrors([&] { return file.name; },
                          [&] {
                              const std::string text = decodeText(std::move(file.bytes), encoding);
                              auto* network = std::get_if<Network>(&model);
                              return network ? readNetworkInput(*network, text, file.name)
                                             : readObservations(model, text, file.name);
                          });
}

void readTemplates(Model& model, SourceFile file, std::string_view encoding)
{
    locatingErrors([&] { return file.name; },
                   [&] {
                       const std::string text = decodeUnlessUtf8(std::move(file.bytes), encoding);
                       requireUtf8(text);
                       if (Templates(text).empty())
                           throw Error(Message::tr("The file has no templates."));
                       typeTemplates(model, text);
                   });
}

std::vector<std::string_view> modelExtensions()
{
    std::vector<std::string_view> extensions;
    const auto add = [&](const auto& formats) {
        for (const auto& format : formats) {
            if (!std::ranges::contains(extensions, format.extension))
                extensions.push_back(format.extension);
        }
    };
    add(jsonFormats);
    add(textFormats);
    add(xmlFormats);
    add(binaryFormats);
    return extensions;
}

} // namespace marginalia
