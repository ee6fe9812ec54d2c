#include <Vitrine/Export.h>
#include <Vitrine/GlslReflection.h>
#include <Vitrine/Import.h>
#include <Vitrine/Json.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Picking.h>
#include <Vitrine/Shapes.h>

#include <QTemporaryDir>
#include <QTest>

using namespace Vitrine;

/// The libraries that need no graphics.
class Data : public QObject {
    Q_OBJECT

private slots:
    void importsPosesAndPicks() {
        const ImportResult result = importAsset("model.gltf", {.decodeImages = true});
        QCOMPARE(toText(result.diagnostics), "");
        const Asset &asset = result.asset.value();
        QCOMPARE(asset.format, "gltf");
        QCOMPARE(asset.variants, QStringList{"Spring"});
        QCOMPARE(asset.layers, QStringList{"Extras"});
        QCOMPARE(asset.parents()[1], 0);
        QCOMPARE(asset.meshes[0].geometries[0].triangleCount(), size_t(2));
        QCOMPARE(asset.images[0].pixels.pixelColor(0, 0), QColor(255, 128, 0));
        QCOMPARE(pbrValue(asset.materials[3], "roughnessFactor").toFloat(), 0.75F);
        QCOMPARE(std::get<CustomShading>(asset.materials[4].shading).type, "Tint");
        QVERIFY(asset.toneMapping == ToneMapping::Neutral);

        Pose pose(asset);
        pose.animate(asset.animations[0], 1);
        pose.variant = 0;
        const WorldState world(asset, pose);
        QCOMPARE(world.matrices[1][3], glm::dvec4(-0.5, -1, 0, 1));
        QCOMPARE(nodeBounds(asset, pose, world, 0).center(), glm::dvec3(-0.5, 1, 0));

        const Ray ray = Viewpoint::ofCamera(asset, pose, world).value().rayThrough({0.375, 0.25}, 1);
        const Hit hit = pick(asset, pose, world, ray).value();
        QCOMPARE(asset.nodes[hit.node].name, "Left");
        QCOMPARE(asset.materials[hit.material].name, "Green");
        QVERIFY(glm::distance(hit.point, {-0.5, 1, 0}) < 1e-6);
        QCOMPARE(hit.distance, 5.0);
        pose.nodes[0].visible = false;
        QVERIFY(!pick(asset, pose, WorldState(asset, pose), ray));
    }

    void saysWhyAnImportFailed() {
        const ImportResult result = importAsset("missing.gltf");
        QVERIFY(!result.asset && hasErrors(result.diagnostics));
        QVERIFY(result.diagnostics[0].severity == Severity::Error);
        QVERIFY(result.diagnostics[0].place.file.endsWith("missing.gltf"));
    }

    void exportsAShape() {
        InterleavedGeometry box;
        addBox(box, 1, 2, 3);
        const QTemporaryDir folder;
        const QString path = folder.filePath("box.glb");
        QVERIFY(exportExtensions().contains("glb"));
        QCOMPARE(exportAsset(createSimpleAsset(box, "Box"), path).files, QStringList{path});
        const Asset asset = importAsset(path).asset.value();
        QCOMPARE(asset.nodes[0].name, "Box");
        QCOMPARE(asset.meshes[0].geometries[0].bounds.max, glm::dvec3(1, 2, 3));
    }

    void readsJsonWithPlaces() {
        const JsonDocument document("a.json", Bytes(QByteArray("{\n\"list\": [4, \"five\",], // A comment.\n}")));
        const JsonValue &list = *findMember(document.root(), "list");
        QCOMPARE(list.Size(), 2U);
        QCOMPARE(list[0].GetInt(), 4);
        QCOMPARE(toQString(*document.find("/list/1")), "five");
        QCOMPARE(kindOf(list), "an array");
        QCOMPARE(document.pointerTo(list[1]), "/list/1");
        QCOMPARE(document.placeOf(list[1]).line, 2);
        QVERIFY_THROWS_EXCEPTION(InputError, document.fail(list, "a cause"));
    }

    void reflectsGlsl() {
        const GlslReflection reflection =
            reflectGlsl({{ShaderStage::Vertex, "#version 330\n"
                                               "layout(location = 2) in vec3 point;\n"
                                               "uniform float gains[3];\n"
                                               "uniform mat4 spare;\n"
                                               "layout(std140) uniform Frame { vec4 first; vec4 shift; };\n"
                                               "void main() { gl_Position = vec4(point, gains[2]) + shift; }\n"}});
        QVERIFY(!reflection.hasErrors());
        QCOMPARE(reflection.input("point")->location, 2);
        QCOMPARE(*reflection.uniform("gains"), (GlslVariable{"gains", "float", 3, -1, -1, true}));
        QCOMPARE(*reflection.uniform("spare"), (GlslVariable{"spare", "mat4", 0, -1, -1, false}));
        QCOMPARE(reflection.blocks.at(0).name, "Frame");
        QCOMPARE(reflection.blocks.at(0).size, 32);

        const GlslReflection broken =
            reflectGlsl({{ShaderStage::Fragment, "#version 330\nvoid main() { oops; }"}}, GlslDialect::OpenGL);
        QVERIFY(broken.hasErrors());
        QCOMPARE(broken.messages.at(0).line, 2);
    }
};

QTEST_GUILESS_MAIN(Data)
#include "Data.moc"
