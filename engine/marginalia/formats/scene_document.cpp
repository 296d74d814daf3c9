#include "marginalia/formats/chain_document.h"

#include <ranges>

namespace marginalia {
namespace {

ChainQuestion readChainQuestion(const JsonNode& node)
{
    ChainQuestion question;
    Names keys{"notation", "numbers", "enforce_order"};
    question.enforcesOrder = readFlag(node, "enforce_order");
    if (const auto notation = node.find("notation"))
        question.notation = readChoice<Notation>(*notation, notationNames);
    if (const auto numbers = node.find("numbers"))
        question.numbers = readChoice<NumberForm>(*numbers, numberFormNames);
    for (const SettingInfo& setting : chainSettings()) {
        if (const auto value = node.find(keys.emplace_back(setting.name)))
            value->locating([&, number = value->number()] { setting.set(question, number); });
    }
    node.allowOnly(keys);
    return question;
}

/// Counts from 1 in the file, and from 0 afterwards.
int readOrdinal(const JsonNode& node, int count)
{
    if (node.integer() < 1 || node.integer() > count)
        node.fail(Message::tr("This must be from 1 to %1.").arg(count));
    return node.integer() - 1;
}

} // namespace

void allowChainKeys(const JsonNode& root, Names keys)
{
    keys.insert(keys.end(), {"question", "marks"});
    allowBodyKeys(root, std::move(keys));
}

Names readChainStates(const JsonNode& node)
{
    Names names = node.names();
    node.locating([&] { requireStateCountFits(names.size()); });
    return names;
}

bool readFlag(const JsonNode& object, std::string_view key)
{
    const std::optional<JsonNode> flag = object.find(key);
    return flag && readChoice<bool>(*flag, std::array{"false", "true"});
}

void readScene(const JsonNode& root, Model& model)
{
    if (const auto question = root.find("question"))
        sceneOf(model).question = readChainQuestion(*question);
    const std::vector<JsonNode> listed = optionalList(root, "marks");
    if (listed.empty())
        return;
    const NameIndex states(root["marks"].locating([&]() -> const Names& { return chainStates(model); }));
    const bool keepsLabels = !std::holds_alternative<TrainedCrf>(model) && !std::holds_alternative<MarkovChain>(model);
    std::vector<Marks> all(sequenceCount(model));
    for (const JsonNode& node : listed) {
        node.allowOnly(keepsLabels ? Names{"sequence", "labels", "pins"} : Names{"sequence", "pins"});
        const int sequence = readOrdinal(node["sequence"], sequenceCount(model));
        const int length = sequenceLength(model, sequence);
        if (all[sequence] != Marks())
            node.fail(Message::tr("Sequence %1 is listed twice.").arg(sequence + 1));
        for (const JsonNode& label : node.find("labels") ? node["labels"].elements(length) : std::vector<JsonNode>())
            all[sequence].path.push_back(label.indexIn(states));
        for (const JsonNode& pin : optionalList(node, "pins")) {
            pin.allowOnly({"position", "state"});
            all[sequence].pins[readOrdinal(pin["position"], length)] = pin["state"].indexIn(states);
        }
    }
    sceneOf(model).setAllMarks(std::move(all));
}

void writeScene(JsonWriter& json, const Model& model)
{
    using enum JsonWriter::Layout;
    const ChainScene& scene = sceneOf(model);
    if (scene.question != ChainQuestion()) {
        json.key("question").object(OneLine, [&] {
            json.key("notation").text(notationNames[static_cast<int>(scene.question.notation)]);
            json.key("numbers").text(numberFormNames[static_cast<int>(scene.question.numbers)]);
            for (const SettingInfo& setting : chainSettings())
                json.key(setting.name).number(setting.valueIn(scene.question));
            if (scene.question.enforcesOrder)
                json.key("enforce_order").truth(true);
        });
    }
    if (scene.allMarks().empty())
        return;
    const Names& states = chainStates(model);
    const auto writeMarks = [&](int sequence, const Marks& marks) {
        json.key("sequence").integer(sequence + 1);
        if (!marks.path.empty())
            json.key("labels").array(OneLine, marks.path, [&](int state) { json.text(states[state]); });
        if (marks.pins.empty())
            return;
        json.key("pins").array(OneLine, marks.pins, [&](const auto& pin) {
            json.object(OneLine, [&] {
                json.key("position").integer(pin.first + 1);
                json.key("state").text(states[pin.second]);
            });
        });
    };
    json.key("marks").array(Lines, std::views::iota(0, static_cast<int>(scene.allMarks().size())), [&](int sequence) {
        if (scene.marksOf(sequence) != Marks())
            json.object(OneLine, [&] { writeMarks(sequence, scene.marksOf(sequence)); });
    });
}

} // namespace marginalia
