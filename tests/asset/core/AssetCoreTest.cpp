#include "Vectors.h"

#include <Vitrine/Counts.h>
#include <Vitrine/Shapes.h>
#include <Vitrine/Viewpoint.h>

#include <numbers>
#include <random>

using namespace Vitrine;
using enum NodeTarget::Property;
using Floats = std::vector<float>;

namespace {

constexpr double pi = std::numbers::pi;
const float halfRoot = std::sqrt(0.5F);

glm::vec4 sampled(const Channel &channel, double seconds) {
    glm::vec4 value(0);
    channel.sample(seconds, {&value.x, channel.width()});
    return value;
}

glm::dmat4 moved(double x, double y, double z) {
    return glm::translate(glm::dmat4(1), {x, y, z});
}

glm::dmat4 scaled(double x, double y, double z) {
    return glm::scale(glm::dmat4(1), {x, y, z});
}

glm::dquat aboutZ(double angle) {
    return glm::angleAxis(angle, glm::dvec3(0, 0, 1));
}

Asset cube() {
    InterleavedGeometry box;
    addBox(box, 1, 1, 1);
    return createSimpleAsset(box, "cube");
}

Bounds boundsAt(const Asset &asset, const Pose &pose) {
    return sceneBounds(asset, pose, WorldState(asset, pose));
}

/// One vertex at (1, 0, 0), on a surface that faces (1, 1, 0).
Geometry vertexWith(const glm::vec4 &bones, const glm::vec4 &weights) {
    Geometry geometry{Topology::Points};
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(Floats{1, 0, 0}, 3));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(Floats{halfRoot, halfRoot, 0}, 3));
    geometry.setAttribute(Semantic::Tangent, 0, DataView::fromFloats(Floats{0, 0, 1, 1}, 4));
    geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::vector{bones}));
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector{weights}));
    return geometry;
}

glm::vec4 first(const Geometry &geometry, Semantic semantic = Semantic::Position) {
    return geometry.attribute(semantic)->at(0);
}

} // namespace

class AssetCoreTest : public QObject {
    Q_OBJECT

private slots:
    void viewsReadEveryComponentType() {
        const Bytes bytes(QByteArray::fromHex("aa 80 7f ff ff  bb 00 80 ff 7f"));
        QCOMPARE((DataView{bytes, 1, 5, 2, ComponentType::Int8, 2, true}.at(0)), glm::vec4(-1, 1, 0, 1));
        QCOMPARE((DataView{bytes, 1, 5, 2, ComponentType::UInt8, 3}.toFloats()), (Floats{128, 127, 255, 0, 128, 255}));
        QCOMPARE((DataView{bytes, 1, 5, 2, ComponentType::Int16, 2, true}.at(1, glm::vec4(7))), glm::vec4(-1, 1, 7, 7));
        QCOMPARE((DataView{bytes, 3, 5, 2, ComponentType::UInt16, 1, true}.at(0).x), 1.0F);
        QCOMPARE((DataView{bytes, 1, 5, 2, ComponentType::UInt16}.indexAt(1)), 0x8000U);
        QCOMPARE(DataView::fromIndices({1, 0xFFFFFFFE}).indexAt(1), 0xFFFFFFFEU);
        QCOMPARE(DataView::fromFloats(Floats{1, 2, 3, 4, 5, 6}, 3).at(1), glm::vec4(4, 5, 6, 1));
    }

    void stripsAndFansKeepTheirWinding() {
        Geometry geometry{Topology::TriangleStrip};
        geometry.indices = DataView::fromIndices({10, 11, 12, 13});
        QCOMPARE(geometry.triangleCount(), size_t(2));
        QCOMPARE(geometry.triangle(1), glm::uvec3(11, 13, 12));
        geometry.topology = Topology::TriangleFan;
        QCOMPARE(geometry.triangle(1), glm::uvec3(12, 13, 10));
        geometry.topology = Topology::LineStrip;
        QCOMPARE(geometry.triangleCount(), size_t(0));
    }

    void boundsIgnoreWhatIsNotFinite() {
        Bounds bounds;
        bounds.add(glm::dvec3(qQNaN(), 0, 0));
        bounds.add(Bounds());
        QVERIFY(bounds.transformed(moved(1, 2, 3)).empty());
        QCOMPARE(bounds.radius(), 0.0);
        bounds.add(glm::dvec3(0, 0, 0));
        bounds.add(glm::dvec3(2, 4, 4));
        bounds.add(glm::dvec3(0, qInf(), 0));
        QCOMPARE(bounds.radius(), 3.0);
        COMPARE_VECTOR(bounds.corner(5), 2, 0, 4);
        const Bounds turned = bounds.transformed(moved(10, 0, 0) * glm::mat4_cast(aboutZ(pi / 2)));
        COMPARE_VECTOR(turned.min, 6, 0, 0);
        COMPARE_VECTOR(turned.max, 10, 2, 4);
    }

    void matricesSurviveDecomposition() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> number(-3, 3);
        for (int i = 0; i < 200; ++i) {
            const auto vector = [&] { return glm::dvec3{number(random), number(random), number(random)}; };
            Transform source{vector(), glm::dquat(vector()), vector()};
            if (i % 10 == 0)
                source.scale.y = 0;
            const glm::dmat4 shear = i % 2 ? glm::mat4_cast(aboutZ(0.7)) : glm::dmat4(1);
            const glm::dmat4 matrix = source.matrix() * shear;
            const Transform result = Transform::fromMatrix(matrix);
            if (i % 10 != 0)
                QCOMPARE(result.sheared.has_value(), i % 2 == 1);
            for (int column = 0; column < 4; ++column)
                COMPARE_VECTOR(result.matrix()[column], matrix[column]);
        }
    }

    void channelsInterpolate() {
        Channel channel{NodeTarget{}, Interpolation::Linear, {1, 3, 3, 4}, {10, 20, 50, 60}};
        for (const auto &[time, value] : {std::pair(-5.0, 10.0F), {2, 15}, {3, 50}, {3.5, 55}, {9, 60}, {qQNaN(), 10}})
            QCOMPARE(sampled(channel, time).x, value);
        channel.interpolation = Interpolation::Step;
        QCOMPARE(sampled(channel, 2.99).x, 10.0F);
        QCOMPARE(sampled(channel, 4).x, 60.0F);
        // t³ from 0 to 2, whose slopes are 0 and 12.
        const Channel spline{NodeTarget{}, Interpolation::CubicSpline, {0, 2}, {99, 0, 0, 12, 8, 99}};
        QCOMPARE(sampled(spline, 1.5).x, 3.375F);
        QCOMPARE(sampled(spline, 7).x, 8.0F);
        QCOMPARE((Animation{{}, {channel, spline}}.duration()), 4.0);
    }

    void rotationsTakeTheShortWay() {
        const Channel channel{
            NodeTarget{0, Rotation}, Interpolation::Linear, {0, 1}, {0, 0, 0, 2, 0, 0, -halfRoot, -halfRoot}};
        const glm::vec4 value = sampled(channel, 1.0 / 3);
        COMPARE_VECTOR(glm::quat(value.w, value.x, value.y, value.z) * glm::vec3(1, 0, 0), std::sqrt(0.75), 0.5, 0);
    }

    void channelsRepeatOverTheirOwnRange() {
        Channel channel{NodeTarget{}, Interpolation::Linear, {1, 3}, {10, 30}, Extrapolation::Repeat};
        QCOMPARE(sampled(channel, -1.5).x, 25.0F);
        QCOMPARE(sampled(channel, 3.5).x, 30.0F);
        channel.after = Extrapolation::Repeat;
        QCOMPARE(sampled(channel, 2001.5).x, 15.0F);
        channel.times = {0.1F, 0.7F};
        QCOMPARE(sampled(channel, 0.1).x, 10.0F);
        QCOMPARE(sampled(channel, 0.7).x, 30.0F);
        channel.times = {1};
        channel.values = {5};
        QCOMPARE(sampled(channel, 8).x, 5.0F);
    }

    void animationDrivesEveryKindOfTarget() {
        Asset asset = cube();
        asset.meshes[0].morphWeights = {0.25F};
        asset.nodes[0].transform.scale = {2, 2, 2};
        asset.materials.emplace_back().properties.textures["baseColorTexture"] = {};
        asset.lights.emplace_back();
        asset.cameras.emplace_back();
        Pose pose(asset);
        QCOMPARE(pose.nodes[0].morphWeights, Floats{0.25F});
        const auto hold = [](auto target, Floats values) {
            return Channel{target, Interpolation::Step, {0}, std::move(values)};
        };
        pose.animate({{},
                      {hold(NodeTarget{0, Translation}, {1, 2, 3}), hold(NodeTarget{0, MorphWeights}, {0.5F}),
                       hold(MaterialTarget{0, "roughnessFactor"}, {0.25F}),
                       hold(MaterialTarget{0, "baseColorTexture", MaterialTarget::Part::TextureScale}, {3, 4}),
                       hold(LightTarget{0, LightTarget::Property::Range}, {7}),
                       hold(CameraTarget{0, CameraTarget::Property::FarPlane}, {9})}},
                     0);
        COMPARE_VECTOR(pose.nodes[0].transform.matrix() * glm::dvec4(1), 3, 4, 5);
        QCOMPARE(pose.nodes[0].morphWeights, Floats{0.5F});
        QCOMPARE(pose.materials[0].properties.value("roughnessFactor"), Value(0.25));
        QCOMPARE(pose.materials[0].properties.texture("baseColorTexture")->scale, glm::vec2(3, 4));
        QCOMPARE(pose.lights[0].range, 7.0F);
        QCOMPARE(pose.cameras[0].farPlane, 9.0);

        const Pose before = pose;
        pose.animate({{}, {hold(NodeTarget{1 << 28}, {1, 2, 3}), hold(MaterialTarget{-1, "ior"}, {2})}}, 0);
        QVERIFY(pose.nodes == before.nodes && pose.materials == before.materials);
    }

    void variantsFallBackToTheOwnMaterial() {
        Geometry geometry;
        geometry.material = 3;
        geometry.variantMaterials[1] = 5;
        Pose pose;
        for (const auto &[variant, material] : {std::pair(-1, 3), {0, 3}, {1, 5}}) {
            pose.variant = variant;
            QCOMPARE(pose.materialOf(geometry), material);
        }
    }

    void worldFollowsTheTree() {
        Asset asset;
        asset.nodes = {{"leaf", {{1, 0, 0}}}, {"other"}, {"root", {{0, 0, 5}, aboutZ(pi / 2)}, {3}}, {"arm", {}, {0}}};
        asset.scenes = {{"a", {1}}, {"b", {2}}};
        asset.defaultScene = 1;
        Pose pose(asset);
        pose.root = zUpToYUp();
        QCOMPARE(WorldState(asset, pose).shownNodes, (std::vector{2, 3, 0}));
        COMPARE_VECTOR(WorldState(asset, pose).matrices[0][3], 0, 5, -1);
        pose.nodes[3].visible = false;
        QCOMPARE(WorldState(asset, pose).shownNodes, std::vector{2});
    }

    void deepTreesNeedNoDeepStack() {
        Asset asset;
        constexpr int depth = 100'000;
        for (int node = 0; node < depth; ++node)
            asset.nodes.push_back({{}, {{1, 0, 0}}, node > 0 ? std::vector{node - 1} : std::vector<int>()});
        COMPARE_VECTOR(WorldState(asset, Pose(asset)).matrices[0][3], depth, 0, 0);
    }

    void morphsComeBeforeJoints() {
        Geometry geometry = vertexWith({0, 1, 0, 0}, {1, 3, 0, 0});
        geometry.morphTargets = {{"up", {{Semantic::Position, 0, DataView::fromFloats(Floats{0, 2, 0}, 3)}}}};
        const Geometry result = deformed(geometry, Floats{0.5F}, std::vector{moved(4, 0, 0), scaled(1, 5, 1)});
        COMPARE_VECTOR(first(result), 2, 4, 0);
        COMPARE_VECTOR(first(result, Semantic::Normal), glm::normalize(glm::dvec3(4, 1, 0)));
        COMPARE_VECTOR(result.bounds.max, 2, 4, 0);
        QVERIFY(result.morphTargets.empty() && !result.attribute(Semantic::BoneIndex));
        COMPARE_VECTOR(first(geometry), 1, 0, 0);
    }

    void verticesWithNoUsableWeightFollowTheFirstJoint() {
        const std::vector joints{moved(0, 7, 0)};
        COMPARE_VECTOR(first(deformed(vertexWith({0, 0, 0, 0}, glm::vec4(0)), {}, joints)), 1, 7, 0);
        COMPARE_VECTOR(first(deformed(vertexWith({9, -1, 0, 0}, {1, 1, 0, 0}), {}, joints)), 1, 7, 0);
    }

    void jointsMayFlattenAndMirror() {
        const Geometry geometry = vertexWith(glm::vec4(0), {1, 0, 0, 0});
        COMPARE_VECTOR(first(deformed(geometry, {}, std::vector{scaled(1, 0, 1)}), Semantic::Normal), 0, 1, 0);
        const Geometry mirrored = deformed(geometry, {}, std::vector{scaled(-1, 1, 1)});
        COMPARE_VECTOR(first(mirrored, Semantic::Normal), -halfRoot, halfRoot, 0);
        QCOMPARE(first(mirrored, Semantic::Tangent), glm::vec4(0, 0, 1, -1));
    }

    void sceneBoundsHoldInstancesAndSkins() {
        Asset asset = cube();
        asset.nodes[0].transform.translation = {0, 10, 0};
        asset.nodes[0].instances = {glm::mat4(moved(-5, 0, 0)), glm::mat4(glm::mat4_cast(aboutZ(pi / 4)))};
        COMPARE_VECTOR(boundsAt(asset, Pose(asset)).min, -6, 10 - std::sqrt(2), -1);
        QCOMPARE(Counts(asset).triangles, size_t(12));

        asset.meshes[0].geometries = {vertexWith(glm::vec4(0), {1, 0, 0, 0})};
        asset.nodes[0].skin = 0;
        asset.nodes.push_back({"joint", {{0, 0, 3}}});
        asset.skins = {{{}, {1}, {glm::mat4(moved(1, 0, 0))}}};
        COMPARE_VECTOR(boundsAt(asset, Pose(asset)).max, 2, 0, 3);
        QCOMPARE(Counts(asset).bones, size_t(1));
    }

    void aTurnedSphereIsNoLarger() {
        Asset asset;
        asset.shapes = {{Shape::Kind::Sphere}, {Shape::Kind::Plane}};
        asset.nodes = {{"ball", {{1, 0, 0}, aboutZ(pi / 4), {2, 2, 2}}}, {"floor"}};
        asset.nodes[0].shape = 0;
        asset.nodes[1].shape = 1;
        COMPARE_VECTOR(boundsAt(asset, Pose(asset)).max, 3, 2, 2);
    }

    void framingShowsEveryCorner() {
        std::mt19937 random(2);
        std::uniform_real_distribution<double> number(0.01, 1);
        for (int i = 0; i < 200; ++i) {
            const double unit = std::pow(10, i % 13 - 6);
            const glm::dvec3 low = glm::dvec3{number(random), number(random), number(random)} * unit * 50.0;
            const Bounds box{low, low + glm::dvec3{number(random), number(random), i % 5 ? number(random) : 0} * unit};
            const double aspectRatio = 0.2 + 4 * number(random);
            const Viewpoint view = Viewpoint::framing(box, aspectRatio, {.orthographic = i % 2 == 1});
            const glm::dmat4 projection = view.projection(aspectRatio, view.depthRange(box));
            double reach = 0;
            for (int corner = 0; corner < 8; ++corner) {
                const glm::dvec4 clip =
                    projection * glm::dvec4(glm::inverse(view.rotation) * (box.corner(corner) - view.position), 1);
                const glm::dvec3 seen = glm::abs(glm::dvec3(clip) / clip.w);
                QVERIFY(clip.w > 0 && seen.x < 1 && seen.y < 1 && seen.z < 1);
                reach = std::max({reach, seen.x, seen.y});
            }
            QVERIFY(reach > 0.85);
        }
    }

    void raysAndProjectionAgree() {
        for (const bool orthographic : {false, true}) {
            const Viewpoint view = Viewpoint::lookingAt({1, 2, 3}, {-4, 0, 1}, {.orthographic = orthographic});
            const Ray ray = view.rayThrough({0.2, 0.9}, 1.5);
            COMPARE_VECTOR(glm::dvec3(*view.project(ray.origin + 7.0 * ray.direction, 1.5), 0), 0.2, 0.9, 0);
            QCOMPARE(view.project(ray.origin - ray.direction, 1.5).has_value(), orthographic);
        }
        const Viewpoint square = Viewpoint::lookingAt({0, 0, 0}, {0, 0, -1}, {.verticalFov = pi / 2});
        COMPARE_VECTOR(square.rayThrough({0, 0}, 2).direction, glm::normalize(glm::dvec3(-2, 1, -1)));
    }

    void degenerateViewsStayFinite() {
        COMPARE_VECTOR(Viewpoint::lookingAt({0, 5, 0}, {0, 0, 0}).rotation * glm::dvec3(0, 1, 0), 0, 0, -1);
        COMPARE_VECTOR(Viewpoint::lookingAt({1, 1, 1}, {1, 1, 1}).forward(), 0, 0, -1);
        for (const Bounds &bounds : {Bounds(), Bounds{{3, 3, 3}, {3, 3, 3}}}) {
            const Viewpoint view = Viewpoint::framing(bounds, 1);
            const glm::dvec2 range = view.depthRange(bounds);
            const double distance = glm::distance(view.position, bounds.center());
            QVERIFY(0 < range.x && range.x < distance && distance < range.y);
        }
    }

    void camerasIgnoreTheScaleOfTheirNode() {
        Asset asset;
        asset.cameras = {{"unused"}, {"second"}, {"third"}};
        asset.nodes = {{"a"}, {"b", {{1, 2, 3}, glm::angleAxis(pi / 2, glm::dvec3(0, 1, 0)), {5, 1, 0.01}}}};
        asset.nodes[0].camera = 2;
        asset.nodes[1].camera = 1;
        const Pose pose(asset);
        const WorldState world(asset, pose);
        const Viewpoint view = Viewpoint::ofCamera(asset, pose, world).value();
        QCOMPARE(view.lens.name, "second");
        COMPARE_VECTOR(view.position, 1, 2, 3);
        COMPARE_VECTOR(view.forward(), -1, 0, 0);
        QVERIFY(!Viewpoint::ofCamera(asset, pose, world, 0));
    }
};

QTEST_GUILESS_MAIN(AssetCoreTest)
#include "AssetCoreTest.moc"
