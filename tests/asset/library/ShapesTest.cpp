#include <Vitrine/Shapes.h>

#include <QTest>

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

using namespace Vitrine;
using enum Semantic;
using Floats = std::vector<float>;
using AddShape = std::function<void(InterleavedGeometry &, bool)>;

namespace {

constexpr double pi = std::numbers::pi;
const glm::vec3 origin(1, 2, 3);

/// Positive for a closed surface whose front faces are outside.
double volumeOf(const Geometry &geometry) {
    const DataView &positions = *geometry.attribute(Position);
    double volume = 0;
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        volume +=
            glm::determinant(glm::dmat3(positions.at(corners.x), positions.at(corners.y), positions.at(corners.z))) / 6;
    }
    return volume;
}

/// The least agreement of any corner's normal, tangent and bitangent with its triangle; 1 is perfect.
float worstFrame(const InterleavedGeometry &geometry) {
    float worst = 1;
    for (size_t i = 0; i < geometry.indices.size(); i += 3) {
        const auto at = [&](int corner, Semantic type) {
            return geometry.vertex(geometry.indices[i + corner]).get(type);
        };
        const glm::mat2x3 edges(at(1, Position) - at(0, Position), at(2, Position) - at(0, Position));
        const glm::mat2x3 along =
            edges * glm::inverse(glm::mat2(at(1, TexCoord) - at(0, TexCoord), at(2, TexCoord) - at(0, TexCoord)));
        const glm::vec3 normal = at(0, Normal);
        const glm::vec4 tangent = at(0, Tangent);
        const glm::vec3 bitangent = at(0, Bitangent);
        for (const float agreement :
             {glm::dot(normal, glm::normalize(glm::cross(edges[0], edges[1]))),
              glm::dot(glm::vec3(tangent), glm::normalize(along[0])), glm::dot(bitangent, glm::normalize(-along[1])),
              glm::dot(bitangent, glm::cross(normal, glm::vec3(tangent)) * tangent.w)})
            worst = agreement >= worst ? worst : std::isnan(agreement) ? -1 : agreement;
    }
    return worst;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void solidsHaveTheirVolumeAndFrames_data() {
        QTest::addColumn<AddShape>("add");
        QTest::addColumn<double>("volume");
        QTest::addColumn<double>("bottom");
        QTest::addColumn<double>("top");
        QTest::newRow("box") << AddShape([](auto &g, bool out) { addBox(g, 1, 2, 3, out); }) << 48.0 << -3.0 << 3.0;
        QTest::newRow("box from any two corners") << AddShape([](auto &g, bool out) {
            addBox(g, {2, 0, 5}, {0, 1, 2}, out);
        }) << 6.0 << 2.0 << 5.0;
        QTest::newRow("sphere") << AddShape([](auto &g, bool out) { addSphere(g, origin, 2, 48, 25, out); })
                                << 32 * pi / 3 << 1.0 << 5.0;
        QTest::newRow("two half spheres") << AddShape([](auto &g, bool out) {
            addHalfSphere(g, origin, 2, 48, 25, true, out);
            addHalfSphere(g, origin, 2, 48, 25, false, out);
        }) << 32 * pi / 3 << 1.0 << 5.0;
        QTest::newRow("cylinder") << AddShape([](auto &g, bool out) { addCylinder(g, origin, 2, 3, 48, out); })
                                  << 12 * pi << 1.5 << 4.5;
        QTest::newRow("capsule") << AddShape([](auto &g, bool out) { addCapsule(g, origin, 1, 2, 48, 25, out); })
                                 << 10 * pi / 3 << 1.0 << 5.0;
        QTest::newRow("torus") << AddShape([](auto &g, bool out) { addTorus(g, origin, 3, 1, 48, 48, out); })
                               << 6 * pi * pi << 2.0 << 4.0;
    }
    void solidsHaveTheirVolumeAndFrames() {
        QFETCH(AddShape, add);
        QFETCH(double, volume);
        for (const bool outward : {true, false}) {
            InterleavedGeometry shape;
            shape.semantic = {{TexCoord, 2}, {Tangent, 4}, {Position, 3}, {Color, 4}, {Bitangent, 3}, {Normal, 3}};
            add(shape, outward);
            const Geometry geometry = toGeometry(shape);
            QVERIFY(std::abs(volumeOf(geometry) / (outward ? volume : -volume) - 1) < 0.01);
            QTEST(geometry.bounds.min.z, "bottom");
            QTEST(geometry.bounds.max.z, "top");
            QCOMPARE_GT(worstFrame(shape), 0.95F);
            QCOMPARE(shape.vertex(5).get(Color), glm::vec4(1));
        }
    }

    void coneStandsOnItsOrigin() {
        InterleavedGeometry cone;
        cone.semantic = {{Position, 3}, {Normal, 3}, {TexCoord, 2}, {Tangent, 4}, {Bitangent, 3}};
        addCone(cone, origin, 3, 4, 48, 3);
        const Geometry geometry = toGeometry(cone);
        QVERIFY(std::abs(volumeOf(geometry) / (12 * pi) - 1) < 0.01);
        QCOMPARE(geometry.bounds.min, glm::dvec3(-2, -1, 3));
        QCOMPARE(geometry.bounds.max, glm::dvec3(4, 5, 7));
        QVERIFY(glm::distance(cone.vertex(0).get(Normal), glm::vec4(0.8, 0, 0.6, 0)) < 1e-6);
        QCOMPARE_GT(worstFrame(cone), 0.95F);
    }

    void capsuleEndsAreOptional() {
        InterleavedGeometry capsule;
        addCapsule(capsule, {}, 1, 2, 8, 4, true, true, false);
        QCOMPARE(toGeometry(capsule).bounds.min.z, -2.0);
        QCOMPARE(toGeometry(capsule).bounds.max.z, 1.0);
    }

    void quadHasAUnitNormalAndItsCoordinates() {
        InterleavedGeometry quad;
        quad.semantic = {{Position, 3}, {Normal, 3}, {TexCoord, 3}};
        addQuad(quad, origin, {2, 0, 0}, {0, 0, 3}, 0.25, 1, 0.75, 0.5, 7);
        QCOMPARE(Floats(quad.vertices.begin() + 9, quad.vertices.begin() + 18),
                 (Floats{1, 2, 3, 0, -1, 0, 0.25, 1, 7}));
        QCOMPARE(Floats(quad.vertices.begin() + 27, quad.vertices.end()), (Floats{3, 2, 6, 0, -1, 0, 0.75, 0.5, 7}));
    }

    void countsAreKeptInRange() {
        InterleavedGeometry sphere;
        addSphere(sphere, {}, 1, -5, 0);
        QCOMPARE(toGeometry(sphere).triangleCount(), size_t(6));
        InterleavedGeometry body;
        addCylinderBody(body, {}, 1, 1, std::numeric_limits<int>::max());
        QCOMPARE(toGeometry(body).triangleCount(), size_t(2 * maxShapeDivisions));
    }

    void misuseIsRefused() {
        InterleavedGeometry geometry;
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, std::ignore = geometry.vertex(0));
        geometry.indices = {0};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = toGeometry(geometry));
        geometry.topology = Topology::Lines;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, addBox(geometry, 1, 1, 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, VertexAccumulator({{VertexSemantic::Position, 5}}));
    }

    void simpleAssetShowsTheGeometry() {
        InterleavedGeometry box;
        addBox(box, 1, 1, 1);
        const Asset asset = createSimpleAsset(box, "root");
        QCOMPARE(asset.nodes.at(0).name, "root");
        const Geometry &geometry = asset.meshes.at(asset.nodes[0].mesh).geometries.at(0);
        QCOMPARE(geometry.material, -1);
        QCOMPARE(geometry.vertexCount(), size_t(24));
        const InterleavedGeometry back = toInterleaved(geometry);
        QVERIFY(back.semantic == box.semantic);
        QCOMPARE(back.vertices, box.vertices);
        QCOMPARE(back.indices, box.indices);
        QCOMPARE(createFullScreenTriangle().meshes.at(0).geometries.at(0).bounds.max, glm::dvec3(3, 3, 0));
    }

    void accumulatorPadsDropsAndIgnores() {
        InterleavedGeometry geometry;
        geometry.semantic = {{Position, 4}, {TexCoord, 1}, {TexCoord, 2}};
        VertexAccumulator vertex(geometry.semantic);
        vertex.set(Position, glm::vec2(1, 2));
        vertex.set(TexCoord, glm::vec3(3, 4, 5), 1);
        vertex.set(Color, 0.5F);
        geometry.pushVertex(vertex);
        geometry.pushVertex(vertex);
        VertexAccumulator other({{TexCoord, 2}});
        other.set(TexCoord, 9.0F);
        geometry.setVertex(1, other);
        QCOMPARE(geometry.vertices, (Floats{1, 2, 0, 1, 0, 3, 4, 0, 0, 0, 1, 9, 0, 0}));
        QCOMPARE(vertex.get(Color), glm::vec4(1));
    }

    void conversionMatchesTypeAndSet() {
        Floats target{-1};
        copyAndConvertVertices(target,
                               {{TexCoord, 2}, {Color, 4}, {TexCoord, 2}, {TexCoord, 1}, {Normal, 3}, {BoneWeight, 2}},
                               Floats{1, 2, 3, 4, 5, 0.5}, {{TexCoord, 3}, {TexCoord, 2}, {Color, 1}});
        QCOMPARE(target, (Floats{-1, 1, 2, 0.5, 1, 1, 1, 4, 5, 0, 0, 0, 1, 1, 0}));
    }

    void conversionKeepsTheStrongestBones() {
        Floats target;
        copyAndConvertVertices(target, {{BoneWeight, 2}, {BoneIndex, 2}}, Floats{5, 6, 7, 8, 0.1F, 0.2F, 0.1F, 0.6F},
                               {{BoneIndex, 4}, {BoneWeight, 4}});
        QCOMPARE(target[0], 0.75F);
        QCOMPARE(target[1], 0.25F);
        QCOMPARE(Floats(target.begin() + 2, target.end()), (Floats{8, 6}));
    }

    void transformKeepsFacesOutward() {
        InterleavedGeometry sphere;
        sphere.semantic = {{Position, 3}, {Normal, 3}, {TexCoord, 2}, {Tangent, 4}, {Bitangent, 3}};
        addSphere(sphere, {}, 1, 48, 24);
        const double volume = volumeOf(toGeometry(sphere));
        transformGeometry(glm::scale(glm::translate(glm::mat4(1), origin), {-2, 2, 0.75}), sphere);
        QCOMPARE(float(volumeOf(toGeometry(sphere))), float(3 * volume));
        QCOMPARE(toGeometry(sphere).bounds.center(), glm::dvec3(origin));
        QCOMPARE_GT(worstFrame(sphere), 0.95F);
    }
};

QTEST_APPLESS_MAIN(ShapesTest)
#include "ShapesTest.moc"
