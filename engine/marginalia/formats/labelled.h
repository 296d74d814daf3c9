#pragma once

#include "marginalia/chain/lattice.h"

namespace marginalia {

/// A sequence as a reader gives it.
template <class Sequence>
struct Labelled {
    Sequence sequence;
    Path labels = {}; ///< One for each position, or none.

    /// Throws Error if only some positions were given a label.
    void requireAllOrNone() const
    {
        if (!labels.empty() && labels.size() != sequence.size()) {
            throw Error(Message::tr("Only %1 of these %2 observations have a label. Give them all one, or none.")
                            .arg(labels.size(), sequence.size()));
        }
    }
};

} // namespace marginalia
