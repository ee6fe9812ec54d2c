#include "Studio.h"

#include <Qt3DRender/QGeometryRenderer>

#include <QBuffer>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const glm::vec4 red(1, 0, 0, 1);
const glm::vec4 green(0, 1, 0, 1);
const QColor grey(0x30, 0x30, 0x30);

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

private slots:
    void initTestCase() { m_studio = std::make_unique<Studio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        m_studio->look = {.toneMapping = Look::None};
        m_studio->viewpoint = {{0, 0, 5}, {1, 0, 0, 0}, {.orthographic = true}};
    }

    void mapsTones_data() {
        QTest::addColumn<Look::ToneMapping>("toneMapping");
        QTest::addColumn<double>("exposure");
        QTest::addColumn<int>("level");
        // Of light 0.5: 255 * curve(0.5 * 2^exposure)^(1 / 2.2).
        QTest::newRow("none") << Look::None << 0.0 << 186;
        QTest::newRow("one stop down") << Look::None << -1.0 << 136;
        QTest::newRow("neutral") << Look::Neutral << 0.0 << 179;
        QTest::newRow("neutral past its knee") << Look::Neutral << 2.0 << 250;
        QTest::newRow("reinhard") << Look::Reinhard << 0.0 << 155;
        QTest::newRow("aces") << Look::Aces << 0.0 << 205;
    }
    void mapsTones() {
        QFETCH(Look::ToneMapping, toneMapping);
        QFETCH(double, exposure);
        QFETCH(int, level);
        m_studio->look = {.background = QColor("#2060c0"), .toneMapping = toneMapping, .exposure = exposure};
        Asset asset;
        addSquare(asset, unlit({0.5, 0.5, 0.5, 1}), {}, 0.5);
        addSquare(asset, unlit({0, 0, 0, 0.002}), {0, 0.8, 0}, 0.2F);
        const QImage picture = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(picture), QColor(level, level, level), 1);
        COMPARE_COLOR(colorAt(picture, 0.05, 0.05), QColor("#2060c0"), 0);
        COMPARE_COLOR(colorAt(picture, 0.5, 0.1), QColor("#2060c0"), 1); // No seam under what is all but clear.
    }

    void blendsBackToFrontInLinearLight() {
        Asset asset;
        addSquare(asset, unlit({1, 0, 0, 0.5}), {0, 0, 2});
        addSquare(asset, unlit({0, 1, 0, 0.5}), {0, 0, 1});
        addSquare(asset, unlit({0, 0, 1, 1}));
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), QColor(186, 136, 136), 1);
    }

    void keepsATransparentBackground() {
        m_studio->look.background = Qt::transparent;
        Asset asset;
        addSquare(asset, unlit(red), {-0.5, 0, 0}, 0.3F);
        addSquare(asset, unlit({0, 1, 0, 0.5}), {0.5, 0, 0}, 0.3F);
        const QImage picture = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.25), QColor(Qt::red), 0);
        COMPARE_COLOR(colorAt(picture, 0.75), QColor(0, 255, 0, 128), 2);
        QCOMPARE(colorAt(picture, 0.5, 0.05).alpha(), 0);
    }

    void smoothsEdgesAfterToneMapping() {
        m_studio->look.background = Qt::black;
        Asset asset;
        addSquare(asset, unlit({50, 50, 50, 1}), {-1 + 1.0 / 64, 0, 0}); // Its edge halves column 32.
        COMPARE_COLOR(m_studio->draw(asset).pixelColor(32, 32), QColor(128, 128, 128), 1);
        m_studio->look.samples = 1;
        QVERIFY(m_studio->draw().pixelColor(32, 32).red() % 255 == 0);
    }

    void drawsSharedMeshesInOneCall() {
        Asset asset;
        addSquare(asset, unlit(red), {-0.75, 0, 0}, 0.1F);
        for (int i = 0; i < 500; ++i)
            asset.nodes.push_back({.transform = {{0.75, 0, -i * 0.01}}, .mesh = 0});
        const QImage picture = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.125), QColor(Qt::red), 0);
        COMPARE_COLOR(colorAt(picture, 0.875), QColor(Qt::red), 0);
        COMPARE_COLOR(colorAt(picture), grey, 0);
        QCOMPARE(m_studio->entity().findChildren<Qt3DRender::QGeometryRenderer *>().size(), 1);
    }

    void cullsBackFacesAlsoInAMirror() {
        Asset asset;
        addSquare(asset, unlit(red));
        Pose pose(asset);
        m_studio->draw(asset);
        pose.nodes[0].transform.scale.x = -1;
        COMPARE_COLOR(colorAt(m_studio->draw(pose)), QColor(Qt::red), 0);
        pose.nodes[0].transform.rotation = glm::dquat(0, 0, 1, 0);
        COMPARE_COLOR(colorAt(m_studio->draw(pose)), grey, 0);
        pose.materials[0].doubleSided = true;
        COMPARE_COLOR(colorAt(m_studio->draw(pose)), QColor(Qt::red), 0);
    }

    void followsThePose() {
        Asset asset;
        addSquare(asset, unlit(red), {}, 0.2F);
        asset.materials.push_back(unlit({0, 0, 1, 1}));
        asset.meshes[0].geometries[0].variantMaterials[0] = 1;
        m_studio->draw(asset);
        Pose pose(asset);
        pose.nodes[0].transform.translation.y = 0.5;
        pose.materials[0] = unlit(green);
        COMPARE_COLOR(colorAt(m_studio->draw(pose), 0.5, 0.25), QColor(Qt::green), 0);
        pose.variant = 0;
        COMPARE_COLOR(colorAt(m_studio->draw(pose), 0.5, 0.25), QColor(Qt::blue), 0);
        pose.nodes[0].visible = false;
        COMPARE_COLOR(colorAt(m_studio->draw(pose), 0.5, 0.25), grey, 0);
    }

    void skinsAndMorphs_data() {
        QTest::addColumn<int>("jointSets");
        QTest::newRow("on the device") << 1;
        QTest::newRow("more sets than the shader has") << 3;
    }
    void skinsAndMorphs() {
        QFETCH(int, jointSets);
        constexpr int joints = 1500;
        constexpr int targets = 60;
        Asset asset;
        addSquare(asset, unlit(red), {9, 9, 0}, 0.1F);
        asset.nodes[0].skin = 0;
        asset.nodes.resize(1 + joints);
        Skin &skin = asset.skins.emplace_back();
        for (int i = 1; i <= joints; ++i) {
            skin.joints.push_back(i);
            skin.inverseBindMatrices.emplace_back(1);
        }
        Geometry &geometry = asset.meshes[0].geometries[0];
        for (int set = 0; set < jointSets; ++set) {
            geometry.setAttribute(Semantic::BoneIndex, set, DataView::fromFloats(std::vector<float>(4, joints - 1)));
            geometry.setAttribute(Semantic::BoneWeight, set,
                                  DataView::fromFloats(std::vector<float>(4, 1.0F / float(jointSets))));
        }
        for (int i = 0; i < targets; ++i) {
            const glm::vec3 offset(0, i == targets - 1 ? 1 : -9, 0);
            geometry.morphTargets.push_back(
                {{}, {{Semantic::Position, 0, DataView::fromFloats(std::vector(4, offset))}}});
        }
        asset.meshes[0].morphWeights.resize(targets);
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), QColor(Qt::red), 0);

        Pose pose(asset);
        pose.nodes[joints].transform.translation.x = 0.5;
        pose.nodes[0].morphWeights.back() = 0.5;
        const QImage picture = m_studio->draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.75, 0.25), QColor(Qt::red), 0);
        COMPARE_COLOR(colorAt(picture), grey, 0);
        QVERIFY(glm::distance(m_studio->entity().bounds().center(), glm::dvec3(0.5, 0.5, 0)) < 1e-6);
    }

    void aDistantTextureIsAveragedAsLight() {
        QImage stripes(1024, 1001, QImage::Format_RGBX8888);
        for (int y = 0; y < stripes.height(); ++y) {
            for (int x = 0; x < stripes.width(); ++x)
                stripes.setPixel(x, y, x % 2 == 0 ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
        }
        Asset asset{.textures = {{.image = 0}}, .images = {{.pixels = stripes}}};
        Material material = unlit(glm::vec4(1));
        material.properties.textures["baseColorTexture"] = {0};
        addSquare(asset, material);
        m_studio->look.toneMapping = Look::None;
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), QColor(186, 186, 186), 2);
    }

    void anEncodedImageIsDecodedForEachUpload() {
        QImage halves(512, 512, QImage::Format_RGB32);
        for (int y = 0; y < halves.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(halves.scanLine(y)), halves.width(),
                        y < 256 ? 0xffff0000 : 0xff0000ff);
        QBuffer png;
        QVERIFY(halves.save(&png, "png"));
        Asset asset;
        addSquare(asset, unlit(glm::vec4(1)));
        asset.images.push_back({.encoded = Bytes(png.data())});
        asset.textures.push_back({.image = 0});
        asset.materials[0].properties.textures["baseColorTexture"] = {0};
        const QImage first = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(first, 0.5, 0.25), Qt::red, 1);
        COMPARE_COLOR(colorAt(first, 0.5, 0.75), Qt::blue, 1);

        // Qt3D drops the textures of what leaves the scene.
        Qt3DCore::QNode *parent = m_studio->entity().parentNode();
        m_studio->entity().setParent(static_cast<Qt3DCore::QNode *>(nullptr));
        COMPARE_COLOR(colorAt(m_studio->draw()), grey, 0);
        m_studio->entity().setParent(parent);
        QCOMPARE(m_studio->draw(), first);
    }

    void framesAnySize_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("offset");
        QTest::newRow("tiny") << 1e-9 << 0.0;
        QTest::newRow("huge") << 1e12 << 0.0;
        QTest::newRow("far from the origin") << 1.0 << 1e9;
    }
    void framesAnySize() {
        QFETCH(double, scale);
        QFETCH(double, offset);
        const auto drawAt = [&](double size, double shift) {
            Asset asset;
            addSquare(asset, unlit(green), {0, 0, 0.01}, 0.5);
            addSquare(asset, unlit(red));
            asset.nodes.push_back(
                {.transform = {glm::dvec3(shift), {1, 0, 0, 0}, glm::dvec3(size)}, .children = {0, 1}});
            m_studio->entity().setAsset(std::make_shared<Asset>(asset));
            m_studio->viewpoint = m_studio->renderer.defaultViewpoint();
            return m_studio->draw();
        };
        const QImage plain = drawAt(1, 0);
        const QImage picture = drawAt(scale, offset);
        COMPARE_COLOR(colorAt(picture), QColor(Qt::green), 0);
        int different = 0;
        for (int i = 0; i < 64 * 64; ++i)
            different += picture.pixel(i % 64, i / 64) != plain.pixel(i % 64, i / 64);
        QVERIFY2(different < 5, qPrintable(QString::number(different)));
    }

    void partsAddUpToThePicture() {
        Asset asset;
        addSquare(asset, unlit(red), {0, 0.4, 0}, 0.5);
        const QImage whole = m_studio->draw(asset);
        Engine &engine = m_studio->engine;
        engine.swapTextures();
        engine.prepare();
        engine.draw({0, 0, 64, 20});
        QCOMPARE(engine.readBack().copy(0, 0, 64, 20), whole.copy(0, 0, 64, 20));
        QVERIFY(engine.readBack() != whole);
        engine.draw({0, 20, 64, 44});
        QCOMPARE(engine.readBack(), whole);
    }
};

VITRINE_TEST_MAIN(RenderTest)
#include "RenderTest.moc"
