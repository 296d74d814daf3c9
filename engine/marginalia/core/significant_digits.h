#pragma once

#include <string>

namespace marginalia {

/// The digits of a number written without an exponent, from the first that is not 0.
[[nodiscard]] inline std::string significantDigitsOf(std::string number)
{
    std::erase_if(number, [](char c) { return c < '0' || c > '9'; });
    return number.erase(0, number.find_first_not_of('0'));
}

} // namespace marginalia
