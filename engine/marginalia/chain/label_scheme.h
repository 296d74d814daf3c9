#pragma once

#include "marginalia/core/names.h"

namespace marginalia {

/// Labels that mark chunks: O, and B, I or M, E or L, and S or U, each perhaps with a type after - or _.
/// That covers BIO, BIOES, BILOU and BMES.
class LabelScheme {
public:
    struct Chunk {
        int first = 0;
        int last = 0;
        int type = 0;

        auto operator<=>(const Chunk&) const = default;
    };

    /// Nothing unless every label is of that form, and one of them is a B or has a type.
    [[nodiscard]] static std::optional<LabelScheme> of(const Names& labels);

    /// Empty text for labels without one.
    [[nodiscard]] const Names& types() const { return m_types; }
    /// By the CoNLL convention, in which a label that cannot continue a chunk starts one.
    [[nodiscard]] std::vector<Chunk> chunksOf(std::span<const int> path) const;

    // The order of a well-formed path. A type without a B may start anywhere, and one without an E end anywhere.
    [[nodiscard]] bool canStart(int label) const;
    [[nodiscard]] bool canEnd(int label) const;
    [[nodiscard]] bool canFollow(int from, int to) const;

private:
    enum class Part : std::uint8_t { Outside, Begin, Inside, End, Single };

    struct Label {
        Part part = Part::Outside;
        int type = -1;

        bool operator==(const Label&) const = default;
    };

    [[nodiscard]] bool continues(int from, int to) const;

    std::vector<Label> m_labels;
    Names m_types;
    std::vector<bool> m_hasBegin; ///< For each type.
    std::vector<bool> m_hasEnd;
};

} // namespace marginalia
