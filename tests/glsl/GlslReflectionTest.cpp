#include <Vitrine/GlslReflection.h>
#include <Vitrine/Parallel.h>

#include <QTest>

using namespace Vitrine;

namespace {

const QByteArray vertexShader = R"(#version 330
layout(location = 2) in vec3 position;
in uvec4 joints;
struct Light { vec3 color; float radii[2]; };
uniform Light lights[2];
uniform mat2x3 skew;
uniform bvec2 flags;
layout(std140) uniform Camera { vec4 pad; mat4 viewProjection; };
out vec2 uv;
void main() { uv = vec2(lights[1].radii[0]); gl_Position = viewProjection * vec4(position, 1.0); }
)";

QByteArray fragmentShader(const QByteArray &declarations, const QByteArray &color) {
    return "#version 330\n" + declarations + "\nout vec4 color;\nvoid main() { color = " + color + "; }\n";
}

GlslReflection reflectWith(const QByteArray &fragment) {
    return reflectGlsl({{ShaderStage::Fragment, fragment}, {ShaderStage::Vertex, vertexShader}});
}

QStringList describe(const std::vector<GlslVariable> &variables) {
    QStringList lines;
    for (const GlslVariable &variable : variables) {
        lines << variable.type + ' ' + variable.name +
                     (variable.arraySize ? QString("[%1]").arg(variable.arraySize) : "") +
                     (variable.location >= 0 ? QString(" at %1").arg(variable.location) : "") +
                     (variable.used ? "" : " unused");
    }
    return lines;
}

} // namespace

class GlslReflectionTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatIsDeclared() {
        const GlslReflection program =
            reflectWith(fragmentShader("in vec2 uv; uniform sampler2D map; uniform mat2x3 skew;", "texture(map, uv)"));
        QVERIFY(program.messages.empty());
        QCOMPARE(describe(program.uniforms),
                 QStringList({"vec3 lights[0].color unused", "float lights[0].radii[2] unused",
                              "vec3 lights[1].color unused", "float lights[1].radii[2]", "mat2x3 skew unused",
                              "bvec2 flags unused", "sampler2D map"}));
        QCOMPARE(describe(program.inputs), QStringList({"vec3 position at 2", "uvec4 joints unused"}));
        QCOMPARE(program.blocks.size(), 1U);
        QCOMPARE(program.blocks[0].name, "Camera");
        QCOMPARE(program.blocks[0].size, 80);
        QCOMPARE(describe(program.blocks[0].members), QStringList{"mat4 viewProjection"});
        QCOMPARE(program.blocks[0].members[0].offset, 16);
    }

    void listsUniforms_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("uniforms");
        const auto row = [](const char *name, const QByteArray &code, const QString &uniforms) {
            QTest::newRow(name) << code << uniforms;
        };
        row("macros", "#define U(name) uniform mat3x3 name;\n#if 0\nU(a)\n#else\nU(b)\n#endif\n", "mat3 b unused");
        row("computed numbers", "const int n = 2; layout(location = n - 2) uniform int a[n * 3];",
            "int a[6] at 0 unused");
        row("size from the value", "uniform int a[] = int[](1, 2, 3);", "int a[3] unused");
        row("size from use", "uniform int a[]; int f() { return a[4]; }", "int a[5] unused");
        row("array of arrays", "uniform int[3] a[2];", "int a[0][3] unused, int a[1][3] unused");
        row("nested structs", "struct S { usampler2DArray a; }; uniform struct { S b[1]; } c;",
            "usampler2DArray c.b[0].a unused");
    }
    void listsUniforms() {
        QFETCH(QByteArray, code);
        QFETCH(QString, uniforms);
        const GlslReflection program = reflectGlsl({{ShaderStage::Vertex, "#version 450\n" + code + "void main() {}"}});
        QCOMPARE(describe(program.uniforms).join(", "), uniforms);
    }

    void listsTheInputsOfEachKindOfStage() {
        const auto inputs = [](const GlslSource &source, GlslDialect dialect = GlslDialect::OpenGL) {
            return describe(reflectGlsl({source}, dialect).inputs).join(", ");
        };
        QCOMPARE(inputs({ShaderStage::Vertex, "attribute vec2 a, b; varying vec2 c; void main() { c = b; }"}),
                 "vec2 a unused, vec2 b");
        QCOMPARE(inputs({ShaderStage::Geometry, "#version 150\nin vec2 a[]; layout(lines) in;"
                                                "layout(points, max_vertices = 1) out; void main() {}"}),
                 "vec2 a[2] unused");
        QCOMPARE(inputs({ShaderStage::Fragment, "#version 450\nlayout(location = 3) in vec2 a[2]; void main() { a; }"},
                        GlslDialect::Vulkan),
                 "vec2 a[2] at 3");
    }

    void boundsAHugeArrayOfStructs() {
        const GlslReflection program =
            reflectGlsl({{ShaderStage::Vertex,
                          "struct A { int a; }; struct B { A b[40000]; }; uniform B c[40000]; void main() {}"}});
        QCOMPARE(program.uniforms.size(), 16384U);
        QCOMPARE(program.uniforms.back().name, "c[0].b[16383].a");
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("fragment");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("typo") << fragmentShader("", "tnit") << 4 << "'tnit': undeclared identifier";
        QTest::newRow("no such input") << fragmentShader("in vec2 uvs;", "uvs.xyxy") << 2
                                       << "the input \"uvs\" is no output of the stage before; did you mean \"uv\"?";
        QTest::newRow("input of another type") << fragmentShader("in vec4 uv;", "uv") << 2
                                               << "the input \"uv\" is a vec4, but the stage before writes a vec2";
        QTest::newRow("uniform of another type")
            << fragmentShader("uniform vec4 skew;", "skew") << 0 << "Types must match";
        QTest::newRow("no main") << QByteArray("#version 330\n") << 0 << "Missing entry point";
        QTest::newRow("endless expression") << fragmentShader("uniform vec4 a;", "a" + QByteArray("+a").repeated(99999))
                                            << 4 << "this expression has more than the limit of 2000 operators";
    }
    void namesTheFault() {
        QFETCH(QByteArray, fragment);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const GlslReflection program = reflectWith(fragment);
        QVERIFY(program.hasErrors());
        QVERIFY2(program.messages[0].cause.startsWith(cause), qPrintable(program.messages[0].cause));
        QCOMPARE(program.messages[0].line, line);
        QVERIFY(program.uniforms.empty());
    }

    void runsOnManyThreads() {
        std::vector<size_t> counts(32);
        parallelFor(counts.size(), [&](size_t index) {
            counts[index] = reflectWith(fragmentShader("", "vec4(1.0)")).uniforms.size();
        });
        QCOMPARE(counts, std::vector<size_t>(32, 6));
    }
};

QTEST_GUILESS_MAIN(GlslReflectionTest)
#include "GlslReflectionTest.moc"
