#include <Glsl/EngineShaders.h>
#include <Glsl/GlslConversion.h>
#include <Glsl/GlslDeclarations.h>
#include <Glsl/GlslGlobals.h>
#include <Glsl/MaterialShaders.h>

#include <QTest>

using namespace Vitrine;

namespace {

QByteArray textsOf(std::span<const GlslToken> tokens) {
    QByteArrayList texts;
    for (const GlslToken &token : tokens)
        texts << token.text;
    return texts.join(' ').trimmed();
}

QByteArray listed(const std::vector<GlslDeclaration::Variable> &variables) {
    QByteArray text;
    for (const GlslDeclaration::Variable &variable : variables) {
        text += ' ' + variable.type + ':' + variable.name->text;
        for (const QByteArray &size : variable.arraySizes)
            text += '[' + size + ']';
        text += variable.hasInitializer ? "=" : "";
    }
    return text;
}

QByteArrayList simplifiedLines(const QByteArray &code) {
    QByteArrayList lines = code.split('\n');
    for (QByteArray &line : lines)
        line = line.simplified();
    return lines;
}

} // namespace

class GlslTextTest : public QObject {
    Q_OBJECT

private slots:
    void prefixesGlobalsButNoMemberOrUniform() {
        QCOMPARE(
            withPrivateNames("#define K 2\nprecision highp float; layout(std140) uniform B { int n; }; uniform vec2 u;"
                             "const vec3[1] a = vec3[1](vec3(K, b, c)), d[1] = a; struct S { int a; } s;"
                             "float f(S t) { return t.a + s.a + a[0].x; } void kept() {}",
                             "o_", {"kept"}),
            "#define o_K 2\nprecision highp float; layout(std140) uniform B { int n; }; uniform vec2 u;"
            "const vec3[1] o_a = vec3[1](vec3(o_K, b, c)), o_d[1] = o_a; struct o_S { int a; } o_s;"
            "float o_f(o_S t) { return t.a + o_s.a + o_a[0].x; } void kept() {}");
    }

    void keepsOnlyTheFunctionsThatAreReached() {
        const QByteArray code =
            "#define M b()\n#define N c()\nint b(){}\nint c(){}\nint d(){}\nint e=d();\nvoid a(){M;}";
        QCOMPARE(withOnlyFunctionsOf(code, {"a"}), QByteArray(code).replace("int c(){}", " "));
        QVERIFY(!definesFunction("precision a();", "a"));
    }

    void splitsIntoTokens_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("texts");
        const auto row = [](const char *name, const QByteArray &code, const QByteArray &texts) {
            QTest::newRow(name) << code << texts;
        };
        row("statement", "a_1+=2.5;", "a_1 + = 2 . 5 ;");
        row("comments", "a/* b\n// */c // d /*\ne/f", "a c e / f");
        row("open comment", "a /* b", "a");
        row("backslash in an old comment", "#version 330\n// \\\na", "# version 330 a");
        row("backslash in a new comment", "#version 300 es\n// \\\na\nb", "# version 300 es b");
    }
    void splitsIntoTokens() {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, texts);
        QCOMPARE(textsOf(tokenize(code)), texts);
    }

    void losesNothingOfAnyTruncation() {
        const QByteArray code =
            "#version 420\r\n#define A \\\n b /* c */\nuniform struct { int d[2]; } e = {{1}}; // f";
        for (qsizetype size = 0; size <= code.size(); ++size) {
            GlslTokens tokens = tokenize(code.first(size));
            QCOMPARE(join(tokens), code.first(size));
            QCOMPARE(findDeclarations(tokens).size(), size > code.lastIndexOf(';') ? 1U : 0U);
        }
    }

    void blanksComments() { QCOMPARE(join(tokenize("a/*b\nc*/d//e", GlslComments::TurnIntoSpaces)), "a   \n   d   "); }

    void findsDirectives() {
        GlslTokens tokens = tokenize("#ifdef A\n # define B(x) x##1 \\\n + 2\nint c; // #else\n#\n#endif");
        QByteArrayList found;
        for (const GlslDirective &directive : findDirectives(tokens))
            found << QByteArray::number(directive.depthAfter) + ' ' + textsOf(directive.tokens);
        QCOMPARE(found, QByteArrayList({"1 # ifdef A", "1 # define B ( x ) x # # 1 + 2", "1 #", "0 # endif"}));
    }

    void readsTheVersion() {
        QVERIFY(declaredVersion("// First\n # version 300 es\n") == (GlslVersion{300, true}));
        QVERIFY(declaredVersion("#version 100") == (GlslVersion{100, true}));
        QVERIFY(declaredVersion("#version 150\nes") == (GlslVersion{150, false}));
        QCOMPARE(declaredVersion("int a;\n#version 330").number, 0);
        QVERIFY(hasUnreadableVersion("#version three"));
        QVERIFY(!hasUnreadableVersion("int a;"));
    }

    void findsWords() {
        const QByteArray code = "// vec2 uv\nvec2 uvs;\nvec3 uv;\nvec2 /**/ uv;";
        QCOMPARE(lineOfWords(code, "uv"), 3);
        QCOMPARE(lineOfWords(code, "vec2 uv"), 4);
        QCOMPARE(lineOfWords(code, "vec4"), 0);
    }

    void tellsWhetherAUniformIsDeclared() {
        QVERIFY(declaresUniform("uniform highp float a, time;", "time"));
        QVERIFY(declaresUniform("#define CLOCK uniform float time;", "time"));
        QVERIFY(!declaresUniform("uniform float times; float time;", "time"));
        QVERIFY(!declaresUniform("// uniform float time;", "time"));
        QVERIFY(!declaresUniform("uniform Block { float time; };", "time"));
    }

    void findsDeclarations_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("found");
        const auto row = [](const char *name, const QByteArray &code, const QByteArray &found) {
            QTest::newRow(name) << code << found;
        };
        row("list", "uniform highp vec2 a = vec2(1, 2), b[N + 1];", "uniform vec2:a= vec2:b[N + 1];");
        row("size on the type", "flat in int[2] a[3], b;", "in int:a[3][2] int:b[2];");
        row("braced value", "uniform int a[] = {1, 2}, b;", "uniform int:a[]= int:b;");
        row("block", "uniform B { mat4 a, b; } c;", "uniform block B { mat4:a mat4:b } B:c;");
        row("struct", "struct S { int a[2]; }; uniform S b;", "struct S { int:a[2] };uniform S:b;");
        row("no variable", "layout(triangles) in;", "in;");
        row("function", "void f(in int a, out int b) { struct L { int c; }; } out vec4 d;", "out vec4:d;");
        row("unbalanced branches", "#if A\nvoid f() {\n#else\nvoid f(int a) {\n#endif\n}\nuniform int b;",
            "uniform int:b;");
    }
    void findsDeclarations() {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, found);
        GlslTokens tokens = tokenize(code);
        QByteArray text;
        for (const GlslDeclaration &declaration : findDeclarations(tokens)) {
            text += declaration.storage;
            text += declaration.block.isEmpty() ? "" : " block " + declaration.block;
            text += declaration.structName.isEmpty() ? "" : "struct " + declaration.structName;
            text += declaration.members.empty() ? "" : " {" + listed(declaration.members) + " }";
            text += listed(declaration.variables) + ';';
        }
        QCOMPARE(text, found);
    }

    void readsLayoutQualifiers() {
        GlslTokens tokens = tokenize("layout(binding = max(1, 2), set=3) uniform B { layout(offset = 4) int a; };");
        const GlslDeclaration block = findUniformDeclarations(tokens).at(0);
        QCOMPARE(block.layout("binding"), "max(1, 2)");
        QCOMPARE(block.layout("set"), "3");
        QCOMPARE(block.layout("offset"), "");
    }

    void modernizesAFragmentShader() {
        const ConvertedGlsl converted = convertGlsl(
            {ShaderStage::Fragment, "#version 100\n#ifdef A\n#extension GL_EXT_frag_depth : enable\n#endif\n"
                                    "precision mediump\nfloat; varying vec2 uv; // varying\n"
                                    "gl_FragData[0]=texture2DLodEXT(texture, uv, gl_FragDepthEXT);"},
            {100, true}, {330});
        QCOMPARE(simplifiedLines(converted.code),
                 QByteArrayList({"#version 330", "", "#ifdef A", "", "#endif", "out highp vec4 vitrineFragColor;", "",
                                 "in vec2 uv;", "vitrineFragColor=textureLod(texture_, uv, gl_FragDepth);"}));
        QCOMPARE(converted.sourceLines, (std::vector{0, 0, 1, 2, 3, 0, 4, 5, 6}));
    }

    void convertsAVertexShaderForEs() {
        QCOMPARE(convertGlsl({ShaderStage::Vertex, "attribute vec2 a; varying vec2 b;"}, {110}, {300, true}).code,
                 "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D;\n"
                 "in vec2 a; out vec2 b;");
    }

    void leavesCodeOfTheRightVersion() {
        const QByteArray code = "#version 330\n// precision highp float;\n";
        QCOMPARE(convertGlsl({ShaderStage::Vertex, code}, {330}, {330}).code, code);
    }

    void makesCodeCheckable() {
        const QByteArray code = "#line 40\nlayout(binding = auto) a; /* location = auto */ layout(location=auto) b;";
        QCOMPARE(checkableCode(code, GlslDialect::Vulkan),
                 " \nlayout(binding = 0) a; /* location = auto */ layout(location=1) b;");
        QCOMPARE(checkableCode(code, GlslDialect::OpenGL), ' ' + code.sliced(code.indexOf('\n')));
    }

    void findsWhatAShaderNeeds() {
        QVERIFY(findShaderNeeds("inverseModelViewProjection * worldNormal") ==
                (ShaderNeeds{.modelMatrix = true, .normals = true}));
        QVERIFY(findShaderNeeds("uniform float time; in vec4 vertexTangent;") ==
                (ShaderNeeds{.tangents = true, .time = true}));
        QVERIFY(findShaderNeeds("mvp").modelMatrix);
        QVERIFY(findShaderNeeds("mvps; // mvp worldNormal worldTangent uniform float time;") == ShaderNeeds());
    }

    void renamesAWord() { QCOMPARE(withWordRenamed("time+times // time", "time", "clock"), "clock+times // time"); }

    void addsTheSectionOnce() {
        const QByteArray once = withSectionMain("void main () {} // main()", "void main() {}");
        QCOMPARE(once, "void mainBeforeSection () {} // main()\nvoid main() {}");
        QCOMPARE(withSectionMain(once, "void main() {}"), once);
    }

    void tellsTheSectionOfTheCamera() {
        const auto hasCamera = [](QByteArray code) {
            return withSectionMain(code.replace("NAME", "inverseViewProjectionMatrix"), "end")
                .endsWith("\n#define SECTION_HAS_CAMERA\nend");
        };
        QVERIFY(hasCamera("uniform mat4 a, NAME;"));
        QVERIFY(hasCamera("uniform B { mat4 a; mat4 NAME; };"));
        QVERIFY(!hasCamera("uniform B { mat4 NAME; } b;"));
        QVERIFY(!hasCamera("// uniform mat4 NAME;"));
    }

    void renamesWhatQt3DWouldSet() {
        QCOMPARE(rewriteEngineShader("uniform float time, timer; // time", {}, {}),
                 "uniform float user_time, timer; // time");
        QCOMPARE(rewrittenName("lights[2].color"), "user_lights[2].color");
    }

    void derivesUniformsAfterTheExtensions() {
        QCOMPARE(rewriteEngineShader("#version 330\n#extension A : enable\n#ifdef B\nuniform mat4 model, c;\n#endif",
                                     {}, {.uniforms = {"model"}, .functions = "functions\n"}),
                 "#version 330\n#extension A : enable\n\nfunctions\n#line 3\n#ifdef B\n"
                 "uniform mat4 unused_model, c; mat4 model = vitrine_model();\n#endif");
    }

    void derivesTheCameraBlock() {
        const auto rewritten = [](const QByteArray &code) {
            return simplifiedLines(rewriteEngineShader(code, "a.vert", {.cameraBlocks = {"camera"}})).last();
        };
        QCOMPARE(rewritten("uniform camera { mat4 v, p; vec3 eye; };"),
                 "mat4 v = mat4(vitrine_view()); mat4 p = mat4(vitrine_projection()); "
                 "vec3 eye = vec3(vitrine_cameraPos());");
        QCOMPARE(rewritten("uniform camera { mat4 v; } c;"),
                 "struct block_camera { mat4 v; }; block_camera c = block_camera(mat4(vitrine_view()));");
        QVERIFY_THROWS_EXCEPTION(InputError, rewritten("uniform camera { vec3 eye; };"));
    }
};

QTEST_GUILESS_MAIN(GlslTextTest)
#include "GlslTextTest.moc"
