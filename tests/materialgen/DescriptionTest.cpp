#include "Scratch.h"

#include <MaterialGen/Techniques.h>
#include <MaterialGen/Vocabulary.h>

#include <QRandomGenerator>
#include <QTest>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const QByteArray plainShader = "out vec4 color; void main() { color = vec4(1); }";
const QByteArray fromFile = "{'type': 'Fragment', 'file': 'a.frag'}";

/// The properties stand on line 2 and the shaders on line 3, each from column 1.
QByteArray describe(const QByteArray &properties, const QByteArray &shaders = fromFile) {
    return "{'type': 'A', 'properties': [\n" + properties + "], 'shaders': [\n" + shaders + "]}";
}

QByteArray shader(const QByteArray &stage, const QByteArray &api, int version, const QByteArray &code) {
    return "{'type': '" + stage + "', 'format': {'api': '" + api + "', 'major': " + QByteArray::number(version / 10) +
           ", 'minor': " + QByteArray::number(version % 10) + "}, 'code': '" + code + "'}";
}

} // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

    MaterialDescriptionResult read(QByteArray json, const QByteArray &fragment = plainShader,
                                   ShaderChecks checks = ShaderChecks::All) {
        m_folder.write("a.frag", fragment);
        return readMaterialDescription(m_folder.write("a.json", json.replace('\'', '"')), checks);
    }
    QString messages(const MaterialDescriptionResult &result) { return m_folder.relative(toText(result.diagnostics)); }

    Scratch m_folder;

private slots:
    void readsPropertiesAndPasses() {
        const auto result = read("{'type': 'A', 'doc': 'Top', 'properties': ["
                                 "{'name': 'gain', 'type': 'float', 'min': 2, 'max': 4, 'doc': 'Loud'},"
                                 "{'name': 'tint', 'type': 'color', 'default': [0.5, 2, 0]}], 'passes': ["
                                 "{'shaders': [" +
                                     fromFile +
                                     "]},"
                                     "{'type': 'Transparent', 'cull': 'Front', 'blending': {'function': 'Max', "
                                     "'destinationRGB': 'Zero'}, 'shaders': [" +
                                     fromFile + "]}]}",
                                 plainShader, ShaderChecks::None);
        QCOMPARE(messages(result), "");
        const MaterialDescription &description = *result.description;
        QCOMPARE(description.doc, "Top");
        QCOMPARE(description.property("gain")->doc, "Loud");
        QCOMPARE(description.property("gain")->defaultValue[0], 2.0);
        QVERIFY(description.property("tint")->defaultValue == (std::array<double, 4>{0.5, 2, 0, 1}));
        QCOMPARE(description.passes[0].type, MaterialPass::Type::TransparentAndOpaque);
        QCOMPARE(description.passes[1].cull, MaterialPass::Cull::Front);
        using Factor = MaterialBlending::Factor;
        QVERIFY(description.passes[1].blending ==
                (MaterialBlending{MaterialBlending::Function::Max, Factor::SourceAlpha, Factor::SourceAlpha,
                                  Factor::Zero, Factor::One}));
        QCOMPARE(result.files, QStringList({m_folder.path("a.json"), m_folder.path("a.frag")}));
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &json, const QString &message) {
            QTest::newRow(name) << json << "a.json:" + QString(message).replace('\'', '"');
        };
        row("unquoted key", "{'type': 'A',\n passes: []}", "2:2: error: expected a key in double quotes");
        row("misspelt type", describe("{'name': 'a', 'type': 'flaot'}"),
            "2:23: error: unknown property type 'flaot'; did you mean 'float'?");
        row("misspelt key", describe("{'name': 'a', 'type': 'int', 'defualt': 1}"),
            "2:30: error: unknown key 'defualt'; did you mean 'default'?");
        row("key twice", describe("{'name': 'a', 'type': 'int', 'type': 'int'}"),
            "2:30: error: the key 'type' is given twice");
        row("property twice", describe("{'name': 'a', 'type': 'int'}, {'name': 'a', 'type': 'int'}"),
            "2:40: error: the property 'a' is already defined on line 2");
        row("one member for two", describe("{'name': 'setA', 'type': 'int'}, {'name': 'aChanged', 'type': 'int'}"),
            "2:43: error: 'aChanged' collides with the property 'setA': both need a member 'setAChanged'");
        row("short default", describe("{'name': 'a', 'type': 'vec3', 'default': [1, 2]}"),
            "2:42: error: the default of a vec3 is an array of 3 numbers");
        row("default out of range", describe("{'name': 'a', 'type': 'int', 'max': 1, 'default': 2}"),
            "2:51: error: the default is outside 'min' and 'max'");
        row("missing file", describe("", "{'type': 'Fragment', 'file': 'b.frag'}"),
            "3:30: error: cannot find the shader file 'b.frag'");
        row("two sources", describe("", "{'type': 'Fragment', 'file': 'a.frag', 'code': 'c'}"),
            "3:1: error: a shader needs one of 'code', 'file' and 'graph'");
        row("shader twice", describe("", fromFile + ",\n" + fromFile),
            "4:1: error: this pass already has a Fragment shader for any format, on line 3");
        row("no fragment shader", describe("", "{'type': 'Vertex', 'file': 'a.frag'}"),
            "2:15: error: a pass needs a Fragment shader, or a Surface");
        const QByteArray effect = "{'type': 'A', 'kind': 'effect',\n";
        row("effect with blending", effect + "'blending': {}, 'shaders': [" + fromFile + "]}",
            "2:13: error: an effect has no 'blending'");
        row("effect with a graph", effect + "'shaders': [{'type': 'Fragment', 'graph': 'g'}]}",
            "2:13: error: an effect has one Fragment shader, with no 'format' and no 'graph'");
        row("no such version", describe("", shader("Fragment", "OpenGLES", 40, "x")),
            "3:32: error: there is no OpenGLES 4.0");
    }
    void namesTheFault() {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        const auto result = read(json);
        QCOMPARE(messages(result), message);
        QVERIFY(!result.description);
    }

    void judgesNames_data() {
        QTest::addColumn<QString>("cause");
        const auto rows = [](const QString &names, const QString &cause) {
            for (const QString &name : names.split(','))
                QTest::newRow(qUtf8Printable(name)) << cause;
        };
        rows("class,delete", "C++ keyword");
        rows("signals,linux", "macro");
        rows("parent,enabled,objectName,shaderData", "base classes");
        rows("id,property", "reserved in QML");
        rows("onTap", "signal handler");
        rows("uniform,vec3,dmat2x4,isampler2DArray,gl_thing", "reserved in GLSL");
        rows("2d,a b,a-b,größe", "no identifier");
        rows("Gain", "small letter");
        rows("texCoord,sceneColor", "shaders already get");
        rows("matte,vector,image,samplerate,once,settle,d", "");
    }
    void judgesNames() {
        QFETCH(QString, cause);
        const QByteArray name = QTest::currentDataTag();
        const auto result =
            read(describe("{'name': '" + name + "', 'type': 'texture2d'}"), plainShader, ShaderChecks::None);
        QCOMPARE(bool(result.description), cause.isEmpty());
        QVERIFY2(cause.isEmpty() || (messages(result).startsWith("a.json:2:10: ") && messages(result).contains(cause)),
                 qPrintable(messages(result)));
    }

    void checksShaders_data() {
        QTest::addColumn<QByteArray>("declaration");
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &declaration, const QByteArray &expression,
                            const QString &message) {
            QTest::newRow(name) << declaration << expression << QString(message).replace('`', '"');
        };
        const QByteArray gain = "struct P { float gain; }; uniform P properties;";
        row("right", gain, "properties.gain", "");
        row("typo", gain, "gian", "a.frag:4: error: 'gian': undeclared identifier");
        row("unused", gain, "1", "a.json:2:10: warning: no shader uses the property `gain`");
        row("another type", "struct P { vec2 gain; }; uniform P properties;", "properties.gain.x",
            "a.frag:2: error: the property `gain` is a float, but the shader declares it as vec2");
        row("no such member", "struct P { float gain, gains; }; uniform P properties;",
            "properties.gain * properties.gains",
            "a.frag:2: warning: the shader reads `gains`, which is no property; did you mean `gain`?");
        row("misspelt input", gain + "in vec3 worldNormel;", "properties.gain * worldNormel.x",
            "a.frag:2: error: the input `worldNormel` is no output of the default vertex shader; "
            "did you mean `worldNormal`?");
        row("misspelt uniform", gain + "uniform vec3 eyePositon;", "properties.gain * eyePositon.x",
            "a.frag:2: warning: nothing sets the uniform `eyePositon`; did you mean `eyePosition`?");
        row("the program's own uniform", gain + "uniform float fogDensity;", "properties.gain * fogDensity", "");
        row("standard uniform of another type", gain + "uniform mat4 modelViewNormal;",
            "properties.gain * modelViewNormal[0].x",
            "a.frag:2: error: `modelViewNormal` is a mat3, but the shader declares it as mat4");
    }
    void checksShaders() {
        QFETCH(QByteArray, declaration);
        QFETCH(QByteArray, expression);
        QFETCH(QString, message);
        const QByteArray code = "/* A comment */\r\n" + declaration + "\r\nout vec4 color;\r\n" +
                                "void main() { color = vec4(" + expression + "); }";
        QCOMPARE(messages(read(describe("{'name': 'gain', 'type': 'float'}"), code)), message);
    }

    void warnsOfAnAttributeThatNothingFeeds() {
        m_folder.write("a.vert", "\nin vec4 vertexPositon;\nvoid main() { gl_Position = vertexPositon; }");
        QCOMPARE(messages(read(describe("", fromFile + ", {'type': 'Vertex', 'file': 'a.vert'}"))),
                 R"(a.vert:2: warning: an imported mesh has no attribute "vertexPositon"; )"
                 R"(did you mean "vertexPosition"?)");
    }

    void placesAnErrorInInlineCode() {
        const auto result = read(describe("", R"({'type': 'Fragment', 'code': 'void main() {\nx;\n}'})"));
        QCOMPARE(messages(result), "a.json:3:46: error: 'x': undeclared identifier");
    }

    void followsIncludes() {
        m_folder.write("lib/b.glsl", "\n\nfloat b() { return x; }");
        const auto result = read(describe(""), "#pragma include lib/b.glsl\n" + plainShader);
        QCOMPARE(messages(result), "lib/b.glsl:3: error: 'x': undeclared identifier");
        QVERIFY(result.files.contains(m_folder.path("lib/b.glsl")));
        QCOMPARE(messages(read(describe(""), "#pragma include a.frag")),
                 R"(a.frag:1: error: "a.frag" includes itself)");
    }

    void holdsPortableCodeToBothApis() {
        const QString message = messages(read(describe(""), "out vec4 c; void main() { float x = 1; c = vec4(x); }"));
        QVERIFY2(message.startsWith("a.frag:1: error: ") && message.endsWith("(when compiled for OpenGLES 3.0)"),
                 qPrintable(message));
    }

    void assemblesTechniques_data() {
        QTest::addColumn<QByteArray>("shaders");
        QTest::addColumn<QString>("techniques");
        const QByteArray es2 = shader("Fragment", "OpenGLES", 20,
                                      "precision mediump float; varying vec2 texCoord;"
                                      "void main() { gl_FragColor = texCoord.xyxy; }");
        const QByteArray gl = shader("Fragment", "OpenGL", 32, "#version 150\\n" + plainShader);
        const QByteArray rhi = shader("Fragment", "RHI", 10, "#version 450\\nlayout(location = 0) " + plainShader);
        QTest::newRow("portable") << fromFile << "OpenGL 3.3 #version 330, OpenGLES 3.0 #version 300 es";
        QTest::newRow("only ES") << es2 << "OpenGL 3.3 #version 330, OpenGLES 2.0 #version 100";
        QTest::newRow("three APIs") << es2 + ',' + gl + ',' + rhi
                                    << "OpenGL 3.2 #version 150, OpenGLES 2.0 #version 100, RHI 1.0 #version 450";
    }
    void assemblesTechniques() {
        QFETCH(QByteArray, shaders);
        QFETCH(QString, techniques);
        const auto result = read(describe("", shaders));
        QCOMPARE(messages(result), "");
        QStringList found;
        for (const Technique &technique : assembleTechniques(*result.description))
            found << toText(technique.format) + ' ' + technique.passes[0].back().code.split('\n').front();
        QCOMPARE(found.join(", "), techniques);
    }

    void exemptsGraphs() {
        const auto result =
            read(describe("{'name': 'gain', 'type': 'float'}", "{'type': 'Fragment', 'graph': 'qrc:/g'}"));
        QCOMPARE(messages(result), "");
        QCOMPARE(result.description->passes[0].shaders[0].graph, "qrc:/g");
    }

    void takesCodeBesideAGraphUnlessItIsEmpty() {
        const auto shaderOf = [&](const QByteArray &code) {
            const auto result = read(describe("", "{'type': 'Fragment', 'graph': 'qrc:/g', 'code': '" + code + "'}"));
            return result.description.value().passes[0].shaders[0];
        };
        QCOMPARE(shaderOf(plainShader).graph, "");
        QCOMPARE(shaderOf(plainShader).code.trimmed(), plainShader);
        QCOMPARE(shaderOf("").graph, "qrc:/g");
    }

    void acceptsOrPlacesAnyDamage() {
        const QByteArray good = describe("{'name': 'a', 'type': 'vec2', 'default': [1, 2], 'min': 0, 'doc': 'x'}",
                                         shader("Fragment", "OpenGLES", 20, "void main() {\\n}"));
        QRandomGenerator random(3);
        const QByteArray letters = "{}[]',:\\0-e \n#";
        for (int round = 0; round < 300; ++round) {
            QByteArray damaged = good;
            damaged.replace(random.bounded(int(good.size())), random.bounded(4),
                            letters.mid(random.bounded(int(letters.size())), 1));
            const auto result = read(damaged, {}, ShaderChecks::None);
            QCOMPARE(bool(result.description), !hasErrors(result.diagnostics));
            for (const Diagnostic &diagnostic : result.diagnostics)
                QVERIFY2(diagnostic.place.line > 0 && diagnostic.place.column > 0, damaged);
        }
    }
};

QTEST_GUILESS_MAIN(DescriptionTest)
#include "DescriptionTest.moc"
