#include "../gltf/GltfBuilder.h"
#include "Scratch.h"

#include <Vitrine/Export.h>
#include <Vitrine/Import.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace Vitrine;
using namespace Test::Gltf;

/// KDAB's extensions of glTF, as they are read and as `convert` writes them.
class KuesaExtensionsTest : public QObject {
    Q_OBJECT

    Test::Scratch m_folder;

    static QByteArray source(const QByteArray &prefix) {
        const QByteArray members =
            "'extensionsUsed': ['KHR_lights_punctual', 'EXT_property_animation', '@asset_key', '@layers',"
            "  '@placeholder', '@reflection_planes', '@shadows'],"
            "'extensionsRequired': ['@layers', '@shadows'],"
            "'extensions': {'@layers': {'layers': [{'name': 'Back'}, {'name': 'Front'}]},"
            "  'KHR_lights_punctual': {'lights': [{'type': 'spot', 'spot': {}, 'extensions': {'@shadows':"
            "    {'castsShadows': true, 'shadowMapTextureWidth': 256, 'shadowMapBias': 0.5}}}]}},"
            "'cameras': [{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 1}}],"
            "'nodes': [{'mesh': 0, 'extras': {'speed': 1, 'tags': ['a']}, 'extensions': {'@layers': {'layers': [1]}}},"
            "  {'camera': 0, 'extensions': {'KHR_lights_punctual': {'light': 0}}},"
            "  {'extensions': {'@placeholder': {'cameraNode': 1}, '@reflection_planes': {'plane': [0, 1, 0, 2]}}}],"
            "'animations': [{'samplers': [{'input': 1, 'output': 1}],"
            "  'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'extras/speed'}}],"
            "  'extensions': {'EXT_property_animation': {'channels': ["
            "    {'sampler': 0, 'target': '/extensions/KHR_lights/lights/0/outerConeAngle'}]}}}]," +
            mesh({}, ", 'extensions': {'@asset_key': {'key': 'wheel'}}");
        return triangle().data<float>("SCALAR", {0, 1}).text(QByteArray(members).replace('@', prefix));
    }

    static void verifyAllIsRead(const ImportResult &result) {
        QCOMPARE(toText(result.diagnostics), "");
        const Asset &asset = result.asset.value();
        QCOMPARE(asset.layers, QStringList({"Back", "Front"}));
        QCOMPARE(asset.nodes[0].layers, std::vector{1});
        QCOMPARE(asset.nodes[0].extras, QVariantMap({{"speed", 1}, {"tags", QVariantList{"a"}}}));
        QCOMPARE(asset.nodes[2].placeholder.value().cameraNode, 1);
        QVERIFY(asset.nodes[2].reflectionPlane == glm::vec4(0, 1, 0, 2));
        QVERIFY(asset.lights[0].shadow == (LightShadow{.casts = true, .mapSize = {256, 1024}, .bias = 0.5F}));
        QCOMPARE(asset.meshes[0].geometries[0].key, "wheel");
        const std::vector<Channel> &channels = asset.animations[0].channels;
        QCOMPARE(channels.size(), 2U);
        QCOMPARE(std::get<NodeTarget>(channels[0].target).extra, "speed");
        QCOMPARE(std::get<LightTarget>(channels[1].target).property, LightTarget::Property::OuterConeAngle);
    }

private slots:
    void areReadAndKept_data() {
        QTest::addColumn<QByteArray>("prefix");
        QTest::newRow("present names") << QByteArray("KDAB_");
        QTest::newRow("older names") << QByteArray("KDAB_kuesa_");
    }
    void areReadAndKept() {
        QFETCH(QByteArray, prefix);
        const ImportResult first = importAsset(m_folder.write("a.gltf", source(prefix)));
        verifyAllIsRead(first);
        const QString written = m_folder.path("b.gltf");
        QCOMPARE(m_folder.relative(toText(exportAsset(first.asset.value(), written).diagnostics)),
                 "b.gltf: warning: EXT_property_animation is written as KHR_animation_pointer");
        verifyAllIsRead(importAsset(written));
        QCOMPARE(QJsonDocument::fromJson(contentOf(written))["extensionsRequired"].toArray(),
                 QJsonArray({QString(prefix + "layers"), QString(prefix + "shadows")}));
    }

    void aFaultNamesItsPlace_data() {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *good, const char *bad, const char *place) {
            QTest::newRow(bad) << json(good) << json(bad) << place;
        };
        row("'layers': [1]", "'layers': [2]", "/nodes/0/extensions/KDAB_layers/layers/0");
        row("'cameraNode': 1", "'cameraNode': 3", "/nodes/2/extensions/KDAB_placeholder/cameraNode");
        row("[0, 1, 0, 2]", "[0, 0, 0, 2]", "/nodes/2/extensions/KDAB_reflection_planes/plane");
        row("'castsShadows': true", "'castsShadows': 'yes'", "/extensions/KDAB_shadows/castsShadows");
    }
    void aFaultNamesItsPlace() {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, place);
        const ImportResult result = importAsset(m_folder.write("a.gltf", source("KDAB_").replace(good, bad)));
        QCOMPARE(result.diagnostics.size(), 1U);
        QVERIFY2(result.diagnostics[0].place.pointer.endsWith(place), qPrintable(toText(result.diagnostics)));
    }
};

QTEST_GUILESS_MAIN(KuesaExtensionsTest)

#include "KuesaExtensionsTest.moc"
