#include "marginalia/formats/hmmlearn.h"

#include "marginalia/formats/chain_document.h"

#include <ranges>

namespace marginalia {
namespace {

/// Rows that were rounded are normalised. One that is further off is more likely a mistake, such
/// as a transposed matrix, and hmmlearn refuses it too.
Table readRows(const std::vector<JsonNode>& rows, std::size_t columns)
{
    std::vector<double> values;
    for (const JsonNode& row : rows) {
        double sum = 0.0;
        for (const JsonNode& cell : row.elements(columns)) {
            values.push_back(cell.number());
            cell.locating([&] { requireAllowed(TableKind::Conditional, values.back()); });
            sum += values.back();
        }
        if (std::abs(sum - 1.0) > twoDecimalRounding)
            row.fail(Message::tr("This row sums to %1, not to 1.").arg(formatNumber(sum)));
    }
    normaliseRows(values, static_cast<int>(columns));
    return {TableKind::Conditional, static_cast<int>(columns), std::move(values)};
}

Names readNames(const JsonNode& root, std::string_view key, std::size_t count)
{
    const std::optional<JsonNode> names = root.find(key);
    if (!names)
        return numberedNames(static_cast<int>(count));
    static_cast<void>(names->elements(count)); // Checks the length.
    return names->names();
}

/// One state's covariances in the order of GaussianHmm::pairs, from a list of variances or a matrix.
void readCovariances(const JsonNode& node, int dimensions, bool isFull, std::vector<double>& values)
{
    const std::vector<JsonNode> rows = node.elements(dimensions);
    const auto entry = [&](int a, int b) {
        if (!rows[a].isList())
            return a == b ? rows[a].number() : 0.0;
        return rows[a].elements(dimensions)[b].number();
    };
    for (const auto& [a, b] : GaussianHmm::pairsOf(dimensions, true)) {
        const double value = entry(a, b);
        if (std::abs(value - entry(b, a)) > 1e-9 * std::sqrt(std::abs(entry(a, a) * entry(b, b))))
            node.fail(Message::tr("A covariance matrix must be symmetric."));
        if (a == b || isFull)
            values.push_back(value);
        else if (value != 0.0)
            node.fail(Message::tr("The covariance type is diagonal, but this matrix is not."));
    }
}

GaussianHmm readGaussians(const JsonNode& root, MarkovProcess process, std::vector<Message>& notes)
{
    if (root.find("weights_"))
        throw Error(Message::tr("This HMM emits from mixtures of Gaussians, which are not supported."));
    const std::vector<JsonNode> means = root["means_"].elements(process.states.size());
    const auto count = static_cast<int>(means.front().elements().size());
    if (count == 0)
        means.front().fail(Message::tr("The model needs at least one dimension."));
    GaussianHmm model{std::move(process), {}, {}, {}, {}};
    for (int d = 1; d <= count; ++d)
        model.dimensions.push_back("x" + std::to_string(d));
    if (root.find("dimensions"))
        model.dimensions = readNames(root, "dimensions", count);
    model.means = readTable(root["means_"], TableKind::Weights, model.size(), count);

    const JsonNode covars = root["covars_"];
    const auto isMatrix = [](const JsonNode& node) {
        return !node.elements().empty() && node.elements().front().isList();
    };
    const bool hasMatrices = isMatrix(covars) && isMatrix(covars.elements().front());
    enum class Type : std::uint8_t { Diagonal, Spherical, Full, Tied };
    const auto named = root.find("covariance_type");
    const Type type = named ? readChoice<Type>(*named, std::array{"diag", "spherical", "full", "tied"})
        : hasMatrices       ? Type::Full
                            : Type::Diagonal;
    const bool isFull = type == Type::Full || type == Type::Tied;
    std::vector<double> values;
    // A fitted spherical model repeats each state's matrix for every dimension.
    const int repeats =
        hasMatrices && std::ssize(covars.elements()) == std::ptrdiff_t{model.size()} * count ? count : 1;
    const std::vector<JsonNode> nodes = type == Type::Tied && !hasMatrices
        ? std::vector(model.size(), covars)
        : covars.elements(static_cast<std::size_t>(model.size()) * repeats);
    for (std::size_t n = 0; n < nodes.size(); n += repeats)
        readCovariances(nodes[n], count, isFull, values);
    covars.locating([&] {
        model.covariances = Table(TableKind::Weights, static_cast<int>(values.size()) / model.size(), values);
        static_cast<void>(latticeMaker(model)); // Checks that each is positive definite.
    });
    // hmmlearn gives covars_ as matrices, whatever the type.
    const auto isOffDiagonal = [&, pairs = model.pairs()](std::size_t n) {
        return pairs[n % pairs.size()].first != pairs[n % pairs.size()].second && values[n] != 0.0;
    };
    if (!named && std::ranges::none_of(std::views::iota(std::size_t{0}, values.size()), isOffDiagonal))
        model.setFull(false);
    if (type == Type::Tied || type == Type::Spherical)
        notes.push_back(Message::tr("The covariances are tied or spherical. Training here gives each its own value."));
    return model;
}

void writeRows(JsonWriter& json, std::span<const double> values, std::size_t columns, JsonWriter::Layout layout)
{
    json.array(layout, std::views::iota(std::size_t{0}, values.size() / columns), [&](std::size_t row) {
        json.array(JsonWriter::Layout::OneLine, values.subspan(row * columns, columns),
                   [&](double value) { json.number(value); });
    });
}

} // namespace

bool looksLikeHmmlearn(const JsonNode& root)
{
    return root.keyLike("startprob_") || root.keyLike("transmat_") || root.keyLike("emissionprob_");
}

Imported readHmmlearn(const JsonNode& root)
{
    if (root.find("n_trials"))
        throw Error(
            Message::tr("This HMM emits counts, which are not supported. One that emits symbols is a CategoricalHMM."));
    root.refuseMisspelt({"startprob_", "transmat_", "emissionprob_", "means_", "covars_", "covariance_type", "states",
                         "symbols", "dimensions"});
    const JsonNode start = root["startprob_"];
    const std::size_t states = start.elements().size();
    start.locating([&] { requireStateCountFits(states); });

    MarkovProcess process;
    process.start = readRows({start}, states);
    process.transition = readRows(root["transmat_"].elements(states), states);
    process.states = readNames(root, "states", states);
    if (root.find("means_")) {
        std::vector<Message> notes;
        GaussianHmm model = readGaussians(root, std::move(process), notes);
        return {std::move(model), std::move(notes)};
    }
    const std::vector<JsonNode> emission = root["emissionprob_"].elements(states);
    const std::size_t symbols = emission.front().elements().size();
    requireTableFits(static_cast<double>(states * (states + symbols)));
    const Table emitted = readRows(emission, symbols);
    return {Hmm{std::move(process), readNames(root, "symbols", symbols), emitted, {}}, {}};
}

std::string writeHmmlearn(const Model& model)
{
    using enum JsonWriter::Layout;
    const MarkovProcess& process = *processOf(model);
    JsonWriter json;
    const auto write = [&](std::string_view key, const Table& table) {
        writeRows(json.key(key), table.values(), table.columns(), Lines);
    };
    json.object(Lines, [&] {
        json.key("states").texts(process.states);
        json.key("startprob_").array(OneLine, process.start.values(), [&](double value) { json.number(value); });
        write("transmat_", process.transition);
        if (const auto* hmm = std::get_if<Hmm>(&model)) {
            json.key("symbols").texts(hmm->symbols);
            write("emissionprob_", hmm->emission);
            return;
        }
        const auto& hmm = std::get<GaussianHmm>(model);
        json.key("dimensions").texts(hmm.dimensions);
        write("means_", hmm.means);
        // In one dimension the two types are the same.
        json.key("covariance_type").text(hmm.isFull() ? "full" : "diag");
        if (!hmm.isFull()) {
            write("covars_", hmm.covariances);
            return;
        }
        json.key("covars_").array(Lines, std::views::iota(0, hmm.size()), [&](int state) {
            writeRows(json, hmm.normal(state).covariance, hmm.dimensions.size(), OneLine);
        });
    });
    return json.take();
}

} // namespace marginalia
