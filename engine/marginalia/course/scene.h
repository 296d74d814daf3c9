#pragma once

#include "marginalia/explain/algorithms.h"

/// The small language of lessons, which docs/lessons.md describes. All of it throws Error, without the place.
namespace marginalia {

/// A model, and a place in one of its walkthroughs.
struct Scene {
    static constexpr StepIndex lastStep = std::numeric_limits<StepIndex>::max();

    Model model;
    Algorithm algorithm = Algorithm::Draw;
    int sequence = 0;
    StepIndex step = 0;

    bool operator==(const Scene&) const = default;
};

/// A line "key: value".
struct Instruction {
    std::string key;
    std::string value;
    int line = 0;
};

void perform(Scene& scene, const Instruction& instruction);
/// Whether performing it would change nothing. A step counts as reached from there on.
[[nodiscard]] bool isAlreadySo(const Scene& scene, const Instruction& instruction);

/// From 1, or "last".
[[nodiscard]] StepIndex parseStep(std::string_view text);
/// "transition, 1, 2": a table by its name or number, and a row and a column from 1.
[[nodiscard]] TableCell parseTableCell(const Model& model, std::string_view text);
/// "A, B"
[[nodiscard]] Edge parsePair(const Network& network, std::string_view text);
[[nodiscard]] const Network& networkOf(const Scene& scene);

} // namespace marginalia
