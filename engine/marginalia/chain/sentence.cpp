#include "marginalia/chain/sentence.h"

#include <tsl/robin_map.h>

namespace marginalia {

Numbered numbered(const std::vector<Sentence>& sentences, Names Sentence::* part)
{
    Numbered result;
    tsl::robin_map<std::string_view, int> numbers;
    for (const Sentence& sentence : sentences) {
        std::vector<int>& sequence = result.sequences.emplace_back();
        for (const std::string& name : sentence.*part) {
            const auto [found, isNew] = numbers.try_emplace(name, static_cast<int>(numbers.size()));
            if (isNew)
                result.names.push_back(name);
            sequence.push_back(found->second);
        }
    }
    return result;
}

} // namespace marginalia
