#include "marginalia/course/scene.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/formats/observations.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/inspect/what_if.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/unrolling.h"
#include "marginalia/network/editing.h"

namespace marginalia {
namespace {

using Action = void (*)(Scene&, std::string_view);

Names itemsOf(std::string_view list, std::string_view separators = ",，")
{
    Names items;
    for (const std::string_view item : splitAt(list, separators))
        items.emplace_back(trimmed(item));
    std::erase(items, "");
    return items;
}

/// From 1 in the text, and from 0 afterwards.
int ordinalIn(std::string_view text, double most)
{
    const double number = parseDecimal(trimmed(folded(text))).value_or(0.0);
    if (number < 1 || number > most || number != std::floor(number))
        throw Error(Message::tr("“%1” must be a whole number from 1 to %2.")
                        .arg(excerpt(trimmed(text)), formatNumber(most, {12, 12})));
    return static_cast<int>(number) - 1;
}

template <std::size_t Count>
int choiceIn(std::string_view text, const std::array<const char*, Count>& names)
{
    const Names choices(names.begin(), names.end());
    const NameIndex index(choices);
    if (const auto found = index.find(text))
        return *found;
    throw Error(Message::tr("“%1” is not one of the choices. %2").arg(excerpt(text), index.hint(text)));
}

Network& editedNetwork(Scene& scene)
{
    return const_cast<Network&>(networkOf(scene));
}

void setEdge(Scene& scene, std::string_view pair, bool isThere)
{
    Network& network = editedNetwork(scene);
    Edge edge = parsePair(network, pair);
    if (!network.isDirected() && edge.from > edge.to)
        std::swap(edge.from, edge.to);
    const std::vector<Edge> edges = network.edges();
    if (std::ranges::contains(edges, edge) == isThere)
        return;
    if (isThere)
        addEdge(network, edge);
    else
        removeParts(network, {&edge, 1}, {});
}

void setFindings(Scene& scene, std::string_view findings)
{
    Network& network = editedNetwork(scene);
    Evidence evidence(network.size());
    for (const std::string& finding : itemsOf(findings))
        addFinding(evidence, network, finding);
    setEvidence(network, evidence);
}

/// As when it is dragged, the rest of a row of probabilities is rescaled.
void setNumber(Scene& scene, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw Error(Message::tr("Write a number as “transition, 1, 2 = 0.3”."));
    const TableCell cell = parseTableCell(scene.model, assignment.substr(0, equals));
    const double value = parseCell(assignment.substr(equals + 1)).value;
    Table& table = tableOf(scene.model, cell.table);
    requireAllowed(table.kind(), value);
    if (std::abs(table[cell.index] - value) > 1e-9)
        table.drag(cell.index, value);
}

void setPins(Scene& scene, std::string_view pins)
{
    requireSequence(scene.model, scene.sequence);
    ChainScene& marks = sceneOf(scene.model);
    marks.setMarks(scene.sequence,
                   {marks.marksOf(scene.sequence).path, parsePins(scene.model, scene.sequence, itemsOf(pins))});
}

void addSentence(Scene& scene, std::string_view line)
{
    Model added = scene.model;
    typeSequence(added, sequenceCount(added), line);
    for (int sequence = 0; sequence < sequenceCount(scene.model); ++sequence) {
        if (typedSequence(scene.model, sequence) == typedSequence(added, sequenceCount(added) - 1))
            return;
    }
    scene.model = std::move(added);
}

void setTemplateLines(Scene& scene, std::string_view lines)
{
    std::string text;
    for (const std::string& line : itemsOf(lines, ";"))
        text += line + '\n';
    typeTemplates(scene.model, text);
}

TrainedCrf& trainedCrfOf(Scene& scene)
{
    auto* crf = std::get_if<TrainedCrf>(&scene.model);
    if (!crf)
        throw Error(Message::tr("Only a trained CRF has attributes."));
    return *crf;
}

void switchOffNamed(Scene& scene, std::string_view name)
{
    switchAttribute(trainedCrfOf(scene), attributeNamed(trainedCrfOf(scene), name), false);
}

void trainWeights(Scene& scene, std::string_view)
{
    const ChainQuestion& question = sceneOf(scene.model).question;
    const CrfTrainingOptions options{question.c1, question.c2};
    const auto* features = std::get_if<FeatureCrf>(&scene.model);
    scene.model =
        features ? Model(trainCrf(*features, options).model) : Model(trainCrf(trainedCrfOf(scene), options).model);
}

void takeOffer(Scene& scene, std::string_view)
{
    const Walkthrough walkthrough = makeWalkthrough(scene.model, scene.algorithm, scene.sequence);
    const Step step = walkthrough.step(std::min(scene.step, walkthrough.size() - 1));
    if (step.offers.empty() || !step.offers.front().replaces)
        throw Error(Message::tr("This step has no button that changes the model."));
    scene.model = step.offers.front().make();
}

const std::map<std::string_view, Action>& sceneActions()
{
    using Text = std::string_view;
    static const std::map<Text, Action> actions{
        {"algorithm",
         [](Scene& scene, Text name) {
             if (const Algorithm named = algorithmNamed(name, kindOf(scene.model));
                 std::exchange(scene.algorithm, named) != named)
                 scene.step = 0;
         }},
        {"step", [](Scene& scene, Text step) { scene.step = parseStep(step); }},
        {"sequence", [](Scene& scene, Text number) { scene.sequence = ordinalIn(number, sequenceCount(scene.model)); }},
        {"number", setNumber},
        {"add edge", [](Scene& scene, Text pair) { setEdge(scene, pair, true); }},
        {"remove edge", [](Scene& scene, Text pair) { setEdge(scene, pair, false); }},
        {"evidence", setFindings},
        {"query",
         [](Scene& scene, Text names) {
             editedNetwork(scene).question.query = variablesNamed(editedNetwork(scene), itemsOf(names));
         }},
        {"order",
         [](Scene& scene, Text names) {
             editedNetwork(scene).question.order = variablesNamed(editedNetwork(scene), itemsOf(names));
         }},
        {"factorization", [](Scene& scene, Text product) { editedNetwork(scene).question.factorization = product; }},
        {"observations", [](Scene& scene, Text line) { typeSequence(scene.model, scene.sequence, line); }},
        {"add sentence", addSentence},
        {"pins", setPins},
        {"path",
         [](Scene& scene, Text path) {
             setLabels(scene.model, scene.sequence, parsePath(scene.model, scene.sequence, path));
         }},
        {"notation",
         [](Scene& scene, Text name) {
             sceneOf(scene.model).question.notation = static_cast<Notation>(choiceIn(name, notationNames));
         }},
        {"numbers",
         [](Scene& scene, Text name) {
             sceneOf(scene.model).question.numbers = static_cast<NumberForm>(choiceIn(name, numberFormNames));
         }},
        {"enforce order",
         [](Scene& scene, Text truth) {
             sceneOf(scene.model).question.enforcesOrder = choiceIn(truth, std::array{"no", "yes"}) == 1;
         }},
        {"templates", setTemplateLines},
        {"switch off", switchOffNamed},
        {"train", trainWeights},
        {"take offer", takeOffer},
    };
    return actions;
}

} // namespace

const Network& networkOf(const Scene& scene)
{
    const auto* network = std::get_if<Network>(&scene.model);
    if (!network)
        throw Error(Message::tr("This needs a network, and the scene has a model of sequences."));
    return *network;
}

StepIndex parseStep(std::string_view text)
{
    return trimmed(text) == "last" ? Scene::lastStep : ordinalIn(text, std::numeric_limits<int>::max());
}

Edge parsePair(const Network& network, std::string_view text)
{
    const Names names = itemsOf(text);
    if (names.size() != 2)
        throw Error(Message::tr("Name two variables, with a comma between."));
    const NetworkNames known(network);
    return {known.variable(names[0]), known.variable(names[1])};
}

TableCell parseTableCell(const Model& model, std::string_view text)
{
    const Names parts = itemsOf(text);
    if (parts.size() != 3)
        throw Error(Message::tr("Give a table, a row and a column, as in “transition, 1, 2”."));
    const auto* network = std::get_if<Network>(&model);
    const int id = parseDecimal(parts[0])  ? ordinalIn(parts[0], tableCount(model))
        : network && network->isDirected() ? NetworkNames(*network).variable(parts[0])
        : processOf(model)                 ? choiceIn(parts[0], std::array{"start", "transition", "emission"})
                                           : choiceIn(parts[0], std::array{"transition", "state"});
    if (id >= tableCount(model) || (network && !network->isDirected() && !parseDecimal(parts[0])))
        throw Error(Message::tr("This model has no table “%1”. Give its number.").arg(excerpt(parts[0])));
    const Table& table = tableOf(model, id);
    return {id, table.index(ordinalIn(parts[1], table.rows()), ordinalIn(parts[2], table.columns()))};
}

void perform(Scene& scene, const Instruction& instruction)
{
    if (const auto action = sceneActions().find(instruction.key); action != sceneActions().end()) {
        action->second(scene, instruction.value);
        return;
    }
    Names keys;
    for (const SettingInfo& setting : chainSettings()) {
        if (setting.name == instruction.key) {
            changeSetting(scene.model, setting.setting, parseCell(instruction.value).value);
            return;
        }
        keys.emplace_back(setting.name);
    }
    for (const auto& action : sceneActions())
        keys.emplace_back(action.first);
    throw Error(Message::tr("“%1” is not an instruction. %2")
                    .arg(excerpt(instruction.key), NameIndex(keys).hint(instruction.key)));
}

bool isAlreadySo(const Scene& scene, const Instruction& instruction)
{
    Scene after = scene;
    perform(after, instruction);
    if (instruction.key == "step")
        return scene.step
            >= std::min(after.step, makeWalkthrough(scene.model, scene.algorithm, scene.sequence).size() - 1);
    if (instruction.key == "evidence") // Which also changes the states that Factorize has chosen.
        return std::get<Network>(after.model).evidence() == std::get<Network>(scene.model).evidence();
    return after.algorithm == scene.algorithm && after.sequence == scene.sequence && after.model == scene.model;
}

} // namespace marginalia
