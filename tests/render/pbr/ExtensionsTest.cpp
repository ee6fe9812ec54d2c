#include "Studio.h"

#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <Qt3DRender/QAbstractTexture>

using namespace Vitrine;
using namespace Vitrine::Test;

/// Compressed textures, light through a surface, hidden nodes, and points.
class ExtensionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

    static Asset showing(Image image, const Sampler &sampler, float half = 1) {
        Asset asset;
        addSquare(asset, unlit(glm::vec4(1)), {}, half);
        asset.materials[0].alphaMode = AlphaMode::Blend;
        asset.materials[0].properties.textures["baseColorTexture"] = {0};
        asset.images = {std::move(image)};
        asset.textures = {{{}, 0, sampler}};
        return asset;
    }
    static int countOf(const QImage &picture, const QColor &color) {
        int count = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
            count += colorDistance(picture.pixelColor(pixel % picture.width(), pixel / picture.width()), color) < 30;
        return count;
    }

private slots:
    void initTestCase() { m_studio = std::make_unique<Studio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        m_studio->look = {.background = Qt::black, .toneMapping = Look::None, .samples = 1, .environmentIntensity = 0};
    }

    void etc1sStaysCompressedAndLooksTheSame_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("colours") << "etc1s.ktx2" << int(Qt3DRender::QAbstractTexture::SRGB8_ETC2) << 0;
        QTest::newRow("alpha") << "etc1s-alpha.ktx2" << int(Qt3DRender::QAbstractTexture::SRGB8_Alpha8_ETC2_EAC) << 4;
    }
    void etc1sStaysCompressedAndLooksTheSame() {
        QFETCH(QString, name);
        QFETCH(int, format);
        QFETCH(int, tolerance);
        Image image{.encoded = readFile("../../fuzz/seeds/" + name)};
        QVERIFY(decodeImage(image).empty());
        const Sampler sampler{Filter::Nearest, Filter::Nearest, MipFilter::None};
        const QImage plain = m_studio->draw(showing({.pixels = image.pixels}, sampler));
        const QImage compressed = m_studio->draw(showing(image, sampler));
        QCOMPARE(int(m_studio->entity().texture(0, true)->format()), format);
        for (int pixel = 0; pixel < 64 * 64; ++pixel)
            COMPARE_COLOR(compressed.pixelColor(pixel % 64, pixel / 64), plain.pixelColor(pixel % 64, pixel / 64),
                          tolerance);
    }

    void aKtx2BringsItsOwnSmallerLevels() {
        constexpr quint32 rgbaSrgb = 43;
        const std::array<quint32, 29> header{rgbaSrgb, 1, 2,   2, 0,  0, 1,  2, 0,   0, 0, 0, 0, 0, 0,
                                             0,        0, 128, 0, 16, 0, 16, 0, 144, 0, 4, 0, 4, 0};
        const QByteArray file = "\xABKTX 20\xBB\r\n\x1A\n" +
                                QByteArray(reinterpret_cast<const char *>(header.data()), sizeof header) +
                                QByteArray::fromHex("ff0000ff").repeated(4) + QByteArray::fromHex("0000ffff");
        Asset asset = showing({.encoded = Bytes(file)}, {});
        QCOMPARE(colorAt(m_studio->draw(asset)), QColor(Qt::red));
        asset.materials[0].properties.textures["baseColorTexture"].scale = glm::vec2(200);
        QCOMPARE(colorAt(m_studio->draw(asset)), QColor(Qt::blue));
    }

    void aLeafPassesTheLightBehindIt() {
        Asset asset = squareOf({.properties = {{{"metallicFactor", 0.0},
                                                {"specularFactor", 0.0},
                                                {"baseColorFactor", glm::vec4(0, 0, 1, 1)},
                                                {"diffuseTransmissionFactor", 0.5},
                                                {"diffuseTransmissionColorFactor", glm::vec3(1, 0.5, 0)}}}});
        asset.lights = {{.intensity = std::numbers::pi_v<float>}};
        asset.nodes.push_back({.light = 0});
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed({0, 0, 0.5}), 1);
        asset.nodes.back().transform.rotation = {0, 0, 1, 0};
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed({0.5, 0.25, 0}), 1);
        m_studio->look.shadows = true;
        COMPARE_COLOR(colorAt(m_studio->draw()), displayed({0.5, 0.25, 0}), 1);
    }

    /// A tilted pane shifts the edge of a white wall, and blue further than red.
    void dispersionPartsTheColours() {
        Asset asset;
        addSquare(asset, unlit(glm::vec4(1)), {2, 0, -3}, 2);
        addSquare(asset,
                  {.properties = {{{"metallicFactor", 0.0},
                                   {"roughnessFactor", 0.0},
                                   {"specularFactor", 0.0},
                                   {"transmissionFactor", 1.0},
                                   {"thicknessFactor", 2.0}}}},
                  {}, 2);
        asset.nodes.back().transform.rotation = glm::angleAxis(0.7, glm::dvec3(0, 1, 0));
        QCOMPARE(countOf(m_studio->draw(asset), Qt::red) + countOf(m_studio->draw(), Qt::blue), 0);
        asset.materials.back().properties.values["dispersion"] = 20.0;
        QVERIFY(countOf(m_studio->draw(asset), Qt::red) >= 64);
    }

    void aHiddenNodeHidesItsLightButNotItsCamera() {
        Asset asset = squareOf({.properties = {{{"metallicFactor", 0.0}}}});
        asset.lights.emplace_back();
        asset.cameras.emplace_back();
        asset.nodes.push_back({.camera = 0, .light = 0, .visible = false});
        QCOMPARE(colorAt(m_studio->draw(asset)), QColor(Qt::black));
        const Pose pose(asset);
        QVERIFY(Viewpoint::ofCamera(asset, pose, WorldState(asset, pose)));
    }

    void aSkinIsWoundByItsNode() {
        Asset asset = squareOf(unlit({1, 0, 0, 1}));
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::vector(4, glm::vec4(1, 0, 0, 0))));
        geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector(4, glm::vec4(1, 0, 0, 0))));
        asset.nodes[0].skin = 0;
        asset.nodes.push_back({.transform = {.scale = {-1, 1, 1}}});
        asset.nodes.emplace_back();
        asset.skins = {{{}, {1, 2}, {glm::mat4(1), glm::mat4(1)}}};
        QCOMPARE(colorAt(m_studio->draw(asset)), QColor(Qt::red));
        asset.nodes[0].transform.scale.x = -1;
        QCOMPARE(colorAt(m_studio->draw(asset)), QColor(Qt::black));
    }

    void morphedColoursStayInTheirRange() {
        Asset asset = squareOf(unlit({0.25, 0.25, 0.25, 1}));
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::Color, 0, DataView::fromFloats(std::vector(4, glm::vec3(1, 0, 0))));
        geometry.morphTargets = {
            {{}, {{Semantic::Color, 0, DataView::fromFloats(std::vector(4, glm::vec3(2, 0, 0)))}}}};
        asset.meshes[0].morphWeights = {1};
        QCOMPARE(deformed(geometry, asset.meshes[0].morphWeights, {}).attribute(Semantic::Color)->at(0).r, 1.0F);
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed({0.25, 0, 0}), 1);
    }

    void pointsAreOnePixelOrAScansSpacingOrWhatIsAsked() {
        Asset asset;
        addSquare(asset, unlit({1, 0, 0, 1}), {0.01, 0.01, 0}, 0.5);
        asset.meshes[0].geometries[0].topology = Topology::Points;
        QCOMPARE(countOf(m_studio->draw(asset), Qt::red), 4);
        asset.pointSpacing = 3.0F / 32;
        QCOMPARE(countOf(m_studio->draw(asset), Qt::red), 4 * 9);
        m_studio->look.pointSize = 10;
        QVERIFY(std::abs(countOf(m_studio->draw(), Qt::red) - 314) < 16);
    }
};

VITRINE_TEST_MAIN(ExtensionsTest)
#include "ExtensionsTest.moc"
