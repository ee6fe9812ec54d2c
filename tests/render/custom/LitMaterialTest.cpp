#include "CustomStudio.h"
#include "Scratch.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const QByteArray constants = "void surface(inout Surface s) { s.baseColor = vec3(0.8, 0.3, 0.1); s.alpha = 0.6;"
                             "s.metallic = 0.4; s.roughness = 0.35; s.emission = vec3(0.0, 0.05, 0.1);"
                             "s.clearcoat = 0.7; s.clearcoatRoughness = 0.2; }";
const Properties sameConstants{{{"baseColorFactor", glm::vec4(0.8, 0.3, 0.1, 0.6)},
                                {"metallicFactor", 0.4},
                                {"roughnessFactor", 0.35},
                                {"emissiveFactor", glm::vec3(0, 0.05, 0.1)},
                                {"clearcoatFactor", 0.7},
                                {"clearcoatRoughnessFactor", 0.2}}};

int largestDifference(const QImage &first, const QImage &second) {
    int largest = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            largest = std::max(largest, colorDistance(first.pixelColor(x, y), second.pixelColor(x, y)));
    }
    return largest;
}

/// A wall, and in front of its left half a small square, whose shadow the lamp throws to the middle.
Asset wallAndCaster(const Material &material) {
    Asset asset = squareOf(material);
    addSquare(asset, material, {-0.6, 0, 0.6}, 0.2F);
    asset.lights.push_back({.intensity = 2});
    asset.nodes.push_back({.transform = {{}, glm::angleAxis(glm::radians(-45.0), glm::dvec3(0, 1, 0))}, .light = 0});
    return asset;
}

} // namespace

class LitMaterialTest : public QObject {
    Q_OBJECT

    /// Registers a type with the colour `tint` and the texture `blend`, which is also a function of Vitrine's.
    Material define(const QByteArray &shaderType, const QByteArray &code) {
        const QByteArray type = "Lit" + QByteArray::number(++m_types);
        m_folder.write("code.glsl", code);
        QByteArray json = "{'type': '" + type +
                          "', 'properties': [{'name': 'tint', 'type': 'color'},"
                          "{'name': 'blend', 'type': 'texture2d'}], 'shaders': [{'type': '" +
                          shaderType + "', 'file': 'code.glsl'}]}";
        const LoadedMaterials loaded =
            loadMaterialDescriptions(m_folder.write("type.json", json.replace('\'', '"')), ShaderChecks::All);
        if (hasErrors(loaded.diagnostics))
            QTest::qFail(qPrintable(toText(loaded.diagnostics)), __FILE__, __LINE__);
        return custom(type);
    }

    static Asset sceneOf(const Material &material, const QString &kind) {
        Asset asset = wallAndCaster(material);
        asset.nodes[0].transform.rotation = glm::angleAxis(0.4, glm::dvec3(1, 0, 0));
        Geometry &caster = asset.meshes[1].geometries[0];
        if (kind == "environment") {
            asset.nodes.pop_back();
            asset.lights.clear();
        } else if (kind == "instances") {
            asset.nodes[1].instances = {glm::mat4(1),
                                        glm::scale(glm::translate(glm::mat4(1), {1, 0.5, 0}), {-1, 1, 1})};
        } else if (kind == "skin") {
            caster.setAttribute(Semantic::BoneIndex, 0,
                                {Bytes::fromVector(std::vector<uint8_t>(16)), 0, 4, 4, ComponentType::UInt8, 4});
            caster.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector<glm::vec4>(4, {1, 0, 0, 0})));
            asset.nodes.push_back({.transform = {{0.3, 0.4, 0.7}, glm::angleAxis(0.5, glm::dvec3(0, 1, 0))}});
            asset.skins.push_back({{}, {3}, {glm::mat4(1)}});
            asset.nodes[1].skin = 0;
        } else if (kind == "colours and no normals") {
            std::erase_if(caster.attributes,
                          [](const VertexAttribute &one) { return one.semantic == Semantic::Normal; });
            caster.setAttribute(Semantic::Color, 0, DataView::fromFloats(std::vector<glm::vec4>(4, {0.2, 1, 1, 1})));
        }
        return asset;
    }

    CustomStudio m_studio;
    Scratch m_folder;
    int m_types = 0;

private slots:
    void init() { m_studio.look = {.background = Qt::black, .toneMapping = Look::None, .shadows = true}; }

    void aSurfaceOfConstantsDrawsAsTheGltfMaterial_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("alphaMode");
        QTest::addColumn<Look::View>("view");
        for (const char *kind : {"environment", "lamp", "instances", "skin", "colours and no normals"})
            QTest::newRow(kind) << kind << int(AlphaMode::Opaque) << Look::Shaded;
        QTest::newRow("blended") << "lamp" << int(AlphaMode::Blend) << Look::Shaded;
        QTest::newRow("masked") << "lamp" << int(AlphaMode::Mask) << Look::Shaded;
        QTest::newRow("roughness") << "lamp" << int(AlphaMode::Opaque) << Look::Roughness;
        QTest::newRow("clearcoat") << "lamp" << int(AlphaMode::Blend) << Look::Clearcoat;
    }
    void aSurfaceOfConstantsDrawsAsTheGltfMaterial() {
        QFETCH(const QString, kind);
        QFETCH(const int, alphaMode);
        QFETCH(const Look::View, view);
        m_studio.look.view = view;
        Material surface = define("Surface", constants);
        Material gltf{.properties = sameConstants};
        surface.alphaMode = gltf.alphaMode = AlphaMode(alphaMode);
        const QImage wanted = m_studio.draw(sceneOf(gltf, kind));
        QVERIFY(colorAt(wanted, 0.8, 0.7).red() > 40);
        QVERIFY(largestDifference(m_studio.draw(sceneOf(surface, kind)), wanted) <= 1);
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
    }

    void aMaskCutsBelowItsCutoff() {
        Material material = define("Surface", "void surface(inout Surface s) { s.alpha = s.uv.x; }");
        material.alphaMode = AlphaMode::Mask;
        const QImage picture = m_studio.draw(squareOf(material));
        COMPARE_COLOR(colorAt(picture, 0.4), Qt::black, 0);
        QVERIFY(colorAt(picture, 0.6).red() > 100);
    }

    void aSurfaceReadsPropertiesAndMayUseVitrinesNames() {
        m_studio.look.view = Look::BaseColor;
        Asset asset = squareOf(define(
            "Surface",
            "#define MASK 0.5\nconst float pi = 2.0, ior = 0.5;"
            "struct Sight { float pi; }; float squared(Sight sight) { return sight.pi * MASK; }"
            "void surface(inout Surface s) { vec2 uv = (blendTransform * vec3(s.uv, 1.0)).xy;"
            "s.baseColor = texture(properties.blend, uv).rgb * squared(Sight(pi)) * ior + properties.tint.rgb; }"));
        customValues(asset.materials[0]) = {{{"tint", glm::vec3(0, 0, 0.25)}},
                                            {{"blend", {addRedGreen(asset), 0, {0.5, 0}}}}};
        COMPARE_COLOR(colorAt(m_studio.draw(asset), 0.25), shown(0, 0.5, 0.25), 1);
    }

    void theTangentFrameBendsTheNormal() {
        m_studio.look.view = Look::ShadingNormals;
        const Material bent =
            define("Surface", "void surface(inout Surface s) { s.normal = 0.6 * s.tangent + 0.8 * s.bitangent; }");
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(bent))), QColor::fromRgbF(0.8F, 0.9F, 0.5F), 1);
    }

    void movedVerticesTakeTheirShadowAndTheirDebugViewsAlong() {
        Asset asset = wallAndCaster({.properties = {{{"metallicFactor", 0.0}}}});
        // Only the fragment stage has fwidth().
        asset.materials[1] =
            define("Surface", "float soft(vec2 uv) { return fwidth(uv.x); }"
                              "void surface(inout Surface s) { s.baseColor = vec3(soft(s.uv), 0.0, 1.0); }"
                              "void vertex(inout Vertex v) { v.position.y += properties.tint.g * time; }");
        customValues(asset.materials[1]).values["tint"] = glm::vec3(0, 0.25, 0);
        m_studio.entity().setShaderTime(2);
        m_studio.look.environmentIntensity = 0;
        const QImage picture = m_studio.draw(asset);
        QVERIFY(colorAt(picture, 0.2, 0.25).blue() > colorAt(picture, 0.2, 0.25).green() + 80);
        COMPARE_COLOR(colorAt(picture, 0.5, 0.25), Qt::black, 10);
        QVERIFY(colorAt(picture).green() > 100);

        m_studio.look.view = Look::Normals;
        asset.nodes[0].mesh = -1;
        const QImage normals = m_studio.draw(asset);
        COMPARE_COLOR(colorAt(normals, 0.2, 0.25), QColor(128, 128, 255), 1);
        COMPARE_COLOR(colorAt(normals, 0.2, 0.5), Qt::black, 0);
    }

    void shadowsComeBackAfterTheyWereOff() {
        const Asset asset = wallAndCaster({.properties = {{{"metallicFactor", 0.0}}}});
        m_studio.look.environmentIntensity = 0;
        for (const bool shadows : {true, false, true}) {
            m_studio.look.shadows = shadows;
            const QImage picture = m_studio.draw(asset);
            QVERIFY(colorAt(picture, 0.8).green() > 100);
            QCOMPARE(colorAt(picture).green() < 10, shadows);
        }
    }

    void aWholeShaderGetsLampsAndTheirShadows() {
        const QImage picture = m_studio.draw(wallAndCaster(define(
            "Fragment", "#pragma include <vitrine/lighting.glsl>\nin vec3 worldPosition, worldNormal; out vec4 color;"
                        "const float pi = 4.0; void main() { color = vec4(0, 0, 0, 1);"
                        "for (int i = 0; i < sceneLightCount(); ++i) { vec3 toLight; vec3 light = sceneLight(i, "
                        "worldPosition, toLight);"
                        "color.rgb += light * dot(toLight, worldNormal) * (1.0 - sceneLightShadow(i, worldPosition, "
                        "worldNormal)) / pi; } }")));
        const double lit = 2 * std::sqrt(0.5) / 4;
        COMPARE_COLOR(colorAt(picture, 0.8), shown(lit, lit, lit), 1);
        COMPARE_COLOR(colorAt(picture), Qt::black, 2);
    }

    void aWholeShaderGetsTheEnvironmentThatAMirrorShows() {
        m_studio.look.shadows = false;
        const QColor mirrored = colorAt(m_studio.draw(squareOf({.properties = {{{"roughnessFactor", 0.0}}}})));
        QVERIFY(mirrored.red() > 40);
        const Material own = define(
            "Fragment", "#pragma include <vitrine/lighting.glsl>\nin vec3 worldPosition, worldNormal; out vec4 color;"
                        "void main() { color = vec4(sceneEnvironment(worldNormal, 0.0, "
                        "sceneEnvironmentShadow(worldPosition, worldNormal)), 1); }");
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(own))), mirrored, 1);
    }

    void onlyAColorThatSaysSoIsDecoded() {
        const QByteArray json =
            "{'type': 'Srgb', 'properties': [{'name': 'a', 'type': 'color', 'srgb': true, 'default': [0.5, 0, 0]},"
            "{'name': 'b', 'type': 'color', 'default': [0, 0.5, 0]}], 'shaders': [{'type': 'Fragment', 'code':"
            "'struct P { vec4 a, b; }; uniform P properties; out vec4 c; void main() { c = properties.a + "
            "properties.b; }'}]}";
        QCOMPARE(
            toText(
                loadMaterialDescriptions(m_folder.write("srgb.json", QByteArray(json).replace('\'', '"'))).diagnostics),
            "");
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(custom("Srgb")))), QColor(128, shown(0, 0.5, 0).green(), 0), 1);
    }

    void theCarPaintSparklesUntilItsFlakesAreSmallerThanAPixel() {
        QCOMPARE(toText(loadMaterialDescriptions("qrc:/vitrine/materials/carpaint.json").diagnostics), "");
        const auto spread = [&](double flakeSize) {
            const QImage picture = m_studio.draw(squareOf(custom("CarPaint", {{{"flakeSize", flakeSize}}})));
            return largestDifference(picture.copy(0, 0, 32, 64), picture.copy(32, 0, 32, 64));
        };
        QVERIFY(spread(0.1) > 15);
        QCOMPARE(spread(0.001), 0);
    }
};

VITRINE_TEST_MAIN(LitMaterialTest)
#include "LitMaterialTest.moc"
