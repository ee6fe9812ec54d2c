#include "Vectors.h"

#include <Scene/DrawGroups.h>
#include <Vitrine/Shapes.h>

#include <QRandomGenerator>

using namespace Vitrine;

class ModelTest : public QObject {
    Q_OBJECT

    static Geometry ball(int material, int segments = 4) {
        InterleavedGeometry geometry{.materialIndex = material};
        addSphere(geometry, {}, 0.5F, segments, segments);
        return toGeometry(std::move(geometry));
    }

    /// A row of nodes that take the meshes in turn, which take the materials in turn.
    static std::shared_ptr<Asset> row(int nodes, int meshes, int materials) {
        auto asset = std::make_shared<Asset>();
        asset->materials.resize(materials);
        for (int mesh = 0; mesh < meshes; ++mesh)
            asset->meshes.push_back({{}, {ball(mesh % materials)}});
        for (int node = 0; node < nodes; ++node)
            asset->nodes.push_back({.transform = {{node, 0, 0}}, .mesh = node % meshes});
        return asset;
    }

    struct Grouped {
        explicit Grouped(std::shared_ptr<const Asset> asset) : model(std::move(asset)) {}
        DrawGroups::Update update() {
            model.commit();
            return groups.update(glm::dmat4(1));
        }

        Model model;
        ModelBounds bounds{model};
        DrawGroups groups{
            model, bounds, {[](int) { return DrawGroups::Needs(); }, [](const Geometry &) { return true; }}};
    };

private slots:
    void editsGiveWhatTheWholePoseGives() {
        QRandomGenerator random(7);
        const auto asset = row(60, 3, 1);
        for (int node = 1; node < 60; ++node) {
            if (node % 9 != 0)
                asset->nodes[random.bounded(node)].children.push_back(node);
        }
        asset->scenes = {{{}, {0, 9, 18}}, {{}, {9, 27, 36}}};
        Model model(asset);
        ModelBounds bounds(model);
        for (int step = 0; step < 200; ++step) {
            for (int edits = random.bounded(4); edits > 0; --edits) {
                Pose::NodeState &node = model.editNode(random.bounded(60));
                node.transform.translation.y = random.bounded(5.0);
                node.transform.scale = glm::dvec3(0.5 + random.bounded(1.0));
                node.visible = random.bounded(5) > 0;
            }
            if (step % 50 == 49)
                model.choose(step / 50 % 2, -1, step % 100 == 49 ? zUpToYUp() : glm::dmat4(1));
            model.commit();
            const WorldState whole(*asset, model.pose());
            QVERIFY(model.world().matrices == whole.matrices);
            QCOMPARE(model.world().shownNodes, whole.shownNodes);
            // Some gaps are longer than the model remembers.
            if (step % 40 > 20 || whole.shownNodes.empty())
                continue;
            const Bounds exact = sceneBounds(*asset, model.pose(), whole);
            for (const Bounds &tracked : {bounds.rough(), bounds.close()}) {
                COMPARE_VECTOR(tracked.min, exact.min);
                COMPARE_VECTOR(tracked.max, exact.max);
            }
        }
    }

    void saysWhatHasChangedSinceARevision() {
        const auto asset = row(6, 1, 2);
        asset->nodes[1].children = {4};
        asset->skins = {{{}, {4}, {glm::mat4(1)}}};
        asset->nodes[5].skin = 0;
        Model model(asset);
        const Model::Revision first = model.revision();
        model.editNode(1).visible = false;
        model.commit();
        const Model::Revision second = model.revision();
        model.editMaterial(1).doubleSided = true;
        model.editNode(2).transform.translation.y = 1;
        model.commit();

        QCOMPARE(model.changesSince(first).nodes, std::vector({1, 2, 4, 5}));
        QCOMPARE(model.changesSince(second).nodes, std::vector{2});
        QCOMPARE(model.changesSince(second).materials, std::vector{1});
        QVERIFY(model.changesSince(model.revision()).nodes.empty());
        QCOMPARE(model.changesSince(0).nodes.size(), 6U);
    }

    void callsFollowTheMaterials_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("meshes");
        QTest::addColumn<int>("calls");
        QTest::newRow("shared meshes are instanced") << 2000 << 8 << 8;
        QTest::newRow("a few meshes keep their order") << 100 << 100 << 100;
        QTest::newRow("many meshes are merged") << 2000 << 2000 << 4;
        QTest::newRow("a call has at most 1,024 members") << 8000 << 4 << 8;
    }
    void callsFollowTheMaterials() {
        QFETCH(int, nodes);
        QFETCH(int, meshes);
        QFETCH(int, calls);
        Grouped scene(row(nodes, meshes, 4));
        QCOMPARE(scene.update().touched.size(), size_t(calls));

        scene.model.editNode(nodes - 1).transform.scale.x = -1;
        const DrawGroups::Update update = scene.update();
        QVERIFY(update.dropped.empty());
        QCOMPARE(update.touched.size(), 1U);
        QCOMPARE(update.touched.front()->sides.back(), DrawGroup::Side::Mirrored);
        QVERIFY(scene.update().touched.empty());
    }

    void aVariantRegroupsOnlyItsMaterials() {
        const auto asset = row(3, 3, 3);
        asset->materials.resize(4);
        asset->meshes[1].geometries.front().variantMaterials[0] = 3;
        Grouped scene(asset);
        std::ignore = scene.update();
        scene.model.choose(0, 0, glm::dmat4(1));
        const DrawGroups::Update update = scene.update();
        QCOMPARE(update.dropped.size(), 1U);
        QCOMPARE(update.dropped.front().material, 1);
        QCOMPARE(update.touched.size(), 1U);
        QCOMPARE(update.touched.front()->material, 3);
    }

    void aSkinsOutlineGivesNearlyItsBounds() {
        Geometry geometry = ball(-1, 64);
        std::vector<glm::vec4> joints;
        joints.reserve(geometry.vertexCount());
        for (size_t vertex = 0; vertex < geometry.vertexCount(); ++vertex)
            joints.emplace_back(geometry.attribute(Semantic::Position)->at(vertex).x > 0, 0, 0, 0);
        geometry.setAttribute(Semantic::BoneWeight, 0,
                              DataView::fromFloats(std::vector<glm::vec4>(joints.size(), {1, 0, 0, 0})));
        geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::move(joints)));
        const auto asset = std::make_shared<Asset>();
        asset->meshes = {{{}, {geometry}}};
        asset->nodes = {{.mesh = 0, .skin = 0}, {}, {}};
        asset->skins = {{{}, {1, 2}, {glm::mat4(1), glm::mat4(1)}}};

        Model model(asset);
        ModelBounds bounds(model);
        for (int step = 0; step < 12; ++step) {
            model.editNode(2).transform = {{0, -0.2 * step, 0},
                                           glm::angleAxis(0.5 * step, glm::normalize(glm::dvec3(1, 2, 3)))};
            model.commit();
            QCOMPARE_LT(glm::distance(bounds.close().min, bounds.exact().min), 0.03);
            QCOMPARE_LT(glm::distance(bounds.close().max, bounds.exact().max), 0.03);
        }
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
