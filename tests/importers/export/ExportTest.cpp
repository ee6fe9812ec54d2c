#include "../gltf/GltfBuilder.h"
#include "Scratch.h"

#include <Vitrine/Export.h>
#include <Vitrine/Import.h>
#include <Vitrine/Json.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Pose.h>

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace Vitrine;
using namespace Test::Gltf;
using Test::Scratch;

namespace {

Asset load(const QString &path) {
    return importAsset(path).asset.value();
}

Asset triangleAsset() {
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats<glm::vec3>({{0, 0, 0}, {2, 0, 0}, {0, 3, 0}}));
    geometry.updateBounds();
    return {.nodes = {{.mesh = 0}}, .meshes = {{"Triangle", {geometry}}}};
}

/// Writes the asset, and reads it back. The file must load with no warning.
struct Trip {
    Trip(const Asset &source, const QString &name) : result(exportAsset(source, folder.path(name))) {
        const ImportResult read = importAsset(folder.path(name));
        if (!read.diagnostics.empty())
            qFatal("%s", qPrintable(toText(result.diagnostics) + '\n' + toText(read.diagnostics)));
        asset = read.asset.value();
    }

    [[nodiscard]] QString warnings() const { return folder.relative(toText(result.diagnostics)); }
    [[nodiscard]] const Geometry &geometry() const { return asset.meshes.at(0).geometries.at(0); }

    Scratch folder;
    ExportResult result;
    Asset asset;
};

Bounds boundsOf(const Asset &asset) {
    const Pose pose(asset);
    return sceneBounds(asset, pose, WorldState(asset, pose));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatAGltfHolds_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("files");
        QTest::newRow("glb") << "b.glb" << QStringList{"b.glb"};
        QTest::newRow("gltf") << "new/é #1.v2.GLTF"
                              << QStringList{"new/é #1.v2_0.png", "new/é #1.v2.bin", "new/é #1.v2.GLTF"};
    }
    void keepsWhatAGltfHolds() {
        QFETCH(QString, name);
        QFETCH(QStringList, files);
        const Scratch folder;
        folder.write("a.png", filled(Qt::red));
        const Asset source = load(folder.write(
            "a.glb",
            triangle()
                .data<float>("SCALAR", {0, 2})
                .data<float>("VEC2", {0, 0, 4, 8})
                .binary(
                    mesh("", ", 'material': 0, 'targets': [{'POSITION': 0}]") +
                    ", 'nodes': [{'name': 'a', 'mesh': 0, 'weights': [0.5], 'translation': [1e9, 0.1, 0], 'extensions':"
                    "{'KDAB_kuesa_layers': {'layers': [0]}, 'KHR_lights_punctual': {'light': 0}}}, {'camera': 0}],"
                    "'cameras': [{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 0.1}}],"
                    "'extensions': {'KDAB_kuesa_layers': {'layers': [{'name': 'Hud'}]}, 'KHR_lights_punctual': "
                    "{'lights': [{'type': 'spot', 'range': 3}]}},"
                    "'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}], 'materials': [{'alphaMode': 'MASK', "
                    "'extensions':"
                    "{'KHR_materials_ior': {'ior': 2}, 'KDAB_custom_material': {'type': 'Sem', 'properties':"
                    "{'n': 1, 'f': 1.0, 'a/b': true, '0': [0.1, 2], 'map': {'index': 0}}}}}],"
                    "'animations': [{'samplers': [{'input': 1, 'output': 2}], 'extensions': {'EXT_property_animation': "
                    "{'channels':"
                    "[{'sampler': 0, 'target': '/materials/0/extensions/KDAB_custom_material/properties/0'}]}}}]")));
        const Trip trip(source, name);
        QCOMPARE(trip.warnings(), "");
        QCOMPARE(trip.folder.relative(trip.result.files.join('|')), files.join('|'));
        Material material = trip.asset.materials.at(0);
        material.place = source.materials[0].place;
        QCOMPARE(material, source.materials[0]);
        QCOMPARE(trip.asset.images.at(0).encoded.rawArray(), contentOf(folder.path("a.png")));
        QCOMPARE(trip.asset.cameras, source.cameras);
        QCOMPARE(trip.asset.lights, source.lights);
        QCOMPARE(trip.asset.layers, source.layers);
        QCOMPARE(Pose(trip.asset).nodes, Pose(source).nodes);
        QCOMPARE(boundsOf(trip.asset).max, boundsOf(source).max);
        Pose pose(trip.asset);
        pose.animate(trip.asset.animations.at(0), 1);
        QCOMPARE(std::get<CustomShading>(pose.materials[0].shading).properties.value("0"), Value(glm::vec2(2, 4)));
    }

    void keepsNotesAndNamesWhatItDrops() {
        const Scratch folder;
        const QByteArray text = triangle().text(mesh(", '_HEAT': 0", ", 'extras': 1") +
                                                ", 'extensionsUsed': ['X_y'], 'nodes': [{'extras': {'id': 7}}]");
        const Trip trip(
            load(folder.write("a.gltf", QByteArray(text).replace("\"2.0\"", json("'2.0', 'copyright': 'Me'")))),
            "b.gltf");
        QCOMPARE(trip.warnings(), "b.gltf: warning: the file is written without X_y\n"
                                  "b.gltf: warning: the vertex attribute _HEAT is not kept\n"
                                  "b.gltf: warning: 1 of the file's 2 \"extras\" are not kept");
        const JsonDocument written({}, readFile(trip.folder.path("b.gltf")));
        QCOMPARE(toQString(*written.find("/asset/copyright")), "Me");
        QCOMPARE(written.find("/nodes/0/extras/id")->GetInt(), 7);
    }

    void splitsShearExactly() {
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            glm::dmat4 matrix(1);
            for (int i = 0; i < 12; ++i)
                matrix[i / 3][i % 3] = 4 * random.generateDouble() - 2;
            Asset source = triangleAsset();
            source.nodes[0].transform = Transform::fromMatrix(matrix);
            const Trip trip(source, "a.glb");
            QVERIFY(std::ranges::none_of(trip.asset.nodes,
                                         [](const Node &node) { return node.transform.sheared.has_value(); }));
            const glm::dmat4 written = WorldState(trip.asset, Pose(trip.asset)).matrices[0];
            for (int column = 0; column < 4; ++column)
                QVERIFY(glm::distance(written[column], matrix[column]) < 1e-6);
        }
    }

    void repairsWhatGltfForbids() {
        Asset source = triangleAsset();
        source.meshes[0].geometries.push_back(source.meshes[0].geometries[0]);
        Geometry &geometry = source.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::vector(3, glm::vec3(0, 0, 5))));
        geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::vector(3, glm::vec4(1, 1, 0, 1))));
        geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector(3, glm::vec4(1, 2, 1, 0))));
        geometry.material = 0;
        source.nodes = {{.mesh = 0, .skin = 0}, {}, {}};
        source.skins = {{{}, {1, 2}, {glm::mat4(1), glm::mat4(1)}}};
        source.images = {{.name = "gone.png"}, {.pixels = filled(Qt::red)}};
        source.textures = {{{}, 0}, {{}, 1}};
        source.materials = {{.properties = {{{"emissiveFactor", glm::vec3(4, 2, 0)}, {"normalScale", 2.0}},
                                            {{"normalTexture", {0}}, {"emissiveTexture", {1, 1}}}}}};
        source.animations = {{{}, {{NodeTarget{1}, Interpolation::Linear, {-1, 1, 1}, {0, 0, 0, 2, 0, 0, 5, 0, 0}}}}};

        const Trip trip(source, "a.glb");
        QCOMPARE(trip.warnings(),
                 "a.glb: warning: the texture \"gone.png\" is left out: it has no image that can be read");
        const Properties expected{{{"emissiveFactor", glm::vec3(1, 0.5, 0)}, {"emissiveStrength", 4.0}},
                                  {{"emissiveTexture", {0, 1}}}};
        QCOMPARE(trip.asset.materials.at(0).properties, expected);
        const Mesh &skinned = trip.asset.meshes.at(trip.asset.nodes[0].mesh);
        QCOMPARE(skinned.geometries.size(), 1U);
        QCOMPARE(trip.asset.nodes.at(trip.asset.nodes[0].children.at(0)).skin, -1);
        QCOMPARE(skinned.geometries[0].attribute(Semantic::Normal)->at(0), glm::vec4(0, 0, 1, 1));
        QCOMPARE(skinned.geometries[0].attribute(Semantic::BoneIndex)->at(0), glm::vec4(1, 0, 0, 0));
        QCOMPARE(skinned.geometries[0].attribute(Semantic::BoneWeight)->at(0), glm::vec4(0.75, 0.25, 0, 0));
        QVERIFY(skinned.geometries[0].attribute(Semantic::TexCoord, 0) &&
                skinned.geometries[0].attribute(Semantic::TexCoord, 1));
        const std::vector<int> parents = trip.asset.parents();
        QVERIFY(parents[1] >= 0 && parents[1] == parents[2]);
        const Channel &channel = trip.asset.animations.at(0).channels.at(0);
        QCOMPARE(channel.times, (std::vector{0.0F, 1.0F, std::nextafter(1.0F, 2.0F)}));
        QCOMPARE(channel.values[0], 1.0F);
    }

    void approximatesAYamlScene() {
        const Scratch folder;
        const Trip trip(
            load(folder.write("a.yaml", QByteArray("scene:\n  materials:\n    1: {color: !color [0.5, 0, 0]}\n"
                                                   "  shapes:\n    - !plane {material: 1}\n"))),
            "b.glb");
        QCOMPARE(trip.warnings(),
                 "b.glb: warning: the ray tracer's shading is not kept: materials get the nearest values\n"
                 "b.glb: warning: an endless plane is written as a square\n"
                 "b.glb: warning: the environment is not kept");
        QCOMPARE(pbrValue(trip.asset.materials.at(trip.geometry().material), "baseColorFactor"),
                 Value(glm::vec4(0.5, 0, 0, 1)));
    }

    void aYamlScenesMissingTextureStaysMagenta() {
        const Scratch folder;
        const QByteArray scene =
            "resources: {t: gone.png}\nscene: {m: {1: {color: !texture t}}, s: !cube {material: 1}}";
        const Trip trip(importAsset(folder.write("a.yaml", scene)).asset.value(), "b.glb");
        QCOMPARE(pbrValue(trip.asset.materials.at(trip.geometry().material), "baseColorFactor"),
                 Value(glm::vec4(1, 0, 1, 1)));
    }

    void bakesMaterialsIntoOneOmesh() {
        Asset source = triangleAsset();
        Geometry geometry = source.meshes[0].geometries[0];
        geometry.setAttribute(Semantic::TexCoord, 0,
                              DataView::fromFloats<glm::vec2>({{-2.75, 0.25}, {3.75, 0.25}, {0.25, 0.25}}));
        geometry.material = 1;
        source.meshes[0].geometries[0].material = 0;
        source.meshes.push_back({{}, {geometry}});
        source.nodes.push_back({.transform = {.translation = {0, 0, 1}, .scale = {-1, 1, 1}}, .mesh = 1});
        QImage stripes = filled(Qt::blue);
        stripes.setPixelColor(1, 0, Qt::green);
        source.images = {{.pixels = stripes}};
        source.textures = {{{}, 0}};
        source.materials = {{.properties = {{{"baseColorFactor", glm::vec4(1, 0.5, 0, 1)}}}},
                            {.properties = {{}, {{"baseColorTexture", {0}}}}}};

        const Trip trip(source, "Assets/Props/a.omesh");
        QCOMPARE(trip.warnings(),
                 "Assets/Props/a.omesh: warning: an .omesh is one mesh at rest; not kept: node hierarchy\n"
                 "Assets/Props/a.omesh: warning: an .omat has one texture and Phong shading, so only the base colours "
                 "are kept");
        QVERIFY(contentOf(trip.asset.path).contains("\"../Assets/Props/a.omat\""));
        QVERIFY(glm::distance(boundsOf(trip.asset).min, glm::dvec3(-2, 0, 0)) < 1e-6);
        QVERIFY(glm::distance(boundsOf(trip.asset).max, glm::dvec3(2, 3, 1)) < 1e-6);
        const QImage &atlas = trip.asset.images.at(0).pixels;
        const std::array colors{QColor(255, 186, 0), QColor(255, 186, 0), QColor(255, 186, 0),
                                QColor(Qt::blue),    QColor(Qt::green),   QColor(Qt::blue)};
        for (size_t vertex = 0; vertex < colors.size(); ++vertex) {
            const glm::vec4 uv = trip.geometry().attribute(Semantic::TexCoord)->at(vertex);
            QCOMPARE(atlas.pixelColor(int(uv.x * float(atlas.width())), int(uv.y * float(atlas.height()))),
                     colors[vertex]);
            QCOMPARE(trip.geometry().attribute(Semantic::Normal)->at(vertex), glm::vec4(-1, 0, 0, 1));
        }
    }

    void keepsAnOmatsShadersAndUniforms() {
        const Scratch game;
        game.write("Assets/s.vert", QByteArray("void main() {} // v"));
        game.write("Assets/s.frag", QByteArray("void main() {} // f"));
        const Asset source =
            load(game.write("Assets/a.omat", json("{'shader': '../Assets/s', 'uniforms':"
                                                  "{'i': 1, 'f': 1.0, 'b': [true, false], 'm': [[1,2,3],[4,5,6]]}}")));
        const Trip trip(source, "b.omesh");
        QCOMPARE(trip.warnings(), "");
        QCOMPARE(trip.asset.materials.at(0).properties, source.materials[0].properties);
        QCOMPARE(std::get<GlslShading>(trip.asset.materials[0].shading).fragment.code, "void main() {} // f");
    }

    void writesAllOrNothing() {
        const Scratch folder;
        QVERIFY(QDir().mkpath(folder.path("a.gltf")));
        const ExportResult result = exportAsset(triangleAsset(), folder.path("a.gltf"));
        QVERIFY(hasErrors(result.diagnostics));
        QCOMPARE(result.files, QStringList());
        QCOMPARE(folder.relative(toText(exportAsset({}, folder.path("a.omesh")).diagnostics)),
                 "a.omesh: error: an .omesh holds only triangles, and the model has none");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void sparesItsSources() {
        const Scratch folder;
        Asset source = triangleAsset();
        source.dependencies << folder.write("b.bin", QByteArray("mine"));
        QCOMPARE(folder.relative(toText(exportAsset(source, folder.path("b.gltf")).diagnostics)),
                 "b.bin: error: the model was read from this file, so it is not overwritten; choose another name");
        QCOMPARE(contentOf(folder.path("b.bin")), "mine");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
