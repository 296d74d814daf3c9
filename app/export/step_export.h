#pragma once

#include "document/player.h"

/// A walkthrough as pictures, slides, LaTeX or a web page. All of it throws Error.
namespace marginalia::ui {

enum class StepFormat : std::uint8_t { Png, Svg, Pdf, Latex, Tikz, Html };
inline constexpr std::array stepExtensions{"png", "svg", "pdf", "tex", "tikz", "html"};

/// By its extension.
[[nodiscard]] StepFormat stepFormatOf(const QString& path);
[[nodiscard]] bool holdsOneStep(StepFormat format);

/// Both ends are included, and count from 0.
struct StepRange {
    static constexpr StepIndex most = 500;

    StepIndex first = 0;
    StepIndex last = 0;

    /// Throws Error unless it is of a walkthrough of that size, and short enough.
    void requireWithin(StepIndex size) const;
};

/// Waits for the player's answer, and throws its failure.
const Walkthrough& finishedWalkthrough(Player& player);

/// The file's bytes. The player stays where it is. `report` is told how many steps are done, and may throw.
[[nodiscard]] std::string
exportSteps(Player& player, StepFormat format, StepRange range, const std::function<void(int)>& report = [](int) { });

} // namespace marginalia::ui
