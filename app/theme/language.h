#pragma once

#include <QLocale>

#include <array>
#include <optional>

namespace marginalia::ui {

enum class Language : std::uint8_t { English, Chinese };
inline constexpr std::array allLanguages{Language::English, Language::Chinese};

/// "en" or "zh_CN".
[[nodiscard]] QString codeOf(Language language);
/// In the language itself.
[[nodiscard]] QString nameOf(Language language);
/// Takes "zh", "zh-CN", "en_GB" and the like.
[[nodiscard]] std::optional<Language> languageCoded(const QString& code);
/// The first that the user prefers, and otherwise English.
[[nodiscard]] Language systemLanguage();

[[nodiscard]] Language language();
/// Text that is made from now on is in that language.
void applyLanguage(Language language);

} // namespace marginalia::ui
