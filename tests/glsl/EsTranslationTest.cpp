#include <Glsl/EsTranslation.h>
#include <Glsl/GlslTokens.h>

#include <QTest>

using namespace Vitrine;

/// What the translations draw is tested with the renderer, which runs its tests on OpenGL ES too.
class EsTranslationTest : public QObject {
    Q_OBJECT

    static constexpr const char *plainVertex = "#version 330\nin vec4 p; void main() { gl_Position = p; }";

    static GlslReflection translated(const QByteArray &vertex, const QByteArray &fragment, int version = 300) {
        const EsProgram program =
            translateForEs({{ShaderStage::Vertex, vertex}, {ShaderStage::Fragment, fragment}}, version);
        if (!program.failure.isEmpty())
            return {{{.cause = program.failure}}};
        for (const GlslSource &source : program.sources) {
            if (declaredVersion(source.code) != GlslVersion{version, true})
                return {{{.cause = "another version"}}};
        }
        return reflectGlsl(program.sources);
    }
    static QString typeOf(const GlslReflection &program, const QString &uniform) {
        return program.uniform(uniform) ? program.uniform(uniform)->type : QString();
    }

private slots:
    void desktopHabitsLinkInEveryVersion_data() {
        QTest::addColumn<QByteArray>("vertex");
        QTest::addColumn<QByteArray>("fragment");
        const auto row = [](const char *name, const QByteArray &vertex, const QByteArray &fragment) {
            QTest::newRow(name) << vertex << fragment;
        };
        row("integers as floats", plainVertex,
            "#version 330\nuniform int n; out vec4 c; void main() { c = vec4(n * 0.5f, 1, pow(2, n), n / 2.0); }");
        row("a global from a uniform", plainVertex,
            "#version 150\nuniform float a; float b = a * 2; out vec4 c; void main() { c = vec4(b); }");
        row("old names", "#version 130\nattribute vec4 p; varying vec2 v; void main() { v = p.xy; gl_Position = p; }",
            "#version 130\nvarying vec2 v; uniform sampler2D t; void main() { gl_FragColor = texture2D(t, v); }");
        row("blocks between stages", "#version 330\nout B { vec4 v; } a; void main() { gl_Position = a.v = vec4(1); }",
            "#version 330\nin B { vec4 v; } b; out vec4 c; void main() { c = b.v; }");
        row("names that differ at one location",
            "#version 430\nlayout(location = 2) out vec4 a; void main() { gl_Position = a = vec4(1); }",
            "#version 430\nlayout(location = 2) in vec4 b; out vec4 c; void main() { c = b; }");
        row("bindings", plainVertex,
            "#version 430\nlayout(binding = 1) uniform sampler2D t; layout(location = 3) uniform vec2 u;"
            "layout(std140, binding = 2) uniform B { vec4 b; }; out vec4 c; void main() { c = texture(t, u) * b; }");
        row("a sampler in a struct", plainVertex,
            "#version 330\nstruct P { vec2 u; sampler2D t; }; uniform P p; out vec4 c;"
            "void main() { c = texture(p.t, p.u); }");
        row("ES beside desktop", plainVertex, "#version 100\nvoid main() { gl_FragColor = vec4(1.0); }");
    }
    void desktopHabitsLinkInEveryVersion() {
        QFETCH(const QByteArray, vertex);
        QFETCH(const QByteArray, fragment);
        for (const int version : {300, 310, 320}) {
            const GlslReflection program = translated(vertex, fragment, version);
            QCOMPARE(program.hasErrors() ? program.messages.front().cause : "", "");
        }
    }

    void uniformsGetTypesThatQt3DCanSet() {
        const GlslReflection program =
            translated(plainVertex, "#version 330\nstruct S { uvec2 u; mat4x2 m[2]; float f; }; uniform S s[2];"
                                    "uniform uint n; uniform mat2x3 m; out vec4 c; float g = float(n);"
                                    "void main() { c = vec4(s[n].m[1][3] * s[0].u, m[1].z, g); }");
        QCOMPARE(typeOf(program, "n"), "int");
        QCOMPARE(typeOf(program, "m"), "mat3");
        QCOMPARE(typeOf(program, "s[1].u"), "ivec2");
        QCOMPARE(typeOf(program, "s[1].m"), "mat4");
        QCOMPARE(typeOf(program, "s[1].f"), "float");
    }

    void anInitialValueStaysUnlessOneIsAssigned() {
        const GlslReflection program =
            translated(plainVertex, "#version 330\nuniform float kept = 2.0, set = 3.0; out vec4 c;"
                                    "void main() { c = vec4(kept, set, 0, 1); }\n" +
                                        QByteArray(assignedUniformsPragma) + " set\n");
        QCOMPARE(typeOf(program, "kept"), "");
        QCOMPARE(typeOf(program, "set"), "float");
    }

    void whatAVersionLacksIsNamed() {
        const std::vector<GlslSource> withGeometry{
            {ShaderStage::Vertex, plainVertex},
            {ShaderStage::Geometry, "#version 330\nlayout(points) in; layout(points, max_vertices = 1) out;"
                                    "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }"}};
        QCOMPARE(translateForEs(withGeometry, 310).failure, "a geometry stage needs OpenGL ES 3.2");
        QCOMPARE(translateForEs(withGeometry, 320).failure, "");
        const GlslReflection doubles =
            translated(plainVertex, "#version 400\nuniform double d; out vec4 c; void main() { c = vec4(d); }");
        QVERIFY(doubles.hasErrors());
        QVERIFY2(doubles.messages.front().cause.contains("FP64"), qPrintable(doubles.messages.front().cause));
    }
};

QTEST_GUILESS_MAIN(EsTranslationTest)
#include "EsTranslationTest.moc"
