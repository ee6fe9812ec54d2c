#include "Reference.h"
#include "Studio.h"
#include "TracedScenes.h"

#include <Vitrine/Import.h>

#include <Qt3DRender/QShaderProgram>

using namespace Vitrine;
using namespace Vitrine::Test;
using enum Shape::Kind;

namespace {

/// Reinhard and gamma.
QColor shown(const glm::vec3 &light) {
    const glm::vec3 color = glm::pow(light / (1.0F + light), glm::vec3(1 / 2.2));
    return QColor::fromRgbF(color.r, color.g, color.b);
}

/// Red and green above blue and white.
QImage quarters() {
    QImage image(2, 2, QImage::Format_RGBX8888);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(1, 0, Qt::green);
    image.setPixelColor(0, 1, Qt::blue);
    image.setPixelColor(1, 1, Qt::white);
    return image;
}

constexpr Sampler nearest{Filter::Nearest};
constexpr glm::vec3 red(1, 0, 0);
constexpr glm::vec3 green(0, 1, 0);
constexpr glm::vec3 blue(0, 0, 1);
constexpr glm::vec3 white(1);

} // namespace

class RayTraceTest : public QObject {
    Q_OBJECT

    void compareWithReference(const Asset &asset, int stride, int allowedPercent = 1) {
        m_studio.look.samples = 1;
        compareWithReference(m_studio.draw(asset), asset, stride, allowedPercent);
    }

    /// Compares every `stride`th pixel. A few may differ, where a ray grazes an edge.
    void compareWithReference(const QImage &picture, const Asset &asset, int stride, int allowedPercent) {
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
        const Reference reference(asset);
        int compared = 0;
        int wrong = 0;
        for (int i = 0; i < picture.width() * picture.height(); i += stride, ++compared) {
            const glm::ivec2 pixel(i % picture.width(), i / picture.width());
            const Ray ray = m_studio.viewpoint.rayThrough((glm::dvec2(pixel) + 0.5) / double(picture.width()), 1);
            wrong += colorDistance(picture.pixelColor(pixel.x, pixel.y), reference.shown(ray)) > 2;
        }
        QVERIFY2(wrong * 100 <= compared * allowedPercent, qPrintable(QString("%1 of %2").arg(wrong).arg(compared)));
    }

    Studio m_studio;

private slots:
    void init() {
        m_studio.look = {};
        m_studio.viewpoint = {{0, 0, 5}, {1, 0, 0, 0}, {.orthographic = true}};
        m_studio.engine.setSize({64, 64});
    }

    void followsTheFormatsShading_data() {
        QTest::addColumn<int>("solids");
        QTest::addColumn<int>("grids");
        QTest::addColumn<double>("height");
        QTest::newRow("few shapes") << 12 << 0 << 4.0;
        QTest::newRow("from below the floor") << 12 << 0 << -6.0;
        QTest::newRow("a tree of shapes, and voxels") << 60 << 3 << 4.0;
    }
    void followsTheFormatsShading() {
        QFETCH(int, solids);
        QFETCH(int, grids);
        QFETCH(double, height);
        for (unsigned seed = 1; seed <= 3; ++seed) {
            TracedScene scene({0.2, 0.3, 0.6}, seed);
            scene.add({Plane, scene.addAnyMaterial()}, {{0, -2, 0}});
            for (int i = 0; i < solids; ++i) {
                const glm::dvec3 scale = scene.within(0.3, 1.2) * (i % 3 == 0 ? -1.0 : 1.0);
                scene.add({i % 2 ? Sphere : Cube, scene.addAnyMaterial()},
                          {scene.within(-3, 3), scene.anyRotation(), scale});
            }
            for (int i = 0; i < grids; ++i)
                scene.addVoxels({5 + i, 9, 3 + 4 * i}, 50,
                                {scene.within(-2, 3), scene.anyRotation(), scene.within(2, 5)});
            scene.addLight(Light::Type::Directional, {1, 2, 1}, {1, 0.9, 0.8});
            scene.addLight(Light::Type::Point, scene.within(-1, 1), {2, 1, 3}); // With shapes behind it.
            m_studio.viewpoint = Viewpoint::lookingAt({3, height, 9}, {0, 0, 0});
            compareWithReference(scene.asset, 1);
        }
    }

    void drawsTenThousandShapesUnder64Lights() {
        TracedScene scene;
        scene.addCrowd(100, 64);
        m_studio.engine.setSize({32, 32});
        m_studio.viewpoint = Viewpoint::lookingAt({0.02, 0.4, 5.2}, {0, 0, 4});
        compareWithReference(scene.asset, 13, 4);
    }

    /// Without passes, this takes llvmpipe past its count of loop iterations.
    void drawsLargeGridsUnderManyLights() {
        TracedScene scene;
        scene.add({Plane, scene.addMaterial(white, {0.05, 1, 0.2, 0.5})}, {{0, -2.1, 0}});
        scene.addVoxels({256, 256, 256}, 0, {.scale = glm::dvec3(4)});
        // A shaft one cell high leaves nothing to leap over.
        std::vector<uchar> cells(size_t(256) * 256 * 256);
        for (size_t x = 0; x < 256; ++x)
            cells[(128 * 256 + 127) * 256 + x] = 1;
        cells[(128 * 256 + 128) * 256] = 2;
        scene.asset.voxelGrids[0].cells = Bytes::fromVector(std::move(cells));
        for (int i = 0; i < 400; ++i)
            scene.addLight(Light::Type::Directional, {1, 0.002, 0}, scene.within(0, 0.01));
        m_studio.engine.setSize({8, 8});
        const glm::dvec3 wall(-2 + 1.0 / 64, 0.5 / 64, 0.5 / 64);
        m_studio.viewpoint = Viewpoint::lookingAt(wall + glm::dvec3(1, 0.5, 0), wall, {.verticalFov = 0.02});
        compareWithReference(scene.asset, 1, 2);
    }

    void drawsMorePlanesThanUniformsHold() {
        TracedScene scene;
        for (int i = 0; i < 50; ++i) {
            const glm::dquat rotation = scene.anyRotation();
            scene.add({Plane, scene.addAnyMaterial()}, {rotation * glm::dvec3(0, -5, 0), rotation});
        }
        scene.addLight(Light::Type::Point, {1, 1, 1}, glm::vec3(10));
        m_studio.viewpoint = Viewpoint::lookingAt({0, 0, 1}, {0, 0, 0}, {.verticalFov = 2});
        compareWithReference(scene.asset, 3, 2);
    }

    void staysExactFarFromTheOrigin() {
        TracedScene scene;
        scene.addCrowd(3, 2);
        const glm::dvec3 far(3e7, -1e7, 2e7);
        for (Node &node : scene.asset.nodes)
            node.transform.translation += far;
        m_studio.viewpoint = Viewpoint::lookingAt(far + glm::dvec3(0, 4, 12), far);
        compareWithReference(scene.asset, 1);
    }

    void smoothsShadowEdges() {
        TracedScene scene;
        const int material = scene.addMaterial(white, {0, 1, 0, 0});
        scene.add({Cube, material}, {.scale = {4, 4, 1}});
        // Out of sight, with a shadow that ends in the middle of a column of pixels.
        scene.add({Cube, material}, {{-3 + 1.0 / 64, 0, 20}, {1, 0, 0, 0}, {6, 6, 1}});
        scene.addLight(Light::Type::Directional, {0, 0, 1}, white);
        m_studio.viewpoint.lens.nearPlane = 1;
        m_studio.viewpoint.lens.farPlane = 10;
        const QImage picture = m_studio.draw(scene.asset);
        COMPARE_COLOR(picture.pixelColor(31, 9), Qt::black, 0);
        COMPARE_COLOR(picture.pixelColor(32, 9), QColor(93, 93, 93), 1);
        COMPARE_COLOR(picture.pixelColor(33, 9), shown(white), 1);
    }

    void wrapsTextures_data() {
        QTest::addColumn<int>("wrap");
        QTest::addColumn<QString>("row");
        QTest::newRow("repeat") << int(Wrap::Repeat) << "rggrrggr";
        QTest::newRow("mirrored") << int(Wrap::MirroredRepeat) << "grrrrggg";
        QTest::newRow("clamp") << int(Wrap::ClampToEdge) << "rrrrrggg";
    }
    /// The view runs from -2 to 2 in u, and a whole u lies at the centre of a texel.
    void wrapsTextures() {
        QFETCH(int, wrap);
        QFETCH(QString, row);
        TracedScene scene;
        scene.add({Plane, scene.addMaterial(white)}, {.scale = glm::dvec3(0.5)});
        scene.setImage(scene.asset.materials[0].properties, quarters(),
                       {.magFilter = Filter::Nearest, .wrapU = Wrap(wrap)});
        m_studio.viewpoint = Viewpoint::lookingAt({0, 5, 0}, {0, 0, 0}, {.orthographic = true});
        const QImage picture = m_studio.draw(scene.asset);
        for (int i = 0; i < 8; ++i)
            COMPARE_COLOR(picture.pixelColor(i * 8 + 4, 36), shown(row[i] == 'r' ? red : green), 1);
    }

    void mapsCubesAndSpheres() {
        TracedScene scene;
        scene.add({Cube, scene.addMaterial(white)}, {{-0.5, 0, 0}});
        scene.setImage(scene.asset.materials[0].properties, quarters(), nearest);
        scene.add({Sphere, 0},
                  {{0.5, 0, 0}, glm::angleAxis(-glm::half_pi<double>(), glm::dvec3(0, 1, 0)), glm::dvec3(0.5)});
        const QImage picture = m_studio.draw(scene.asset);
        // A face runs from -1 to 0, so it ends on the first texel.
        COMPARE_COLOR(colorAt(picture, 0.4, 0.4), shown(red), 1);
        COMPARE_COLOR(colorAt(picture, 0.1, 0.4), shown(green), 1);
        COMPARE_COLOR(colorAt(picture, 0.4, 0.6), shown(blue), 1);
        COMPARE_COLOR(colorAt(picture, 0.7, 0.4), shown(red), 1);
        COMPARE_COLOR(colorAt(picture, 0.8, 0.6), shown(white), 1);
    }

    void filtersAnHdrSkyAndReflectsIt() {
        QImage panorama(1, 2, QImage::Format_RGBA32FPx4);
        reinterpret_cast<glm::vec4 *>(panorama.bits())[0] = {8, 0.5, 0, 1};
        reinterpret_cast<glm::vec4 *>(panorama.bits())[1] = {0, 0.5, 2, 1};
        TracedScene scene;
        scene.setImage(*scene.asset.sky, panorama);
        scene.add({Cube, scene.addMaterial(white, {0, 0, 0, 0.5})});
        const QImage picture = m_studio.draw(scene.asset);
        COMPARE_COLOR(colorAt(picture, 0.1), shown({4, 0.5, 1}), 1);
        COMPARE_COLOR(colorAt(picture), shown({2, 0.25, 0.5}), 1);
    }

    void drawsWhatIsMissingMagenta() {
        TracedScene scene;
        scene.add({Sphere}, {.scale = glm::dvec3(0.5)});
        scene.add({Cube}, {.scale = {9, 9, 0}});
        scene.setImage(*scene.asset.sky, QImage());
        const QImage picture = m_studio.draw(scene.asset);
        COMPARE_COLOR(colorAt(picture), shown({1, 0, 1}), 1);
        COMPARE_COLOR(colorAt(picture, 0.1), shown({1, 0, 1}), 1);
    }

    void sharesDepthWithMeshes() {
        TracedScene scene;
        scene.add({Sphere, scene.addMaterial(red)});
        addSquare(scene.asset, unlit({green, 1}), {0, 0, 0.8});
        for (const bool orthographic : {true, false}) {
            m_studio.viewpoint.lens = {.orthographic = orthographic, .verticalFov = 0.45};
            const QImage picture = m_studio.draw(scene.asset);
            COMPARE_COLOR(colorAt(picture, 0.77), shown(red), 1);
            COMPARE_COLOR(colorAt(picture, 0.84), shown(green), 1);
        }
    }

    void leavesOutTheSkyOnATransparentBackground() {
        TracedScene scene;
        scene.add({Cube, scene.addMaterial(white, {0, 0, 0, 1})});
        m_studio.look.background = Qt::transparent;
        const QImage picture = m_studio.draw(scene.asset);
        QCOMPARE(colorAt(picture, 0.1).alpha(), 0);
        COMPARE_COLOR(colorAt(picture), shown({0.2, 0.3, 0.6}), 1);
    }

    void closesWhatASectionCuts() {
        TracedScene scene(blue);
        const int material = scene.addMaterial(green, {0, 1, 0, 0});
        scene.add({Sphere, material}, {{-0.5, 0.5, 0}, {1, 0, 0, 0}, glm::dvec3(0.5)});
        scene.add({Cube, material}, {{0.5, 0.5, 0}, scene.anyRotation(), glm::dvec3(0.9)});
        scene.addVoxels({1, 1, 1}, 1, {{-0.5, -0.5, 0}, scene.anyRotation(), glm::dvec3(0.9)});
        scene.asset.materials.back() = scene.asset.materials[material];
        // Uncut, this hides and shades the others.
        scene.add({Cube, scene.addMaterial(red)}, {{0, 0, 2}, {1, 0, 0, 0}, {9, 9, 1}});
        scene.addLight(Light::Type::Directional, {0.6, 0, 0.8}, white);
        COMPARE_COLOR(colorAt(m_studio.draw(scene.asset)), shown(red), 1);

        m_studio.look.sectionNormal = {0, 0, 1};
        m_studio.look.sectionOffset = 0.3;
        const QImage cut = m_studio.draw();
        for (const QPointF &center : {QPointF(0.25, 0.25), {0.75, 0.25}, {0.25, 0.75}})
            COMPARE_COLOR(colorAt(cut, center.x(), center.y()), shown(0.8F * green), 1);
        COMPARE_COLOR(colorAt(cut, 0.75, 0.75), shown(blue), 1);

        m_studio.look.sectionNormal = {0, 0, -1};
        m_studio.look.sectionOffset = -3;
        COMPARE_COLOR(colorAt(m_studio.draw(), 0.25, 0.25), shown(blue), 1);
    }

    void drawsTheSampleScene() {
        const ImportResult sample = importAsset("qrc:/vitrine/sample/showcase.yaml");
        QCOMPARE(toText(sample.diagnostics), "");
        m_studio.entity().setAsset(std::make_shared<Asset>(*sample.asset));
        m_studio.viewpoint = m_studio.renderer.defaultViewpoint();
        const QImage picture = m_studio.draw();
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
        COMPARE_COLOR(colorAt(picture, 0.5, 0.63), QColor(176, 34, 24), 12);   // The red plinth.
        COMPARE_COLOR(colorAt(picture, 0.02, 0.02), QColor(108, 88, 110), 12); // The sky.
    }

    void followsThePose() {
        TracedScene scene(blue);
        scene.add({Cube, scene.addMaterial(red)});
        scene.add({Sphere, scene.addMaterial(red)}, {{0, 0, 2}});
        m_studio.draw(scene.asset);
        Pose pose = m_studio.entity().pose();
        pose.nodes[0].transform.translation.x = 0.5;
        pose.nodes[1].visible = false;
        pose.materials[0].properties.values["color"] = green;
        const QImage picture = m_studio.draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.4), shown(blue), 1);
        COMPARE_COLOR(colorAt(picture, 0.9), shown(green), 1);
    }

    void hidesAndMovesNodesWithoutANewShader_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("few shapes") << 3;
        QTest::newRow("a tree of shapes") << 7;
    }
    void hidesAndMovesNodesWithoutANewShader() {
        QFETCH(int, side);
        TracedScene scene;
        scene.addCrowd(side, 2);
        scene.addVoxels({4, 5, 6}, 30, {{0, 3, 0}, scene.anyRotation(), glm::dvec3(3)});
        m_studio.look.samples = 1;
        m_studio.viewpoint = Viewpoint::lookingAt({2, 5, 12}, {0, 0, 0});
        m_studio.draw(scene.asset);
        const auto shaderCount = [&] { return m_studio.entity().findChildren<Qt3DRender::QShaderProgram *>().size(); };
        const qsizetype shaders = shaderCount();

        for (const double hiddenShare : {0.3, 0.6, 1.1, 0.0}) {
            Pose pose(scene.asset);
            Asset left = scene.asset;
            left.nodes.clear();
            for (size_t i = 0; i < pose.nodes.size(); ++i) {
                pose.nodes[i].transform.translation += scene.within(-0.5, 0.5);
                pose.nodes[i].visible = scene.between(0, 1) >= hiddenShare;
                if (pose.nodes[i].visible)
                    left.nodes.emplace_back(scene.asset.nodes[i]).transform = pose.nodes[i].transform;
            }
            compareWithReference(m_studio.draw(pose), left, 1, 1);
            QCOMPARE(shaderCount(), shaders);
        }
    }

    void drawsTheSameInRegions_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("lights");
        QTest::newRow("in one pass") << 3 << 2;
        QTest::newRow("in many passes") << 30 << 64;
    }
    void drawsTheSameInRegions() {
        QFETCH(int, side);
        QFETCH(int, lights);
        TracedScene scene;
        scene.addCrowd(side, lights);
        m_studio.engine.setSize({24, 20});
        m_studio.viewpoint = Viewpoint::lookingAt({1, 2, 8}, {0, 0, 0});
        const QImage whole = m_studio.draw(scene.asset);
        const Viewpoint wanted = std::exchange(m_studio.viewpoint, Viewpoint::lookingAt({0, 9, 0}, {1, 20, 0}));
        QVERIFY(m_studio.draw() != whole);

        m_studio.renderer.setViewpoint(wanted);
        QVERIFY(m_studio.engine.canDrawInParts());
        for (const QRect &region : {QRect(0, 7, 24, 6), QRect(0, 0, 11, 7), QRect(11, 0, 13, 7), QRect(0, 13, 24, 7)})
            m_studio.engine.draw(region);
        QCOMPARE(m_studio.engine.readBack(), whole);
    }
};

VITRINE_TEST_MAIN(RayTraceTest)
#include "RayTraceTest.moc"
