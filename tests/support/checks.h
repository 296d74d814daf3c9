#pragma once

#include "marginalia/core/error.h"

#include <QTest>

#include <cmath>

namespace marginalia::test {

/// The message of the Error that the work throws.
template <class Work>
QString errorOf(const Work& work)
{
    try {
        static_cast<void>(work());
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error was thrown)";
}

inline QByteArray describeMiss(double actual, double expected)
{
    return QString("got %1, expected %2").arg(actual, 0, 'g', 17).arg(expected, 0, 'g', 17).toUtf8();
}

} // namespace marginalia::test

/// Within an absolute tolerance. NaN is near nothing.
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 marginalia::test::describeMiss(actualValue, expectedValue) + " for " #actual);                        \
    } while (false)

/// Lists of numbers, each within a tolerance relative to the one expected.
#define VERIFY_ALL_NEAR(tolerance, actual, ...)                                                                        \
    do {                                                                                                               \
        const std::vector<double> actualList = (actual);                                                               \
        const std::vector<double> expectedList{__VA_ARGS__};                                                           \
        QCOMPARE(actualList.size(), expectedList.size());                                                              \
        for (std::size_t place = 0; place < actualList.size(); ++place)                                                \
            VERIFY_NEAR(actualList[place], expectedList[place], (tolerance) * std::abs(expectedList[place]));          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qUtf8Printable(wholeText));                                                 \
    } while (false)
