#include "CustomStudio.h"
#include "Scratch.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const QByteArray ownVertexShader = "{'type': 'Vertex', 'code': 'in vec3 vertexPosition, vertexNormal; uniform mat4 mvp;"
                                   "uniform mat3 modelNormalMatrix; out vec3 worldNormal; void main() {"
                                   "worldNormal = modelNormalMatrix * vertexNormal;"
                                   "gl_Position = mvp * vec4(vertexPosition, 1); }'},";

/// A pass whose fragment shader writes the expression. `keys` and `otherShaders` end in a comma.
QByteArray pass(const QByteArray &expression, const QByteArray &declarations = {}, const QByteArray &keys = {},
                const QByteArray &otherShaders = {}) {
    return '{' + keys + "'shaders': [" + otherShaders +
           "{'type': 'Fragment', 'code': 'struct P { vec4 tint; }; uniform P properties; out vec4 color; " +
           declarations + " void main() { color = vec4(" + expression + "); }'}]}";
}

const QByteArray tinted = "properties.tint";
const Properties halfRed{{{"tint", glm::vec4(1, 0, 0, 0.5)}}};

} // namespace

class CustomMaterialTest : public QObject {
    Q_OBJECT

    /// Registers a type with the colour `tint` and the textures `first` and `second`.
    Material define(const QByteArray &passes, const Properties &properties = {}) {
        const QByteArray type = "Type" + QByteArray::number(++m_types);
        QByteArray json = "{'type': '" + type +
                          "', 'properties': [{'name': 'tint', 'type': 'color'},"
                          "{'name': 'first', 'type': 'texture2d'}, {'name': 'second', 'type': 'texture2d'}],"
                          "'passes': [" +
                          passes + "]}";
        const LoadedMaterials loaded = loadMaterialDescriptions(m_folder.write("type.json", json.replace('\'', '"')));
        if (hasErrors(loaded.diagnostics))
            QTest::qFail(qPrintable(toText(loaded.diagnostics)), __FILE__, __LINE__);
        return custom(type, properties);
    }

    static void addVertexShaderRows() {
        QTest::addColumn<QByteArray>("vertexShader");
        QTest::newRow("default vertex shader") << QByteArray();
        QTest::newRow("own vertex shader") << ownVertexShader;
    }
    /// A small square that shows its normal's size along each axis.
    Asset smallSquare() {
        QFETCH(QByteArray, vertexShader);
        Asset asset;
        addSquare(asset, define(pass("abs(normalize(worldNormal)), 1", "in vec3 worldNormal;", {}, vertexShader)), {},
                  0.2F);
        return asset;
    }

    CustomStudio m_studio;
    Scratch m_folder;
    int m_types = 0;

private slots:
    void aPoseGivesAndTakesAType_data() { addVertexShaderRows(); }
    void aPoseGivesAndTakesAType() {
        const Material typed = smallSquare().materials[0];
        Asset asset;
        addSquare(
            asset,
            {.properties = {{{"baseColorFactor", glm::vec4(0, 0, 0, 1)}, {"emissiveFactor", glm::vec3(1, 0, 0)}}}},
            {0.5, 0, 0}, 0.2F);
        asset.nodes.push_back({.transform = {{-0.5, 0, 0}}, .mesh = 0});
        const QImage first = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(first, 0.25), Qt::red, 40);
        Pose pose = m_studio.entity().pose();
        pose.materials[0].shading = typed.shading;
        const QImage picture = m_studio.draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.25), Qt::blue, 0);
        COMPARE_COLOR(colorAt(picture, 0.75), Qt::blue, 0);
        QCOMPARE(m_studio.draw(Pose(asset)), first);
    }

    void followsPassTypeAndAlphaMode_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<bool>("blendMode");
        QTest::addColumn<bool>("blends");
        for (const QByteArray type : {"Opaque", "Transparent", "TransparentAndOpaque", "MultiPassTransparent"}) {
            QTest::newRow(type + ", OPAQUE") << type << false << type.endsWith("Transparent");
            QTest::newRow(type + ", BLEND") << type << true << (type != "Opaque");
        }
    }
    void followsPassTypeAndAlphaMode() {
        QFETCH(QByteArray, type);
        QFETCH(bool, blendMode);
        QFETCH(bool, blends);
        Asset asset = squareOf(define(pass(tinted, {}, "'type': '" + type + "',"), halfRed));
        asset.materials[0].alphaMode = blendMode ? AlphaMode::Blend : AlphaMode::Opaque;
        addSquare(asset, unlit({0, 0, 1, 1}), {0, 0, -1});
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), blends ? shown(0.5, 0, 0.5) : shown(1, 0, 0), 1);
    }

    void drawsTheBackgroundWithoutDepth() {
        Asset asset = squareOf(define(pass(tinted, {}, "'type': 'Background',"), halfRed));
        addSquare(asset, unlit({0, 1, 0, 1}), {-0.5, 0, 1}, 0.3F);
        addSquare(asset, unlit({0, 0, 1, 0.5}), {0.5, 0, -1}, 0.3F);
        const QImage picture = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.25), shown(0, 1, 0), 1);
        COMPARE_COLOR(colorAt(picture), shown(1, 0, 0), 1);
        COMPARE_COLOR(colorAt(picture, 0.75), shown(0.5, 0, 0.5), 1);
    }

    void blends_data() {
        QTest::addColumn<QByteArray>("blending");
        QTest::addColumn<double>("result");
        // The source is 0.6 with an alpha of 0.25, over 0.3 with an alpha of 1.
        const std::map<QByteArray, double> functions{
            {"Add", 0.9}, {"Subtract", 0.3}, {"ReverseSubtract", 0}, {"Min", 0.3}, {"Max", 0.6}};
        for (const auto &[name, result] : functions)
            QTest::newRow(name) << "'sourceRGB': 'One', 'destinationRGB': 'One', 'function': '" + name + '\'' << result;
        // The second source is 0.8 with an alpha of 0.1.
        const std::map<QByteArray, double> factors{{"Zero", 0},
                                                   {"One", 1},
                                                   {"SourceColor", 0.6},
                                                   {"SourceAlpha", 0.25},
                                                   {"Source1Color", 0.8},
                                                   {"Source1Alpha", 0.1},
                                                   {"DestinationColor", 0.3},
                                                   {"DestinationAlpha", 1},
                                                   {"ConstantColor", 0},
                                                   {"ConstantAlpha", 0},
                                                   {"SourceAlphaSaturate", 0}};
        for (const auto &[name, factor] : factors) {
            QTest::newRow(name) << "'destinationRGB': 'Zero', 'sourceRGB': '" + name + '\'' << 0.6 * factor;
            if (name.endsWith("Color") || name.endsWith("Alpha"))
                QTest::newRow("OneMinus" + name)
                    << "'destinationRGB': 'Zero', 'sourceRGB': 'OneMinus" + name + '\'' << 0.6 * (1 - factor);
        }
    }
    void blends() {
        QFETCH(QByteArray, blending);
        QFETCH(double, result);
        const QByteArray code =
            "layout(location = 0, index = 0) out vec4 a; layout(location = 0, index = 1) out vec4 b;"
            "void main() { a = vec4(vec3(0.6), 0.25); b = vec4(vec3(0.8), 0.1); }";
        const QByteArray blended = "{'type': 'Transparent', 'blending': {" + blending +
                                   "}, 'shaders': [{'type': 'Fragment', 'code': '" + code + "'}]}";
        const Asset asset = squareOf(define(pass("vec3(0.3), 1") + ',' + blended));
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(result, result, result), 1);
    }

    void finishesEachObjectBeforeTheNext() {
        const QByteArray layer = "'type': 'MultiPassTransparent', 'blending': {'sourceRGB': ";
        Asset asset = squareOf(define(pass("0.5", {}, layer + "'Zero', 'destinationRGB': 'SourceColor'},") + ',' +
                                          pass(tinted, {}, layer + "'One', 'destinationRGB': 'One'},"),
                                      halfRed));
        addSquare(asset, asset.materials[0], {0, 0, -1});
        customValues(asset.materials[1]).values["tint"] = glm::vec3(0, 1, 0);
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(1, 0.5, 0), 1);
    }

    void givesTheCutoffOfAMask() {
        Asset asset = squareOf(define(pass("vec3(alphaCutoff), 1", "uniform float alphaCutoff;")));
        asset.materials[0].alphaCutoff = 0.3F;
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(0, 0, 0), 0);
        Pose pose(asset);
        pose.materials[0].alphaMode = AlphaMode::Mask;
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), shown(0.3, 0.3, 0.3), 1);
    }

    void culls_data() {
        QTest::addColumn<QByteArray>("cull");
        QTest::addColumn<bool>("doubleSided");
        QTest::addColumn<bool>("front");
        QTest::addColumn<bool>("back");
        QTest::newRow("single-sided") << QByteArray("Default") << false << true << false;
        QTest::newRow("double-sided") << QByteArray("Default") << true << true << true;
        QTest::newRow("back") << QByteArray("Back") << true << true << false;
        QTest::newRow("front") << QByteArray("Front") << true << false << true;
        QTest::newRow("none") << QByteArray("None") << false << true << true;
    }
    void culls() {
        QFETCH(QByteArray, cull);
        QFETCH(bool, doubleSided);
        QFETCH(bool, front);
        QFETCH(bool, back);
        Asset asset;
        addSquare(asset, define(pass("1", {}, "'cull': '" + cull + "',")), {-0.5, 0, 0}, 0.2F);
        asset.materials[0].doubleSided = doubleSided;
        asset.nodes.push_back({.transform = {{0, 0, 0}, {1, 0, 0, 0}, {-1, 1, 1}}, .mesh = 0});
        asset.nodes.push_back({.transform = {{0.5, 0, 0}, {0, 0, 1, 0}}, .mesh = 0});
        const QImage picture = m_studio.draw(asset);
        QCOMPARE(colorAt(picture, 0.25) == Qt::white, front);
        QCOMPARE(colorAt(picture, 0.5) == Qt::white, front);
        QCOMPARE(colorAt(picture, 0.75) == Qt::white, back);
    }

    void drawsInstances_data() { addVertexShaderRows(); }
    void drawsInstances() {
        Asset asset = smallSquare();
        asset.nodes[0].instances = {glm::translate(glm::mat4(1), {-0.5, 0, 0}),
                                    glm::rotate(glm::mat4(1), std::asin(0.6F), {0, 1, 0})};
        asset.nodes.push_back({.transform = {{0.5, 0.5, 0}}, .mesh = 0});
        const QImage picture = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.25), shown(0, 0, 1), 1);
        COMPARE_COLOR(colorAt(picture), shown(0.6, 0, 0.8), 1);
        COMPARE_COLOR(colorAt(picture, 0.75, 0.25), shown(0, 0, 1), 1);
        COMPARE_COLOR(colorAt(picture, 0.75), shown(0, 0, 0), 0);
    }

    void skins_data() { addVertexShaderRows(); }
    void skins() {
        Asset asset = smallSquare();
        asset.nodes[0].skin = 0;
        asset.nodes.emplace_back();
        asset.skins.push_back({{}, {1}, {glm::mat4(1)}});
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::vector<float>(4, 0)));
        geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector<float>(4, 1)));
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(0, 0, 1), 1);
        Pose pose(asset);
        pose.nodes[1].transform = {{0.5, 0, 0}, glm::angleAxis(std::asin(0.6), glm::dvec3(0, 1, 0))};
        const QImage picture = m_studio.draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.75), shown(0.6, 0, 0.8), 1);
        COMPARE_COLOR(colorAt(picture), shown(0, 0, 0), 0);
    }

    void morphsWithFlatNormals_data() { addVertexShaderRows(); }
    void morphsWithFlatNormals() {
        Asset asset = smallSquare();
        Geometry &geometry = asset.meshes[0].geometries[0];
        std::erase_if(geometry.attributes,
                      [](const auto &attribute) { return attribute.semantic == Semantic::Normal; });
        const std::vector<glm::vec3> upAndTilted{{0, 0.5, 0}, {0, 0.5, 0.3}, {0, 0.5, 0.3}, {0, 0.5, 0}};
        geometry.morphTargets.push_back({{}, {{Semantic::Position, 0, DataView::fromFloats(upAndTilted)}}});
        asset.meshes[0].morphWeights = {0};
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(0, 0, 1), 1);
        Pose pose(asset);
        pose.nodes[0].morphWeights = {1};
        const QImage picture = m_studio.draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.5, 0.25), shown(0.6, 0, 0.8), 1);
        COMPARE_COLOR(colorAt(picture), shown(0, 0, 0), 0);
    }

    void makesTangentsForAShaderThatReadsThem() {
        Asset asset = squareOf(define(pass("worldTangent.xyz, 1", "in vec4 worldTangent;")));
        const std::vector<glm::vec2> uRunsUp{{0, 0}, {0, 1}, {1, 1}, {1, 0}};
        asset.meshes[0].geometries[0].setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(uRunsUp));
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(0, 1, 0), 1);
    }

    void givesAFragmentShaderEachNodesMatrix() {
        Asset asset;
        addSquare(asset, define(pass("modelMatrix[3].x + 0.75", "uniform mat4 modelMatrix;")), {-0.5, 0, 0}, 0.2F);
        asset.nodes.push_back({.mesh = 0});
        const QImage picture = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.25), shown(0.25, 0.25, 0.25), 1);
        COMPARE_COLOR(colorAt(picture), shown(0.75, 0.75, 0.75), 1);
    }

    void runsAGeometryShaderAfterTheDefaultVertexShader() {
        const QByteArray shifted = "{'type': 'Geometry', 'code': 'layout(triangles) in;"
                                   "layout(triangle_strip, max_vertices = 3) out; void main() {"
                                   "for (int i = 0; i < 3; ++i) {"
                                   "gl_Position = gl_in[i].gl_Position + vec4(1, 0, 0, 0); EmitVertex(); } }'},";
        const QImage picture = m_studio.draw(squareOf(define(pass("1", {}, {}, shifted))));
        COMPARE_COLOR(colorAt(picture, 0.25), shown(0, 0, 0), 0);
        COMPARE_COLOR(colorAt(picture, 0.75), shown(1, 1, 1), 0);
    }

    void drawsOpenGLES2OnTheDesktop() {
        Asset asset = squareOf(define("{'shaders': [{'type': 'Fragment', 'format': {'api': 'OpenGLES', 'major': 2, "
                                      "'minor': 0}, 'code': '#version 100\\nprecision mediump float; varying vec2 "
                                      "texCoord; struct P { sampler2D first; }; uniform P properties; void main() {"
                                      "gl_FragColor = texture2D(properties.first, texCoord); }'}]}"));
        customValues(asset.materials[0]).textures["first"] = {addRedGreen(asset)};
        COMPARE_COLOR(colorAt(m_studio.draw(asset), 0.75), shown(0, 1, 0), 0);
    }

    void honoursTexCoordSamplerAndTransform() {
        Asset asset = squareOf(define(pass("texture(first, (firstTransform * vec3(texCoord, 1)).xy).g,"
                                           "texture(second, texCoord1).g, 0, 1",
                                           "uniform sampler2D first, second; uniform mat3 firstTransform;"
                                           "in vec2 texCoord, texCoord1;")));
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(1, 1, 0), 0);

        asset.meshes[0].geometries[0].setAttribute(Semantic::TexCoord, 2,
                                                   DataView::fromFloats(std::vector<glm::vec2>(4, {1.25, 0})));
        const int repeating = addRedGreen(asset);
        const int clamped = addRedGreen(asset, Wrap::ClampToEdge);
        customValues(asset.materials[0]).textures = {{"first", {repeating, 2}}, {"second", {repeating, 0}}};
        const QImage picture = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.25), shown(0, 0, 0), 0);
        COMPARE_COLOR(colorAt(picture, 0.75), shown(0, 1, 0), 0);

        for (const TextureRef &first : {TextureRef{clamped, 2}, TextureRef{repeating, 2, {0.5, 0}}}) {
            Pose pose(asset);
            customValues(pose.materials[0]).textures["first"] = first;
            COMPARE_COLOR(colorAt(m_studio.draw(pose), 0.25), shown(1, 0, 0), 0);
        }
    }

    void animatesAPropertyAndKeepsWhatAProgramSet() {
        Asset asset = squareOf(define(pass("properties.tint * texture(first, vec2(0))", "uniform sampler2D first;")));
        addRedGreen(asset);
        m_studio.draw(asset);
        GLTF2MaterialProperties *properties = m_studio.properties();
        QVERIFY(properties->setPropertyValue("first", QVariant::fromValue(m_studio.entity().texture(0))));

        const Animation fade{{},
                             {{.target = MaterialTarget{0, "tint", MaterialTarget::Part::Value, true},
                               .times = {0, 2},
                               .values = {0, 0, 0, 1, 1, 1, 1, 1}}}};
        Pose pose(asset);
        pose.animate(fade, 0.5);
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), shown(0.25, 0, 0), 1);
        pose.animate(fade, 1);
        pose.materials[0].doubleSided = true;
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), shown(0.5, 0, 0), 1);
        QCOMPARE(m_studio.properties(), properties);
    }

    void givesTheChosenTime() {
        const Asset asset = squareOf(define(pass("time + 0.25", "uniform float time;")));
        COMPARE_COLOR(colorAt(m_studio.draw(asset)), shown(0.25, 0.25, 0.25), 1);
        m_studio.entity().setShaderTime(0.5);
        COMPARE_COLOR(colorAt(m_studio.draw()), shown(0.75, 0.75, 0.75), 1);
    }

    void drawsAGraphOrReportsThatItIsMissing() {
        const QByteArray passes = "{'shaders': [{'type': 'Fragment', 'graph': 'graph.json'}]}";
        m_studio.draw(squareOf(define(passes)));
        QVERIFY(toText(m_studio.entity().diagnostics()).contains(R"(the shader graph "graph.json", which is missing)"));

        QByteArray graph =
            "{'prototypes': {"
            "'green': {'outputs': ['v'], 'rules': [{'format': FORMAT,"
            "  'substitution': 'vec4 $v = vec4(0.0, 1.0, 0.0, 1.0);'}]},"
            "'red': {'outputs': ['v'], 'rules': [{'format': FORMAT,"
            "  'substitution': 'vec4 $v = vec4(1.0, 0.0, 0.0, 1.0);'}]},"
            "'show': {'inputs': ['v'], 'rules': [{'format': FORMAT,"
            "  'substitution': 'color = $v;', 'headerSnippets': ['out vec4 color;']}]}},"
            "'nodes': [{'uuid': 'ID1}', 'type': 'green', 'layers': ['noHasAlphaCutoff']},"
            "  {'uuid': 'ID3}', 'type': 'red', 'layers': ['hasAlphaCutoff']}, {'uuid': 'ID2}', 'type': 'show'}],"
            "'edges': [{'sourceUuid': 'ID1}', 'sourcePort': 'v', 'targetUuid': 'ID2}', 'targetPort': 'v'},"
            "  {'sourceUuid': 'ID3}', 'sourcePort': 'v', 'targetUuid': 'ID2}', 'targetPort': 'v'}]}";
        graph.replace("ID", "{00000000-0000-0000-0000-00000000000");
        const auto writeGraph = [&](const QByteArray &api) {
            const QByteArray format = "{'api': '" + api + "', 'major': 3, 'minor': 0}";
            m_folder.write("graph.json", QByteArray(graph).replace("FORMAT", format).replace('\'', '"'));
        };
        writeGraph("OpenGLCoreProfile");
        if (isEs()) {
            m_studio.draw(squareOf(define(passes)));
            QVERIFY(toText(m_studio.entity().diagnostics()).contains("its shader graph has no rule"));
            graph.replace("vec4 ", "highp vec4 ");
            writeGraph("OpenGLES");
        }
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(define(passes)))), shown(0, 1, 0), 0);
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
        Material masked = define(passes);
        masked.alphaMode = AlphaMode::Mask;
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(masked))), shown(1, 0, 0), 0);
    }

    void drawsThePbrValuesOfAnUnknownType() {
        Material material = custom("Nowhere");
        material.properties.values = {{"baseColorFactor", glm::vec4(0, 0, 0, 1)},
                                      {"emissiveFactor", glm::vec3(0, 1, 0)}};
        const QImage picture = m_studio.draw(squareOf(material));
        QVERIFY(toText(m_studio.entity().diagnostics()).contains(R"(warning: the material type "Nowhere" is not)"));
        material.shading = PbrShading();
        QCOMPARE(picture, m_studio.draw(squareOf(material)));
    }

    void shipsMaterialsThatDraw() {
        const LoadedMaterials shipped = loadMaterialDescriptions("qrc:/vitrine/materials", ShaderChecks::All);
        QCOMPARE(toText(shipped.diagnostics), "");
        QCOMPARE(shipped.types, QStringList({"CarPaint", "Glass", "Matcap", "SemDiffuse", "Toon"}));
        const auto seenOverBlue = [&](const QString &type, const Properties &properties = {}) {
            Asset asset = squareOf(custom(type, properties));
            addSquare(asset, unlit({0, 0, 1, 1}), {0, 0, -1});
            return colorAt(m_studio.draw(asset));
        };
        COMPARE_COLOR(seenOverBlue("SemDiffuse", {{{"diffuseInnerFilter", glm::vec4(0.5, 0, 0, 1)}}}), shown(0.5, 0, 0),
                      1);
        const Properties inFullLight{
            {{"color", glm::vec3(0, 0.5, 0)}, {"lightDirection", glm::vec3(0, 0, 1)}, {"highlight", 0.0}}};
        COMPARE_COLOR(seenOverBlue("Toon", inFullLight), shown(0, 0.5, 0), 1);
        // A wall mirrors 4% and lets the tint of the rest through.
        COMPARE_COLOR(seenOverBlue("Glass", {{{"tint", glm::vec3(0.5)}, {"reflection", 0.0}}}), shown(0, 0, 0.48), 1);
        const QColor wax = seenOverBlue("Matcap");
        QVERIFY(wax.red() > wax.green() && wax.green() > wax.blue());
    }
};

VITRINE_TEST_MAIN(CustomMaterialTest)
#include "CustomMaterialTest.moc"
