#include <Vitrine/Tangents.h>

#include <QTest>

using namespace Vitrine;

namespace {

Geometry flat(const std::vector<glm::vec3> &positions, const std::vector<glm::vec2> &uvs) {
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(positions));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::vector(positions.size(), glm::vec3(0, 0, 1))));
    geometry.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(uvs));
    return geometry;
}

glm::vec4 tangentAt(const Geometry &geometry, size_t triangle, int corner) {
    return geometry.attribute(Semantic::Tangent)->at(geometry.triangle(triangle)[corner]);
}

} // namespace

class TangentsTest : public QObject {
    Q_OBJECT

private slots:
    void splitsVerticesOnAMirrorLine() {
        Geometry geometry = flat({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}}, {{0, 1}, {1, 1}, {0, 0}, {1, 1}});
        geometry.indices = DataView::fromIndices({0, 1, 2, 0, 2, 3});
        geometry.morphTargets = {{{}, {geometry.attributes[0]}}};
        QVERIFY(generateTangents(geometry));
        QCOMPARE(geometry.vertexCount(), 6U);
        for (int corner = 0; corner < 3; ++corner) {
            QCOMPARE(tangentAt(geometry, 0, corner), glm::vec4(1, 0, 0, 1));
            QCOMPARE(tangentAt(geometry, 1, corner), glm::vec4(-1, 0, 0, -1));
        }
        QCOMPARE(geometry.morphTargets[0].attributes[0].data.toFloats(), geometry.attributes[0].data.toFloats());
    }

    void weighsByAngleAcrossUnweldedTriangles() {
        // At the origin, 90 degrees with the tangent (1, 0) meet 45 degrees with the tangent (1, -1) / sqrt 2.
        Geometry geometry = flat({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {0, 1, 0}, {-1, 1, 0}},
                                 {{0, 0}, {1, 0}, {0, -1}, {0, 0}, {0, -1}, {-1, 0}});
        QVERIFY(generateTangents(geometry));
        const glm::vec3 mean = glm::normalize(glm::vec3(2, 0, 0) + glm::normalize(glm::vec3(1, -1, 0)));
        QVERIFY(glm::distance(tangentAt(geometry, 0, 0), glm::vec4(mean, 1)) < 1e-6F);
        QCOMPARE(tangentAt(geometry, 1, 0), tangentAt(geometry, 0, 0));
    }

    void givesATriangleWithNoAreaInTheImageAUnitTangent() {
        Geometry geometry = flat({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 0}, {0, 0}, {0, 0}});
        QVERIFY(!generateTangents(geometry, 1));
        QVERIFY(generateTangents(geometry));
        QCOMPARE(tangentAt(geometry, 0, 1), glm::vec4(1, 0, 0, 1));
    }
};

QTEST_GUILESS_MAIN(TangentsTest)
#include "TangentsTest.moc"
