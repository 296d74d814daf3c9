#include "marginalia/chain/sentence.h"

namespace marginalia {

Numbered numbered(const std::vector<Sentence>& sentences, Names Sentence::* part)
{
    Numbered result;
    NameSet numbers;
    for (const Sentence& sentence : sentences) {
        std::vector<int>& sequence = result.sequences.emplace_back();
        for (const std::string& name : sentence.*part)
            sequence.push_back(numbers.numberOf(result.names, name));
    }
    return result;
}

} // namespace marginalia
