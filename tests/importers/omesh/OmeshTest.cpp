#include "Scratch.h"

#include <Vitrine/Import.h>

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace Vitrine;
using Test::Scratch;

namespace {

const QByteArray vertices = R"("vertices": [[1,2,3, 0,0,2, 0,0], [2,2,3, 0,0,2, 1,0], [1,3,3, 0,0,2, 0,-1]])";
const QByteArray phong = R"({"shader": "../Engine/Shaders/Phong"})";

QByteArray triangle(const QByteArray &material = "../Assets/a.omat", const QByteArray &indices = "[[0,1,2]]") {
    return "{\"material\": \"" + material + "\", " + vertices + ", \"indices\": " + indices + '}';
}

QImage image() {
    QImage result(2, 2, QImage::Format_Grayscale8);
    result.fill(Qt::gray);
    return result;
}

const GlslShading &shadingOf(const ImportResult &result) {
    return std::get<GlslShading>(result.asset->materials.at(0).shading);
}

const Geometry &geometryOf(const ImportResult &result) {
    return result.asset->meshes.at(0).geometries.at(0);
}

ImportResult importUniform(const Scratch &game, const QByteArray &json) {
    const QByteArray material = "{\"shader\": \"../Engine/Shaders/Phong\", \"uniforms\": {\"u\":\n" + json + "}}";
    return importAsset(game.write("Assets/a.omat", material));
}

} // namespace

class OmeshTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEngineSpaceUnderAMirroringNode() {
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const ImportResult result = importAsset(game.write("Assets/a.omesh", triangle()));
        QCOMPARE(toText(result.diagnostics), "");
        const Geometry &geometry = geometryOf(result);
        QCOMPARE(geometry.attribute(Semantic::Position)->at(0), glm::vec4(1, 2, 3, 1));
        QCOMPARE(geometry.attribute(Semantic::Normal)->at(1), glm::vec4(0, 0, 2, 1));
        QCOMPARE(geometry.attribute(Semantic::TexCoord)->at(2), glm::vec4(0, -1, 0, 1));
        QCOMPARE(geometry.bounds.max, glm::dvec3(2, 3, 3));
        const glm::dvec4 shown = result.asset->nodes.at(0).transform.matrix() * glm::dvec4(1, 2, 3, 1);
        QVERIFY(glm::distance(shown, glm::dvec4(2, 3, -1, 1)) < 1e-12);
        QCOMPARE(result.asset->toneMapping, ToneMapping::Display);
        QVERIFY(result.asset->materials.at(0).doubleSided);
        QCOMPARE(result.asset->materials.at(0).place.file, game.path("Assets/a.omat"));
        QVERIFY(shadingOf(result).vertex.code.isEmpty());
    }

    void windsTrianglesAlongTheirNormals() {
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const QString mesh = game.write("Assets/a.omesh", triangle("../Assets/a.omat", "[[0,1,2],[1,0,2]]"));
        QCOMPARE(geometryOf(importAsset(mesh)).triangle(0), glm::uvec3(0, 1, 2));
        QCOMPARE(geometryOf(importAsset(mesh)).triangle(1), glm::uvec3(0, 1, 2));

        game.write("Engine/Shaders/Phong.vert", "void main() {}");
        game.write("Engine/Shaders/Phong.frag", "void main() { if (gl_FrontFacing) discard; }");
        QCOMPARE(geometryOf(importAsset(mesh)).triangle(1), glm::uvec3(1, 0, 2));
    }

    void readsTextAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("comments and commas") << triangle("../Assets/a.omat", "[ // [a,b,c]\n[0,/**/1,2,],\n]");
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + triangle();
        QTest::newRow("whole floats as indices") << triangle("../Assets/a.omat", "[[0.0, 1.0, 2e0]]");
        QTest::newRow("indices first") << R"({"indices": [[0,1,2]], "material": "a.omat", )" + vertices + '}';
        QTest::newRow("Windows path") << triangle(R"(..\\assets\\A.OMAT)");
    }
    void readsTextAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const ImportResult result = importAsset(game.write("Assets/a.omesh", text));
        QCOMPARE(toText(result.diagnostics), "");
        QCOMPARE(geometryOf(result).vertexCount(), 3);
        QCOMPARE(geometryOf(result).triangle(0), glm::uvec3(0, 1, 2));
    }

    void namesAMeshFault_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &members, const QString &message) {
            QTest::newRow(name) << members << message;
        };
        const QByteArray noIndices = "\"indices\": [], \"vertices\":\n";
        const QByteArray indices = vertices + ", \"indices\":\n";
        const QString vertexRule = "a vertex is an array of 8 numbers, [x, y, z, nx, ny, nz, u, v]";
        row("zero normal", noIndices + "[[0,0,0,0,0,1,0,0], [1,1,1,0,-0.0,0,1,1]]",
            "2:21: error: the normal of vertex 1 is zero");
        row("short vertex", noIndices + "[[0,0,0,0,0,1]]", "2:2: error: " + vertexRule + ", but this has 6");
        row("long vertex", noIndices + "[[0,0,0,0,0,1,0,0,0]]", "2:2: error: " + vertexRule + ", but this has 9");
        row("flat list", noIndices + "[0,0,0]", "2:2: error: " + vertexRule + ", not a number");
        row("text", noIndices + "[[0,\"1\\\"\",0,0,0,1,0,0]]", "2:5: error: expected a number, not a string");
        row("nested", noIndices + "[[[0,0,0],0,0,1,0,0]]", "2:3: error: expected a number, not an array");
        row("huge", noIndices + "[[0,-1e39,0,0,0,1,0,0]]", "2:5: error: -1e+39 is too large for a float");
        row("no list", noIndices + "null", "2:1: error: \"vertices\" is an array, not null");
        row("past the end", indices + "[[0,1, 3]]", "2:8: error: index 3, but there are 3 vertices");
        row("past 32 bits", indices + "[[4294967296,1,2]]", "2:3: error: index 4294967296, but there are 3 vertices");
        row("before the vertices", "\"indices\":\n[[0,7,2]], " + vertices,
            "2:5: error: index 7, but there are 3 vertices");
        row("negative", indices + "[[0,-1,2]]", "2:5: error: an index is a whole number from 0, not -1");
        row("fraction", indices + "[[0,1.5,2]]", "2:5: error: an index is a whole number from 0, not 1.5");
        row("quad", indices + "[[0,1,2,0]]", "2:2: error: a triangle is an array of 3 indices, but this has 4");
        row("twice", indices + "[], \"indices\": []", "2:5: error: \"indices\" is given twice");
        row("no indices", vertices, "1:1: error: the mesh has no \"indices\"");
        row("misspelt", indices + R"([[0,1,2]], "indexes": [{"a": [1]}])",
            R"(2:12: warning: unknown key "indexes"; did you mean "indices"?)");
        row("syntax", indices + "[[0 1]]", "2:5: error: missing a comma or ']' after an array element");
        row("deep", "\"vertices\":\n[[" + QByteArray(100'000, '['),
            "2:3: error: expected a number, not an array\n"
            "Assets/a.omesh:2:257: error: nested deeper than the limit of 256 levels");
    }
    void namesAMeshFault() {
        QFETCH(QByteArray, members);
        QFETCH(QString, message);
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const ImportResult result =
            importAsset(game.write("Assets/a.omesh", R"({"material":"a.omat",)" + members + '}'));
        QCOMPARE(game.relative(toText(result.diagnostics)), "Assets/a.omesh:" + message);
        QCOMPARE(result.asset.has_value(), !message.contains("error"));
    }

    void stopsAfterTenFaults() {
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const QByteArray rows = '[' + QByteArray("[0,1,9],").repeated(1000) + ']';
        const ImportResult result = importAsset(game.write("Assets/a.omesh", triangle("a.omat", rows)));
        QCOMPARE(result.diagnostics.size(), 10);
        QVERIFY(result.diagnostics.back().cause.endsWith("the rest of the file is not checked"));
    }

    void damagedMeshesFailOrStayInRange() {
        const Scratch game;
        game.write("Assets/a.omat", phong);
        const QByteArray good = triangle();
        for (qsizetype size = 0; size < good.size(); ++size)
            QVERIFY(hasErrors(importAsset(game.write("Assets/a.omesh", good.left(size))).diagnostics));

        QRandomGenerator random(7);
        const QByteArray alphabet = "[]{},:\"-.0129e ";
        int accepted = 0;
        for (int round = 0; round < 1500; ++round) {
            QByteArray text = good;
            text[random.bounded(text.size())] = alphabet[random.bounded(alphabet.size())];
            const ImportResult result = importAsset(game.write("Assets/a.omesh", text));
            QCOMPARE(result.asset.has_value(), !hasErrors(result.diagnostics));
            if (!result.asset)
                continue;
            ++accepted;
            const Geometry &geometry = geometryOf(result);
            for (size_t i = 0; i < geometry.elementCount(); ++i)
                QVERIFY(geometry.indices->indexAt(i) < geometry.vertexCount());
        }
        QVERIFY(accepted > 0);
    }

    void findsFilesFromBinaries() {
        const Scratch scratch;
        scratch.write("Engine/Shaders/Phong.frag", "of another game");
        scratch.write("game/Assets/Props/Red/a.omat",
                      R"({"shader": "../Engine/Shaders/Phong", "texture": "../Assets/Textures/grey.png"})");
        scratch.write("game/Assets/Textures/grey.png", image());
        const QString mesh = scratch.write("game/Assets/Props/a.omesh", triangle("../Assets/Props/Red/a.omat"));
        const ImportResult result = importAsset(mesh);
        QCOMPARE(toText(result.diagnostics), "");
        QCOMPARE(result.asset->materials.at(0).properties.texture("uTexture")->texture, 0);
        QCOMPARE(result.asset->images.at(0).pixels.size(), QSize(2, 2));
        QVERIFY(result.dependencies.contains(scratch.path("game/Engine/Shaders/Phong.vert")));

        QVERIFY(QDir::setCurrent(scratch.path("game/Assets/Props")));
        QCOMPARE(importAsset("a.omesh").asset->images.at(0).path, "../../Assets/Textures/grey.png");
        QVERIFY(QDir::setCurrent(QDir::tempPath()));
    }

    void aShaderOnDiskWinsOverPhong() {
        const Scratch game;
        game.write("Engine/Shaders/Phong.vert", "\xEF\xBB\xBFvertex");
        game.write("Engine/Shaders/Phong.frag", "fragment");
        const ImportResult result = importAsset(game.write("Assets/a.omat", phong));
        QCOMPARE(shadingOf(result).vertex.code, "vertex");
        QCOMPARE(shadingOf(result).fragment.path, game.path("Engine/Shaders/Phong.frag"));
    }

    void namesAMissingMaterial() {
        const Scratch game;
        const ImportResult result = importAsset(game.write("Assets/a.omesh", triangle()));
        QCOMPARE(
            game.relative(toText(result.diagnostics)),
            R"(Assets/a.omesh:1:14: error: cannot find the material "../Assets/a.omat": there is no Assets/a.omat)");
        QCOMPARE(result.dependencies, QStringList{game.path("Assets/a.omat")});
    }

    void namesAMaterialFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &text, const QString &message) {
            QTest::newRow(name) << text << message;
        };
        const QByteArray start = phong.chopped(1) + ",\n";
        row("half a shader", R"({"shader": "../Shaders/Half"})",
            R"(1:12: error: a shader needs both halves, but "../Shaders/Half.frag" is missing)");
        row("extension", R"({"shader": "../Shaders/Half.vert"})",
            R"(1:12: error: name a shader without its extension: "../Shaders/Half")");
        row("no such shader", R"({"shader": "../S"})",
            R"(1:12: error: cannot find the shader "../S": there is no S.vert or S.frag)");
        row("no shader", "{}", R"(1:1: error: the material has no "shader")");
        row("no object", "[]", "1:1: error: a material is a JSON object, not an array");
        row("missing texture", start + R"("texture": "../t.png"})",
            R"(2:12: warning: cannot read the image "../t.png": no such file)");
        row("misspelt", start + R"("uniform": {}})",
            R"(2:1: warning: unknown key "uniform"; did you mean "uniforms"?)");
        row("uniform twice", start + R"("uniforms": {"a": 1, "a": 2}})", R"(2:22: error: uniform "a" is given twice)");
    }
    void namesAMaterialFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Scratch game;
        game.write("Shaders/Half.vert", "void main() {}");
        const ImportResult result = importAsset(game.write("Assets/a.omat", text));
        QCOMPARE(game.relative(toText(result.diagnostics)), "Assets/a.omat:" + message);
    }

    void deducesAUniformsType_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QList<double>>("numbers");
        const auto row = [](const char *json, const QString &type, const QList<double> &numbers) {
            QTest::newRow(json) << QByteArray(json) << type << numbers;
        };
        row("true", "bool", {1});
        row("-7", "int", {-7});
        row("0.0", "float", {0});
        row("1e2", "float", {100});
        row("[0.5, 2.0]", "vec2", {0.5, 2});
        row("[1, 2, 3]", "ivec3", {1, 2, 3});
        row("[true, false, false, true]", "bvec4", {1, 0, 0, 1});
        row("[[1, 2], [3, 4.5]]", "mat2", {1, 3, 2, 4.5});
        row("[[1, 2, 3], [4, 5, 6]]", "mat2x3", {1, 3, 5, 2, 4, 6});
        row("[[1, 2], [3, 4], [5, 6]]", "mat3x2", {1, 4, 2, 5, 3, 6});
    }
    void deducesAUniformsType() {
        QFETCH(QByteArray, json);
        QFETCH(QString, type);
        QFETCH(QList<double>, numbers);
        const ImportResult result = importUniform(Scratch(), json);
        const Value value = result.asset->materials.at(0).properties.value("u");
        QCOMPARE(value.glslType(), type);
        QCOMPARE(QList<double>(value.numbers.begin(), value.numbers.end()), numbers);
        QCOMPARE(shadingOf(result).uniformPlaces.at("u").pointer, "/uniforms/u");
    }

    void namesAUniformsFault_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *json, int column, const QString &cause) {
            QTest::newRow(json) << QByteArray(json) << column << cause;
        };
        const QString mixed = "the elements of a vector have one type, but this mixes ";
        row("[0.5, 1]", 7, mixed + "float and int; write 1.0 for a float 1");
        row("[true, 1]", 8, mixed + "bool and int");
        row("[1]", 1, "a vector has 2 to 4 elements, but this has 1");
        row("[]", 1, "a vector has 2 to 4 elements, but this has 0");
        row("[[1, 2], [1, 2, 3]]", 10,
            "the rows of a matrix have one length, but this has 3 numbers and the first has 2");
        row("[[1, 2], 3]", 10, "a row of a matrix is an array, not a number");
        row("[[1, 2], [3, true]]", 14, "a matrix holds numbers, not a boolean");
        row("[[1, 2]]", 1, "a matrix has 2 to 4 rows, but this has 1");
        row("\"1\"", 1, "expected a boolean, a number or an array, not a string");
        row("5000000000", 1, "this integer does not fit in 32 bits; end it with .0 for a float");
        row("1e40", 1, "1e+40 is too large for a float");
    }
    void namesAUniformsFault() {
        QFETCH(QByteArray, json);
        QFETCH(int, column);
        QFETCH(QString, cause);
        const Scratch game;
        QCOMPARE(game.relative(toText(importUniform(game, json).diagnostics)),
                 QString("Assets/a.omat:2:%1: error: uniform \"u\": %2").arg(column).arg(cause));
    }

    void showsALoneMaterialOnAnUprightSphere() {
        const Scratch game;
        const ImportResult result = importAsset(game.write("Assets/a.omat", phong));
        const Geometry &sphere = geometryOf(result);
        QVERIFY(sphere.triangleCount() > 1000);
        for (size_t i = 0; i < sphere.vertexCount(); ++i) {
            const glm::vec3 position = sphere.attribute(Semantic::Position)->at(i);
            QVERIFY(glm::distance(position, glm::vec3(sphere.attribute(Semantic::Normal)->at(i))) < 1e-5);
            // The image's top row is at the engine's +Z.
            QVERIFY(std::abs(std::cos(sphere.attribute(Semantic::TexCoord)->at(i).y * M_PI) - position.z) < 1e-4);
        }
    }
};

QTEST_GUILESS_MAIN(OmeshTest)
#include "OmeshTest.moc"
