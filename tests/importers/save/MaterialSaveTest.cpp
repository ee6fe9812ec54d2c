#include "EditedFile.h"
#include "Scratch.h"
#include "Squares.h"

#include <Vitrine/Export.h>
#include <Vitrine/Import.h>
#include <Vitrine/MaterialSave.h>
#include <Vitrine/PbrModel.h>

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace Vitrine;
using namespace Test;
using namespace Test::Gltf;

namespace {

QByteArray gltf(const QByteArray &material, const QByteArray &more = {}) {
    return R"({"asset": {"version": "2.0"}, "materials": [{"name": "Other"}, )" + material + ']' + more + '}';
}

QColor colorOf(const Asset &asset, const TextureRef *reference) {
    return reference ? asset.images.at(asset.textures.at(reference->texture).image).pixels.pixelColor(0, 0) : QColor();
}

} // namespace

class MaterialSaveTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyTheEditedText_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *tag, const char *name, const QByteArray &before, const Edit &edit,
                            const QByteArray &after) { QTest::newRow(tag) << name << before << edit << after; };

        row("one element", "a.gltf",
            gltf(R"({"emissiveFactor": [ 1,0.100000000001 /* g */, 0 ], "extras": {"a": 1.50}})"),
            setting("emissiveFactor", glm::vec3(1, 0.1F, 0.3F)),
            gltf(R"({"emissiveFactor": [ 1,0.100000000001 /* g */, 0.3 ], "extras": {"a": 1.50}})"));
        row("new objects and extension", "a.gltf", gltf("{}"), setting("ior", 2.0),
            gltf(R"({"extensions": {"KHR_materials_ior": {"ior": 2.0}}})",
                 R"(, "extensionsUsed": ["KHR_materials_ior"])"));
        row(
            "beside an unknown extension", "a.gltf",
            gltf(R"({"extensions": {"X": {"y": 1}}})", R"(, "extensionsUsed": ["X"])"),
            [](Material &material) { material.shading = PbrShading{true}; },
            gltf(R"({"extensions": {"X": {"y": 1}, "KHR_materials_unlit": {}}})",
                 R"(, "extensionsUsed": ["X", "KHR_materials_unlit"])"));
        row("over null", "a.gltf", gltf(R"({"pbrMetallicRoughness": null})"), setting("metallicFactor", 0),
            gltf(R"({"pbrMetallicRoughness": {"metallicFactor": 0.0}})"));
        row("a default is not added", "a.gltf", gltf("{}"), setting("clearcoatFactor", 0.0), gltf("{}"));
        row("an infinite distance is left out", "a.gltf",
            gltf(R"({"extensions": {"KHR_materials_volume": {"thicknessFactor": 1, "attenuationDistance": 2}}})"),
            setting("attenuationDistance", 0.0),
            gltf(R"({"extensions": {"KHR_materials_volume": {"thicknessFactor": 1}}})"));
        row(
            "settings", "a.gltf", gltf(R"({"alphaCutOff": 0.5})"),
            [](Material &material) {
                material.alphaMode = AlphaMode::Mask;
                material.alphaCutoff = 0.25;
                material.name = "a\\b\n";
            },
            gltf(R"({"alphaCutOff": 0.25, "name": "a\\b\n", "alphaMode": "MASK"})"));
        const auto custom = [](const QByteArray &properties) {
            return gltf(R"({"extensions": {"KDAB_custom_material": {"type": "T", "properties": {)" + properties +
                        "}}}}");
        };
        row(
            "custom", "a.gltf", custom(R"("f": 0.5, "n": 1, "odd": "text")"),
            [](Material &material) {
                std::get<CustomShading>(material.shading).properties.values = {{"f", 1.0}, {"n", 2}, {"a/b", true}};
            },
            custom(R"("f": 1.0, "n": 2, "odd": "text", "a/b": true)"));

        const auto omat = [](const QByteArray &uniforms) {
            return "\xEF\xBB\xBF{\r\n\t\"shader\": \"../Engine/Shaders/Phong\", // é\r\n\t\"uniforms\": {" + uniforms +
                   "\r\n\t}\r\n}\r\n";
        };
        row("a float stays a float", "a.omat", omat("\r\n\t\t\"a\": 0.5"), setting("a", 1.0),
            omat("\r\n\t\t\"a\": 1.0"));
        row("after a comment", "a.omat", omat("\r\n\t\t\"a\": 1 // one, two"), setting("b", 2),
            omat("\r\n\t\t\"a\": 1, // one, two\r\n\t\t\"b\": 2"));
        row("after a trailing comma", "a.omat", omat("\r\n\t\t\"a\": 1,"), setting("b", false),
            omat("\r\n\t\t\"a\": 1,\r\n\t\t\"b\": false,"));
        row("a vector keeps one type", "a.omat", omat("\"a\": [1, 2]"), setting("a", glm::vec2(1, 2.5)),
            omat("\"a\": [1.0, 2.5]"));
        row(
            "matrix", "a.omat", omat("\"m\": [[1,2,3],\r\n[4,5,6]]"),
            [](Material &material) { std::ranges::replace(material.properties.values["m"].numbers, 2.0, 9.5); },
            omat("\"m\": [[1,9.5,3],\r\n[4,5,6]]"));
        row(
            "removed after a comment", "a.omat", omat("\"a\": 1, // x\r\n\"b\": 2, \"c\": 3"),
            [](Material &material) { material.properties.values.erase("b"); }, omat("\"a\": 1, // x\r\n \"c\": 3"));
        const auto utf16 = [](const QString &number) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)
                .encode(R"({"shader": "../Engine/Shaders/Phong", "uniforms": {"é": )" + number + "}}");
        };
        row("UTF-16", "a.omat", utf16("1"), setting("é", 2), utf16("2"));
        const QByteArray chunks = chunk(QByteArray("BIN\0", 4), "12345", 0) + chunk("MINE", "abcd", 0);
        row(
            "glb", "a.glb", glb(gltf("{}"), chunks), [](Material &material) { material.doubleSided = true; },
            glb(gltf(R"({"doubleSided": true})"), chunks));
    }
    void changesOnlyTheEditedText() {
        QFETCH(QString, name);
        QFETCH(QByteArray, before);
        QFETCH(Edit, edit);
        QFETCH(QByteArray, after);
        const Scratch folder;
        EditedFile file(folder.write(name, before));
        edit(file.material());
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(folder.path(name)), after);
    }

    void randomEditsReadBack() {
        const Scratch folder;
        const QString path = folder.write("a.gltf", gltf("{\n  \"doubleSided\": true // yes\n}"));
        EditedFile file(path);
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            const PbrValue &model = pbrValues()[random.bounded(int(pbrValues().size()))];
            if (QString(model.gltfPath).contains("Texture/") || QString(model.gltfPath).contains("Glossiness"))
                continue;
            Value value = model.fallback;
            for (double &number : value.numbers)
                number = float(std::max(model.min, 0.0) + random.generateDouble());
            if (random.bounded(3) == 0 && !file.material().properties.values.empty())
                file.material().properties.values.erase(file.material().properties.values.begin());
            file.material().properties.values[model.name] = value;
            QCOMPARE(file.save(), "");
            const ImportResult saved = importAsset(path);
            QCOMPARE(toText(saved.diagnostics), "");
            for (const PbrValue &each : pbrValues())
                QCOMPARE(pbrValue(saved.asset->materials[1], each.name).toVec4(),
                         pbrValue(file.material(), each.name).toVec4());
        }
    }

    void pointsSlotsAtFiles_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("image");
        QTest::addColumn<QByteArray>("written");
        QTest::newRow("gltf") << "a.gltf"
                              << "maps/new #1.png" << QByteArray(R"({"uri": "maps/new%20%231.png"})");
        QTest::newRow("gltf, not PNG") << "a.gltf"
                                       << "new.bmp" << QByteArray("data:image/png;base64,");
        QTest::newRow("glb") << "a.glb"
                             << "new.png" << QByteArray(R"("bufferView": 0, "mimeType": "image/png")");
    }
    void pointsSlotsAtFiles() {
        QFETCH(QString, name);
        QFETCH(QString, image);
        QFETCH(QByteArray, written);
        const Scratch folder;
        folder.write("old.png", filled(Qt::red));
        const QByteArray json = gltf(R"({"normalTexture": {"index": 0, "scale": 2}})",
                                     R"(, "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33071}],)"
                                     R"( "images": [{"uri": "old.png"}], "buffers": [{"byteLength": 5}])");
        const QString path =
            folder.write(name, name.endsWith("glb") ? glb(json, chunk(QByteArray("BIN\0", 4), "12345", 0)) : json);
        EditedFile file(path);
        file.edits.textureFiles = {{1, "normalTexture", folder.write(image, filled(Qt::blue))},
                                   {0, "sheenColorTexture", folder.path(image)}};
        file.material().properties.textures["normalTexture"].offset = {0.5, 0};
        QCOMPARE(file.save(), "");
        QVERIFY(contentOf(path).contains(written));
        QCOMPARE(file.saver.filesToWrite(file.edits), QStringList());
        Asset saved = importAsset(path).asset.value();
        const TextureRef *normal = saved.materials[1].properties.texture("normalTexture");
        QCOMPARE(colorOf(saved, normal), QColor(Qt::blue));
        QCOMPARE(normal->offset, glm::vec2(0.5, 0));
        QCOMPARE(saved.textures[normal->texture].sampler.wrapU, Wrap::ClampToEdge);
        QCOMPARE(colorOf(saved, saved.materials[0].properties.texture("sheenColorTexture")), QColor(Qt::blue));
        QCOMPARE(saved.images.size(), name.endsWith("glb") ? 1U : 2U);

        file.edits = {file.asset.materials};
        file.material().properties.textures.clear();
        QCOMPARE(file.save(), "");
        QVERIFY(!contentOf(path).contains("normalTexture"));
        file.edits = {file.asset.materials};
        QCOMPARE(file.save(), "");
        saved = importAsset(path).asset.value();
        QCOMPARE(saved.materials[1].properties, file.asset.materials[1].properties);
    }

    void namesAnOmatsImageFromBinaries() {
        const Scratch game;
        game.write("Assets/old.png", filled(Qt::red));
        const QByteArray before = R"({"shader": "../Engine/Shaders/Phong", "texture": "../Assets/old.png"})";
        const QString path = game.write("Assets/Props/a.omat", before);
        EditedFile file(
            game.write("Assets/a.omesh", R"({"material": "../Assets/Props/a.omat", "vertices": [], "indices": []})"));
        file.edits.textureFiles = {{0, "uTexture", game.write("Assets/Props/new.png", filled(Qt::blue))}};
        QCOMPARE(file.saver.filesToWrite(file.edits), QStringList{path});
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(path), QByteArray(before).replace("old.png", "Props/new.png"));
        file.edits.textureFiles.clear();
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(path), before);
    }

    void keepsWhatOthersChanged() {
        const Scratch folder;
        const QString path = folder.write("a.gltf", gltf(R"({"name": "A", "alphaCutoff": 0.1})"));
        EditedFile file(path);
        QCOMPARE(file.saver.filesToWrite(file.edits), QStringList());
        QCOMPARE(file.saver.changedOnDisk(), QStringList());
        file.material().doubleSided = true;
        folder.write("a.gltf", gltf(R"({"name": "A", "alphaCutoff": 0.75})"));
        QCOMPARE(file.saver.changedOnDisk(), QStringList{path});
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(path), gltf(R"({"name": "A", "alphaCutoff": 0.75, "doubleSided": true})"));
        QCOMPARE(file.saver.changedOnDisk(), QStringList());

        folder.write("a.gltf", gltf(R"({"name": "B"})"));
        file.material().doubleSided = false;
        QCOMPARE(folder.relative(file.save()), "a.gltf:/materials/1: error: the file has changed, and the material "
                                               "\"A\" is no longer here; open the file again");
        QCOMPARE(contentOf(path), gltf(R"({"name": "B"})"));
    }

    void writesNothingAfterAnError() {
        const Scratch folder;
        const QString path = folder.write("a.gltf", gltf("{}"));
        EditedFile file(path);
        file.edits.materials[0].doubleSided = true;
        file.edits.textureFiles = {{1, "baseColorTexture", folder.write("a.png", QByteArray("text"))}};
        QCOMPARE(folder.relative(file.save()), "a.png: error: this is not an image that can be read");
        file.edits.textureFiles.clear();
        file.material().properties.values["ior"] = std::nan("");
        QCOMPARE(folder.relative(file.save()), "a.gltf:/materials/1: error: ior is not a finite number");
        QCOMPARE(contentOf(path), gltf("{}"));
        QCOMPARE(file.saver.filesToWrite(file.edits), QStringList{path});

        file.material().properties.values = {{"normalScale", 2.0}};
        QCOMPARE(folder.relative(file.save()),
                 "a.gltf:/materials/1: warning: normalScale is not saved: glTF holds it only with a normalTexture");
    }

    void refusesOtherFormats() {
        const Scratch folder;
        folder.write("a.mtl", QByteArray("newmtl A\nKd 1 0 0\n"));
        EditedFile file(
            folder.write("a.obj", QByteArray("mtllib a.mtl\nusemtl A\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")));
        QCOMPARE(file.saver.fileOf(0), QString());
        file.material().doubleSided ^= true;
        QVERIFY2(file.save().endsWith("on disk can be saved"), qPrintable(file.save()));
    }

    void givesAndTakesACustomType() {
        const Scratch folder;
        const QString path = folder.write("a.gltf", gltf(R"({"doubleSided": true})"));
        EditedFile file(path);
        file.material().shading = CustomShading{"Glow", {.values = {{"gain", 2.0}}}};
        QCOMPARE(file.save(), "");
        QCOMPARE(
            contentOf(path),
            gltf(
                R"({"doubleSided": true, "extensions": {"KDAB_custom_material": {"type": "Glow", "properties": {"gain": 2.0}}}})",
                R"(, "extensionsUsed": ["KDAB_custom_material"])"));
        file.material().shading = PbrShading();
        QCOMPARE(file.save(), "");
        QVERIFY(std::holds_alternative<PbrShading>(importAsset(path).asset->materials[1].shading));
    }

    void aWrapChangesOnlyItsOwnSlot() {
        const Scratch folder;
        folder.write("a.png", filled(Qt::red));
        const QString path = folder.write(
            "a.gltf", gltf(R"({"normalTexture": {"index": 0}, "emissiveTexture": {"index": 0}})",
                           R"(, "textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728}],)"
                           R"( "images": [{"uri": "a.png"}])"));
        EditedFile file(path);
        file.edits.textureWraps = {{1, "normalTexture", Wrap::ClampToEdge, Wrap::MirroredRepeat}};
        QCOMPARE(file.save(), "");
        const Asset saved = importAsset(path).asset.value();
        const auto samplerOf = [&](const char *slot) {
            return saved.textures.at(saved.materials[1].properties.texture(slot)->texture).sampler;
        };
        QCOMPARE(samplerOf("normalTexture").wrapU, Wrap::ClampToEdge);
        QCOMPARE(samplerOf("normalTexture").wrapV, Wrap::MirroredRepeat);
        QCOMPARE(samplerOf("normalTexture").magFilter, Filter::Nearest);
        QCOMPARE(samplerOf("emissiveTexture").wrapU, Wrap::Repeat);
        QCOMPARE(saved.images.size(), 1U);
    }

    void aRelinkChangesOnlyTheMissingName() {
        const Scratch folder;
        const QByteArray before =
            gltf(R"({"normalTexture": {"index": 0}})",
                 R"(, "textures": [{"source": 0}], "images": [{"name": "N", "uri": "lost.png"}])");
        EditedFile file(folder.write("a.gltf", before));
        file.edits.textureFiles = {{1, "normalTexture", folder.write("maps/found.png", filled(Qt::red)), false, true}};
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(folder.path("a.gltf")), QByteArray(before).replace("lost.png", "maps/found.png"));
    }

    void aReplacedTextureLeavesNoOrphanInAGlb() {
        const Scratch folder;
        Asset made = Test::squareOf({});
        for (const QColor color : {Qt::red, Qt::green, Qt::blue}) {
            made.images.push_back({.pixels = filled(color)});
            made.textures.push_back({color.name(), int(made.textures.size())});
        }
        made.materials[0].properties.textures = {{"baseColorTexture", {0}}, {"emissiveTexture", {1}}};
        const QString path = exportAsset(made, folder.path("a.glb")).files.value(0);
        EditedFile file(path);
        const QByteArray red = file.asset.images[0].encoded.rawArray();
        const auto expect = [&](const QColor &color) {
            const ImportResult result = importAsset(path);
            QCOMPARE(toText(result.diagnostics), "");
            const Properties &properties = result.asset->materials[0].properties;
            QCOMPARE(colorOf(*result.asset, properties.texture("baseColorTexture")), color);
            QCOMPARE(colorOf(*result.asset, properties.texture("emissiveTexture")), Qt::green);
            QCOMPARE(result.asset->meshes[0].geometries[0].attribute(Semantic::Position)->toFloats(),
                     made.meshes[0].geometries[0].attribute(Semantic::Position)->toFloats());
            // The blue one was unused before, and stays.
            QCOMPARE(result.asset->images.size(), 3U);
            QCOMPARE(result.asset->textures.size(), 3U);
            QCOMPARE(contentOf(path).count("IEND"), 3);
            QCOMPARE(contentOf(path).contains(red), color == Qt::red);
        };
        for (const QColor color : {Qt::yellow, Qt::cyan}) {
            file.edits.textureFiles = {{0, "baseColorTexture", folder.write(color.name() + ".png", filled(color))}};
            QCOMPARE(file.save(), "");
            expect(color);
        }
        file.edits.textureFiles.clear();
        QCOMPARE(file.save(), "");
        expect(Qt::red);

        file.edits.textureFiles = {{0, "baseColorTexture", folder.write("white.png", filled(Qt::white))}};
        QCOMPARE(file.save(), "");
        folder.write("a.glb", contentOf(path) + "    ");
        file.edits.textureFiles.clear();
        QVERIFY(file.save().endsWith("open the file again"));
    }
};

QTEST_GUILESS_MAIN(MaterialSaveTest)
#include "MaterialSaveTest.moc"
