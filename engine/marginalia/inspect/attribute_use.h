#pragma once

#include "marginalia/chain/trained_crf.h"

/// What the attributes of a tagger's input are like.
namespace marginalia {

struct UnknownAttributes {
    struct Attribute {
        std::string name; ///< Escaped.
        int position = 0;
    };

    std::vector<Attribute> unknown;
    std::size_t all = 0; ///< Known or not.
};

/// Those of one sequence that the model has never seen, in order.
[[nodiscard]] UnknownAttributes unknownAttributes(const TrainedCrf& model, int sequence);

/// Attributes that are alike up to their first colon or equals sign.
struct AttributeFamily {
    std::string prefix; ///< With that sign. It can be TrainedCrf::captionPrefix.
    std::string sample; ///< What follows it on the first few tokens, escaped.
};

/// Those that at least half of the first tokens have, in the order of their names.
[[nodiscard]] std::vector<AttributeFamily> attributeFamilies(const TrainedCrf& model);

/// Sets TrainedCrf::captionPrefix. Throws Error if that leaves every token without a word.
void captionBy(TrainedCrf& model, std::string prefix);

} // namespace marginalia
