#pragma once

#include <QColor>
#include <QImage>
#include <QTest>

namespace Vitrine::Test {

/// The largest difference in any 8-bit channel, alpha included.
[[nodiscard]] int colorDistance(const QColor &a, const QColor &b);

/// The colour at a fraction of the picture's width and height, from the top left.
[[nodiscard]] QColor colorAt(const QImage &picture, double x = 0.5, double y = 0.5);

} // namespace Vitrine::Test

#define COMPARE_COLOR(actual, expected, tolerance)                                                                     \
    do {                                                                                                               \
        const QColor gotColor = (actual);                                                                              \
        const QColor wantedColor = (expected);                                                                         \
        QVERIFY2(Vitrine::Test::colorDistance(gotColor, wantedColor) <= (tolerance),                                   \
                 qPrintable(gotColor.name(QColor::HexArgb) + " is not " + wantedColor.name(QColor::HexArgb)));         \
    } while (false)
