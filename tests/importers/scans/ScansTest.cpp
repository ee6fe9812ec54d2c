#include "ImportCase.h"
#include "Triangles.h"
#include "Vectors.h"

#include <Asset/Triangulation.h>
#include <Vitrine/Counts.h>
#include <Vitrine/Export.h>
#include <Vitrine/PbrModel.h>

#include <QDataStream>
#include <QRandomGenerator>

using namespace Vitrine;
using namespace Vitrine::Test;
using enum Semantic;

namespace {

const QByteArray xyz = "property float x\nproperty float y\nproperty float z\n";
const QByteArray rgb = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
const QByteArray corners = "property list uchar int vertex_indices\n";
const QByteArray squareObj = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

QByteArray ply(const QByteArray &header, const QByteArray &data, const QByteArray &format = "ascii") {
    return "ply\nformat " + format + " 1.0\n" + header + "end_header\n" + data;
}

QByteArray squarePly(const QByteArray &faceProperties, const QByteArray &faces, const QByteArray &comments = {}) {
    return ply(comments + "element vertex 4\n" + xyz + "element face 2\n" + corners + faceProperties,
               "0 0 0\n1 0 0\n1 1 0\n0 1 0\n" + faces);
}

QImage filled(const QColor &color) {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

glm::vec4 baseColorOf(const Asset &asset, const Geometry &geometry) {
    return pbrValue(asset.materials.at(geometry.material), "baseColorFactor").toVec4();
}

} // namespace

/// PLY and OBJ.
class ScansTest : public QObject {
    Q_OBJECT

    std::optional<ImportCase> m_files;

private slots:
    void init() { m_files.emplace(); }

    void facesOfAPlyKeepTheirOwnColours() {
        const Asset asset = m_files->open("a.ply", squarePly(rgb, "3 0 1 2 255 0 0\n3 0 2 3 0 0 128\n"));
        QCOMPARE(geometryAt(asset).vertexCount(), size_t(6));
        COMPARE_VECTOR(cornerValue(geometryAt(asset), Color, 0), 1, 0, 0);
        COMPARE_VECTOR(cornerValue(geometryAt(asset), Color, 1), 0, 0, 0.21586);
        QCOMPARE(baseColorOf(asset, geometryAt(asset)), glm::vec4(1));
    }

    void facesOfOneColourLeaveTheVerticesTheirs() {
        const Asset asset =
            m_files->open("a.ply", ply("element vertex 3\n" + xyz + rgb + "element face 1\n" + corners + rgb,
                                       "0 0 0 255 0 0\n1 0 0 0 255 0\n0 1 0 0 0 255\n3 0 1 2 192 192 192\n"));
        COMPARE_VECTOR(cornerValue(geometryAt(asset), Color, 0, 1), 0, 1, 0);
    }

    void facesOfAPlyChooseTheirTextures() {
        m_files->write("red one.png", filled(Qt::red));
        m_files->write("blue.png", filled(Qt::blue));
        const Asset asset =
            m_files->open("a.ply", squarePly("property list uchar float texcoord\nproperty int texnumber\n",
                                             "3 0 1 2 6 0 0 1 0 1 0.25 0\n3 0 2 3 6 0.5 0.5 1 1 0 1 1\n",
                                             "comment TextureFile red one.png\ncomment TextureFile blue.png\n"));
        QCOMPARE(glm::vec2(cornerValue(geometryAt(asset), TexCoord, 0, 2)), glm::vec2(1, 0.75));
        const Geometry &second = geometryAt(asset, 0, 1);
        QCOMPARE(glm::vec2(cornerValue(second, TexCoord, 0)), glm::vec2(0.5));
        const int texture = asset.materials.at(second.material).properties.texture("baseColorTexture")->texture;
        QCOMPARE(asset.images.at(asset.textures.at(texture).image).pixels.pixelColor(0, 0), QColor(Qt::blue));
    }

    void aNoBreakSpaceInAPlyHeaderIsNamed() {
        const QString message = m_files->messages(
            "a.ply", "ply\nformat ascii 1.0\nelement vertex 0\nproperty\xC2\xA0uchar red\nend_header\n");
        QVERIFY2(message.startsWith("a.ply:4") && message.contains("no-break spaces"), qPrintable(message));
    }

    void readsColoursOfEachType_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("color");
        QTest::newRow("float") << QByteArray("float") << QByteArray("1 0.50196 0");
        QTest::newRow("bytes as floats") << QByteArray("double") << QByteArray("255 128 0");
        QTest::newRow("16 bits") << QByteArray("ushort") << QByteArray("65535 32896 0");
        QTest::newRow("8 of 16 bits") << QByteArray("uint16") << QByteArray("255 128 0");
    }
    void readsColoursOfEachType() {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, color);
        const Asset asset = m_files->open(
            "a.ply", ply("element vertex 1\n" + xyz + QByteArray(rgb).replace("uchar", type), "0 0 0 " + color));
        COMPARE_VECTOR(geometryAt(asset).attribute(Color)->at(0), 1, 0.21586, 0);
    }

    void readsStripsAndEdges() {
        const QByteArray vertices = "element vertex 4\n" + xyz;
        const QByteArray points = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n";
        const Asset strips =
            m_files->open("a.ply", ply(vertices + "element tristrips 1\n" + corners, points + "8 0 1 2 3 -1 0 1 3\n"));
        QCOMPARE(Counts(strips).triangles, size_t(3));
        for (size_t triangle = 0; triangle < 3; ++triangle)
            COMPARE_VECTOR(areaVectorOf(geometryAt(strips), triangle), 0, 0, 0.5);
        const Asset edges = m_files->open(
            "a.ply", ply(vertices + "element edge 1\nproperty int vertex1\nproperty int vertex2\n", points + "0 3\n"));
        QCOMPARE(geometryAt(edges).topology, Topology::Lines);
    }

    void splatsArePointsInTheirColours() {
        const ImportResult result = importAsset(
            m_files->write("a.ply", ply("element vertex 2\n" + xyz +
                                            "property float nx\nproperty float ny\nproperty float nz\nproperty float "
                                            "f_dc_0\nproperty float f_dc_1\nproperty float f_dc_2\n",
                                        "0 0 0 0 0 1 9 0 -9\n4 0 0 0 0 1 0 0 0\n")));
        QCOMPARE(m_files->messages(result),
                 "a.ply: warning: the file holds Gaussian splats, which are drawn as points in their own colours");
        const Asset &asset = result.asset.value();
        QVERIFY(asset.pointsAreSplats && !geometryAt(asset).attribute(Normal));
        COMPARE_VECTOR(geometryAt(asset).attribute(Color)->at(0), 1, 0.21404, 0);
        QCOMPARE(Counts(asset).points, size_t(2));
        QCOMPARE(asset.pointSpacing, 2.0F);
    }

    void mapCoordinatesStayTrue_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArrayList points{"512340.01 5412340.02 7", "512341.01 5412340.02 7", "512340.01 5412340.13 7"};
        QByteArray doubles;
        QDataStream stream(&doubles, QIODevice::WriteOnly);
        for (const QByteArray &number : points.join(' ').split(' '))
            stream << number.toDouble();
        QTest::newRow("OBJ") << "a.obj"
                             << "v " + points.join("\nv ") + "\nf 1 2 3\n";
        QTest::newRow("PLY") << "a.ply"
                             << ply("element vertex 3\n" + QByteArray(xyz).replace("float", "double"), doubles,
                                    "binary_big_endian");
        QTest::newRow("STL") << "a.stl"
                             << "solid\nfacet\nvertex " + points.join("\nvertex ") + "\nendfacet\nendsolid\n";
    }
    void mapCoordinatesStayTrue() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const Asset asset = m_files->open(name, content);
        QVERIFY(!exportAsset(asset, m_files->path("out.glb")).files.isEmpty());
        for (const Bounds &bounds :
             {boundsOf(asset), boundsOf(m_files->clean(importAsset(m_files->path("out.glb"))))}) {
            COMPARE_VECTOR(bounds.min - glm::dvec3(512340, 5412340, 0), 0.01, 0.02, 7);
            COMPARE_VECTOR(bounds.max - bounds.min, 1, 0.11, 0);
        }
    }

    void onlyTheObjectsThatHaveColoursGetThem() {
        const Asset asset = m_files->open(
            "a.obj", "o bare\n" + squareObj +
                         "f 1 2 3\no painted\nv 0 0 1 0 0 1\nv 1 0 1 0 0 1\nv 1 1 1 0 0 1\nf 5 6 7\nf 1 6 7\n");
        QVERIFY(!geometryAt(asset).attribute(Color));
        COMPARE_VECTOR(baseColorOf(asset, geometryAt(asset)), 0.55, 0.55, 0.55);
        const Geometry &painted = geometryAt(asset, 1);
        QCOMPARE(baseColorOf(asset, painted), glm::vec4(1));
        COMPARE_VECTOR(cornerValue(painted, Color, 0), 0, 0, 1);
        COMPARE_VECTOR(cornerValue(painted, Color, 1), 0.55, 0.55, 0.55);
    }

    void readsPolypaint() {
        const Asset asset =
            m_files->open("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff0000ff00ff00\n#MRGB ff0000ff\nf 1 2 3\n");
        COMPARE_VECTOR(cornerValue(geometryAt(asset), Color, 0, 2), 0, 0, 1);
    }

    void aTextureIsNotDarkenedByTheSameColoursOnVertices() {
        m_files->write("a.png", filled(Qt::red));
        m_files->write("a.mtl", QByteArray("newmtl m\nmap_Kd a.png\n"));
        QVERIFY(!geometryAt(
                     m_files->open(
                         "a.obj", "mtllib a.mtl\nv 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nvt 0 0\nf 1/1 2/1 3/1\n"))
                     .attribute(Color));
    }

    void aColourTintsOnlyAGreyMap() {
        m_files->write("a.mtl", QByteArray("newmtl m\nKd 0 0 1\nmap_Kd a.png\n"));
        for (const auto &[map, color] : {std::pair(Qt::lightGray, glm::vec4(0, 0, 1, 1)), {Qt::red, glm::vec4(1)}}) {
            m_files->write("a.png", filled(map));
            const Asset asset =
                m_files->open("a.obj", "mtllib a.mtl\n" + squareObj + "vt 0 0\nusemtl m\nf 1/1 2/1 3/1\n");
            QCOMPARE(baseColorOf(asset, geometryAt(asset)), color);
        }
    }

    void keepsNamesAndTakesLooseSyntax() {
        m_files->write("one.mtl", QByteArray("newmtl dark red\nKd 0,5 0 0\n"));
        m_files->write("two.mtl", QByteArray("newmtl blue\nKd 0 0 1\n"));
        const Asset asset = m_files->open(
            "a.obj", "v +0 0 0\nv 1,5 0 0\nv 0 2. 0\nf 1 2 3\no lid\nusemtl dark red\nf -3 -2 \\\r\n -1\ng left arm\n"
                     "usemtl blue\nf 1/1/1 2/2/2 3/3/3\no lid\nf 1 2 3\nmtllib one.mtl two.mtl\n");
        QStringList names;
        for (const Node &node : asset.nodes)
            names << node.name;
        QCOMPARE(names, (QStringList{"a.obj", "defaultobject", "lid", "left arm"}));
        QCOMPARE(asset.meshes.at(1).geometries.size(), size_t(2));
        COMPARE_VECTOR(baseColorOf(asset, geometryAt(asset, 1)), 0.5, 0, 0);
        COMPARE_VECTOR(boundsOf(asset).max, 1.5, 2, 0);
    }

    void backToBackFacesKeepToTheirOwnSides() {
        m_files->write("a.mtl", QByteArray("newmtl front\nKd 1 0 0\nnewmtl back\nKd 0 0 1\n"));
        const QByteArray wall = "mtllib a.mtl\n" + squareObj + "usemtl back\nf 4 3 2 1\nusemtl front\nf 1 2 3 4\n";
        const auto sidesOf = [](const Asset &asset) {
            QList<bool> sides;
            for (const Geometry &geometry : asset.meshes.at(0).geometries)
                sides << asset.materials.at(geometry.material).doubleSided;
            return sides;
        };
        QCOMPARE(sidesOf(m_files->open("a.obj", wall)), (QList{false, false}));
        const Asset withSheet = m_files->open("a.obj", wall + "v 0 0 5\nf 1 2 5\n");
        QCOMPARE(sidesOf(withSheet), (QList{false, false, true}));
        QCOMPARE(Counts(withSheet).triangles, size_t(5));
        // Halves of one sheet that are wound differently.
        QCOMPARE(sidesOf(m_files->open("a.obj",
                                       "mtllib a.mtl\n" + squareObj + "usemtl back\nf 1 2 3\nusemtl front\nf 4 3 1\n")),
                 (QList{true, true}));
    }

    void fillsAPolygonWithAHole() {
        const Asset asset = m_files->open(
            "a.obj", "v 0 0 0\nv 0 4 0\nv 0 4 4\nv 0 0 4\nv 0 1 1\nv 0 1 3\nv 0 3 3\nv 0 3 1\nf 1 2 3 4 1 5 6 7 8 5\n");
        QCOMPARE(areaOf(geometryAt(asset)), 12.0);
    }

    /// Skylines on a grid have many corners on the lines between others.
    void trianglesCoverAnyPolygonOnce() {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            const int columns = 1 + random.bounded(12);
            std::vector<glm::dvec3> outline{{0, 0, 0}, {columns, 0, 0}};
            double area = 0;
            for (int x = columns; x > 0; --x) {
                const int height = 1 + random.bounded(4);
                outline.insert(outline.end(), {{x, height, 0}, {x - 1, height, 0}});
                area += height;
            }
            std::rotate(outline.begin(), outline.begin() + random.bounded(int(outline.size())), outline.end());
            const glm::dquat turn(glm::dvec3(random.bounded(7.0), random.bounded(7.0), random.bounded(7.0)) *
                                  double(round % 2));
            for (glm::dvec3 &corner : outline)
                corner = turn * corner;
            std::vector<uint32_t> triangles;
            QVERIFY(triangulate(outline, triangles));
            QCOMPARE(triangles.size(), 3 * (outline.size() - 2));
            for (size_t i = 0; i < triangles.size(); i += 3) {
                const glm::dvec3 &first = outline[triangles[i]];
                area -=
                    glm::length(glm::cross(outline[triangles[i + 1]] - first, outline[triangles[i + 2]] - first)) / 2;
            }
            QVERIFY2(std::abs(area) < 1e-9, qPrintable(QString("round %1 is off by %2").arg(round).arg(area)));
        }
    }

    void namesTheFault_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *title, const char *name, const QByteArray &content, const char *message) {
            QTest::newRow(title) << name << content << message;
        };
        const QByteArray cloud = "element vertex 3\n" + xyz;
        row("empty", "a.ply", {}, ": error: the file is empty");
        row("binary", "a.ply", ply(cloud, QByteArray(30, 0), "binary_little_endian"),
            R"(: error: the file is cut short: it has 2 of its 3 "vertex" records)");
        row("in a line", "a.ply", ply(cloud, "0 0 0\n1 1 1\n2 2"),
            ":10:4: error: the file is cut short: a number is missing");
        row("huge count", "a.ply", ply("element vertex 4000000000\n" + xyz, "0 0 0\n"),
            ": error: the file is cut short: 6 bytes cannot hold its 4000000000 records");
        row("type", "a.ply", ply("element vertex 1\nproperty real x\n", {}),
            R"(:4:10: error: "real" is not a type of PLY)");
        row("index", "a.ply", squarePly({}, "3 0 1 2\n3 0 1 4\n"),
            ":15:7: error: there is the index 4, but the file has 4 vertices");
        row("no coordinates", "a.ply", squarePly({}, "3 0 1 2\n3 0 2 3\n", "comment TextureFile x.png\n"),
            ": warning: cannot read the image \"x.png\": no such file\na.ply: warning: the file names a texture, but "
            "has no texture coordinates that are read");
        row("prose", "a.obj", "no model is here\n",
            ": error: this is not an OBJ file, or it is cut short: it has no vertices");
        row("in a face", "a.obj", squareObj + "f 1 2", ":5:6: error: the file is cut short: it ends in a face");
        row("in a corner", "a.obj", squareObj + "vn 0 0 1\nf 1//1 2//1 3/",
            ":6:15: error: the file is cut short: it ends in a face");
        row("before the faces", "a.obj", squareObj + "vt 0 0\n",
            ": warning: the file has no faces, so it may be cut short; its vertices are drawn as points");
        row("past the end", "a.obj", squareObj + "f 1 2 9\n", ":5: error: this needs vertex 9, but the file has 4");
        row("word", "a.obj", "v 0 zero 0\n", R"(:1:5: error: "zero" is not a number)");
        row("code page", "a.obj", "o t\xFCr\n" + squareObj,
            ":1:3: warning: the name \"t\uFFFDr\" is not UTF-8; save the file as UTF-8");
        row("surface", "a.obj", squareObj + "surf 0 1 0 1 1 2 3 4\n",
            ":5:1: warning: free-form curves and surfaces are left out; export them as polygons");
        row("NaN", "a.obj", squareObj + "v 1.#QNAN 0 0\nf 1 2 3\nf 1 2 5\n",
            R"(: warning: 1 faces of the mesh "defaultobject" have a corner that is not finite, and are left out)");
    }
    void namesTheFault() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QCOMPARE(m_files->messages(name, content), name + message);
    }
};

QTEST_GUILESS_MAIN(ScansTest)
#include "ScansTest.moc"
