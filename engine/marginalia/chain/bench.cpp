#include "marginalia/chain/bench.h"

#include "marginalia/core/random.h"

#include <algorithm>

namespace marginalia {
namespace {

class SentenceSource {
public:
    explicit SentenceSource(int seed)
        : m_seed(seed)
    {
    }

    std::vector<Sentence> draw(Experiment experiment, int count)
    {
        std::vector<Sentence> sentences(count);
        std::ranges::generate(sentences,
                              [&] { return experiment == Experiment::LabelBias ? ribOrRob() : nounOrVerb(); });
        return sentences;
    }

private:
    int below(std::size_t count)
    {
        return static_cast<int>(uniformNumber(m_seed, m_drawn++) * static_cast<double>(count));
    }
    std::string oneOf(const Names& words) { return words[below(words.size())]; }

    Sentence ribOrRob()
    {
        const bool isRib = below(2) == 0;
        Sentence sentence{{"r", isRib ? "i" : "o", "b"}, {isRib ? "rib-1" : "rob-1", isRib ? "rib-2" : "rob-2", "end"}};
        for (std::string& letter : sentence.words) {
            Names others{"r", "i", "o", "b"};
            std::erase(others, letter);
            if (const int die = below(32); die < 3)
                letter = others[die];
        }
        return sentence;
    }

    Sentence nounOrVerb()
    {
        const bool isVerb = below(2) == 0;
        return {{oneOf({"now", "then", "so"}), oneOf({"book", "watch", "plant", "water", "paint"}),
                 isVerb ? oneOf({"the", "my", "a"}) : oneOf({"is", "was", "looks"}), oneOf({"green", "red", "gold"})},
                {"other", isVerb ? "verb" : "noun", "other", "other"}};
    }

    int m_seed;
    std::uint64_t m_drawn = 0;
};

} // namespace

void Bench::draw(Experiment drawn)
{
    const bool isLarge = drawn == Experiment::LabelBias;
    SentenceSource source(scene.question.seed);
    training = source.draw(drawn, isLarge ? 2000 : 200);
    std::vector<Sentence> test = source.draw(drawn, isLarge ? 500 : 100);
    if (isLarge) {
        // First comes the word, without noise, whose branch is the rarer after an r: the MEMM gets that one wrong.
        const auto afterR = [&](const char* branch) {
            return std::ranges::count_if(*training, [&](const Sentence& sentence) {
                return sentence.words.front() == "r" && sentence.labels.front() == branch;
            });
        };
        const Sentence telling = afterR("rib-1") < afterR("rob-1")
            ? Sentence{{"r", "i", "b"}, {"rib-1", "rib-2", "end"}}
            : Sentence{{"r", "o", "b"}, {"rob-1", "rob-2", "end"}};
        if (const auto found = std::ranges::find(test, telling); found != test.end())
            std::iter_swap(test.begin(), found);
    }
    sequences = std::move(test);
    experiment = drawn;
}

} // namespace marginalia
