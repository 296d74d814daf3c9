#pragma once

#include "marginalia/explain/crf_notation.h"

namespace marginalia {

/// A weight of a CRF whose feature can fire on one input, and where it can.
struct WeightInPlay {
    struct Firing {
        int position = 0;
        Slot slot;
        double value = 1.0;

        [[nodiscard]] bool isOn(const Path& path) const
        {
            return path[position] == slot.label && (!slot.previous || path[position - 1] == slot.previous);
        }
        [[nodiscard]] Place place() const
        {
            return slot.previous ? Place(TrellisEdge{position, *slot.previous, slot.label, true})
                                 : Place(TrellisCell{position, slot.label});
        }
    };

    TableCell cell;
    std::size_t index = 0; ///< In the weightVector of attributesOf(model).
    std::vector<Firing> firings;

    /// F_k(y, x): the feature summed along the path.
    [[nodiscard]] double countOn(const Path& path) const;
    /// The same with its working.
    Expression countOn(StepBuilder& b, const Path& path) const;
};

/// A CRF of features or a trained one, as the latter, with only that sequence.
[[nodiscard]] TrainedCrf attributesOf(const Model& model, int sequence);

/// In the order of the tables. A hand-written CRF's are all there, even if they cannot fire.
[[nodiscard]] std::vector<WeightInPlay> weightsInPlay(const Model& model, int sequence);

} // namespace marginalia
