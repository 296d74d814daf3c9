#include "marginalia/formats/name_rules.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <set>

namespace marginalia {
namespace {

bool isLetter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

std::string fitted(std::string_view name, NameRule rule)
{
    std::string result;
    for (const std::string_view character : splitCharacters(rule == NameRule::Trimmed ? trimmed(name) : name)) {
        const char first = character.front();
        const bool isControl = first >= 0 && first < ' ';
        const bool isBarred = (rule == NameRule::Identifier && !isIdentifierCharacter(first))
            || (rule == NameRule::Unquoted && first == '"') || (rule == NameRule::Escaped && first == '\\');
        result += isBarred || (isControl && rule != NameRule::Any) ? "_" : character;
    }
    const bool lacksStart = result.empty() || (rule == NameRule::Identifier && !isLetter(result.front()));
    return lacksStart ? "x" + result : result;
}

void fitAll(Names& names, NameRule rule, std::set<std::pair<std::string, std::string>>& changes)
{
    std::set<std::string> taken(names.begin(), names.end());
    for (std::string& name : names) {
        const std::string stem = fitted(name, rule);
        if (stem == name)
            continue;
        std::string free = stem;
        for (int number = 2; !taken.insert(free).second; ++number)
            free = stem + '_' + std::to_string(number);
        changes.emplace(name, free);
        name = free;
    }
}

} // namespace

bool isIdentifierCharacter(char character)
{
    return isLetter(character) || (character >= '0' && character <= '9') || character == '_';
}

std::vector<Message> fitNames(Network& network, NameRules rules)
{
    std::set<std::pair<std::string, std::string>> changes;
    Names names = network.names();
    fitAll(names, rules.variables, changes);
    for (int index = 0; Variable& variable : network.variables) {
        Names label{variable.shownName()};
        variable.name = names[index++];
        fitAll(label, rules.labels, changes);
        variable.label = label.front() == variable.name ? "" : label.front();
        fitAll(variable.states, rules.states, changes);
    }
    std::vector<Message> described;
    described.reserve(changes.size());
    for (const auto& [before, after] : changes)
        described.push_back(Message::tr("“%1” → “%2”").arg(excerpt(before), excerpt(after)));
    return described;
}

} // namespace marginalia
