#pragma once

#include "marginalia/chain/gaussian_hmm.h"
#include "marginalia/chain/hmm.h"

/// Sequences drawn from a model. Each draw is a function of the seed and the position alone.
namespace marginalia {

/// The uniform number that picks the state at position t, and the one that picks its symbol.
[[nodiscard]] double stateDraw(int seed, int t);
[[nodiscard]] double symbolDraw(int seed, int t);

/// `length` states, or fewer if the stop state is drawn.
[[nodiscard]] Path drawPath(const MarkovProcess& process, int length, int seed);

[[nodiscard]] Hmm::Sequence drawObservations(const Hmm& model, const Path& path, int seed);
/// Rounded to a thousandth of a standard deviation or finer, so that they can be read.
[[nodiscard]] Measurements drawObservations(const GaussianHmm& model, const Path& path, int seed);

} // namespace marginalia
