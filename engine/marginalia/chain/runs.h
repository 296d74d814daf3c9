#pragma once

#include "marginalia/chain/kernels.h"
#include "marginalia/chain/lattice.h"

#include <algorithm>

namespace marginalia {

/// Cuts the edges of a lattice into runs that share their scores, from the left or from the right, and calls
/// visit(t, count) for each until that returns false. Edge t is the first of the run, and enters position t.
template <class Visit>
void forEachRun(const Lattice& lattice, int direction, int longest, const Visit& visit)
{
    for (int done = 0, count = 0; done < lattice.length() - 1; done += count) {
        const int t = direction > 0 ? done + 1 : lattice.length() - 1 - done;
        const int most = std::min(longest, lattice.length() - 1 - done);
        count = lattice.edgeRows.empty() ? most : 1;
        while (count < most && lattice.edgeRows[t + direction * count] == lattice.edgeRows[t])
            ++count;
        if (!visit(t, count))
            return;
    }
}

/// So many that a run's own cost is nothing, and so few that progress is reported often.
inline constexpr int longestRun = 1024;

} // namespace marginalia
