#include "marginalia/inspect/attribute_use.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <ranges>

namespace marginalia {

UnknownAttributes unknownAttributes(const TrainedCrf& model, int sequence)
{
    const TrainedCrf::Sequence& items = (*model.sequences)[sequence];
    UnknownAttributes found;
    std::string name;
    for (int t = 0; t < std::ssize(items); ++t) {
        found.all += items[t].known.size();
        for (const auto& unknown : items[t].unknown)
            found.unknown.push_back({escapeBytes(unknown.attribute), t});
        // What templates make is kept only if it is known.
        for (const FeatureTemplate& line : model.templates->lines) {
            if (items[t].columns.empty() || (t == 0 && line.isBigram()))
                continue;
            expandTemplate(line, items, t, name);
            const auto isIt = [&](const auto& known) { return model.attributes->names[known.attribute] == name; };
            if (std::ranges::none_of(items[t].known, isIt))
                found.unknown.push_back({escapeBytes(name), t});
        }
    }
    found.all += found.unknown.size();
    return found;
}

std::vector<AttributeFamily> attributeFamilies(const TrainedCrf& model)
{
    constexpr int mostTokens = 200;
    constexpr int sampled = 4;
    std::map<std::string_view, std::pair<int, std::string>> seen;
    const auto add = [&](std::string_view name) {
        const std::size_t cut = name.find_first_of(":=");
        if (cut == std::string_view::npos)
            return;
        auto& [count, sample] = seen[name.substr(0, cut + 1)];
        if (++count <= sampled)
            sample += (count == 1 ? "" : " ") + escapeBytes(name.substr(cut + 1));
    };
    int tokens = 0;
    for (const Item& item : *model.sequences | std::views::join | std::views::take(mostTokens)) {
        ++tokens;
        for (const auto& known : item.known)
            add(model.attributes->names[known.attribute]);
        for (const auto& unknown : item.unknown)
            add(unknown.attribute);
    }
    std::vector<AttributeFamily> families;
    for (const auto& [prefix, use] : seen) {
        if (2 * use.first >= tokens)
            families.push_back({std::string(prefix), use.second});
    }
    return families;
}

void captionBy(TrainedCrf& model, std::string prefix)
{
    model.captionPrefix = std::move(prefix);
    const auto hasWord = [&](const Item& item) { return !model.caption(item).empty(); };
    if (model.sequences->empty() || std::ranges::any_of(*model.sequences | std::views::join, hasWord))
        return;
    Names prefixes;
    for (const AttributeFamily& family : attributeFamilies(model))
        prefixes.push_back(escapeBytes(family.prefix));
    const std::string typed = escapeBytes(model.captionPrefix);
    throw Error(Message::tr("No attribute of the input starts with “%1”. %2")
                    .arg(excerpt(typed), prefixes.empty() ? Message() : NameIndex(prefixes).hint(typed)));
}

} // namespace marginalia
