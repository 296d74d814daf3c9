#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <optional>

namespace marginalia::ui {

/// Every colour that the app paints with.
struct Theme {
    QColor window; ///< Side panels and bars.
    QColor stage;
    QColor working;
    QColor card; ///< Buttons, fields and nodes.
    QColor border;
    QColor ink;
    QColor muted;
    QColor faint; ///< Lines that are not in play.
    QColor cell; ///< A number that is known.
    QColor heat; ///< The shade of the largest number in a table.
    QColor highlight; ///< What is being written.
    QColor observing; ///< The stage while evidence is being set.
    QColor warning;
    QColor error;
    std::array<QColor, 8> terms; ///< After Okabe and Ito's palette, darkened or lightened for text.

    /// The colour that ties a term of the working to the stage and the tables; ink for none.
    [[nodiscard]] QColor term(std::optional<int> index) const { return index ? terms[*index % terms.size()] : ink; }
    [[nodiscard]] QColor accent() const { return terms.front(); }
    [[nodiscard]] QColor success() const { return terms[2]; }
};

enum class Appearance : std::uint8_t { Light, Dark };

[[nodiscard]] const Theme& theme();
/// Sets the theme, and with it the application's style, palette and font.
void applyAppearance(Appearance appearance);

/// While one exists, painters get the light theme, whatever the window's is.
class LightTheme {
public:
    LightTheme();
    LightTheme(const LightTheme&) = delete;
    LightTheme& operator=(const LightTheme&) = delete;
    ~LightTheme();

private:
    Theme m_before;
};

[[nodiscard]] QFont uiFont(int pixelSize, QFont::Weight weight = QFont::Normal);
/// `amount` of the way from one colour to the other.
[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double amount);
[[nodiscard]] QColor withAlpha(QColor colour, double alpha);

/// How long a step takes to ease in.
inline constexpr int easingMilliseconds = 200;
/// An answer that is out of date is painted this faintly.
inline constexpr double dimmedOpacity = 0.48;

} // namespace marginalia::ui
