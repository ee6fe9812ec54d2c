#include "Scratch.h"
#include "Studio.h"

#include <Vitrine/Import.h>
#include <Vitrine/ShaderCheck.h>

#include <Qt3DCore/QComponent>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

/// Fills the studio's view, and faces the camera: the engine's X is -z.
const QByteArray wall = R"({"material": "../Assets/a.omat", "indices": [[0,1,2], [0,3,2]], "vertices": [
    [0,-1,-1, -2,0,0, 0,1], [0,1,-1, -2,0,0, 1,1], [0,1,1, -2,0,0, 1,0], [0,-1,1, -2,0,0, 0,0]]})";

const QByteArray engineVertex = R"(#version 330
uniform mat4 uWorldTransform, uViewProj;
layout(location = 2) in vec2 c; layout(location = 1) in vec3 b; layout(location = 0) in vec3 a;
out vec3 position; out vec3 normal; out vec2 uv;
void main() {
    position = (vec4(a, 1) * uWorldTransform).xyz; normal = b; uv = c;
    gl_Position = vec4(position, 1) * uViewProj;
})";

const QByteArray cameraBlock =
    "layout(std140) uniform camera { mat4 view; mat4 projection; vec3 cameraPos, cameraDir; };";

QByteArray openRenderVertex(const QByteArray &camera = cameraBlock, const QByteArray &clip = "projection * view") {
    return "#version 430\n" + camera + R"(
uniform mat4 model;
layout(location = 0) in vec3 a; layout(location = 1) in vec3 b; layout(location = 2) in vec3 aColor;
layout(location = 3) in vec2 c;
out vec3 position; out vec3 normal; out vec2 uv;
void main() {
    position = (model * vec4(a + aColor, 1)).xyz; normal = mat3(model) * b; uv = c;
    gl_Position = )" +
           clip + " * vec4(position, 1);\n}";
}

/// The declarations are on line 2, and the colour on line 4.
QByteArray fragment(const QByteArray &declarations, const QByteArray &color) {
    return "#version 430\n" + declarations +
           "\nin vec3 position; in vec3 normal; in vec2 uv; out vec4 color;"
           " bool near(vec3 a, vec3 b) { return distance(a, b) < 0.002; }\nvoid main() { color = " +
           color + "; }";
}

QByteArray greenIf(const QByteArray &declarations, const QByteArray &condition) {
    return fragment(declarations, "(" + condition + ") ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1)");
}

/// A game's folder with the wall, whose texture is grey at the top left, blue at the top right and black below.
struct Game : Scratch {
    explicit Game(const QByteArray &mesh = wall) {
        write("Assets/a.omesh", mesh);
        QImage image(8, 8, QImage::Format_RGB32);
        for (int i = 0; i < 64; ++i)
            image.setPixelColor(i % 8, i / 8,
                                i >= 32 ? QColor(0, 0, 0) : (i % 8 < 4 ? QColor(128, 128, 128) : Qt::blue));
        write("Assets/a.png", image);
    }

    [[nodiscard]] Asset phong(const QByteArray &uniforms, const QString &file = "Assets/a.omesh") const {
        return load("../Engine/Shaders/Phong", uniforms, file);
    }

    [[nodiscard]] Asset shaded(const QByteArray &frag, const QByteArray &uniforms = {},
                               const QByteArray &vert = engineVertex, const QString &file = "Assets/a.omesh") const {
        write("Shaders/s.vert", vert);
        write("Shaders/s.frag", frag);
        return load("../Shaders/s", uniforms, file);
    }

    /// The uniforms are on line 2.
    [[nodiscard]] Asset load(const QByteArray &shader, const QByteArray &uniforms, const QString &file) const {
        write("Assets/a.omat",
              R"({"texture": "../Assets/a.png", "shader": ")" + shader + "\", \"uniforms\": {\n" + uniforms + "}}");
        return importAsset(path(file)).asset.value();
    }
};

} // namespace

class GlslMaterialTest : public QObject {
    Q_OBJECT

    Studio m_studio;

private slots:
    void init() { m_studio.viewpoint.position = {0, 0, 5}; }

    void reachesTheShader_data() {
        QTest::addColumn<QByteArray>("declarations");
        QTest::addColumn<QByteArray>("uniforms");
        QTest::addColumn<QByteArray>("condition");
        const auto row = [](const char *name, const char *declarations, const char *uniforms, const char *condition) {
            QTest::newRow(name) << QByteArray(declarations) << QByteArray(uniforms) << QByteArray(condition);
        };
        row("scalars", "uniform bool b; uniform int i; uniform float f; uniform uint u;",
            R"("b": true, "i": -7, "f": 0.25, "u": 4000000000)", "b && i == -7 && f == 0.25 && u == 4000000000u");
        row("vectors", "uniform bvec3 b; uniform ivec4 i; uniform vec2 f; uniform uvec3 u;",
            R"("b": [true, false, true], "i": [1, -2, 3, 4], "f": [0.5, 2.0], "u": [7, 8, 9])",
            "b == bvec3(1, 0, 1) && i == ivec4(1, -2, 3, 4) && f == vec2(0.5, 2) && u == uvec3(7, 8, 9)");
        row("square matrices", "uniform mat2 a; uniform mat3 b;",
            R"("a": [[1,2],[3,4]], "b": [[1,2,3],[4,5,6],[7,8,9]])", "a == mat2(1, 3, 2, 4) && b[2] == vec3(3, 6, 9)");
        row("oblong matrices", "uniform mat2x4 a; uniform mat3x2 b;",
            R"("a": [[1,2,3,4],[5,6,7,8]], "b": [[1,2],[3,4],[5,6]])",
            "a == mat2x4(1, 3, 5, 7, 2, 4, 6, 8) && b == mat3x2(1, 4, 2, 5, 3, 6)");
        row("array elements", "uniform vec3 v[3]; uniform bool b[2]; uniform mat3 m[2];",
            R"("v[2]": [1.0, 2.0, 3.0], "v": [4.0, 5.0, 6.0], "b[1]": true, "m[1]": [[1,2,3],[4,5,6],[7,8,9]])",
            "v[0].x == 4 && v[1] == vec3(0) && v[2].z == 3 && !b[0] && b[1] && m[1][2][0] == 3");
        row("struct members", "struct S { int n; vec2 p; }; uniform S s[2];", R"("s[1].p": [1.0, 2.0], "s[0].n": 3)",
            "s[1].p.y == 2 && s[0].n == 3 && s[1].n == 0");
        row("names that Qt3D keeps",
            "uniform float time, gamma, exposure; struct L { vec3 color; }; uniform L lights[1]; vec3 viewMatrix;",
            R"("time": 3.0, "gamma": 0.5, "lights[0].color": [0.0, 2.0, 0.0])",
            "time == 3 && gamma == 0.5 && exposure == 0 && lights[0].color.y == 2");
        row("a precision statement", "precision highp float; uniform lowp float f;", R"("f": 0.5)", "f == 0.5");
        row("initial values", "uniform float kept = 2.0, replaced = 3.0; uniform mat2 m = mat2(1);",
            R"("replaced": 4.0)", "kept == 2 && replaced == 4 && m[1][1] == 1");
        row("the default light",
            "struct D { vec3 dir, color; }; uniform D uDirLight; uniform vec3 uSkyLight; uniform int uNumSpotLights;",
            "",
            "near(uDirLight.dir, normalize(vec3(2, 1, -3))) && near(uDirLight.color, vec3(0.8)) && "
            "near(uSkyLight, vec3(0.3)) && uNumSpotLights == 0");
        row("the engine's space", "layout(location = 9) uniform highp vec3 uCamPos; uniform mat4 uWorldTransform;", "",
            "near(uCamPos, vec3(-5, 0, 0)) && near(vec3(1, 2, 3) * mat3(uWorldTransform), vec3(1, 2, 3)) && "
            "normal.x < -1.99 && near(position, vec3(0, 2 * uv.x - 1, 1 - 2 * uv.y))");
        row("a global from the camera", "uniform vec3 uCamPos; vec3 twice = 2 * uCamPos;", "", "twice.x < -9.9");
        row("a local of the same name", "uniform vec3 uCamPos; float f(float uCamPos) { return uCamPos; }", "",
            "f(2) == 2 && uCamPos.x < -4.9");
        row("preprocessor",
            "#extension GL_ARB_gpu_shader5 : enable\n#if 0\nuniform vec3 uCamPos;\n#else\n"
            "/* uniform vec3 uCamPos; */ uniform\r\nvec3 uCamPos; // ;\n#endif",
            "", "uCamPos.x < -4.9 && __LINE__ == 10");
        row("any sampler", "uniform sampler2D uTexture, other[2]; uniform samplerCube sky;", R"("uTexture": 0)",
            "texture(uTexture, vec2(-0.25, 0.25)).b == 1 && texture(other[1], vec2(0.75, 0.25)).r == 0 && "
            "texture(other[1], vec2(0.75, 0.25)).b == 1 && texture(sky, normal).r == 0");
    }
    void reachesTheShader() {
        QFETCH(QByteArray, declarations);
        QFETCH(QByteArray, uniforms);
        QFETCH(QByteArray, condition);
        const QImage picture = m_studio.draw(Game().shaded(greenIf(declarations, condition), uniforms));
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
        COMPARE_COLOR(colorAt(picture, 0.2, 0.3), Qt::green, 0);
        COMPARE_COLOR(colorAt(picture, 0.8, 0.7), Qt::green, 0);
    }

    void writesDisplayValuesWithTheImageUpright() {
        const QImage picture = m_studio.draw(
            Game().shaded(fragment("uniform sampler2D uTexture;", "vec4(texture(uTexture, uv).rgb, 0.2)")));
        COMPARE_COLOR(colorAt(picture, 0.25, 0.25), QColor(128, 128, 128), 0);
        COMPARE_COLOR(colorAt(picture, 0.75, 0.25), Qt::blue, 0);
        COMPARE_COLOR(colorAt(picture, 0.25, 0.75), Qt::black, 0);
    }

    void takesInputsWithNoLocationInOrder() {
        const QByteArray vert = R"(#version 150
            uniform mat4 uViewProj; in vec3 p; in vec3 n; in vec2 t; out vec3 position; out vec3 normal; out vec2 uv;
            void main() { position = p; normal = n; uv = t; gl_Position = vec4(p, 1) * uViewProj; })";
        const QImage picture = m_studio.draw(Game().shaded(greenIf("", "normal.x < -1.9 && uv.y > 0.5"), "", vert));
        COMPARE_COLOR(colorAt(picture, 0.5, 0.75), Qt::green, 0);
    }

    void keepsTheWorldOfAMeshFarFromTheOrigin() {
        const Game game(QByteArray(wall)
                            .replace("[0,-1,", "[0,999,")
                            .replace("[0,1,-1", "[0,1001,-1")
                            .replace("[0,1,1", "[0,1001,1"));
        m_studio.viewpoint.position = {1000, 0, 5};
        const QImage picture =
            m_studio.draw(game.shaded(greenIf("uniform vec3 uCamPos;", "position.y > 998 && uCamPos.y > 999")));
        QVERIFY(m_studio.entity().origin().x > 999);
        COMPARE_COLOR(colorAt(picture), Qt::green, 0);
    }

    void phong_data() {
        QTest::addColumn<QByteArray>("uniforms");
        QTest::addColumn<double>("light");
        // At the pixel, (Y, Z) = (-0.48, 0.48) and the camera is at X = -5.
        const glm::dvec3 toCamera = glm::normalize(glm::dvec3(-5, 0.484, -0.484));
        const glm::dvec3 sun = glm::normalize(glm::dvec3(2, 1, -3));
        const double highlight = glm::dot(glm::dvec3(-sun.x, sun.y, sun.z), toCamera);
        QTest::newRow("matt") << QByteArray() << 0.3 + 0.8 * sun.x;
        QTest::newRow("shiny") << QByteArray(R"("uSpecular": 0.9)") << 0.3 + 0.8 * (sun.x + 0.9 * highlight);
        const QByteArray dark = R"("uDirLight.color": [0.0, 0.0, 0.0], )";
        QTest::newRow("point light") << dark + R"("uNumPointLights": 2, "uPointLights[1].color": [2.0, 2.0, 2.0],
            "uPointLights[1].pos": [-1.0, -0.484, 0.484], "uPointLights[1].radius": 4.0)"
                                     << 0.3 + 2 * 0.75 * 0.75;
        QTest::newRow("edge of a spot light") << dark + R"("uNumSpotLights": 1, "uSpotLights[0].color": [2.0, 2.0, 2.0],
            "uSpotLights[0].pos": [-1.0, -0.484, 0.484], "uSpotLights[0].radius": 4.0,
            "uSpotLights[0].dir": [0.8, 0.6, 0.0], "uSpotLights[0].inner": 0.9, "uSpotLights[0].outer": 0.7)"
                                              << 0.3 + 2 * 0.75 * 0.75 * 0.45;
    }
    void phong() {
        QFETCH(QByteArray, uniforms);
        QFETCH(double, light);
        const int grey = qRound(128 * light);
        COMPARE_COLOR(colorAt(m_studio.draw(Game().phong(uniforms)), 0.25, 0.25), QColor(grey, grey, grey), 1);
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
    }

    void theFirstPictureOfAnEngineHasItsBackground() {
        Studio fresh;
        fresh.viewpoint.position.x = 10;
        COMPARE_COLOR(colorAt(fresh.draw(Game().phong(""))), fresh.look.background, 0);
    }

    void showsAMaterialAloneOnASphere() {
        const QByteArray frag = greenIf("", "gl_FrontFacing && near(position, normal) && normal.x < 0");
        const QImage picture = m_studio.draw(Game().shaded(frag, "", engineVertex, "Assets/a.omat"));
        COMPARE_COLOR(colorAt(picture, 0.3, 0.4), Qt::green, 0);
        COMPARE_COLOR(colorAt(picture, 0.05, 0.05), m_studio.look.background, 0);
    }

    void followsEdits() {
        const QByteArray frag = fragment("uniform float red; uniform float blue = 1.0;", "vec4(red, 0, blue, 1)");
        COMPARE_COLOR(colorAt(m_studio.draw(Game().shaded(frag, R"("red": 0.2)"))), QColor(51, 0, 255), 0);
        const auto materials = m_studio.entity().findChildren<Qt3DCore::QComponent *>();
        Pose pose = m_studio.entity().pose();
        auto &values = pose.materials[0].properties.values;
        values["red"] = 1.0;
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), QColor(255, 0, 255), 0);
        QCOMPARE(m_studio.entity().findChildren<Qt3DCore::QComponent *>(), materials);
        values["blue"] = 0.0;
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), QColor(255, 0, 0), 0);
        values.clear();
        COMPARE_COLOR(colorAt(m_studio.draw(pose)), QColor(0, 0, 255), 0);
    }

    void keepsValuesFromOtherMaterialsOfTheShader() {
        Asset asset = Game().shaded(fragment("uniform float red, blue;", "vec4(red, 0, blue, 1)"), R"("red": 1.0)");
        asset.materials.push_back(asset.materials[0]);
        asset.materials[1].properties.values = {{"blue", 1.0}};
        asset.meshes.push_back(asset.meshes[0]);
        asset.meshes[1].geometries[0].material = 1;
        asset.nodes.push_back(asset.nodes[0]);
        asset.nodes[1].mesh = 1;
        asset.nodes[1].transform.translation = {1, 0, 1};
        m_studio.draw(asset);
        const QImage picture = m_studio.draw();
        COMPARE_COLOR(colorAt(picture, 0.25), Qt::red, 0);
        COMPARE_COLOR(colorAt(picture, 0.75), Qt::blue, 0);
    }

    void runsOpenRenderShaders_data() {
        QTest::addColumn<QByteArray>("vert");
        QTest::addColumn<QByteArray>("frag");
        const QByteArray light = "struct L { vec3 position, ambient, diffuse, specular; float falloff; };";
        const QByteArray material = "struct M { vec3 diffuse, emissive, specular; float shininess; };";
        const QByteArray defaults = "near(l.position, normalize(vec3(1, -3, -2))) && near(l.ambient, vec3(0.3)) && "
                                    "near(l.diffuse, l.specular) && near(l.diffuse, vec3(0.8)) && m.diffuse == vec3(1) "
                                    "&& m.specular == vec3(1) && m.emissive == vec3(0) && m.shininess == 0";
        QTest::newRow("the viewer's space")
            << openRenderVertex()
            << greenIf(cameraBlock,
                       "near(cameraPos, vec3(0, 0, 5)) && near(cameraDir, vec3(0, 0, -1)) && "
                       "near(normal, vec3(0, 0, 2)) && near(position, vec3(2 * uv.x - 1, 1 - 2 * uv.y, 0))");
        QTest::newRow("blocks by name") << openRenderVertex()
                                        << greenIf(light + material +
                                                       "layout(std140) uniform material { M m; };"
                                                       "layout(std140) uniform light { L l; };",
                                                   defaults);
        const QByteArray eye = "layout(std140, binding = 0) uniform Eye { mat4 v, p; vec3 at; float pad; vec4 to; } e;";
        QTest::newRow("blocks by binding point")
            << openRenderVertex(eye, "e.p * e.v")
            << greenIf(eye + light + material +
                           "layout(std140, binding = 2) uniform B { M m; }; layout(binding = 1, std140) uniform A { L "
                           "l; };",
                       defaults + " && near(e.at, vec3(0, 0, 5)) && near(e.to.xyz, vec3(0, 0, -1))");
        QTest::newRow("plain matrices") << openRenderVertex("uniform mat4 view, projection;") << greenIf("", "true");
        QTest::newRow("uniforms") << openRenderVertex()
                                  << greenIf(
                                         "uniform int uTotalLights, uHasDiffuseTexture; uniform float "
                                         "uDetailTextureFactor; uniform sampler2D texture_detail;",
                                         "uTotalLights == 1 && uHasDiffuseTexture == 1 && uDetailTextureFactor == 0 "
                                         "&& texture(texture_detail, uv) == vec4(1)");
    }
    void runsOpenRenderShaders() {
        QFETCH(QByteArray, vert);
        QFETCH(QByteArray, frag);
        const QImage picture = m_studio.draw(Game().shaded(frag, "", vert));
        QCOMPARE(toText(m_studio.entity().diagnostics()), "");
        COMPARE_COLOR(colorAt(picture, 0.2, 0.3), Qt::green, 0);
        COMPARE_COLOR(colorAt(picture, 0.8, 0.7), Qt::green, 0);
    }

    void flipsDecodesAndBlendsForOpenRender() {
        const QByteArray frag = fragment("uniform sampler2D texture_diffuse; uniform float alpha;",
                                         "vec4(texture(texture_diffuse, uv).rgb, uv.x < 0.5 ? 1 : alpha)");
        const QImage picture = m_studio.draw(Game().shaded(frag, R"("alpha": 0.5)", openRenderVertex()));
        COMPARE_COLOR(colorAt(picture, 0.25, 0.75), QColor(55, 55, 55), 1);
        COMPARE_COLOR(colorAt(picture, 0.75, 0.75), QColor(24, 24, 151), 1);
        COMPARE_COLOR(colorAt(picture, 0.25, 0.25), Qt::black, 0);
    }

    void convertsANumberOfTheWrongKind() {
        const QByteArray frag = greenIf("uniform vec2 f; uniform int i;", "f == vec2(1, 2) && i == 3");
        COMPARE_COLOR(colorAt(m_studio.draw(Game().shaded(frag, R"("f": [1, 2], "i": 3.0)"))), Qt::green, 0);
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("vert");
        QTest::addColumn<QByteArray>("frag");
        QTest::addColumn<QByteArray>("uniforms");
        QTest::addColumn<QString>("message");
        const auto shader = [](const char *name, const QByteArray &vert, const QByteArray &frag, const char *message) {
            QTest::newRow(name) << vert << frag << QByteArray() << QString("Shaders/s.") + message;
        };
        const QByteArray plain = fragment("", "vec4(1)");
        shader("fragment", engineVertex, fragment("", "tint"), "frag:4: error: 'tint': undeclared identifier");
        shader("vertex", QByteArray(engineVertex).replace("uv = c", "uv = d"), plain,
               "vert:6: error: 'd': undeclared identifier");
        shader("stages that disagree", engineVertex, fragment("in vec4 tint;", "tint"),
               "frag:2: error: the input \"tint\" is no output of the stage before");
        shader("empty", engineVertex, "", "frag:1: error: a shader starts with a #version of desktop GLSL");
        shader("OpenGL ES", "// mobile\n#version 300 es", plain, "vert:2: error: a shader starts with a #version");
        shader("volume", engineVertex, fragment("uniform sampler3D fog;", "texture(fog, normal)"),
               "frag:2: error: \"fog\" is a sampler3D, but");
        shader("unknown matrix", QByteArray(engineVertex).replace("uViewProj", "mvp"), plain,
               "vert:2: warning: nothing sets the matrix \"mvp\", so it is zero; the engine's matrices are");
        shader("unknown block", engineVertex, fragment("uniform Fog { vec4 haze; };", "haze"),
               "frag:2: warning: nothing fills the uniform block \"Fog\"");
        shader("unknown input", QByteArray(engineVertex).replace("location = 2", "location = 5"), plain,
               "vert: warning: a mesh has nothing for the input \"c\" at location 5");
        shader("camera of another type", engineVertex, fragment("uniform vec4 uCamPos;", "uCamPos"),
               "frag:2: warning: the engine sets \"uCamPos\" only if it is one vec3");
        shader("camera block out of order", openRenderVertex("uniform camera { vec3 at;\nmat4 view, projection; };"),
               plain, "vert:2: error: \"at\" does not fit the camera block");

        const auto value = [](const char *name, const char *uniforms, const char *message) {
            QTest::newRow(name) << engineVertex << fragment("uniform vec3 tint; uniform uint n[2];", "vec4(tint, n[1])")
                                << QByteArray(uniforms) << QString("Assets/a.omat:2:1: warning: ") + message;
        };
        value("misspelt", R"("tnit": 1.0)", R"(the shader has no uniform "tnit"; did you mean "tint"?)");
        value("other size", R"("tint": [1.0, 1.0])",
              "uniform \"tint\" is left unset: the value is vec2, but the shader declares vec3");
        value("integers", R"("tint": [1, 1, 1])",
              "uniform \"tint\": the value is ivec3, but the shader declares vec3; it is converted here");
        value("negative", R"("n[1]": -1)", "uniform \"n[1]\" is left unset: uint cannot hold -1");
        value("past the end", R"("n[2]": 1)", "uniform \"n[2]\" is left unset: the array's last index is 1");
        value("the engine's", R"("uViewProj": 1.0)", "the engine sets \"uViewProj\", so this value is ignored");
    }
    void namesTheFault() {
        QFETCH(QByteArray, vert);
        QFETCH(QByteArray, frag);
        QFETCH(QByteArray, uniforms);
        QFETCH(QString, message);
        const Game game;
        const Asset asset = game.shaded(frag, uniforms, vert);
        const Diagnostics diagnostics = checkShaders(asset);
        QCOMPARE(game.relative(toText(diagnostics)).left(message.size()), message);
        m_studio.draw(asset);
        QCOMPARE(toText(m_studio.entity().diagnostics()), toText(diagnostics));
    }
};

VITRINE_TEST_MAIN(GlslMaterialTest)

#include "GlslMaterialTest.moc"
