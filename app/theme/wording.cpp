#include "theme/wording.h"

#include "marginalia/core/names.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

QString translated(const char* pattern)
{
    return QCoreApplication::translate("Message", pattern);
}

std::string escaped(std::string_view text)
{
    return fromUtf8(text).toHtmlEscaped().toStdString();
}

std::string nameAsPlain(std::string_view name)
{
    static const QString ordinary = "0123456789+-−ijknt";
    static const QString lowered = "₀₁₂₃₄₅₆₇₈₉₊₋₋ᵢⱼₖₙₜ";
    const SubscriptedName parts = splitSubscript(name);
    QString subscript = fromUtf8(parts.subscript);
    for (QChar& character : subscript) {
        if (!ordinary.contains(character))
            return std::string(name);
        character = lowered[ordinary.indexOf(character)];
    }
    return std::string(parts.base) + subscript.toStdString();
}

std::string nameAsHtml(std::string_view name)
{
    const SubscriptedName parts = splitSubscript(name);
    const std::string base = parts.isLetter ? "<i>" + escaped(parts.base) + "</i>" : escaped(parts.base);
    return parts.subscript.empty() ? base : base + "<sub>" + escaped(parts.subscript) + "</sub>";
}

} // namespace

QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

Translator translator()
{
    return [](const char* pattern) { return translated(pattern).toStdString(); };
}

QString toPlain(const Message& message)
{
    return fromUtf8(message.render({translator(), {}, nameAsPlain}));
}

QString toHtml(const Message& message)
{
    const auto pattern = [](const char* source) { return translated(source).toHtmlEscaped().toStdString(); };
    return fromUtf8(message.render({pattern, escaped, nameAsHtml}));
}

QString toToolTip(const QString& plain)
{
    return "<qt style='white-space: pre'>" + plain.toHtmlEscaped() + "</qt>";
}

QString withoutMnemonics(QString plain)
{
    return plain.replace('&', "&&");
}

QString withMinus(std::string_view number)
{
    return number.starts_with('-') ? "−" + fromUtf8(number.substr(1)) : fromUtf8(number);
}

QString numberText(Real number, Precision precision)
{
    return withMinus(groupThousands(formatNumber(number, precision)));
}

} // namespace marginalia::ui
