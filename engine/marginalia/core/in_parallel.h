#pragma once

#include "marginalia/core/error.h"

#include <oneapi/tbb/parallel_for.h>

#include <optional>
#include <vector>

namespace marginalia {

/// Calls work(n) for each n below `count`. If any throw Error, the lowest one's is thrown, however the threads ran.
template <class Index, class Work>
void forEachInParallel(Index count, const Work& work)
{
    std::vector<std::optional<Error>> errors(count);
    const auto attempt = [&](Index n) {
        try {
            work(n);
        } catch (const Error& error) {
            errors[n] = error;
        }
    };
    if (count == 1) // Not worth starting threads for.
        attempt(0);
    else
        tbb::parallel_for(Index{0}, count, attempt);
    for (const std::optional<Error>& error : errors) {
        if (error)
            throw Error(*error);
    }
}

} // namespace marginalia
