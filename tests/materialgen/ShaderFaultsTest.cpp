#include "Scratch.h"

#include <MaterialGen/Quick3DTypes.h>

#include <QTest>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const QByteArray white = "out vec4 color; void main() { color = vec4(1); }";
const QByteArray fragment = "'shaders': [{'type': 'Fragment', 'file': 'a.glsl'}]";
const QByteArray surface = "'shaders': [{'type': 'Surface', 'file': 'a.glsl'}]";

} // namespace

/// What is said of a Surface shader, of the lighting include, and of a description that goes to Qt Quick 3D.
class ShaderFaultsTest : public QObject {
    Q_OBJECT

    /// The keys stand on line 2.
    MaterialDescriptionResult read(const QByteArray &keys, const QByteArray &code) {
        m_folder.write("a.glsl", code);
        return readMaterialDescription(
            m_folder.write("a.json", QByteArray("{'type': 'A',\n" + keys + '}').replace('\'', '"')),
            ShaderChecks::Desktop);
    }
    static void addColumns() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
    }
    static void row(const char *name, const QByteArray &keys, const QByteArray &code, const QString &place,
                    const QString &cause) {
        QTest::newRow(name) << keys << code << place << cause;
    }
    void expectError(const Diagnostics &diagnostics) {
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const QString first = m_folder.relative(toText(diagnostics)).section('\n', 0, 0);
        QVERIFY2(first.startsWith(place) && first.contains(": error: ") && first.contains(cause), qPrintable(first));
    }

    Scratch m_folder;

private slots:
    void refusesABadLitShader_data() {
        addColumns();
        const QByteArray plain = "void surface(inout Surface s) {}\n";
        row("a typo", surface, "// One.\nvoid surface(inout Surface s) {\ns.roughnes = 1.0;\n}",
            "a.glsl:3:", "roughnes");
        row("in vertex()", surface, plain + "void vertex(inout Vertex v) {\nv.uv = fwidth(v.uv); }",
            "a.glsl:3:", "fwidth");
        row("not on ES", surface, "void surface(inout Surface s) {\ns.alpha = 1; }", "a.glsl:2:", "OpenGLES");
        row("other arguments", surface, "\nvoid surface() {}", "a.glsl:2:", "no matching");
        row("no surface()", surface, "\nvoid main() {}", "a.glsl:2:", "void surface(inout Surface s)");
        row("a uniform", surface, plain + "uniform float gain;", "a.glsl:2:", "properties.NAME");
        row("a version", surface, "#version 330\n" + plain, "a.glsl:1:", "no #version");
        row("a second shader", "'shaders': [{'type': 'Surface', 'file': 'a.glsl'},\n{'type': 'Vertex', 'code': 'x'}]",
            plain, "a.json:3:", "the only one");
        row("as an effect", "'kind': 'effect', " + surface, plain, "a.json:2:", "one Fragment shader");
        row("another include", fragment, "\n#pragma include <lights.glsl>", "a.glsl:2:", "<vitrine/lighting.glsl>");
        row("after the include", fragment, "#pragma include <vitrine/lighting.glsl>\n\nfloat x = y;" + white,
            "a.glsl:3:", "'y'");
        row("lights in old GLSL", fragment, "#version 110\n#pragma include <vitrine/lighting.glsl>\nvoid main() {}",
            "a.glsl:2:", "GLSL 1.50");
        row("sRGB on a number", "'properties': [{'name': 'a', 'type': 'float', 'srgb': true}]," + fragment, white,
            "a.json:2:", "only a color");
    }
    void refusesABadLitShader() {
        QFETCH(const QByteArray, keys);
        QFETCH(const QByteArray, code);
        expectError(read(keys, code).diagnostics);
    }

    void refusesWhatQuick3DCannotDo_data() {
        addColumns();
        row("geometry",
            "'shaders': [{'type': 'Fragment', 'file': 'a.glsl'},\n{'type': 'Geometry', 'code': 'layout(points) in;"
            "layout(points, max_vertices = 1) out; void main() {}'}]",
            white, "a.json:3:", "no geometry stage");
        row("an equation", "'passes': [{'blending': {'function': 'Max'}," + fragment + "}]", white,
            "a.json:2:", "needs Max");
        row("two sources", "'passes': [{'blending': {'destinationRGB': 'Source1Color'}," + fragment + "}]", white,
            "a.json:2:", "second source");
        row("a graph", "'shaders': [{'type': 'Fragment', 'graph': 'g.json'}]", white, "a.json:2:", "shader graph");
        row("an effect", "'kind': 'effect'," + fragment, white, "a.json:1:", "an effect");
        row("lights", fragment, "\n#pragma include <vitrine/lighting.glsl>\n" + white, "a.glsl:2:", "as a Surface");
        row("a loose uniform", fragment,
            "#define X\n\nuniform float loose;\nout vec4 c; void main() { c = vec4(loose); }",
            "a.glsl:3:", "\"loose\"");
        row("a block", fragment, "\nuniform B { float x; };\nout vec4 c; void main() { c = vec4(x); }",
            "a.glsl:2:", "no block");
        row("a later keyword", fragment, "out vec4 c;\nvoid main() {\nfloat sample = 1.0; c = vec4(sample); }",
            "a.glsl:3:", "for Qt Quick 3D");
        const auto property = [](const QByteArray &name) {
            return "'properties': [{'name': '" + name + "', 'type': 'float'}]," + fragment;
        };
        const auto reading = [](const QByteArray &name) {
            return "struct P { float " + name +
                   "; }; uniform P properties; out vec4 c; void main() { c = vec4(properties." + name + "); }";
        };
        row("a member of the base", property("lineWidth"), reading("lineWidth"), "a.json:2:", "already has");
        row("a function's name", property("distance"), reading("distance"), "a.json:2:", "distance()");
    }
    void refusesWhatQuick3DCannotDo() {
        QFETCH(const QByteArray, keys);
        QFETCH(const QByteArray, code);
        const MaterialDescriptionResult result = read(keys, code);
        QVERIFY2(result.description, qPrintable(toText(result.diagnostics)));
        const Quick3DTypes types = writeQuick3DTypes(*result.description);
        QVERIFY(types.files.empty());
        expectError(types.diagnostics);
    }

    void takesTheOldestGlslAndWhatIsDeclaredButNotRead() {
        const MaterialDescriptionResult result = read(
            "'shaders': [{'type': 'Fragment', 'file': 'a.glsl', 'format': {'api': 'OpenGLES', 'major': 2, 'minor': "
            "0}}]",
            "precision mediump float; struct Sky { samplerCube cube; }; uniform Sky envLight; varying vec2 texCoord;"
            "void main() { float POSITION = texCoord.x; gl_FragColor = vec4(POSITION); }");
        const Quick3DTypes types = writeQuick3DTypes(*result.description);
        QCOMPARE(toText(types.diagnostics), "");
        QCOMPARE(types.files.size(), 3U);
    }
};

QTEST_GUILESS_MAIN(ShaderFaultsTest)
#include "ShaderFaultsTest.moc"
