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
