#pragma once

#include <QTest>

#include <glm/glm.hpp>

namespace Vitrine::Test {

[[nodiscard]] inline QString describe(const glm::dvec3 &vector) {
    return QString("(%1, %2, %3)").arg(vector.x).arg(vector.y).arg(vector.z);
}

} // namespace Vitrine::Test

/// Compares the first three components with those that follow, to within a ten-thousandth.
#define COMPARE_VECTOR(actual, ...)                                                                                    \
    do {                                                                                                               \
        const glm::dvec3 gotVector(actual);                                                                            \
        const glm::dvec3 wantedVector(__VA_ARGS__);                                                                    \
        QVERIFY2(glm::distance(gotVector, wantedVector) < 1e-4,                                                        \
                 qPrintable(Vitrine::Test::describe(gotVector) + " is not " + Vitrine::Test::describe(wantedVector))); \
    } while (false)
