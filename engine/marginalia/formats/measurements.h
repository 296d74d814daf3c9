#pragma once

#include "marginalia/chain/gaussian_hmm.h"
#include "marginalia/formats/labelled.h"

/// The observations of a Gaussian HMM. Both throw Error, with the place.
namespace marginalia {

/// One sequence, as in "3.6,79 1.8,54": spaces part the positions and commas the dimensions.
/// A position may end in /state.
[[nodiscard]] Labelled<Measurements> parseMeasurements(std::string_view line, const GaussianHmm& model);

/// A row for each position and a blank line between sequences, perhaps with a column of states.
/// Rows of words at the top are skipped, except that one which names the dimensions picks their columns.
[[nodiscard]] std::vector<Labelled<Measurements>> readMeasurements(std::string_view text, const GaussianHmm& model,
                                                                   std::vector<Message>& notes);

} // namespace marginalia
