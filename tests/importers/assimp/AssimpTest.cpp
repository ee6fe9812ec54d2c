#include "Fbx.h"
#include "Scratch.h"
#include "Triangles.h"
#include "Vectors.h"
#include "Zip.h"

#include <Vitrine/AssetLoader.h>
#include <Vitrine/BoneAnimation.h>
#include <Vitrine/ClassicMaterial.h>
#include <Vitrine/Counts.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Shapes.h>
#include <Vitrine/Skeleton.h>
#include <Vitrine/Viewpoint.h>

#include <QFile>
#include <QScopeGuard>
#include <QStringEncoder>

#include <future>

using namespace Vitrine;
using enum Semantic;
using Floats = std::vector<float>;
using Test::Fbx;

namespace {

QByteArray tile() {
    const Bytes content = readFile(":/models/tile.obj");
    return {content.data(), qsizetype(content.size())};
}

const QByteArray triangle = "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";

QByteArray ply(const QByteArray &format, int vertices, int faces, const QByteArray &more = {}) {
    return "ply\nformat " + format + " 1.0\nelement vertex " + QByteArray::number(vertices) +
           "\nproperty float x\nproperty float y\nproperty float z\n" + more +
           (faces ? "element face " + QByteArray::number(faces) + "\nproperty list uchar int vertex_indices\n" : "") +
           "end_header\n";
}
const QByteArray rgb = "property uchar red\nproperty uchar green\nproperty uchar blue\n";

QByteArray utf16(const QByteArray &text) {
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(text));
}

QByteArray collada(const QByteArray &color = "1 0 0 1") {
    return R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><phong><diffuse><color>)" +
           color + R"(</color></diffuse></phong></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
<library_cameras><camera id="c" name="c"><optics><technique_common><perspective><xfov>90</xfov><aspect_ratio>2</aspect_ratio>
</perspective></technique_common></optics></camera></library_cameras>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">0 0 0 2 0 0 0 0 4</float_array>
<technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1" material="s">
<input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="w"><node id="n"><instance_geometry url="#g"><bind_material><technique_common>
<instance_material symbol="s" target="#m"/></technique_common></bind_material></instance_geometry></node>
<node id="eye"><translate>0 -8 0</translate><rotate>1 0 0 90</rotate><instance_camera url="#c"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#w"/></scene></COLLADA>)";
}

const QByteArray bvh = "HIERARCHY\nROOT hip\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation "
                       "Xrotation Yrotation\nEnd Site\n{\nOFFSET 0 1 0\n}\n}\nMOTION\nFrames: 2\nFrame Time: 0.5\n"
                       "0 0 0 0 0 0\n4 0 0 0 0 0\n";

QImage filled(const QColor &color, QSize size = {4, 4}) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

const Geometry &firstGeometry(const Asset &asset) {
    return asset.meshes.at(0).geometries.at(0);
}

QImage pixelsOf(const Asset &asset, const QString &name) {
    const TextureRef *reference = asset.materials.at(0).properties.texture(name);
    return reference ? asset.images[asset.textures[reference->texture].image].pixels : QImage();
}

Bounds boundsAt(const Asset &asset, double seconds) {
    Pose pose(asset);
    pose.animate(asset.animations.at(0), seconds);
    return sceneBounds(asset, pose, WorldState(asset, pose));
}

/// Reads a file that holds the size of a cube, and the number of its material.
class CubeLoader : public AssetLoader {
public:
    [[nodiscard]] FileFormat format() const override { return {"cube", {"cube", "stl"}}; }
    [[nodiscard]] Asset read(LoadContext &context) const override {
        const Bytes content = context.read(context.path());
        const QByteArrayList words = content.rawArray().split(' ');
        const float half = std::stof(words[0].toStdString());
        InterleavedGeometry box;
        addBox(box, half, half, half);
        Asset asset = createSimpleAsset(box, "cube");
        asset.meshes[0].geometries[0].material = words.value(1, "-1").toInt();
        return asset;
    }
};

} // namespace

class AssimpTest : public QObject {
    Q_OBJECT

    std::optional<Test::Scratch> m_scratch;

    QString write(const QString &name, const auto &content) const { return m_scratch->write(name, content); }
    [[nodiscard]] QString messages(const ImportResult &result) const {
        return m_scratch->relative(toText(result.diagnostics));
    }
    [[nodiscard]] Asset clean(const ImportResult &result) const {
        if (!result.diagnostics.empty())
            QTest::qFail(qPrintable(messages(result)), __FILE__, __LINE__);
        return result.asset.value();
    }
    [[nodiscard]] Asset open(const QString &name, const QByteArray &content) const {
        return clean(importAsset(write(name, content)));
    }
    [[nodiscard]] Asset tileWith(const QByteArray &statements) const {
        write("tile.mtl", "newmtl glaze\n" + statements);
        return open("tile.obj", tile());
    }
    [[nodiscard]] auto mockWorker(const QByteArray &script) const {
        const QString path = write("worker", "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("VITRINE_ASSIMP_WORKER", QFile::encodeName(path));
        return qScopeGuard([] { qunsetenv("VITRINE_ASSIMP_WORKER"); });
    }

private slots:
    void init() { m_scratch.emplace(); }

    void readsAnObjFromResourcesOnAnyThread() {
        const Asset asset =
            clean(std::async(std::launch::async, [] { return importAsset("qrc:/models/tile.obj"); }).get());
        QCOMPARE(asset.format, "obj");
        QCOMPARE(asset.dependencies, QStringList{":/models/tile.mtl"});
        QCOMPARE(toInterleaved(firstGeometry(asset), {{Position, 2}, {TexCoord, 2}}).vertices,
                 (Floats{0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0}));
        QCOMPARE(asset.materials.size(), size_t(1));
        const Material &material = asset.materials[0];
        QCOMPARE(pbrValue(material, "baseColorFactor"), Value(glm::vec4(0.25, 0.5, 0.75, 0.5)));
        QCOMPARE(pbrValue(material, "roughnessFactor"), Value(0.5));
        QCOMPARE(pbrValue(material, "metallicFactor"), Value(0.0));
        QCOMPARE(material.alphaMode, AlphaMode::Blend);
        QCOMPARE(classicMaterials(asset)[0].getProperty("$clr.specular"), glm::vec4(0.5, 0.5, 0.5, 1));
        QCOMPARE(classicMaterials(asset)[0].getProperty("$mat.shininess"), glm::vec4(30, 0, 0, 0));
    }

    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray text = ply("ascii", 3, 1) + "0 0 0\n1 0 0\n0 2 0\n3 0 1 2";
        const QByteArray stl = "solid\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 2 0\n"
                               "endloop\nendfacet\nendsolid\n";
        QTest::newRow("no extension") << "model" << stl;
        QTest::newRow("UTF-16 STL") << "a.STL" << utf16(stl);
        QTest::newRow("UTF-16 OBJ") << "ü #1.obj" << utf16(triangle);
        QTest::newRow("typed OBJ") << "a.obj"
                                   << QByteArray("\xEF\xBB\xBFv 0 0 0\r  v 1 0 0 # right\r\tv 0 2 0\rf 1 2 3 # 1");
        QTest::newRow("PLY with no last line end") << "a.ply" << text;
        QTest::newRow("PLY with blank lines") << "a.ply" << QByteArray(text).replace("\n", "\r\n\r\n");
        QTest::newRow("binary PLY that starts with 0x0A")
            << "a.ply"
            << ply("binary_little_endian", 3, 1) +
                   QByteArray::fromHex(
                       "0a000000 00000000 00000000 0000803f 00000000 00000000 00000000 00000040 00000000"
                       "03 00000000 01000000 02000000");
        QTest::newRow("Collada, Z up in half metres") << "a.dae" << collada();
        QTest::newRow("UTF-16 Collada") << "a.dae" << utf16(collada());
        QTest::newRow("blanks in a Collada colour") << "a.dae" << collada("\n  1 0 0 1 ");
    }
    void readsFilesAsPeopleSaveThem() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        for (const Asset &asset : {open(name, content), clean(AssetLoaderAssimp().load(write(name, content)))}) {
            QCOMPARE(Counts(asset).triangles, size_t(1));
            COMPARE_VECTOR(calculateBoundingBox(asset).min, 0, 0, 0);
            COMPARE_VECTOR(calculateBoundingBox(asset).max, 1, 2, 0);
        }
    }

    void namesTheFault_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "a.fbx" << QByteArray() << "error: the file is empty";
        QTest::newRow("prose") << "a.obj" << QByteArray("no model is in this file")
                               << "error: assimp finds no model in the file";
        QTest::newRow("no header end") << "a.ply" << ply("ascii", 1, 0).chopped(5)
                                       << "error: the header has no end_header line";
        QTest::newRow("cut short") << "a.ply" << ply("ascii", 3, 1) + "0 0 0\n"
                                   << "error: the file is cut short: it has 1 of its 4 elements";
        QTest::newRow("index") << "a.ply" << ply("ascii", 1, 1) + "0 0 0\n4 0 0 0 7\n"
                               << "error: face 0 has index 7, but there are 1 vertices";
        const char *cutShort = "error: the file is cut short";
        QTest::newRow("half an OFF") << "a.off" << QByteArray("OFF\n# box\n3 2 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n")
                                     << cutShort;
        QTest::newRow("half a Collada") << "a.dae" << collada().left(900) << cutShort;
        QTest::newRow("half an archive") << "a.zae" << Test::zipOf({{"a.dae", collada()}}).left(200) << cutShort;
        QTest::newRow("half an IFC") << "a.ifc" << QByteArray("ISO-10303-21;\nDATA;\n#1= IFCWALL(") << cutShort;
        QTest::newRow("no library") << "a.obj" << tile() << "warning: cannot find the material library \"tile.mtl\"";
    }
    void namesTheFault() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QCOMPARE(messages(AssetLoaderAssimp().load(write(name, content))), name + ": " + message);
    }

    void blamesAnEarlyEndWhereAssimpBlamesOtherThings() {
        const QByteArray fbx = Fbx().text();
        QVERIFY(messages(importAsset(write("a.fbx", fbx.left(fbx.indexOf("PolygonVertexIndex")))))
                    .contains("error: the file seems to be cut short"));
        QCOMPARE(messages(importAsset(write("a.doc", QByteArray("letter")))),
                 "a.doc: error: files of type .doc are not supported");
    }

    void fillsConcavePolygons() {
        const Asset asset = open(
            "a.off", "OFF\n8 1 0\n-2 -2 0\n2 -2 0\n2 2 0\n1 2 0\n1 -1 0\n-1 -1 0\n-1 2 0\n-2 2 0\n8 0 1 2 3 4 5 6 7\n");
        QCOMPARE(Test::areaOf(firstGeometry(asset)), 10.0);
    }

    void warnsWhereFloatsLoseAModelOnAMap() {
        QVERIFY(messages(importAsset(write("a.off",
                                           QByteArray("OFF\n3 1 0\n5412340 0 0\n5412344 0 0\n5412340 4 0\n3 0 1 2\n"))))
                    .contains("assimp rounds its vertices by up to 0.3"));
    }

    void whiteOrGreyVertexColoursLeaveTheMaterials_data() {
        QTest::addColumn<QByteArray>("vertexColor");
        QTest::addColumn<bool>("staysRed");
        QTest::newRow("white") << QByteArray("1 1 1 ") << true;
        QTest::newRow("shading") << QByteArray("0.5 0.5 0.5 ") << true;
        QTest::newRow("paint") << QByteArray("0 0 1 ") << false;
    }
    void whiteOrGreyVertexColoursLeaveTheMaterials() {
        QFETCH(QByteArray, vertexColor);
        QFETCH(bool, staysRed);
        const QByteArray file =
            collada()
                .replace("<vertices id", "<source id='k'><float_array id='ka' count='9'>" + vertexColor.repeated(3) +
                                             "</float_array><technique_common><accessor source='#ka' count='3' "
                                             "stride='3'><param name='R' type='float'/>"
                                             "<param name='G' type='float'/><param name='B' "
                                             "type='float'/></accessor></technique_common></source><vertices id")
                .replace("<p>", "<input semantic='COLOR' source='#k' offset='0'/><p>");
        QCOMPARE(pbrValue(open("a.dae", file).materials.at(0), "baseColorFactor"),
                 Value(staysRed ? glm::vec4(1, 0, 0, 1) : glm::vec4(1)));
    }

    void aColladaSkinNeedsNoBindShape() {
        const QByteArray skin =
            "<library_controllers><controller id='k'><skin source='#g'>"
            "<source id='j'><Name_array id='ja' count='1'>bone</Name_array><technique_common><accessor source='#ja' "
            "count='1'>"
            "<param name='JOINT' type='name'/></accessor></technique_common></source>"
            "<source id='b'><float_array id='ba' count='16'>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 "
            "1</float_array><technique_common>"
            "<accessor source='#ba' count='1' stride='16'><param name='TRANSFORM' "
            "type='float4x4'/></accessor></technique_common></source>"
            "<source id='u'><float_array id='ua' count='1'>1</float_array><technique_common><accessor source='#ua' "
            "count='1'>"
            "<param name='WEIGHT' type='float'/></accessor></technique_common></source>"
            "<joints><input semantic='JOINT' source='#j'/><input semantic='INV_BIND_MATRIX' source='#b'/></joints>"
            "<vertex_weights count='3'><input semantic='JOINT' source='#j' offset='0'/><input semantic='WEIGHT' "
            "source='#u' offset='1'/>"
            "<vcount>1 1 1</vcount><v>0 0 0 0 0 "
            "0</v></vertex_weights></skin></controller></library_controllers><library_visual_scenes>";
        const QByteArray file =
            collada()
                .replace("<library_visual_scenes>", skin)
                .replace("instance_geometry url=\"#g\"", "instance_controller url='#k'")
                .replace("/instance_geometry", "/instance_controller")
                .replace("<node id=\"n\">", "<node id='bone' sid='bone' name='bone' type='JOINT'/><node id='n'>");
        const Asset asset = open("a.dae", file);
        QCOMPARE(asset.skins.size(), size_t(1));
        COMPARE_VECTOR(calculateBoundingBox(asset).max, 1, 2, 0);

        // A joint that mirrors where the node does not turns the faces round, so they are wound the other way.
        const Asset mirrored =
            open("b.dae", QByteArray(file).replace("type='JOINT'/>", "type='JOINT'><scale>-1 1 1</scale></node>"));
        const glm::uvec3 corners = firstGeometry(asset).triangle(0);
        QCOMPARE(firstGeometry(mirrored).triangle(0), glm::uvec3(corners.x, corners.z, corners.y));
    }

    void weldingKeepsColours() {
        const QByteArray file = ply("ascii", 7, 3, rgb) +
                                "0 0 0 255 0 0\n1 0 0 255 0 0\n0 1 0 255 0 0\n1 0 0 0 0 128\n1 1 0 0 0 128\n"
                                "0 1 0 0 0 128\n0 0 0 255 0 0\n3 0 1 2\n3 3 4 5\n3 6 2 1\n";
        const Asset asset = open("a.ply", file);
        const Geometry &geometry = firstGeometry(asset);
        QCOMPARE(geometry.vertexCount(), size_t(6));
        COMPARE_VECTOR(geometry.attribute(Color)->at(geometry.triangle(1).x), 0, 0, 0.21586);
        QCOMPARE(pbrValue(asset.materials[0], "baseColorFactor"), Value(glm::vec4(1)));

        AssetLoaderAssimp loader;
        loader.setImportFlags(AssetLoaderAssimp::defaultImportFlags & ~2U);
        const Asset apart = clean(loader.load(asset.path));
        QCOMPARE(firstGeometry(apart).vertexCount(), size_t(7));
        COMPARE_VECTOR(firstGeometry(apart).attribute(Color)->at(3), 0, 0, 128.0 / 255);
    }

    void readsPointClouds() {
        const Asset scan = open("a.ply", ply("ascii", 3, 0, rgb) + "0 0 0 9 9 9\nnan nan nan 0 0 0\n1 2 3 9 9 9\n");
        const Asset named = open("a.obj", "o cloud\nv 0 0 0\nv 1 2 3\n");
        for (const Asset &asset : {scan, named}) {
            QCOMPARE(firstGeometry(asset).topology, Topology::Points);
            QCOMPARE(toInterleaved(firstGeometry(asset)).indices, (std::vector<uint32_t>{0, 1}));
            COMPARE_VECTOR(firstGeometry(asset).bounds.max, 1, 2, 3);
        }
    }

    void splitsMixedPrimitives() {
        const Asset asset = open("a.obj", triangle + "l 1 2 3\np 1\n");
        QCOMPARE(asset.meshes[0].geometries.size(), size_t(3));
        QCOMPARE(asset.meshes[0].geometries[1].topology, Topology::Lines);
        QCOMPARE(asset.meshes[0].geometries[1].elementCount(), size_t(4));
    }

    void readsAnMtlAsItIsMeant() {
        const Material grey = tileWith("Kd 0.5 \nd 1\nTr 1\n").materials[0];
        QCOMPARE(pbrValue(grey, "baseColorFactor"), Value(glm::vec4(0.5, 0.5, 0.5, 1)));

        write("my wood.png", filled(Qt::red));
        const Asset asset = tileWith("Kd 0 0 0\nmap_Kd -s 2 4 -clamp on -o 0.5 0.25 0 my wood.png\n");
        QCOMPARE(pbrValue(asset.materials[0], "baseColorFactor"), Value(glm::vec4(1)));
        QCOMPARE(asset.textures.at(0).sampler.wrapU, Wrap::ClampToEdge);
        // The file's (0, 0) and (1, 1) go to (0.5, 0.25) and (2.5, 4.25), all with v upwards.
        const glm::mat3 matrix = asset.materials[0].properties.texture("baseColorTexture")->matrix();
        COMPARE_VECTOR(matrix * glm::vec3(0, 1, 1), 0.5, 0.75, 1);
        COMPARE_VECTOR(matrix * glm::vec3(1, 0, 1), 2.5, -3.25, 1);
    }

    void findsForeignTextures_data() {
        QTest::addColumn<QByteArray>("reference");
        QTest::addColumn<QString>("file");
        QTest::newRow("Windows") << QByteArray(R"(C:\art\wood.PNG)") << "wood.png";
        QTest::newRow("its folder") << QByteArray(R"(..\..\Desktop\Oak\wood.png)") << "oak/wood.png";
        QTest::newRow("quoted") << QByteArray(R"("old wood.png")") << "old wood.png";
        QTest::newRow("URL") << QByteArray("file:///D:/art/old%20w%C3%B6od.png") << "Textures/old wöod.png";
    }
    void findsForeignTextures() {
        QFETCH(QByteArray, reference);
        QFETCH(QString, file);
        const QString path = write(file, filled(Qt::red));
        const Asset asset = tileWith("map_Kd " + reference);
        QCOMPARE(pixelsOf(asset, "baseColorTexture").pixelColor(0, 0), QColor(Qt::red));
        QVERIFY(asset.dependencies.contains(path));
    }

    void aMissingTextureWarnsAndLeavesTheColour() {
        write("tile.mtl", QByteArray("newmtl glaze\nKd 0 1 0\nmap_Kd C:\\art\\wood.png\n"));
        const ImportResult result = importAsset(write("tile.obj", tile()));
        QCOMPARE(messages(result), R"(tile.obj: warning: cannot read the image "C:\art\wood.png": no such file)");
        QCOMPARE(pbrValue(result.asset->materials[0], "baseColorFactor"), Value(glm::vec4(0, 1, 0, 1)));
        QVERIFY(result.dependencies.contains(m_scratch->path("wood.png")));
    }

    void packsClassicMapsForPbr() {
        write("red.png", filled(Qt::red, {8, 8}));
        write("grey.png", filled(QColor(90, 90, 90)));
        write("normal.png", filled(QColor(128, 128, 255)));
        const Asset asset = tileWith("map_Kd red.png\nmap_d grey.png\nmap_Pr grey.png\nmap_Bump -bm 1 normal.png\n");
        QCOMPARE(pixelsOf(asset, "baseColorTexture").pixelColor(7, 7), QColor(255, 0, 0, 90));
        QCOMPARE(asset.materials[0].alphaMode, AlphaMode::Blend);
        QCOMPARE(pixelsOf(asset, "metallicRoughnessTexture").pixelColor(0, 0).green(), 90);
        QCOMPARE(pixelsOf(asset, "normalTexture").pixelColor(0, 0), QColor(128, 128, 255));
        QVERIFY(pixelsOf(tileWith("bump grey.png\n"), "normalTexture").isNull());

        QImage leaf = filled(Qt::green);
        leaf.setPixelColor(0, 0, Qt::transparent);
        write("leaf.png", leaf);
        QCOMPARE(tileWith("map_Kd leaf.png\n").materials[0].alphaMode, AlphaMode::Mask);
    }

    void turnsAndScalesAnFbx() {
        Fbx file;
        COMPARE_VECTOR(calculateBoundingBox(open("a.fbx", file.text())).max, 1, 0, 3);
        file.set("UpAxis", "int", "2");
        file.set("FrontAxis", "int", "1");
        file.set("FrontAxisSign", "int", "-1");
        file.set("UnitScaleFactor", "double", "2.54");
        COMPARE_VECTOR(calculateBoundingBox(open("a.fbx", file.text())).max, 2.54, 7.62, 0);
    }

    void findsAnEmbeddedTextureByTheArtistsPath() {
        const QByteArray names = "FileName: \"C:\\a.png\"\nRelativeFilename: \"..\\..\\Desktop\\a.png\"\n";
        Fbx file;
        file.objects.replace("PolygonVertexIndex", R"(LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 { a: 0
            }
        }
        Layer: 0 { LayerElement: {
            Type: "LayerElementMaterial"
            TypedIndex: 0
        }
        }
        PolygonVertexIndex)");
        file.add("Material", 30, "Material::paint", "", "ShadingModel: \"phong\"", 2);
        file.add("Texture", 31, "Texture::", "", names, 30, "DiffuseColor");
        const Bytes png = readFile(write("source.png", filled(Qt::blue)));
        file.add("Video", 32, "Video::", "Clip", names + "Content: ,\n\"" + png.rawArray().toBase64() + '"', 31);
        const Asset asset = open("a.fbx", file.text());
        QCOMPARE(classicMaterials(asset).at(0).textures[TextureType::Diffuse].pixels.pixelColor(0, 0),
                 QColor(Qt::blue));
    }

    void skinsDoNotTearAndClipsLoop() {
        Fbx file;
        file.addArm();
        file.addClip(10, "Lcl Translation", "Y", "400");
        const Asset asset = open("a.fbx", file.text());
        QCOMPARE(firstGeometry(asset).vertexCount(), size_t(6));
        QCOMPARE(firstGeometry(asset).attribute(BoneWeight)->at(5), glm::vec4(1, 0, 0, 0));
        QCOMPARE(asset.animations.at(0).duration(), 2.0);
        COMPARE_VECTOR(boundsAt(asset, 0.5).min, 0, 0, 0);
        COMPARE_VECTOR(boundsAt(asset, 0.5).max, 1, 1, 3);
        COMPARE_VECTOR(boundsAt(asset, 3.5).max, 1, 3, 3);
    }

    void aClipWithPivotsPlaysOnASkeletonWithNone() {
        Fbx motion;
        motion.addArm(Fbx::vector("RotationPivot", "-100,0,0"));
        motion.addClip(10, "Lcl Rotation", "Z", "90");
        const Asset clips = clean(AssetLoaderAssimp().load(write("wave.fbx", motion.text()), true));
        QVERIFY(clips.meshes.empty() && clips.materials.empty() && clips.skins.empty());

        Fbx body;
        body.addArm();
        Asset model = clean(AssetLoaderAssimp().load(write("body.fbx", body.text())));
        QCOMPARE(toText(addAnimations(model, clips)), "");
        COMPARE_VECTOR(boundsAt(model, 1).max, 1, std::sqrt(2), 3);
        COMPARE_VECTOR(boundsAt(model, 2).min, -1, 0, 0);
    }

    void playsBlendShapes() {
        Fbx file;
        file.add("Deformer", 40, "Deformer::", "BlendShape", "Version: 100", 1);
        file.add("Deformer", 41, "SubDeformer::smile", "BlendShapeChannel", "Version: 100", 40);
        file.add("Geometry", 42, "Geometry::smile", "Shape",
                 Fbx::array("Indexes", "3") + Fbx::array("Vertices", "0,200,0") + Fbx::array("Normals", "0,0,0"), 41);
        file.addClip(41, "DeformPercent", "DeformPercent", "100");
        const Asset asset = open("a.fbx", file.text());
        QCOMPARE(firstGeometry(asset).vertexCount(), size_t(5));
        COMPARE_VECTOR(calculateBoundingBox(asset).max, 1, 0, 3);

        COMPARE_VECTOR(boundsAt(asset, 1).max, 1, 1, 3);
    }

    void onlyAViewerGetsAFigureForABareSkeleton() {
        const Asset shown = open("a.bvh", bvh);
        QCOMPARE(shown.animations.at(0).duration(), 0.5);
        COMPARE_VECTOR(boundsAt(shown, 0.25).center() - boundsAt(shown, 0).center(), 2, 0, 0);
        QVERIFY(clean(AssetLoaderAssimp().load(shown.path)).meshes.empty());
    }

    void aCameraThatLooksAwayIsNotTheFirstView() {
        const ImportResult result = importAsset(write("a.dae", collada().replace("1 0 0 90", "1 0 0 -90")));
        QVERIFY(result.asset.value().cameras.empty());
        QVERIFY(messages(result).contains("it looks away from the model"));
    }

    void placesCameras() {
        const Asset asset = open("a.dae", collada());
        const Pose pose(asset);
        const Viewpoint view = Viewpoint::ofCamera(asset, pose, WorldState(asset, pose)).value();
        COMPARE_VECTOR(view.position, 0, 0, 4);
        COMPARE_VECTOR(view.forward(), 0, 0, -1);
        QCOMPARE(float(std::tan(view.lens.verticalFov / 2)), 0.5F);
        const Asset nameless = open("b.dae", collada().replace(" name=\"c\"", ""));
        QCOMPARE(nameless.cameras.at(0).verticalFov, Camera().verticalFov);
    }

    void turnsAndScalesA3mf() {
        const QString path = write(
            "a.3mf",
            Test::zipOf(
                {{"_rels/.rels",
                  "<Relationships><Relationship Target='/3D/3dmodel.model' Id='r' "
                  "Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>"},
                 {"3D/3dmodel.model", R"(<model unit="inch"><resources><object id="1" type="model"><mesh><vertices>
            <vertex x="0" y="0" z="0"/><vertex x="10" y="0" z="0"/><vertex x="0" y="0" z="100"/></vertices>
            <triangles><triangle v1="0" v2="1" v3="2"/></triangles></mesh></object></resources>
            <build><item objectid="1"/></build></model>)"}}));
        COMPARE_VECTOR(calculateBoundingBox(clean(AssetLoaderAssimp().load(path))).max, 0.254, 2.54, 0);
        COMPARE_VECTOR(calculateBoundingBox(clean(importAsset(path))).max, 0.254, 2.54, 0);
    }

    void givesTheRequiredSemantic() {
        const QString path = write("a.obj", triangle);
        AssetLoaderAssimp loader;
        const auto secondVertex = [&](const std::vector<VertexSemantic> &semantic) {
            const VertexAccumulator vertex =
                toInterleaved(firstGeometry(clean(loader.load(path, false, semantic)))).vertex(1);
            return Floats(vertex.values().begin(), vertex.values().end());
        };
        QCOMPARE(secondVertex({}), (Floats{1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
        QCOMPARE(secondVertex({{Tangent, 3}, {Position, 4}}), (Floats{1, 0, 0, 1, 0, 0, 1, 1, 1}));

        constexpr unsigned generateNormals = 0x20;
        constexpr unsigned smoothNormals = 0x40;
        write("a.obj", QByteArray("v 0 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\n"));
        QCOMPARE(secondVertex({{Normal, 3}}), (Floats{0, 0, 1, 1, 1}));
        loader.setImportFlags(loader.importFlags() | generateNormals);
        QCOMPARE(secondVertex({{Normal, 3}}), (Floats{1, 0, 0, 1, 1}));
        loader.setImportFlags(generateNormals | smoothNormals);
        QCOMPARE(messages(loader.load(path)), "a.obj: error: assimp does not take the import flags 0x60 together");
    }

    void aFailingWorkerIsAnError_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash") << QByteArray("ulimit -c 0; echo assertion failed >&2; kill -ABRT $$")
                               << "assimp crashed on this file: assertion failed";
        QTest::newRow("silence") << QByteArray("exit 0") << "assimp's worker program ended with no answer";
        QTest::newRow("noise") << QByteArray("echo this is not a message")
                               << "assimp's worker program gave a damaged answer";
    }
    void aFailingWorkerIsAnError() {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const auto mock = mockWorker(script);
        QCOMPARE(messages(importAsset(write("a.fbx", triangle.repeated(10'000)))), "a.fbx: error: " + cause);
    }

    void aHangIsStoppedByTheLimitOrTheCaller() {
        const auto mock = mockWorker("exec sleep 1000");
        const QString path = write("a.obj", triangle);
        AssetLoaderAssimp loader;
        loader.setTimeLimit(std::chrono::milliseconds(50));
        QCOMPARE(
            messages(loader.load(path)),
            "a.obj: error: assimp was stopped after 0.05 s; if the file needs longer, set VITRINE_ASSIMP_TIME_LIMIT");

        loader.setTimeLimit({});
        std::stop_source source;
        const ImportResult stopped = loader.load(path, false, {}, {source.get_token(), [&](double fraction) {
                                                                       if (fraction > 0)
                                                                           source.request_stop();
                                                                   }});
        QVERIFY(!stopped.asset && stopped.diagnostics.empty());
    }

    void usersRegisterTheirOwnLoaders() {
        const auto loader = std::make_shared<CubeLoader>();
        registerAssetLoader(loader);
        QCOMPARE(importFormats().front().name, "cube");
        const Asset asset = open("a.CUBE", "2");
        QCOMPARE(asset.format, "cube");
        COMPARE_VECTOR(calculateBoundingBox(open("a.stl", "3")).max, 3, 3, 3);
        QCOMPARE(messages(importAsset(write("b.cube", QByteArray("wide")))),
                 "b.cube: error: the cube loader failed: stof");
        QCOMPARE(messages(importAsset(write("b.cube", QByteArray("1 4")))),
                 "b.cube: error: the cube loader made a broken asset: it refers to material 4, but has 0");
        unregisterAssetLoader(loader);
        QCOMPARE(messages(importAsset(asset.path)), "a.CUBE: error: files of type .CUBE are not supported");
        QCOMPARE(toInterleaved(firstGeometry(clean(loader->load(asset.path, false, {{Normal, 3}})))).vertices.size(),
                 size_t(24 * 5));
    }
};

QTEST_GUILESS_MAIN(AssimpTest)
#include "AssimpTest.moc"
