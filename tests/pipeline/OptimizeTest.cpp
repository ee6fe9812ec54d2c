#include "Models.h"
#include "Program.h"
#include "Scratch.h"

#include <Importers/GltfSource.h>
#include <Pipeline/PictureError.h>
#include <Pipeline/Structure.h>
#include <Vitrine/Counts.h>
#include <Vitrine/Export.h>
#include <Vitrine/Files.h>
#include <Vitrine/Import.h>
#include <Vitrine/PartNames.h>
#include <Vitrine/Tangents.h>

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

/// Soft waves of colour, with a grain that no screen of the tests shows.
QImage painting(int side) {
    QRandomGenerator random(1);
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y,
                           qRgb(int(120 + 100 * std::sin(20.0 * x / side)) + random.bounded(8), 200 * y / side, 90));
    }
    return image;
}

QImage checks(int side, int cells) {
    QImage image(cells, cells, QImage::Format_RGB32);
    for (int i = 0; i < cells * cells; ++i)
        image.setPixel(i % cells, i / cells, (i % cells + i / cells) % 2 ? 0xFFFFFFFF : 0xFF000000);
    return image.scaled(side, side);
}

Asset paintedSheet() {
    Asset asset{.nodes = {{.name = "Flag", .mesh = 0}}, .meshes = {{"Cloth", {sheet(0, 40, 0.2F)}}}};
    asset.materials.push_back({.name = "Paint", .properties = {{{"metallicFactor", 0.0}}}, .doubleSided = true});
    asset.materials[0].properties.textures["baseColorTexture"] = addTexture(asset, "waves", painting(512));
    return asset;
}

} // namespace

/// Runs `vitrine optimize` for a small screen.
class OptimizeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    Run m_last;

    Run run(const QString &arguments) const { return runProgram(VITRINE_PROGRAM, m_scratch->path(), arguments); }
    QByteArray content(const QString &name) const {
        const Bytes bytes = readFile(m_scratch->path(name));
        return {bytes.data(), qsizetype(bytes.size())};
    }
    /// Writes in.glb, and returns what out.glb then holds.
    Asset optimized(const Asset &source, const QString &options = {}) {
        QFile::remove(m_scratch->path("out.glb"));
        std::ignore = exportAsset(source, m_scratch->path("in.glb"));
        m_last = run("optimize in.glb out.glb --for 160x120 --quiet --json " + options);
        return importAsset(m_scratch->path("out.glb"), {.customAttributes = true}).asset.value_or(Asset());
    }
    /// By pictures that the optimiser has no part in.
    double errorOf(const QString &options = {}) const {
        for (const QString name : {"in", "out"})
            run(QString("render %1.glb -o %1.png --size 160x120 ").arg(name) + options);
        const QImage first(m_scratch->path("in.png"));
        const QImage second(m_scratch->path("out.png"));
        return first.isNull() || second.isNull()
                   ? 255
                   : Pipeline::BlurredPicture(first).error(Pipeline::BlurredPicture(second), 0xFF303030);
    }
    static QStringList extensionsOf(const Asset &asset, const QString &list) {
        return stringsAt(*gltfSourceOf(asset), '/' + list);
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void theResultIsSmallAndLooksAlike_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("extensions");
        QTest::addColumn<int>("shrinks");
        QTest::newRow("draco") << "--compress draco" << QStringList{"EXT_texture_webp", "KHR_draco_mesh_compression"}
                               << 20;
        QTest::newRow("meshopt") << "--compress meshopt"
                                 << QStringList{"EXT_texture_webp", "EXT_meshopt_compression", "KHR_mesh_quantization"}
                                 << 10;
        QTest::newRow("plain") << "--plain" << QStringList() << 3;
    }

    void theResultIsSmallAndLooksAlike() {
        QFETCH(QString, options);
        QFETCH(QStringList, extensions);
        QFETCH(int, shrinks);
        const Asset result = optimized(paintedSheet(), options);
        QCOMPARE(m_last.err, "");
        QCOMPARE(m_last.json().value("after")["fileBytes"].toInt(), content("out.glb").size());
        QVERIFY(content("out.glb").size() * shrinks < content("in.glb").size());
        QVERIFY(result.images.at(0).pixels.width() <= 128);
        QCOMPARE(extensionsOf(result, "extensionsRequired"), extensions);
        QCOMPARE(extensionsOf(result, "extensionsUsed").size(), extensions.size());
        const double reported = m_last.json()["error"].toDouble();
        QVERIFY(reported > 0 && reported <= 2);
        QVERIFY(errorOf() <= reported + 1e-9);
    }

    void aLowerLimitCostsBytesAndRunsRepeat() {
        optimized(paintedSheet());
        const QByteArray source = content("in.glb");
        const QByteArray usual = content("out.glb");
        const Run again = run("optimize in.glb out.glb --for 160x120");
        QCOMPARE(content("out.glb"), usual);
        QVERIFY(again.err.contains("%] ") && again.out.contains("Error "));
        QCOMPARE(run("optimize in.glb out.glb --for 160x120 --max-error 0.3").status, 0);
        QVERIFY(errorOf() <= 0.3 && content("out.glb").size() > usual.size());
        QCOMPARE(run("optimize in.glb ./in.glb").status, 1);
        QCOMPARE(content("in.glb"), source);
    }

    void stepsCanBeSetByHand() {
        Asset result = optimized(paintedSheet(), "--skip simplify,encode");
        QCOMPARE(Counts(result).triangles, 3200U);
        QCOMPARE(result.images.at(0).encoded.rawArray(), paintedSheet().images[0].encoded.rawArray());

        result = optimized(paintedSheet(), "--simplify 0.25 --texture-size 300 --skip resize --texture-quality 100");
        QVERIFY(Counts(result).triangles <= 800 && Counts(result).triangles > 700);
        QCOMPARE(result.images.at(0).pixels.size(), QSize(256, 256));

        optimized(paintedSheet(), "--texture-size 2");
        QVERIFY2(m_last.status == 0 && m_last.err.contains("warning: with these options the error is"),
                 qPrintable(m_last.err));
        optimized(paintedSheet(), "--texture-size 2 --max-error 1");
        QVERIFY(m_last.status == 1 && !QFile::exists(m_scratch->path("out.glb")));
        QCOMPARE(run("optimize in.glb out.glb --skip weeld").status, 2);
    }

    void whatOnlyTheBackOrAVariantShowsKeepsItsDetail() {
        Asset asset = squareOf(unlit({1, 0, 0, 1}));
        addSquare(asset, unlit(glm::vec4(1)), {0, 0, -0.1});
        asset.nodes[1].transform.rotation = glm::dquat(0, 0, 1, 0);
        asset.materials[1].properties.textures["baseColorTexture"] = addTexture(asset, "back", checks(256, 16));
        asset.materials.push_back(unlit(glm::vec4(1)));
        asset.materials[2].properties.textures["baseColorTexture"] = addTexture(asset, "other", checks(256, 8));
        asset.variants << "Checked";
        asset.meshes[0].geometries[0].variantMaterials[0] = 2;
        optimized(asset);
        QVERIFY(errorOf("--variant Checked") <= 2);
        QVERIFY(errorOf("--camera-position -2,1.4,-3.4") <= 2.5);
    }

    void whatAProgramLooksUpSurvives_data() {
        QTest::addColumn<QString>("method");
        QTest::newRow("draco") << "draco";
        QTest::newRow("meshopt") << "meshopt";
    }

    void whatAProgramLooksUpSurvives() {
        QFETCH(QString, method);
        Asset asset = paintedSheet();
        asset.nodes.push_back({.name = "Empty", .layers = {0}});
        asset.layers << "Markers";
        asset.materials.push_back(custom(
            "Unknown", {{{"tint", glm::vec3(1, 0, 0)}}, {{"table", addTexture(asset, "lookup", painting(32))}}}));
        asset.materials[1].name = "Special";
        Geometry special = sheet(1, 4, 0);
        special.setAttribute(Semantic::TexCoord, 1, *special.attribute(Semantic::TexCoord));
        special.setAttribute(Semantic::Custom, 0,
                             {Bytes::fromVector(std::vector<uint32_t>(25, 777)), 0, 4, 25, ComponentType::UInt16});
        special.morphTargets.push_back({"Wide", {{Semantic::Position, 0, *special.attribute(Semantic::Position)}}});
        asset.customAttributes << "_PART";
        asset.meshes.push_back({"Dial", {special}, {0}});
        asset.nodes.push_back({.name = "Needle", .transform = {{2, 0, 0}}, .mesh = 1});
        const Channel fade{MaterialTarget{1, "tint", MaterialTarget::Part::Value, true},
                           Interpolation::Linear,
                           {0, 1, 2},
                           {1, 0, 0, 0.3F, 0.1F, 0, 0, 1, 0}};
        Channel slide{NodeTarget{2}};
        for (int key = 0; key <= 200; ++key) {
            slide.times.push_back(float(key) / 100);
            slide.values.insert(slide.values.end(), {2, float(key) / 200, 0});
        }
        asset.animations.push_back({"Sweep", {fade, slide}});

        const Asset result = optimized(asset, "--skip simplify --compress " + method);
        QCOMPARE(Pipeline::structuralDifferences(*importAsset(m_scratch->path("in.glb")).asset, result), QStringList());
        QCOMPARE(result.nodes.at(1).layers, std::vector{0});
        const auto &shading = std::get<CustomShading>(result.materials.at(1).shading);
        QCOMPARE(shading.type, "Unknown");
        QCOMPARE(result.images.at(result.textures.at(shading.properties.texture("table")->texture).image)
                     .pixels.convertToFormat(QImage::Format_RGB32),
                 painting(32));
        const Geometry &dial = result.meshes.at(1).geometries.at(0);
        QVERIFY(dial.attribute(Semantic::TexCoord, 1));
        QCOMPARE(result.customAttributes, QStringList("_PART"));
        QCOMPARE(dial.attribute(Semantic::Custom)->type, ComponentType::UInt16);
        QCOMPARE(dial.attribute(Semantic::Custom)->toFloats(), std::vector<float>(25, 777));
        QCOMPARE(dial.morphTargets.at(0).attributes.at(0).data.toFloats(),
                 dial.attribute(Semantic::Position)->toFloats());
        QCOMPARE(result.animations.at(0).channels.at(0).values, fade.values);
        QCOMPARE(result.animations[0].channels.at(1).times, (std::vector<float>{0, 2}));
    }

    void whatIsUnusedOrThereTwiceGoes() {
        Asset asset = paintedSheet();
        asset.materials[0].properties.textures["emissiveTexture"] = addTexture(asset, "twin", painting(512));
        asset.meshes.push_back({"Spare", {square(-1)}});
        asset.materials.insert(asset.materials.end(), {{.name = "Old"}, {.name = "Night"}});
        Asset result = optimized(asset, "--keep Night");
        QCOMPARE(m_last.json()["removed"].toVariant().toStringList(),
                 QStringList({"mesh \"Spare\"", "material \"Old\""}));
        QCOMPARE(namesOf(result.materials), QStringList({"Paint", "Night"}));
        QCOMPARE(namesOf(result.textures), QStringList({"waves", "twin"}));
        QCOMPARE(result.images.size(), 1U);
    }

    void tangentsGoOnlyWhereALoaderComputesThem() {
        for (const QString slot : {"normalTexture", "clearcoatNormalTexture"}) {
            Asset asset = squareOf({});
            asset.materials[0].properties.textures[slot] = addTexture(asset, {}, plainImage({4, 4}, {128, 128, 255}));
            generateTangents(asset.meshes[0].geometries[0]);
            optimized(asset);
            QCOMPARE(content("out.glb").contains("TANGENT"), slot != "normalTexture");
        }
    }

    void aLimbThatBendsKeepsItsRings() {
        Asset asset{.nodes = {{.mesh = 0, .skin = 0}, {.children = {2}}, {}}, .meshes = {{{}, {sheet(-1, 20, 0)}}}};
        asset.skins.push_back({{}, {1, 2}, {glm::mat4(1), glm::mat4(1)}});
        Geometry &limb = asset.meshes[0].geometries[0];
        std::vector<glm::vec4> weights;
        for (size_t i = 0; i < limb.vertexCount(); ++i) {
            const float along = limb.attribute(Semantic::TexCoord)->at(i).x;
            weights.emplace_back(1 - along, along, 0, 0);
        }
        limb.setAttribute(Semantic::BoneIndex, 0,
                          DataView::fromFloats(std::vector(weights.size(), glm::vec4(0, 1, 0, 0))));
        limb.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(weights));
        Channel bend{NodeTarget{2, NodeTarget::Property::Rotation}};
        for (int key = 0; key <= 60; ++key) {
            const float half = 0.5F * std::sin(float(key) / 10);
            bend.times.push_back(float(key) / 30);
            bend.values.insert(bend.values.end(), {0, 0, std::sin(half), std::cos(half)});
        }
        asset.animations.push_back({"Bend", {bend}});
        for (const QString method : {"draco", "meshopt"}) {
            const Asset result = optimized(asset, "--compress " + method);
            QCOMPARE(Counts(result).triangles, 800U);
            QCOMPARE(run("check --strict out.glb").err, "");
            QVERIFY(errorOf("--time 0.5 --camera-position 0,0,5 --camera-target 0,0,0") <= 2);
        }
    }
};

QTEST_GUILESS_MAIN(OptimizeTest)
#include "OptimizeTest.moc"
