#include "marginalia/core/number_text.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <format>

namespace marginalia {
namespace {

/// The same number in ASCII signs, from what keyboards, input methods and word processors give.
std::string asciiForm(std::string_view typed)
{
    // Folding would turn 10² into 102 and 1½ into 11/2, so among other characters only the
    // full-width forms are folded.
    const std::vector<std::string_view> characters = splitCharacters(trimmed(typed));
    std::string text;
    for (std::string_view character : characters) {
        const std::string_view whole = character;
        const int code = takeCharacter(character);
        text += characters.size() == 1 || code < 0x80 || (code >= 0xFF00 && code < 0xFF5F) ? folded(whole) : whole;
    }
    std::string ascii;
    for (const std::string_view character : splitCharacters(text))
        ascii += character == "−" ? "-" : character == "⁄" ? "/" : character == "。" ? "." : character;
    return ascii;
}

std::optional<double> parseTypedDecimal(std::string_view part)
{
    std::string text(trimmed(part));
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos)
        return parseDecimal(text);
    text[comma] = '.';
    const std::optional<double> value = parseDecimal(text);
    if (value && text.size() - comma == 4 && std::abs(*value) >= 1.0 && std::abs(*value) < 1000.0) {
        throw Error(Message::tr("“%1” could mean %2 or %3. Type one of those.")
                        .arg(excerpt(part), text, std::string(text).erase(comma, 1)));
    }
    return value;
}

std::string withPlainExponent(std::string number)
{
    const std::size_t e = number.find('e');
    if (e == std::string::npos)
        return number;
    return number.substr(0, e + 1) + std::to_string(std::stoi(number.substr(e + 1)));
}

std::string formatBeyondDoubles(Real number, int digits)
{
    const double power = number.log() / std::numbers::ln10;
    double exponent = std::floor(power);
    std::string mantissa = std::format("{:.{}g}", std::pow(10.0, power - exponent), digits);
    if (mantissa == "10" || mantissa == "1e+01") {
        mantissa = "1";
        ++exponent;
    }
    return std::format("{}{}e{:.0f}", number.isNegative() ? "-" : "", mantissa, exponent);
}

} // namespace

std::string Cell::text() const
{
    return typed.empty() ? shortestDecimal(value) : typed;
}

void appendShortestDecimal(std::string& text, double value)
{
    const double size = std::abs(value);
    const bool isPlain = size == 0.0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       isPlain ? std::chars_format::fixed : std::chars_format::scientific);
    text.append(std::string_view(digits.data(), written.ptr));
}

std::string shortestDecimal(double value)
{
    std::string text;
    appendShortestDecimal(text, value);
    return text;
}

std::optional<double> parseDecimal(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0.0;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    if (failure != std::errc() || stop != end || !std::isfinite(value))
        return std::nullopt;
    return value + 0.0; // Minus zero becomes zero.
}

Cell parseCell(std::string_view text)
{
    std::string typed(trimmed(asciiForm(text)));
    std::optional<double> numerator;
    std::optional<double> denominator = 1.0;
    if (const std::size_t slash = typed.find('/'); slash != std::string::npos) {
        numerator = parseTypedDecimal(typed.substr(0, slash));
        denominator = parseTypedDecimal(typed.substr(slash + 1));
    } else if (typed.ends_with('%')) {
        numerator = parseTypedDecimal(typed.substr(0, typed.size() - 1));
        denominator = 100.0;
    } else {
        numerator = parseTypedDecimal(typed);
    }
    if (!numerator || !denominator)
        throw Error(Message::tr("“%1” is not a number. Type one like 0.25, 1/4 or 25%.").arg(excerpt(text)));
    if (*denominator == 0.0)
        throw Error(Message::tr("“%1” divides by zero.").arg(excerpt(text)));
    const double value = *numerator / *denominator + 0.0;
    if (!std::isfinite(value))
        throw Error(Message::tr("“%1” is too large.").arg(excerpt(text)));
    std::ranges::replace(typed, ',', '.');
    return {value, typed == shortestDecimal(value) ? "" : typed};
}

Cell parseCellOrInfinity(std::string_view text)
{
    const std::string typed = folded(asciiForm(text));
    const std::string_view size =
        std::string_view(typed).substr(typed.starts_with('-') || typed.starts_with('+') ? 1 : 0);
    if (size != "∞" && size != "inf" && size != "infinity")
        return parseCell(text);
    return {std::copysign(std::numeric_limits<double>::infinity(), typed.starts_with('-') ? -1.0 : 1.0), {}};
}

std::string formatNumber(Real number, Precision precision)
{
    const std::optional<double> value = number.toDouble();
    if (!value)
        return formatBeyondDoubles(number, precision.digits);
    const double size = std::abs(*value);
    const auto isAbout = [&](double other) { return std::abs(other - *value) <= 1e-12 * size; };
    const bool isWhole = size < 1e12 && isAbout(std::round(*value));
    if (isWhole || (size < 1e7 && size >= std::pow(10.0, precision.digits - 1)))
        return std::format("{:.0f}", *value);
    const std::string longer = std::format("{:.{}g}", *value, precision.exactDigits);
    if (isAbout(parseDecimal(longer).value_or(0.0)))
        return withPlainExponent(longer);
    // Trailing zeros stay, so that 260.985 reads 261.0 and does not pass for a whole number.
    std::string rounded = std::format("{:#.{}g}", *value, precision.digits);
    if (const std::size_t point = rounded.find('.');
        point != std::string::npos && std::isdigit(rounded[point + 1]) == 0)
        rounded.erase(point, 1);
    return withPlainExponent(rounded);
}

std::string groupThousands(std::string number)
{
    const std::size_t first = number.starts_with('-') ? 1 : 0;
    std::size_t end = std::min(number.find_first_not_of("0123456789", first), number.size());
    if (end - first < 5)
        return number;
    while (end - first > 3) {
        end -= 3;
        number.insert(end, 1, ',');
    }
    return number;
}

} // namespace marginalia
