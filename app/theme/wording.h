#pragma once

#include "marginalia/core/message.h"
#include "marginalia/core/number_text.h"

#include <QString>

/// The engine's text, as the window shows it.
namespace marginalia::ui {

[[nodiscard]] QString fromUtf8(std::string_view text);

/// For the engine's own writers.
[[nodiscard]] Translator translator();
/// Translated plain text. Names get Unicode subscripts where those exist.
[[nodiscard]] QString toPlain(const Message& message);
/// Translated rich text, in which users' words cannot become markup.
[[nodiscard]] QString toHtml(const Message& message);
/// For tooltips, which would otherwise guess whether text is markup.
[[nodiscard]] QString toToolTip(const QString& plain);
/// For buttons, menus and tabs, where an ampersand would mark a shortcut.
[[nodiscard]] QString withoutMnemonics(QString plain);

/// A number that the engine has already written, with a true minus sign.
[[nodiscard]] QString withMinus(std::string_view number);
/// With a true minus sign and grouped thousands.
[[nodiscard]] QString numberText(Real number, Precision precision = {});

} // namespace marginalia::ui
