#include "ImportCase.h"
#include "Triangles.h"
#include "Vectors.h"
#include "Zip.h"

#include <Vitrine/Counts.h>
#include <Vitrine/PbrModel.h>

#include <QBuffer>

using namespace Vitrine;
using namespace Vitrine::Test;
using enum Semantic;

namespace {

template <typename T>
QByteArray rawBytes(const T &value) {
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

/// A row of triangles that share their corners, with these words for their colours.
QByteArray binaryStl(const QByteArray &header, const std::vector<quint16> &words) {
    QByteArray file = header.leftJustified(80, ' ') + rawBytes(quint32(words.size()));
    for (size_t i = 0; i < words.size(); ++i)
        file +=
            rawBytes(std::array<glm::vec3, 4>{{{0, 0, 0}, {i, 0, 0}, {i + 1, 0, 0}, {0, 2, 0}}}) + rawBytes(words[i]);
    return file;
}

const QByteArray facet =
    "facet normal 0 0 1\n outer loop\n  vertex 0 0 0\n  vertex 1 0 0\n  vertex 0 2 0\n endloop\nendfacet\n";
const QByteArray textStl = "solid lid\n" + facet + "endsolid lid\n";

QByteArray object(int id, const QByteArrayList &triangles, const QByteArray &attributes = {}) {
    QByteArray text = "<object id='" + QByteArray::number(id) + "' " + attributes +
                      "><mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='10' y='0' z='0'/><vertex x='0' y='0' "
                      "z='30'/></vertices><triangles>";
    for (const QByteArray &more : triangles)
        text += "<triangle v1='0' v2='1' v3='2' " + more + "/>";
    return text + "</triangles></mesh></object>";
}

QByteArray model(const QByteArray &resources, const QByteArray &build = "<item objectid='1'/>") {
    return "<model>\n<resources>" + resources + "</resources><build>" + build + "</build></model>";
}

QByteArray package(const QByteArray &root, std::vector<ZipEntry> more = {}) {
    more.push_back({"3D/3dmodel.model", root});
    return zipOf(more);
}

/// Of each geometry, in sRGB.
QString colorsOf(const Asset &asset) {
    QStringList names;
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            const glm::vec4 color = asset.materials.at(geometry.material).properties.value("$clr.diffuse").toVec4();
            names << QColor::fromRgbF(color.r, color.g, color.b).name();
        }
    }
    return names.join(' ');
}

} // namespace

/// STL and 3MF.
class PrintsTest : public QObject {
    Q_OBJECT

    ImportCase m_files;

private slots:
    void readsAnStlAsItIsWritten_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("solid in a binary header") << binaryStl("solid part", {0});
        QTest::newRow("padded") << binaryStl("solid part", {0}) + "\r\n";
        QTest::newRow("padded to a block") << binaryStl({}, {0}).leftJustified(512, 0);
        QTest::newRow("capitals") << textStl.toUpper();
        QTest::newRow("blank first line") << "\r\n  " + textStl;
        QTest::newRow("one line") << textStl.simplified();
        QTest::newRow("end of file mark") << textStl + "\x1A";
    }
    void readsAnStlAsItIsWritten() {
        QFETCH(QByteArray, content);
        const Asset asset = m_files.open("a.stl", content);
        QCOMPARE(Counts(asset).triangles, size_t(1));
        COMPARE_VECTOR(boundsOf(asset).max, 1, 2, 0);
        QVERIFY(!geometryAt(asset).attribute(Color));
    }

    void joinsCornersAcrossALargeStl() {
        const Asset asset = m_files.open("a.stl", binaryStl({}, std::vector<quint16>(40000)));
        QCOMPARE(Counts(asset).vertices, size_t(40002));
        QCOMPARE(areaOf(geometryAt(asset)), 40000.0);
    }

    void readsBothKindsOfFacetColour() {
        const Asset visCam = m_files.open("a.stl", binaryStl({}, {0x801F, 0x001F}));
        COMPARE_VECTOR(cornerValue(geometryAt(visCam), Color, 0), 0, 0, 1);
        COMPARE_VECTOR(cornerValue(geometryAt(visCam), Color, 1), 0.55, 0.55, 0.55);

        const QByteArray greenPart("COLOR=\0\xFF\0\xFF", 10);
        const Asset magics = m_files.open("a.stl", binaryStl(greenPart, {0x001F, 0x801F}));
        COMPARE_VECTOR(cornerValue(geometryAt(magics), Color, 0), 1, 0, 0);
        COMPARE_VECTOR(cornerValue(geometryAt(magics), Color, 1), 0, 1, 0);
        const Asset plain = m_files.open("a.stl", binaryStl(greenPart, {0, 0}));
        COMPARE_VECTOR(pbrValue(plain.materials.at(0), "baseColorFactor").toVec4(), 0, 1, 0);
    }

    void findsMeshesInOtherParts() {
        const Asset asset = m_files.open(
            "a.3mf",
            zipOf({{"_rels/.rels",
                    "<Relationships><Relationship Target='/3D/main.model' Type='http://x/3dmodel'/></Relationships>"},
                   {"3D/main.model",
                    model("<object id='1'><components><component p:path='/3D/Objects/lid%201.model' objectid='1' "
                          "transform='2 0 0 0 1 0 0 0 1 5 0 0'/></components></object>",
                          "<item objectid='1'/><item objectid='1' transform='1 0 0 0 1 0 0 0 1 0 -40 0'/>")},
                   {"3D/Objects/lid 1.model", model(object(1, {""}, "name='lid'"), {})}}));
        QCOMPARE(asset.meshes.size(), size_t(1));
        QCOMPARE(asset.nodes.at(2).name, "lid");
        COMPARE_VECTOR(boundsOf(asset).min * 1000.0, 5, 0, 0);
        COMPARE_VECTOR(boundsOf(asset).max * 1000.0, 25, 30, 40);
    }

    void trianglesChooseMaterialsColoursAndTextures() {
        QImage green(1, 1, QImage::Format_RGB32);
        green.fill(Qt::green);
        QBuffer png;
        green.save(&png, "png");
        const Asset asset = m_files.open(
            "a.3mf",
            package(model("<basematerials id='2'><base name='r' displaycolor='#FF0000'/><base name='b' "
                          "displaycolor='#0000FFFF'/></basematerials>"
                          "<m:colorgroup id='3'><m:color color='#FFFF00'/><m:color color='#00FFFF'/></m:colorgroup>"
                          "<m:texture2d id='4' path='/3D/t.png'/><m:texture2dgroup id='5' texid='4'><m:tex2coord "
                          "u='0.5' v='0.25'/></m:texture2dgroup>" +
                          object(1, {"", "p1='1'", "pid='3' p1='0' p3='1'", "pid='5' p1='0'"}, "pid='2' pindex='0'")),
                    {{"3D/t.png", png.data()}}));
        QVERIFY2(colorsOf(asset).startsWith("#ff0000 #0000ff "), qPrintable(colorsOf(asset)));
        COMPARE_VECTOR(cornerValue(geometryAt(asset, 0, 2), Color, 0, 1), 1, 1, 0);
        COMPARE_VECTOR(cornerValue(geometryAt(asset, 0, 2), Color, 0, 2), 0, 1, 1);
        QCOMPARE(glm::vec2(cornerValue(geometryAt(asset, 0, 3), TexCoord, 0)), glm::vec2(0.5, 0.75));
        QCOMPARE(asset.images.at(0).pixels.pixelColor(0, 0), QColor(Qt::green));
    }

    void showsABambuProjectInItsFilaments() {
        const Asset asset = m_files.open(
            "a.3mf",
            package(
                model(object(2, {"", "paint_color='4'", "paint_color='0C'"}) + object(3, {""}) +
                      "<object id='1'><components><component objectid='2'/><component "
                      "objectid='3'/></components></object>"),
                {{"Metadata/project_settings.config",
                  QByteArray("{'filament_colour': ['#FF0000', '#00FF00', '#0000FF']}").replace('\'', '"')},
                 {"Metadata/model_settings.config",
                  "<config><object id='1'><metadata key='name' value='Lid'/><metadata key='extruder' value='2'/>"
                  "<part id='2' subtype='normal_part'/><part id='3' subtype='modifier_part'/></object></config>"}}));
        QCOMPARE(colorsOf(asset), "#00ff00 #ff0000 #0000ff");
        QCOMPARE(asset.nodes.at(1).name, "Lid");
    }

    void showsAPrusaProjectInItsFilaments() {
        const ImportResult result = importAsset(m_files.write(
            "a.3mf",
            package(
                model(object(1, {"", "slic3rpe:mmu_segmentation='44483'", ""})),
                {{"Metadata/Slic3r_PE.config",
                  "; extruder_colour = \"\";#0000FF\n; filament_colour = #FF0000;#00FF00\n"},
                 {"Metadata/Slic3r_PE_model.config",
                  "<config><object id='1'><volume firstid='0' lastid='1'><metadata key='extruder' value='2'/></volume>"
                  "<volume firstid='2' lastid='2'><metadata key='volume_type' "
                  "value='NegativeVolume'/></volume></object></config>"}})));
        QVERIFY(m_files.messages(result).endsWith("all of it has the colour that covers most"));
        QCOMPARE(colorsOf(result.asset.value()), "#0000ff #ff0000");
        QCOMPARE(Counts(result.asset.value()).triangles, size_t(2));
    }

    void namesTheFault_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *title, const char *name, const QByteArray &content, const char *message) {
            QTest::newRow(title) << name << content << message;
        };
        row("binary", "a.stl", binaryStl("solid", {0, 0, 0}).chopped(60),
            ": error: the file is cut short: it has 1 of its 3 facets");
        row("no count", "a.stl", binaryStl({}, {0, 0}).replace(80, 4, QByteArray(4, 0)),
            ": warning: the header counts 0 facets, but there are 2; all are read");
        row("text", "a.stl", textStl.left(textStl.indexOf("endloop")),
            ":7:2: error: the file is cut short: it ends in a facet");
        row("no end", "a.stl", "solid\n" + facet,
            R"(:9:1: warning: there is no "endsolid", so the file may be cut short)");
        row("prose", "a.stl", "<html>\n",
            R"(:1:1: error: this is not an STL file: it is text, and does not start with "solid")");
        const QByteArray good = model(object(1, {""}));
        row("archive", "a.3mf", package(good).chopped(30),
            ": error: the file is cut short: the list at the end of its archive is missing");
        row("part", "a.3mf", package(good.left(19)), "/3D/3dmodel.model:2:12: error: the file is cut short");
        row("no part", "a.3mf", zipOf({{"a.txt", "a"}}), R"(: error: the archive has no part "3D/3dmodel.model")");
        row("object", "a.3mf", package(model({})),
            R"(/3D/3dmodel.model:2:31: error: "3D/3dmodel.model" has no object 1)");
        row("cycle", "a.3mf", package(model("<object id='1'><component objectid='1'/></object>")),
            "/3D/3dmodel.model:2:27: error: an object is its own component, or they are nested past the limit of 64");
        row("index", "a.3mf", package(model("<object id='1'><triangle v1='0' v2='1' v3='2'/></object>")),
            "/3D/3dmodel.model:2:27: error: there is the index 0, but the mesh has 0 vertices");
    }
    void namesTheFault() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QCOMPARE(m_files.messages(name, content), name + message);
    }
};

QTEST_GUILESS_MAIN(PrintsTest)
#include "PrintsTest.moc"
