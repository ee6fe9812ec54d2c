#include "Scratch.h"
#include "Squares.h"
#include "Warnings.h"
#include "Window3D.h"

#include <Vitrine/Export.h>

#include <glm/gtc/matrix_transform.hpp>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const glm::vec4 red(1, 0, 0, 1);

/// Squares of size 1: the red Left at (-1, 1) with its green Child at (-1, -1), and the striped Right at (1, 1).
const QByteArray board = "source: '../qml/scene/data/board.gltf'; scale: Qt.vector3d(0.5, 0.5, 0.5);";

Asset smallSquare(const Material &material) {
    Asset asset;
    addSquare(asset, material, {}, 0.2F);
    return asset;
}

} // namespace

class AssetNodeTest : public QObject {
    Q_OBJECT

    void load(const QByteArray &keys, const QByteArray &beside = {}) {
        m_window.show("AssetNode { id: asset;" + keys + '}' + beside, "import Vitrine.Quick3D");
        waitForLoad();
    }
    void load(const Asset &asset, const QByteArray &keys = {}, const QByteArray &beside = {}) {
        QVERIFY(!exportAsset(asset, m_folder.path("a.glb")).files.isEmpty());
        load("source: '" + QUrl::fromLocalFile(m_folder.path("a.glb")).toEncoded() + "';" + keys, beside);
    }
    void waitForLoad() {
        QTRY_VERIFY_WITH_TIMEOUT(!m_window.run("asset.status === AssetNode.Loading").toBool(), 30'000);
    }
    QString text(const QString &script) { return m_window.run("String(" + script + ')').toString(); }
    /// Of the point (x, y) of the scene.
    QColor at(double x, double y) { return colorAt(m_window.picture(), (x + 1) / 2, (1 - y) / 2); }

    Window3D m_window;
    Scratch m_folder;

private slots:
    void loadsInTheBackgroundAndNamesItsParts() {
        m_window.show("AssetNode { id: asset;" + board + '}', "import Vitrine.Quick3D");
        QCOMPARE(text("[asset.status === AssetNode.Loading, asset.node('Left') === null]"), "true,true");
        waitForLoad();
        QCOMPARE(text("[asset.status === AssetNode.Ready, asset.progress, asset.diagnostics.length]"), "true,1,0");
        QCOMPARE(text("asset.nodeNames.join()"), "Left,Child,Right,Panel,Eye,");
        QCOMPARE(text("[asset.materialNames[1], asset.animations[2], asset.variants[0], asset.scenes[1]]"),
                 "Green,Fade,Spring,Poster alone");
        QCOMPARE(m_window.run("asset.maximum"), QVector3D(1.5, 1.5, 0));
        COMPARE_COLOR(at(-0.5, 0.5), Qt::red, 0);
        COMPARE_COLOR(at(-0.5, -0.5), Qt::green, 0);
        QCOMPARE(text("asset.nodeNameAlong(Qt.vector3d(-0.5, -0.5, 3), Qt.vector3d(0, 0, -1))"), "Child");
        QCOMPARE(text("asset.nodeNameAlong(Qt.vector3d(0, 0, 3), Qt.vector3d(0, 0, -1))"), "undefined");
    }

    void saysWhyAFileCannotBeReadAndGoesOn() {
        expectWarning("missing.glb: error");
        load("source: 'missing.glb'");
        QCOMPARE(text("[asset.status === AssetNode.Error, asset.diagnostics[0].includes('missing.glb')]"), "true,true");
        m_window.run("asset.source = 'overtaken.glb'; asset.source = '../qml/scene/data/board.gltf'");
        waitForLoad();
        COMPARE_COLOR(at(-0.8, 0.8), Qt::red, 0);
        expectWarning(R"(there is no node "Lefd"; did you mean "Left"?)");
        QCOMPARE(text("asset.node('Lefd')"), "null");
        m_window.run("asset.source = ''");
        QCOMPARE(text("[asset.status === AssetNode.Null, asset.nodeNames.length]"), "true,0");
        COMPARE_COLOR(at(-0.8, 0.8), Qt::black, 0);
    }

    void aNodeByNameMovesHidesAndCarries() {
        load(board,
             "Model { parent: asset.node('Child'); source: '#Cube'; x: -0.7; scale: Qt.vector3d(0.003, 0.003, 0.003);"
             "materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'blue' } }");
        COMPARE_COLOR(at(-0.85, -0.5), Qt::blue, 0);
        m_window.run("asset.node('Left').x = 0");
        COMPARE_COLOR(at(0, 0.5), Qt::red, 0);
        COMPARE_COLOR(at(0, -0.5), Qt::green, 0);
        COMPARE_COLOR(at(-0.35, -0.5), Qt::blue, 0);
        m_window.run("asset.node('Left').visible = false");
        COMPARE_COLOR(at(0, -0.5), Qt::black, 0);
        COMPARE_COLOR(at(-0.35, -0.5), Qt::black, 0);
    }

    void takesAMaterialAVariantAndASceneByName() {
        load(board + "variant: 'Spring'");
        COMPARE_COLOR(at(-0.5, 0.5), Qt::green, 0);
        m_window.run("asset.variant = ''; asset.material('Red').baseColor = 'yellow'");
        COMPARE_COLOR(at(-0.5, 0.5), Qt::yellow, 0);
        m_window.run("asset.scene = 'Poster alone'");
        COMPARE_COLOR(at(-0.5, 0.5), Qt::black, 0);
    }

    void playsSeveralClipsWithPointers() {
        load(board + "AssetAnimation { id: slide; clip: 'Slide'; time: 2 } AssetAnimation { clip: 'Drop' }",
             "AssetAnimation { id: fade; asset: asset; clip: 'Fade'; playbackRate: 20; loops: 2; property int ends; "
             "onFinished: ++ends }");
        COMPARE_COLOR(at(0, 0.5), Qt::red, 0);
        QCOMPARE(text("[asset.node('Left').x, slide.duration]"), "0,2");
        m_window.run("fade.running = true");
        QTRY_COMPARE(text("[fade.running, fade.time, fade.ends]"), "false,2,1");
        COMPARE_COLOR(at(0, 0.5), Qt::blue, 0);
        m_window.run("slide.playbackRate = -20; slide.running = true");
        QTRY_COMPARE(text("[slide.running, asset.node('Left').x]"), "false,-1");
        COMPARE_COLOR(at(-0.5, 0.5), Qt::blue, 0);
    }

    void aHandlerOfOneOfItsNodesMayUnloadIt() {
        load(board + "AssetAnimation { id: slide }",
             "Connections { target: asset.node('Left'); function onXChanged() { asset.source = '' } }");
        m_window.run("slide.time = 1; slide.time = 2");
        QCOMPARE(text("[asset.status === AssetNode.Null, slide.duration]"), "true,0");
        COMPARE_COLOR(at(-0.5, -0.5), Qt::black, 0);
    }

    void castsAndReceivesShadowsAsItIsTold() {
        Asset asset = squareOf({.properties = {{{"metallicFactor", 0.0}}}});
        addSquare(asset, {.doubleSided = true}, {-0.6, 0, 0.6}, 0.2F);
        load(asset, {},
             "DirectionalLight { id: sun; eulerRotation.y: -45; castsShadow: true; shadowFactor: 100;"
             "shadowMapFar: 20; shadowFilter: 0; shadowBias: 0.01 }");
        m_window.run("if ('pcfFactor' in sun) sun.pcfFactor = 0");
        const auto isShadowed = [&] { return at(0, 0).red() < at(0.6, 0).red() / 2; };
        QVERIFY(isShadowed());
        m_window.run("asset.castsShadows = false");
        QVERIFY(!isShadowed());
        m_window.run("asset.castsShadows = true; asset.receivesShadows = false");
        QVERIFY(!isShadowed());
    }

    void looksThroughTheFilesCameras() {
        load("source: '../qml/scene/data/board.gltf'; scale: Qt.vector3d(100, 100, 100)");
        m_window.run("view.camera = asset.camera('Lens')");
        COMPARE_COLOR(at(-0.5, 0.5), Qt::red, 0);

        Asset asset = smallSquare(unlit(red));
        asset.cameras.push_back({.verticalFov = glm::radians(90.0), .nearPlane = 0.1});
        asset.nodes.push_back({.transform = {{0.2, 0, 0.4}}, .camera = 0});
        load(asset);
        m_window.run("view.camera = asset.camera('')");
        COMPARE_COLOR(at(-0.1, 0.45), Qt::red, 0);
        COMPARE_COLOR(at(0.1, 0), Qt::black, 0);
    }

    void aLampKeepsItsStrengthAtAnyScale() {
        Asset asset = squareOf({.properties = {{{"metallicFactor", 0.0}, {"specularFactor", 0.0}}}});
        asset.lights.push_back({.type = Light::Type::Point, .color = {1, 0.5, 0}, .intensity = 4});
        asset.nodes.push_back({.transform = {{0, 0, 2}}, .light = 0});
        load(asset);
        const QColor lit = light(1 / glm::pi<float>(), 0.5F / glm::pi<float>(), 0);
        COMPARE_COLOR(at(0, 0), lit, 2);
        m_window.run("asset.scale = Qt.vector3d(10, 10, 10)");
        COMPARE_COLOR(at(0, 0), lit, 2);
    }

    void nodesThatShareAMeshAreInstancesEvenIfMirrored() {
        Asset asset = smallSquare(unlit(red));
        asset.nodes[0].instances = {glm::translate(glm::mat4(1), {-0.5, 0.5, 0}),
                                    glm::translate(glm::mat4(1), {0.5, 0.5, 0})};
        asset.nodes.push_back(
            {.name = "Mirrored", .transform = {{-0.5, -0.5, 0}, {1, 0, 0, 0}, {-1, 1, 1}}, .mesh = 0});
        load(asset, "x: 0.25");
        for (const QPointF place : {QPointF(-0.25, 0.5), QPointF(0.75, 0.5), QPointF(-0.25, -0.5)})
            COMPARE_COLOR(at(place.x(), place.y()), Qt::red, 0);
        m_window.run("asset.node('Mirrored').x = 0.5; asset.node('Mirrored').scale.x = 1");
        COMPARE_COLOR(at(-0.25, -0.5), Qt::black, 0);
        COMPARE_COLOR(at(0.75, -0.5), Qt::red, 0);
    }

    void keepsTheShearOfANestedScale() {
        Asset asset = smallSquare(unlit(red));
        asset.nodes[0].transform.rotation = glm::angleAxis(glm::radians(45.0), glm::dvec3(0, 0, 1));
        asset.nodes.push_back({.transform = {{}, {1, 0, 0, 0}, {3, 1, 1}}, .children = {0}});
        load(asset);
        COMPARE_COLOR(at(0.7, 0), Qt::red, 0);
        COMPARE_COLOR(at(0.45, 0.25), Qt::black, 0);
    }

    void skinsAndMorphs_data() {
        QTest::addColumn<bool>("isCustom");
        QTest::newRow("PBR") << false;
        QTest::newRow("custom") << true;
    }
    void skinsAndMorphs() {
        QFETCH(const bool, isCustom);
        Asset asset = smallSquare(isCustom ? custom("Layers", {{{"level", 0.0}}}) : unlit({0.8, 0.2, 0, 1}));
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::BoneIndex, 0,
                              {Bytes::fromVector(std::vector<uint8_t>(16)), 0, 4, 4, ComponentType::UInt8, 4});
        geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector<glm::vec4>(4, {1, 0, 0, 0})));
        // More targets than Qt 6.4 takes.
        geometry.morphTargets.assign(
            10, {{}, {{Semantic::Position, 0, DataView::fromFloats(std::vector<glm::vec3>(4, {0, 0.05, 0}))}}});
        asset.meshes[0].morphWeights.assign(10, 1);
        asset.nodes.push_back({.name = "Joint", .transform = {{0.5, 0, 0}}});
        asset.skins.push_back({{}, {1}, {glm::mat4(1)}});
        asset.nodes[0].skin = 0;
        load(asset);
        const auto isThere = [&](double x, double y) { return std::abs(at(x, y).red() - 204) < 2; };
        QVERIFY(isThere(0.5, 0.65) && !isThere(0, 0.5));
        m_window.run("asset.node('Joint').x = -0.5; asset.y = -1");
        QVERIFY(isThere(-0.5, -0.5) && !isThere(0.5, 0.5));
    }

    void movesATextureOnItsOwnCoordinates() {
        Asset asset = squareOf(unlit(glm::vec4(1)));
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::TexCoord, 1,
                              DataView::fromFloats(std::vector<glm::vec2>{{0, 0}, {0, 0}, {1, 0}, {1, 0}}));
        asset.materials[0].properties.textures["baseColorTexture"] = {addRedGreen(asset), 1, {0.5, 0}};
        load(asset);
        COMPARE_COLOR(at(0, 0.5), Qt::red, 0);
        COMPARE_COLOR(at(0, -0.5), Qt::green, 0);
    }

    void makesMipmapsUnlessItIsToldNotTo() {
        Asset asset = squareOf(unlit(glm::vec4(1)));
        asset.materials[0].properties.textures["baseColorTexture"] = {addRedGreen(asset), 0, {0.25, 0}, 0, {128, 1}};
        asset.textures[0].sampler = {};
        load(asset);
        COMPARE_COLOR(at(0, 0), light(0.215F, 0.215F, 0), 2);
        load(asset, "mipmaps: false");
        COMPARE_COLOR(at(0, 0), Qt::red, 2);
    }

    void givesOneWarningForWhatQtCannotShow() {
        Asset asset = squareOf({.properties = {{{"sheenColorFactor", glm::vec3(1)}}}});
        addSquare(asset, {.properties = {{{"sheenColorFactor", glm::vec3(1)}, {"iridescenceFactor", 1.0}}}});
        expectWarning("a.glb: warning: Qt Quick 3D cannot show: sheen, iridescence");
        load(asset);
        QCOMPARE(text("[asset.status === AssetNode.Ready, asset.diagnostics.length]"), "true,1");
    }

    void readsAFormatWithShadersOfItsOwn() {
        expectWarning("Qt Quick 3D cannot show: an engine's own shaders");
        load("source: '../fuzz/seeds/tile.omesh'");
        QVERIFY(m_window.run("asset.status === AssetNode.Ready && asset.maximum.x > asset.minimum.x").toBool());
    }

    void drawsAGeneratedType() {
        Asset asset = squareOf(custom("Values", {{{"tint", glm::vec3(0.2, 0.4, 0.6)}, {"gian", 1.0}}}));
        asset.materials[0].name = "Stripes";
        customValues(asset.materials[0]).textures["map"] = {addRedGreen(asset), 0, {0.5, 0}};
        asset.animations.push_back({"Swell",
                                    {{MaterialTarget{0, "tint", MaterialTarget::Part::Value, true},
                                      Interpolation::Linear,
                                      {0, 1},
                                      {0, 0, 0, 1, 1, 1}}}});
        expectWarning(R"(has no property "gian"; did you mean "gain"?)");
        load(asset, "AssetAnimation { id: swell }");
        COMPARE_COLOR(at(-0.125, 0), light(0.2F, 0.4F, 0.6F), 1);
        COMPARE_COLOR(at(0.875, 0), Qt::red, 0);
        m_window.run("asset.material('Stripes').gain = 1; swell.time = 0.5");
        COMPARE_COLOR(at(-0.875, 0), Qt::white, 0);
        COMPARE_COLOR(at(-0.125, 0), light(0.5, 0.5, 0.5), 1);
    }

    void drawsATypeThatIsDescribedAtRunTime() {
        const Asset asset =
            squareOf({.shading = CustomShading{"Late"}, .properties = {{{"emissiveFactor", glm::vec3(0, 0, 1)}}}});
        expectWarning(R"("Late" are drawn, as it is neither in the materialModules nor among)");
        load(asset, {}, "DirectionalLight { brightness: 0 }");
        COMPARE_COLOR(at(0, 0), Qt::blue, 0);

        const QByteArray folder =
            "materialDescriptions: ['" + QUrl::fromLocalFile(m_folder.path("types")).toEncoded() + "']";
        m_folder.write("types/late.json",
                       QByteArray(R"({"type": "Late", "shaders": [{"type": "Fragment", "file": "late.frag"}]})"));
        m_folder.write("types/late.frag", QByteArray("out vec4 c;\nvoid main() { c = vec4(0, 1, 0, 1); }"));
        load(asset, folder);
        COMPARE_COLOR(at(0, 0), Qt::green, 0);

        m_folder.write("types/late.frag", QByteArray("out vec4 c;\nvoid main() { c = vec4(typo); }"));
        expectWarning("late.frag:2: error: 'typo'");
        expectWarning("as its description has errors");
        load(asset, folder, "DirectionalLight { brightness: 0 }");
        COMPARE_COLOR(at(0, 0), Qt::blue, 0);
    }
};

VITRINE_QUICK3D_MAIN(AssetNodeTest)
#include "AssetNodeTest.moc"
