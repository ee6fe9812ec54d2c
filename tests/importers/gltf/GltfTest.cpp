#include "GltfBuilder.h"
#include "Scratch.h"

#include <Vitrine/Import.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Pose.h>

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTest>

using namespace Vitrine;
using namespace Test::Gltf;
using Test::Scratch;

namespace {

ImportResult importContent(const QByteArray &content, const QString &name = "a.glb") {
    const Scratch folder;
    ImportResult result = importAsset(folder.write(name, content));
    for (Diagnostic &diagnostic : result.diagnostics)
        diagnostic.place.file = folder.relative(diagnostic.place.file);
    return result;
}

const Geometry &geometryOf(const ImportResult &result) {
    return result.asset.value().meshes.at(0).geometries.at(0);
}

/// A triangle with a skin, a morph target, instances and an animation.
QByteArray richFile() {
    return triangle()
        .data<quint8>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 1, 9, 0, 0})
        .data<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
        .data<float>("SCALAR", {0, 2})
        .data<float>("VEC3", {0, 0, 0, 0, 0, 8})
        .data<quint16>("SCALAR", {0, 1, 2})
        .binary(mesh(", 'JOINTS_0': 1, 'WEIGHTS_0': 2", ", 'indices': 5, 'targets': [{'POSITION': 0}]") +
                ", 'nodes': [{'mesh': 0, 'skin': 0, 'weights': [0.5]}, {'name': 'j', 'children': [2]}, {'name': 'j'},"
                "{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 4}}}}],"
                "'skins': [{'joints': [1, 2]}], 'scenes': [{'nodes': [3]}, {'nodes': [0, 1]}], 'scene': 1,"
                "'animations': [{'samplers': [{'input': 3, 'output': 4}],"
                "'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'translation'}}]}]");
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void readsInterleavedAndQuantizedDataInPlace() {
        const QByteArray file =
            Builder()
                .view(bytesOf<qint16>({1, 2, 3, 0, -32768, 32767, -4, 5, 6, 0, 0, 0}), ", 'byteStride': 12")
                .accessor("VEC3", 5122, 2, ", 'bufferView': 0, 'min': [0, 0, 0], 'max': [0, 0, 0]")
                .accessor("VEC2", 5122, 2, ", 'bufferView': 0, 'byteOffset': 8, 'normalized': true")
                .binary(mesh(", 'TEXCOORD_1': 1, '_MINE': 1", ", 'mode': 1"));
        const ImportResult result = importContent(file);
        QCOMPARE(toText(result.diagnostics), "");
        const Geometry &geometry = geometryOf(result);
        QCOMPARE(geometry.topology, Topology::Lines);
        QCOMPARE(geometry.attribute(Semantic::Position)->at(1), glm::vec4(-4, 5, 6, 1));
        QCOMPARE(geometry.attribute(Semantic::TexCoord, 1)->at(0), glm::vec4(-1, 1, 0, 1));
        QCOMPARE(geometry.attributes[0].data.bytes.data(), geometry.attributes[1].data.bytes.data());
        QCOMPARE(geometry.bounds.min, glm::dvec3(-4, 2, 3));
    }

    void appliesSparseValues() {
        const QByteArray sparse = ", 'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5121}, "
                                  "'values': {'bufferView': 2}}";
        const ImportResult result = importContent(Builder()
                                                      .data<float>("VEC3", {1, 1, 1, 2, 2, 2}, sparse)
                                                      .accessor("VEC3", 5126, 2, sparse)
                                                      .view("\1")
                                                      .view(bytesOf<float>({7, 8, 9}))
                                                      .text(mesh(", 'COLOR_0': 1")),
                                                  "a.gltf");
        QCOMPARE(geometryOf(result).attribute(Semantic::Position)->toFloats(), (std::vector<float>{1, 1, 1, 7, 8, 9}));
        QCOMPARE(geometryOf(result).attribute(Semantic::Color)->toFloats(), (std::vector<float>{0, 0, 0, 7, 8, 9}));
    }

    void posesSkinsMorphsAndInstances() {
        const ImportResult result = importContent(richFile());
        QCOMPARE(toText(result.diagnostics), "");
        const Asset &asset = *result.asset;
        Pose pose(asset);
        pose.animate(asset.animations.at(0), 1);
        const Bounds posed = sceneBounds(asset, pose, WorldState(asset, pose));
        QCOMPARE(posed.min, glm::dvec3(0));
        QCOMPARE(posed.max, glm::dvec3(3, 4.5, 4));
        QCOMPARE(geometryOf(result).attribute(Semantic::BoneIndex)->at(2), glm::vec4(1, 0, 0, 0));
        pose.scene = 0;
        QCOMPARE(sceneBounds(asset, pose, WorldState(asset, pose)).max, glm::dvec3(2, 3, 8));
    }

    void readsMaterials() {
        const ImportResult result = importContent(triangle().binary(
            mesh("", ", 'material': 0, 'extensions': {'KHR_materials_variants': {'mappings': [{'material': 1, "
                     "'variants': [0]}]}}") +
            ", 'extensions': {'KHR_materials_variants': {'variants': [{'name': 'Night'}]}}, 'textures': [{'sampler': "
            "0}],"
            "'samplers': [{'magFilter': 9728, 'minFilter': 9985, 'wrapT': 33648}], 'materials': ["
            "{'alphaMode': 'MASK', 'alphaCutOff': 0.25, 'normalTexture': {}, 'emissiveTexture': {'index': 0, "
            "'extensions':"
            "{'KHR_texture_transform': {'offset': [1, 2], 'texCoord': 1}}}, 'extensions': {'KHR_materials_ior': "
            "{'ior': 2},"
            "'KHR_materials_pbrSpecularGlossiness': {}}},"
            "{'extensions': {'KDAB_custom_material': {'type': 'Sem', 'properties':"
            "{'n': 1, 'f': 1.0, 'on': true, 'color': [1, 0.5, 0, 1], 'map': {'index': 0, 'texCoord': 1}}}}}]"));
        QCOMPARE(toText(result.diagnostics), "");
        const Material &material = result.asset->materials.at(0);
        QCOMPARE(material.alphaMode, AlphaMode::Mask);
        QCOMPARE(material.alphaCutoff, 0.25F);
        QCOMPARE(pbrValue(material, "ior"), Value(2.0));
        QVERIFY(usesSpecularGlossiness(material));
        QCOMPARE(material.properties.textures, (std::map<QString, TextureRef>{{"emissiveTexture", {0, 1, {1, 2}}}}));
        QCOMPARE(result.asset->textures.at(0).sampler,
                 (Sampler{Filter::Nearest, Filter::Linear, MipFilter::Nearest, Wrap::Repeat, Wrap::MirroredRepeat}));
        const CustomShading custom{
            "Sem", {{{"n", 1}, {"f", 1.0}, {"on", true}, {"color", glm::vec4(1, 0.5, 0, 1)}}, {{"map", {0, 1}}}}};
        QCOMPARE(std::get<CustomShading>(result.asset->materials.at(1).shading), custom);
        QCOMPARE(result.asset->variants, QStringList{"Night"});
        QCOMPARE(geometryOf(result).variantMaterials, (std::map<int, int>{{0, 1}}));
    }

    void animatesProperties() {
        const auto pointer = [](const QByteArray &text) {
            return "{'sampler': 0, 'target': {'path': 'pointer', 'extensions': {'KHR_animation_pointer': {'pointer': "
                   "'" +
                   text + "'}}}}";
        };
        const ImportResult result = importContent(
            Builder()
                .data<float>("SCALAR", {0, 2})
                .data<float>("SCALAR", {0, 1})
                .binary("'materials': [{'extensions': {'KDAB_custom_material': {'type': 'T'}}}], 'cameras': [{'type': "
                        "'orthographic',"
                        "'orthographic': {'xmag': 2, 'ymag': 3, 'znear': 0, 'zfar': 9}}], 'extensions': "
                        "{'KDAB_kuesa_layers': {'layers':"
                        "[{'name': 'Hud'}]}, 'KHR_lights_punctual': {'lights': [{'type': 'spot'}]}}, 'nodes': "
                        "[{'extensions':"
                        "{'KDAB_kuesa_layers': {'layers': [0]}, 'KHR_lights_punctual': {'light': 0}}}],"
                        "'animations': [{'samplers': [{'input': 0, 'output': 1}], 'channels': [" +
                        pointer("/materials/0/pbrMetallicRoughness/metallicFactor") + ',' +
                        pointer("/cameras/0/orthographic/xmag") + ',' +
                        pointer("/extensions/KHR_lights_punctual/lights/0/spot/outerConeAngle") +
                        "], 'extensions': {'EXT_property_animation': {'channels': [{'sampler': 0,"
                        "'target': '/materials/0/extensions/KDAB_custom_material/properties/glow'}]}}}]"));
        QCOMPARE(toText(result.diagnostics), "");
        Pose pose(*result.asset);
        pose.animate(result.asset->animations.at(0), 0.5);
        QCOMPARE(pbrValue(pose.materials[0], "metallicFactor"), Value(0.25));
        QCOMPARE(std::get<CustomShading>(pose.materials[0].shading).properties.value("glow"), Value(0.25));
        QCOMPARE(pose.cameras.at(0).halfSize, glm::dvec2(0.25, 3));
        QCOMPARE(pose.lights.at(0).outerConeAngle, 0.25F);
        QCOMPARE(result.asset->layers, QStringList{"Hud"});
        QCOMPARE(result.asset->nodes.at(0).layers, std::vector{0});
        QCOMPARE(result.asset->nodes.at(0).light, 0);
    }

    void addsTangentsOnlyForAMaterialThatNeedsThem() {
        const Builder data =
            triangle().data<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1}).data<float>("VEC2", {0, 1, 1, 1, 0, 0});
        const QByteArray start =
            mesh(", 'NORMAL': 1, 'TEXCOORD_0': 2", ", 'material': 0") + ", 'textures': [{}], 'materials': ";
        QVERIFY(!geometryOf(importContent(data.binary(start + "[{}]"))).attribute(Semantic::Tangent));
        const ImportResult result = importContent(data.binary(start + "[{'normalTexture': {'index': 0}}]"));
        QCOMPARE(geometryOf(result).attribute(Semantic::Tangent)->at(0), glm::vec4(1, 0, 0, 1));
    }

    void findsFilesBesideTheModel() {
        const Scratch folder;
        const QStringList files{folder.write("maps/é 1.png", filled(Qt::red)),
                                folder.write("100%25.png", filled(Qt::green)),
                                folder.write("b.webp", filled(Qt::blue))};
        const ImportResult result = importAsset(folder.write(
            "a.gltf",
            json("\xEF\xBB\xBF{'asset': {'version': '2.0'}, 'extensionsRequired': ['KHR_texture_basisu'],\r\n"
                 "'images': [{'uri': 'maps/%C3%A9%201.png'}, {'uri': '100%25.png'}, {'uri': 'b.webp'}, {'uri': "
                 "'c.ktx2'}],"
                 "'textures': [{'source': 0}, {'source': 1, 'extensions': {'KHR_texture_basisu': {'source': 3}}},"
                 "{'source': 3, 'extensions': {'EXT_texture_webp': {'source': 2}}}]}")));
        QCOMPARE(toText(result.diagnostics), "");
        QCOMPARE(result.dependencies, files.first(1) << folder.path("c.ktx2") << files[1] << files[2]);
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(result.asset->textures.at(i).image, i);
            QCOMPARE(result.asset->images.at(i).pixels.size(), QSize(2, 2));
        }
    }

    void fetchesNothing() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray url = "http://127.0.0.1:" + QByteArray::number(server.serverPort()) + "/a.png";
        const ImportResult result =
            importContent(triangle().binary("'textures': [{'source': 0}], 'images': [{'uri': '" + url + "'}]"));
        QCOMPARE(toText(result.diagnostics), "a.glb:/images/0/uri: warning: cannot read the image: \"" + url +
                                                 "\" is not a local file, and nothing is fetched from a network");
        QVERIFY(!server.waitForNewConnection(0));
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *tag, const QByteArray &content, const char *message) {
            QTest::newRow(tag) << content << message;
        };
        row("index", triangle().data<quint8>("SCALAR", {0, 1, 3}).binary(mesh("", ", 'indices': 1")),
            "/meshes/0/primitives/0/indices: error: index 3, but there are 3 vertices");
        row("past the view",
            triangle().accessor("VEC3", 5126, 3, ", 'bufferView': 0, 'byteOffset': 4").binary(mesh(", 'NORMAL': 1")),
            "/accessors/1: error: 3 elements end at byte 40, but their buffer view has 36");
        row("counts", triangle().data<float>("VEC2", {0, 0}).binary(mesh(", 'TEXCOORD_0': 1")),
            "/meshes/0/primitives/0/attributes/TEXCOORD_0: error: this has 1 elements, but POSITION has 3");
        row("too large", Builder().accessor("VEC3", 5126, 4000000000).binary(mesh()),
            "/accessors/0/count: error: the file's data expands past the limit of 2 GiB");
        row("cycle", triangle().binary("'nodes': [{'children': [1]}, {'children': [0]}]"),
            "/nodes/0/children: error: node 0 is its own ancestor");
        row("two parents", triangle().binary("'nodes': [{'children': [2]}, {'children': [2]}, {}]"),
            "/nodes/1/children/0: error: node 2 is already a child of node 0");
        row("no such mesh", triangle().binary("'nodes': [{'mesh': 0}]"),
            "/nodes/0/mesh: error: there is no mesh 0; there are none");
        row("type", triangle().binary("'nodes': [{'scale': [1, '2', 3]}]"),
            "/nodes/0/scale/1: error: expected a number, but this is a string");
        row("joint", richFile().replace("[1, 2]}]", "[1   ]}]"),
            "/nodes/0/skin: error: vertex 1 of the mesh uses joint 1, but this skin has 1 joints");
        row("required extension", triangle().binary("'extensionsRequired': ['X_y']"),
            "/extensionsRequired/0: error: the file requires the extension X_y, which is not supported");
        row("optional extension", triangle().binary("'extensionsUsed': ['KHR_xmp_json_ld', 'X_y']"),
            "/extensionsUsed/1: warning: the extension X_y is not supported, and is ignored");
        row("missing image", triangle().binary("'textures': [{'source': 0}], 'images': [{'uri': 'b.png'}]"),
            "/images/0/uri: warning: cannot read the image: there is no file \"b.png\"");
        row("kind of light", triangle().binary("'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'disc'}]}}"),
            "/extensions/KHR_lights_punctual/lights/0/type: warning: a light of type \"disc\" is not supported, and "
            "gives no light");
        row("buffer with no data", glb(triangle().text(mesh(), false), {}),
            "/buffers/0: warning: the buffer has no \"uri\", and is not the binary chunk of a .glb, so it is read as "
            "zeros");
        row("later version", glb(json("{'asset': {'version': '2.1', 'minVersion': '2.1'}}"), {}),
            "/asset/minVersion: warning: the file needs a reader of glTF 2.1, so what is new since 2.0 is missing");
        row("text has lines", triangle().text("\r\n  'scene': 1"),
            "2:12: error: there is no scene 1; there are none (at /scene)");
        row("Git LFS", "version https://git-lfs.github.com/spec/v1\n",
            " error: this is a Git LFS pointer, not the model; run \"git lfs pull\"");
    }
    void namesTheFault() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const ImportResult result = importContent(content);
        QCOMPARE(toText(result.diagnostics), "a.glb:" + message);
        QCOMPARE(result.asset.has_value(), message.contains("warning:"));
    }

    void refusesEveryTruncation() {
        const QByteArray file = richFile();
        for (qsizetype size = 0; size < file.size(); size += 3)
            QVERIFY2(hasErrors(importContent(file.left(size)).diagnostics), QByteArray::number(size));
    }

    void givesAUsableAssetOrAnErrorForDamagedNumbers() {
        const QByteArray file = richFile();
        QRandomGenerator random(5);
        int loaded = 0;
        for (int round = 0; round < 600; ++round) {
            QByteArray damaged = file;
            for (int changes = 0; changes < 2;) {
                char &byte = damaged[random.bounded(int(damaged.size()))];
                if (byte >= '0' && byte <= '9') {
                    byte = char('0' + random.bounded(10));
                    ++changes;
                }
            }
            const ImportResult result = importContent(damaged);
            QCOMPARE(hasErrors(result.diagnostics), !result.asset);
            if (!result.asset)
                continue;
            ++loaded;
            for (const VertexAttribute &attribute : geometryOf(result).attributes)
                QVERIFY(attribute.data.offset + attribute.data.count * attribute.data.stride <=
                        attribute.data.bytes.size());
            Pose pose(*result.asset);
            pose.animate(result.asset->animations.at(0), 1);
            QVERIFY(std::isfinite(sceneBounds(*result.asset, pose, WorldState(*result.asset, pose)).radius()));
        }
        QVERIFY(loaded > 10 && loaded < 590);
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "GltfTest.moc"
