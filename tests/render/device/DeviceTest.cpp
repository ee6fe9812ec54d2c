#include "CustomStudio.h"
#include "Scratch.h"

#include <Vitrine/Import.h>

#include <Qt3DCore/QBuffer>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

/// The device of this test: pictures past 512 pixels a side are drawn in tiles.
const bool isLimited = qputenv("VITRINE_DEVICE_LIMITS", "texture-size=512,texture-units=8");

bool lacks(const char *what) {
    return Engine::deviceReport().contains(QString("Without ") + what);
}

/// The share of pixels that differ by more than a few levels.
double shareThatDiffers(const QImage &a, const QImage &b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += colorDistance(a.pixelColor(x, y), b.pixelColor(x, y)) > 24;
    }
    return double(count) / a.width() / a.height();
}

int addChecker(Asset &asset, const Sampler &sampler = {}) {
    QImage image(2, 2, QImage::Format_RGB32);
    for (int index = 0; index < 4; ++index)
        image.setPixelColor(index % 2, index / 2, index % 3 == 0 ? Qt::red : Qt::blue);
    asset.images.push_back({.pixels = image});
    asset.textures.push_back({.image = int(asset.images.size()) - 1, .sampler = sampler});
    return int(asset.textures.size()) - 1;
}

} // namespace

/// What differs between devices. CMakeLists.txt runs it on several.
class DeviceTest : public QObject {
    Q_OBJECT

    Material define(const QByteArray &type, const QByteArray &properties, const QByteArray &shaders) {
        QByteArray json =
            "{'type': '" + type + "', 'properties': [" + properties + "], 'passes': [{'shaders': [" + shaders + "]}]}";
        const LoadedMaterials loaded = loadMaterialDescriptions(m_folder.write("type.json", json.replace('\'', '"')));
        if (hasErrors(loaded.diagnostics))
            QTest::qFail(qPrintable(toText(loaded.diagnostics)), __FILE__, __LINE__);
        Material material = custom(type, {});
        material.properties.values["baseColorFactor"] = glm::vec4(0, 0, 0, 1);
        material.properties.values["emissiveFactor"] = glm::vec3(0, 0, 1);
        return material;
    }

    static bool showsPbrValues(const QImage &picture) {
        return colorAt(picture).blue() > 200 && colorAt(picture).green() < 100;
    }

    Scratch m_folder;

private slots:
    void theApiIsTheOneThatWorks() {
        QVERIFY(isLimited);
        QCOMPARE(isEs(), qgetenv("MESA_GL_VERSION_OVERRIDE") == "2.1");
        QCOMPARE(lacks("float targets"), qgetenv("MESA_EXTENSION_OVERRIDE").contains("color_buffer"));
    }

    void edgesAreSmoothAndTheBackgroundIsExact() {
        Studio studio;
        studio.look = {.background = QColor(255, 250, 3), .toneMapping = Look::Neutral};
        Asset asset;
        // The left edge runs through the middle of column 16.
        addSquare(asset, unlit({0, 0, 0, 1}), {1.0 / 64, 0, 0}, 0.5F);
        const QImage picture = studio.draw(asset);
        COMPARE_COLOR(picture.pixelColor(15, 32), studio.look.background, 0);
        COMPARE_COLOR(picture.pixelColor(16, 32), QColor(128, 125, 2), 2);
        COMPARE_COLOR(picture.pixelColor(17, 32), Qt::black, 0);
    }

    void lightAboveWhiteSurvivesInFloatTargets() {
        Studio studio;
        studio.look = {.toneMapping = Look::None, .exposure = -3};
        Asset asset;
        addSquare(asset, unlit({4, 0.5, 0, 1}));
        const float red = lacks("float targets") ? 1 : 4;
        COMPARE_COLOR(colorAt(studio.draw(asset)), displayed(glm::vec3(red, 0.5, 0) / 8.0F), 1);
    }

    void nearestStaysSharp() {
        Studio studio;
        studio.look.toneMapping = Look::None;
        Asset asset;
        Material material = unlit(glm::vec4(1));
        material.properties.textures["baseColorTexture"] = {
            addChecker(asset, {Filter::Nearest, Filter::Nearest, MipFilter::Linear})};
        addSquare(asset, material);
        const QImage picture = studio.draw(asset);
        COMPARE_COLOR(picture.pixelColor(30, 30), Qt::red, 0);
        COMPARE_COLOR(picture.pixelColor(33, 30), Qt::blue, 0);
    }

    void aColorTextureHasMipmaps() {
        CustomStudio studio;
        Asset asset;
        Material material = unlit(glm::vec4(1));
        material.properties.textures["baseColorTexture"] = {addChecker(asset)};
        asset.images.back().pixels = asset.images.back().pixels.scaled(512, 512);
        addSquare(asset, material);
        COMPARE_COLOR(colorAt(studio.draw(asset), 0.25, 0.25), Qt::red, 0);
    }

    void theWireframeShowsEdgesAndNotFaces() {
        Studio studio;
        studio.look.view = Look::Wireframe;
        Asset asset;
        addSquare(asset, {}, {}, 0.8F);
        const QImage picture = studio.draw(asset);
        QCOMPARE_GT(picture.pixelColor(32, 31).red(), 130);
        COMPARE_COLOR(picture.pixelColor(20, 20), QColor(69, 74, 82), 2);
    }

    void theSectionCutsBuiltInAndOwnVertexShaders() {
        CustomStudio studio;
        studio.look.sectionNormal = {1, 0, 0};
        const QByteArray green = "{'type': 'Fragment', 'code': 'out vec4 c; void main() { c = vec4(0, 1, 0, 1); }'}";
        const QByteArray own = "{'type': 'Vertex', 'code': 'in vec4 vertexPosition; uniform mat4 mvp;"
                               "void main() { gl_Position = 1 * mvp * vertexPosition; }'},";
        for (const Material &material : {unlit({0, 1, 0, 1}), define("Cut", {}, own + green)}) {
            const QImage picture = studio.draw(squareOf(material));
            COMPARE_COLOR(colorAt(picture, 0.45), Qt::green, 0);
            COMPARE_COLOR(colorAt(picture, 0.55), studio.look.background, 0);
        }
    }

    void aLampCastsAShadow() {
        Studio studio;
        studio.look = {.environmentIntensity = 0, .shadows = true};
        Asset asset;
        Material matte;
        matte.properties.values["metallicFactor"] = 0.0;
        addSquare(asset, matte);
        addSquare(asset, matte, {0.5, 0, 1}, 0.2F);
        asset.lights.push_back({.type = Light::Type::Directional, .intensity = 3});
        asset.nodes.push_back(
            {.transform = {.rotation = glm::dquat(glm::dvec3(0, glm::radians(45.0), 0))}, .light = 0});
        const QImage picture = studio.draw(asset);
        QCOMPARE_LT(colorAt(picture, 0.25).red(), 10);
        QCOMPARE_GT(colorAt(picture, 0.25, 0.1).red(), 150);
    }

    void aGeometryStageDrawsOrIsReported() {
        CustomStudio studio;
        const Material material = define(
            "Passed", {},
            "{'type': 'Geometry', 'code': 'layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
            "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }'},"
            "{'type': 'Fragment', 'code': 'out vec4 c; void main() { c = vec4(0, 1, 0, 1); }'}");
        const QImage picture = studio.draw(squareOf(material));
        QCOMPARE(showsPbrValues(picture), lacks("geometry stages"));
        QCOMPARE(colorAt(picture) == Qt::green, !lacks("geometry stages"));
        QCOMPARE(toText(studio.entity().diagnostics()).contains("a geometry stage needs OpenGL ES 3.2"),
                 lacks("geometry stages"));
    }

    void texturesAreCountedOverAllStages() {
        CustomStudio studio;
        QByteArrayList properties;
        for (char digit = '0'; digit < '9'; ++digit)
            properties << QByteArray("{'name': 't") + digit + "', 'type': 'texture2d'}";
        // The last two are not read, and take no room.
        Asset asset =
            squareOf(define("Many", properties.join(','),
                            "{'type': 'Fragment', 'code': 'uniform sampler2D t0, t1, t2, t3, t4, t5, t6; out vec4 c;"
                            "void main() { c = vec4(0, texture(t0, vec2(0)).a, 0, 1); }'}"));
        QVERIFY(!showsPbrValues(studio.draw(asset)));

        const DataView still = DataView::fromFloats(std::vector<glm::vec3>(4, glm::vec3(0)));
        asset.meshes[0].geometries[0].morphTargets.push_back({.attributes = {{Semantic::Position, 0, still}}});
        QVERIFY(showsPbrValues(studio.draw(asset)));
        QVERIFY(toText(studio.entity().diagnostics()).contains("has 7 textures where there is room for 5"));
    }

    void anotherHostGetsVerticesOfItsOwn() {
        const auto asset = std::make_shared<Asset>(squareOf({}));
        const char *positions = asset->meshes[0].geometries[0].attribute(Semantic::Position)->bytes.data();
        const auto isLentBy = [&](const AssetEntity &entity) {
            return std::ranges::any_of(entity.findChildren<Qt3DCore::QBuffer *>(),
                                       [&](const auto *buffer) { return buffer->data().constData() == positions; });
        };
        Qt3DCore::QEntity elsewhere;
        const Engine engine;
        auto *entity = new AssetEntity(engine.root());
        entity->setAsset(asset);
        QVERIFY(isLentBy(*entity));
        entity->setParent(&elsewhere);
        QVERIFY(!isLentBy(*entity));
        entity->setAsset(asset);
        QVERIFY(!isLentBy(*entity));
    }

    void tilesAddUpToThePicture_data() {
        QTest::addColumn<bool>("traced");
        QTest::newRow("glass, shadows and a backdrop") << false;
        QTest::newRow("ray-traced") << true;
    }
    void tilesAddUpToThePicture() {
        QFETCH(const bool, traced);
        Asset asset;
        Material material;
        material.properties.textures["baseColorTexture"] = {addChecker(asset)};
        addSquare(asset, material);
        Material glass;
        glass.properties.values = {{"transmissionFactor", 1.0}, {"metallicFactor", 0.0}, {"roughnessFactor", 0.0}};
        addSquare(asset, glass, {0.2, 0, 0.5}, 0.6F);
        if (traced)
            asset = importAsset("qrc:/vitrine/sample/showcase.yaml").asset.value();

        Studio studio;
        studio.look = {.showEnvironment = !traced, .groundShadow = !traced};
        studio.entity().setAsset(std::make_shared<Asset>(asset));
        studio.viewpoint = studio.renderer.defaultViewpoint();
        studio.engine.setSize({201, 51});
        const QImage whole = studio.draw();
        studio.engine.setSize({603, 153});
        const QImage tiled = studio.draw();
        QCOMPARE(tiled.size(), QSize(603, 153));
        QCOMPARE_LT(shareThatDiffers(whole, tiled.scaled(whole.size(), {}, Qt::SmoothTransformation)), 0.03);
        QCOMPARE_GT(shareThatDiffers(whole, whole.mirrored()), 0.1);
        studio.engine.setSize(whole.size());
        QCOMPARE(studio.draw(), whole);
    }
};

VITRINE_TEST_MAIN(DeviceTest)
#include "DeviceTest.moc"
