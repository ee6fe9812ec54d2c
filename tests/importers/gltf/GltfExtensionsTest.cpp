#include "GltfBuilder.h"
#include "ImportCase.h"

#include <Vitrine/Export.h>
#include <Vitrine/PbrModel.h>

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Vitrine;
using namespace Vitrine::Test;
using namespace Test::Gltf;

namespace {

QByteArray meshoptFile(const QByteArray &encoded, int count, int stride, const QByteArray &filter = "NONE") {
    Builder builder = triangle();
    builder.buffer += encoded;
    builder.views << QString("{'buffer': 1, 'byteLength': %1, 'byteStride': %2, 'extensions': "
                             "{'KHR_meshopt_compression': {'buffer': 0, "
                             "'byteOffset': 36, 'byteLength': %3, 'byteStride': %2, 'count': %4, 'mode': 'ATTRIBUTES', "
                             "'filter': '%5'}}}")
                         .arg(count * stride)
                         .arg(stride)
                         .arg(encoded.size())
                         .arg(count)
                         .arg(filter.data())
                         .toUtf8();
    builder.accessor("VEC4", 5121, 3, ", 'bufferView': 1, 'normalized': true");
    return builder.binary("'extensionsRequired': ['KHR_meshopt_compression'], " + mesh(", 'COLOR_0': 1"));
}

QByteArray textured(const QByteArray &texture, const QByteArray &images, const QByteArray &required = {}) {
    return json("{'asset': {'version': '2.0'}, 'extensionsRequired': [" + required + "], 'textures': [" + texture +
                "], 'images': [" + images + "]}");
}

} // namespace

class GltfExtensionsTest : public QObject {
    Q_OBJECT

    ImportCase m_files;

    [[nodiscard]] QJsonObject converted(const Asset &asset) const {
        if (exportAsset(asset, m_files.path("out.gltf")).files.isEmpty())
            return {};
        return QJsonDocument::fromJson(contentOf(m_files.path("out.gltf"))).object();
    }
    [[nodiscard]] std::array<Asset, 2> andConverted(const Asset &asset) const {
        std::ignore = converted(asset);
        return {asset, m_files.clean(importAsset(m_files.path("out.gltf")))};
    }

private slots:
    /// meshoptimizer 1 has encoded these, with each of its three kinds of delta.
    void decodesTheSecondVertexCodec() {
        const QByteArray encoded = contentOf("../../fuzz/seeds/vertices.meshopt");
        QByteArray expected;
        for (int i = 0; i < 300; ++i) {
            expected += bytesOf<float>({float(i * 0.37), float(i % 7)}) +
                        bytesOf<quint16>({quint16(i * 211), quint16(30000 - i * 3)}) +
                        bytesOf<quint8>({quint8(i * i % 251), quint8(i >> 4), quint8(i % 40 == 0 ? 200 : 1), 255});
        }
        const Asset asset = m_files.open("a.glb", meshoptFile(encoded, 300, 16));
        QCOMPARE(geometryAt(asset).attribute(Semantic::Color)->bytes.rawArray(), expected);
        QVERIFY(m_files.messages("a.glb", meshoptFile(encoded.chopped(1), 300, 16))
                    .endsWith("the meshopt data is damaged"));
    }

    void decodesTheColourFilter() {
        const QByteArray encoded =
            QByteArray::fromHex("a1ff001413005525001e1f001d1f00000000000000000000000000000000000000101ff13f00");
        const Asset asset = m_files.open("a.glb", meshoptFile(encoded, 3, 4, "COLOR"));
        QCOMPARE(geometryAt(asset).attribute(Semantic::Color)->bytes.rawArray(),
                 bytesOf<quint8>({251, 4, 0, 255, 57, 105, 154, 130, 4, 0, 255, 0}));
    }

    void pointersDriveVisibilityOneWeightAndTheNewValues() {
        Builder data = triangle().data<float>("SCALAR", {0, 1}).data<quint8>("SCALAR", {0, 7});
        QByteArrayList channels;
        for (const QByteArray &pointer :
             QByteArrayList{"/nodes/0/extensions/KHR_node_visibility/visible", "/nodes/1/weights/1",
                            "/materials/0/extensions/KHR_materials_dispersion/dispersion",
                            "/materials/0/extensions/KHR_materials_diffuse_transmission/diffuseTransmissionFactor"}) {
            channels << "{'sampler': " + QByteArray::number(int(channels.isEmpty())) +
                            ", 'target': {'path': 'pointer', 'extensions': {'KHR_animation_pointer': {'pointer': '" +
                            pointer + "'}}}}";
        }
        const Asset source =
            m_files.open("a.glb", data.binary(mesh("", ", 'targets': [{'POSITION': 0}, {'POSITION': 0}]") +
                                              ", 'materials': [{}],"
                                              "'nodes': [{'children': [1], 'extensions': {'KHR_node_visibility': "
                                              "{'visible': false}}}, {'mesh': 0, 'weights': [0.25, 0.5]}],"
                                              "'animations': [{'samplers': [{'input': 1, 'output': 1}, {'input': 1, "
                                              "'output': 2, 'interpolation': 'STEP'}], 'channels': [" +
                                              channels.join(',') + "]}]"));
        for (const Asset &asset : andConverted(source)) {
            Pose pose(asset);
            QVERIFY(WorldState(asset, pose).shownNodes.empty());
            pose.animate(asset.animations.at(0), 1);
            QCOMPARE(WorldState(asset, pose).shownNodes.size(), size_t(2));
            QCOMPARE(pose.nodes[1].morphWeights, (std::vector{0.25F, 1.0F}));
            QCOMPARE(pbrValue(pose.materials[0], "dispersion"), Value(1.0));
            QCOMPARE(pbrValue(pose.materials[0], "diffuseTransmissionFactor"), Value(1.0));
        }
        const QJsonObject root = converted(source);
        QCOMPARE(root["accessors"][root["animations"][0]["samplers"][0]["output"].toInt()]["componentType"].toInt(),
                 5121);
    }

    void convertCopiesAnImageOfAnyExtension_data() {
        QTest::addColumn<QByteArray>("extension");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("image");
        QBuffer webp;
        filled(Qt::blue).save(&webp, "webp");
        QTest::newRow("KTX2") << QByteArray("KHR_texture_basisu") << "ktx2" << contentOf("../../fuzz/seeds/etc1s.ktx2");
        QTest::newRow("DDS") << QByteArray("MSFT_texture_dds") << "dds" << contentOf("../../fuzz/seeds/noise.dds");
        QTest::newRow("AVIF") << QByteArray("EXT_texture_avif") << "avif"
                              << contentOf("../../asset/images/data/halves.avif");
        QTest::newRow("WebP") << QByteArray("EXT_texture_webp") << "webp" << webp.data();
    }
    void convertCopiesAnImageOfAnyExtension() {
        QFETCH(QByteArray, extension);
        QFETCH(QString, suffix);
        QFETCH(QByteArray, image);
        m_files.write("image", image);
        m_files.write("plain.png", filled(Qt::red));
        const QByteArray texture = "{'extensions': {'" + extension + "': {'source': 0}}";
        const QByteArray images = "{'uri': 'image'}, {'uri': 'plain.png'}";
        QCOMPARE(converted(m_files.open("a.gltf", textured(texture + '}', images)))["extensionsRequired"].toArray(),
                 QJsonArray{extension.data()});
        QCOMPARE(contentOf(m_files.path("out_0." + suffix)), image);

        const Asset withFallback = m_files.open("a.gltf", textured(texture + ", 'source': 1}", images));
        QVERIFY(!withFallback.images.at(0).pixels.isNull() && withFallback.images.at(1).pixels.isNull());
        const QJsonObject root = converted(withFallback);
        QVERIFY(!root.contains("extensionsRequired"));
        QCOMPARE(root["textures"][0]["source"].toInt(), 1);
        QCOMPARE(contentOf(m_files.path("out_1.png")), contentOf(m_files.path("plain.png")));
    }

    void anImageThatIsNotReadFallsBackOrIsAnError() {
        constexpr char bc6h = 95;
        m_files.write("hdr.dds", contentOf("../../fuzz/seeds/noise.dds").replace(128, 1, QByteArray(1, bc6h)));
        m_files.write("plain.png", filled(Qt::red));
        const QByteArray texture = "{'extensions': {'MSFT_texture_dds': {'source': 0}}, 'source': 1}";
        const QByteArray images = "{'uri': 'hdr.dds'}, {'uri': 'plain.png'}";
        QCOMPARE(m_files.open("a.gltf", textured(texture, images)).textures.at(0).image, 1);
        QVERIFY(m_files.messages("a.gltf", textured(texture, images, "'MSFT_texture_dds'"))
                    .contains("error: the file requires MSFT_texture_dds, but this image is not read"));
    }
};

QTEST_GUILESS_MAIN(GltfExtensionsTest)
#include "GltfExtensionsTest.moc"
