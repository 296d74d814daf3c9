#include "marginalia/formats/evidence.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/json_reader.h"

namespace marginalia {
namespace {

void observe(Evidence& evidence, const Network& network, int variable, int state)
{
    const int before = evidence[variable].value_or(state);
    if (before != state) {
        throw Error(Message::tr("The evidence has both %1 and %2.")
                        .arg(describeState(network, variable, before), describeState(network, variable, state)));
    }
    evidence[variable] = state;
}

void addJson(Evidence& evidence, const Network& network, std::string_view text)
{
    const NetworkNames names(network);
    for (const auto& member : JsonNode::parse(text).members()) {
        const std::string state = member.second.name();
        member.second.locating([&] {
            const int variable = names.variable(member.first);
            observe(evidence, network, variable, names.state(variable, state));
        });
    }
}

/// A count, then pairs of a variable and a state, all from 0. An older layout puts the number of
/// samples first, which with one sample makes the count of numbers even.
void addUai(Evidence& evidence, const Network& network, std::string_view text)
{
    const std::vector<std::string_view> words = splitWords(text);
    const auto numberBelow = [&](std::string_view word, double end) {
        const double value = parseDecimal(word).value_or(-1.0);
        if (value < 0.0 || value >= end || value != std::floor(value)) {
            throw Error(Message::tr("Expected a whole number below %1, but found “%2”. Evidence is a JSON object or a "
                                    "UAI .evid file.")
                            .arg(formatNumber(end), excerpt(word)))
                .within(lineAt(text, word.data()));
        }
        return static_cast<int>(value);
    };
    if (words.empty())
        throw Error(Message::tr("The file is empty."));
    const std::size_t first = words.size() % 2 == 0 ? 1 : 0;
    if (first == 1)
        numberBelow(words.front(), 2);
    const std::size_t count = numberBelow(words[first], network.size() + 1);
    if (words.size() != first + 1 + 2 * count)
        throw Error(Message::tr("The file announces %1 findings, but has %2.").arg(count, (words.size() - 1) / 2));
    for (std::size_t i = first + 1; i < words.size(); i += 2) {
        const int variable = numberBelow(words[i], network.size());
        observe(evidence, network, variable, numberBelow(words[i + 1], network.cardinality(variable)));
    }
}

} // namespace

void addFinding(Evidence& evidence, const Network& network, std::string_view finding)
{
    const NetworkNames names(network);
    const auto [variable, state] = splitFinding(names, finding);
    if (!state)
        throw Error(Message::tr("“%1” is not a finding. Write it as VARIABLE=STATE.").arg(excerpt(finding)));
    observe(evidence, network, variable, names.state(variable, *state));
}

std::pair<int, std::optional<std::string_view>> splitFinding(const NetworkNames& names, std::string_view finding)
{
    constexpr std::size_t none = std::string_view::npos;
    const auto first = findEqualsSign(finding);
    auto sign = first;
    while (sign.first != none && !names.hasVariable(finding.substr(0, sign.first)))
        sign = findEqualsSign(finding, sign.second);
    if (sign.first == none && (first == sign || names.hasVariable(finding)))
        return {names.variable(finding), std::nullopt};
    sign = sign.first == none ? first : sign;
    return {names.variable(finding.substr(0, sign.first)), finding.substr(sign.second)};
}

std::vector<int> variablesNamed(Network& network, const Names& items)
{
    const NetworkNames names(network);
    std::vector<int> variables;
    for (const std::string& item : items) {
        const bool isOne = names.hasVariable(item) || findEqualsSign(item).first != std::string::npos;
        for (const std::string_view part : isOne ? std::vector<std::string_view>{item} : splitAt(item, ",，、")) {
            const auto [variable, state] = splitFinding(names, part);
            if (holds(variables, variable))
                throw Error(Message::tr("%1 is named twice.").arg(nameOf(network, variable)));
            variables.push_back(variable);
            if (state)
                network.variables[variable].chosen = names.state(variable, *state);
        }
    }
    return variables;
}

void addEvidenceText(Evidence& evidence, const Network& network, std::string_view text)
{
    (trimmed(text).starts_with('{') ? addJson : addUai)(evidence, network, text);
}

void addEvidenceFile(Evidence& evidence, const Network& network, SourceFile file, std::string_view encoding)
{
    locatingErrors([&] { return file.name; },
                   [&] { addEvidenceText(evidence, network, decodeUnlessUtf8(std::move(file.bytes), encoding)); });
}

std::string writeEvid(const Network& network)
{
    const Evidence evidence = network.evidence();
    std::string text = std::to_string(evidence.observed().size());
    for (const int variable : evidence.observed())
        text += ' ' + std::to_string(variable) + ' ' + std::to_string(evidence[variable].value_or(0));
    return text + '\n';
}

} // namespace marginalia
