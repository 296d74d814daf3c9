#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/model/model.h"

/// A model's best paths over a whole file, set against the file's labels and against another model's.
namespace marginalia {

struct TaggedToken {
    static constexpr int unlabelled = -1;

    int sequence = 0;
    int position = 0;
    int gold = unlabelled;
    int predicted = 0;
    double confidence = 0.0; ///< The marginal of the predicted label.

    [[nodiscard]] bool isWrong() const { return gold != unlabelled && gold != predicted; }
};

struct TokenContext {
    std::string before; ///< With a space after each word.
    std::string word;
    std::string after;
};

/// The token and at most `reach` words on each side.
[[nodiscard]] TokenContext contextOf(const Model& model, const TaggedToken& token, int reach);

/// Every token of every sequence, in order. Pins and the order of the labels are obeyed.
struct Tagging {
    /// Throws Error, naming the sequence, if one is impossible.
    explicit Tagging(const Model& model, const Progress& progress = {});

    /// The model's, and then those that only the input has. If the model knows none of the input's
    /// labels, those are taken for placeholders.
    Names labels;
    std::vector<TaggedToken> tokens;
};

/// Counts of things that were predicted, that are gold, and that are both. A share of nothing is 0.
struct Matches {
    std::size_t right = 0;
    std::size_t predicted = 0;
    std::size_t gold = 0;

    [[nodiscard]] double precision() const { return share(right, predicted); }
    [[nodiscard]] double recall() const { return share(right, gold); }
    [[nodiscard]] double f1() const { return share(2 * right, predicted + gold); }
    [[nodiscard]] static double share(std::size_t part, std::size_t whole)
    {
        return whole == 0 ? 0.0 : static_cast<double>(part) / static_cast<double>(whole);
    }
};

/// Of the tokens that have labels.
struct Evaluation : Tagging {
    static constexpr int bins = 10;

    /// The tokens whose confidence is in one tenth of the range.
    struct Bin {
        std::size_t tokens = 0;
        std::size_t right = 0;
        double confidence = 0.0; ///< Their mean.
    };

    explicit Evaluation(Tagging tagging);

    [[nodiscard]] double accuracy() const { return all.recall(); }
    [[nodiscard]] std::size_t confused(int gold, int predicted) const
    {
        return confusion[gold * labels.size() + predicted];
    }

    Matches all;
    std::vector<Matches> ofLabel;
    std::vector<std::size_t> confusion; ///< A row for each gold label.
    std::optional<Matches> chunks; ///< If the labels are a LabelScheme.
    std::vector<std::pair<std::string, Matches>> ofChunkType;
    std::array<Bin, bins> calibration;
    std::vector<TaggedToken> mistakes; ///< The most confident first.
};

struct ModelComparison {
    struct Difference {
        TaggedToken token; ///< As the first model tags it.
        std::string otherLabel;
    };

    /// Labels are matched by name. Throws Error unless both models have sequences of the same lengths.
    ModelComparison(Evaluation first, const Model& otherModel, const Progress& progress = {});

    Evaluation own;
    Evaluation other; ///< Against the first model's gold labels.
    std::vector<Difference> differences; ///< In order.
    std::vector<int> sequences; ///< Those that have one.
    std::size_t onlyOwnRight = 0;
    std::size_t onlyOtherRight = 0;
};

} // namespace marginalia
