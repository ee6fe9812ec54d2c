#include "GltfBuilder.h"
#include "Scratch.h"

#include <Vitrine/Import.h>

#include <QTest>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

using namespace Vitrine;
using namespace Test::Gltf;
using Test::Scratch;

namespace {

const std::vector<float> positions{0, 0, 0, 2, 0, 0, 0, 3, 1};

QByteArray dracoFile(qsizetype bytesToCut) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int attribute = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(attribute, draco::FaceIndex(0), &positions[0], &positions[3], &positions[6]);
    draco::EncoderBuffer encoded;
    if (!draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok())
        qFatal("Draco cannot encode a triangle");
    return Builder()
        .view(QByteArray(encoded.data(), qsizetype(encoded.size()) - bytesToCut))
        .accessor("VEC3", 5126, 3)
        .binary(mesh(
            "", ", 'extensions': {'KHR_draco_mesh_compression': {'bufferView': 0, 'attributes': {'POSITION': 0}}}"));
}

QByteArray meshoptFile(qsizetype bytesToCut) {
    std::vector<uchar> encoded(meshopt_encodeVertexBufferBound(3, 12));
    encoded.resize(meshopt_encodeVertexBuffer(encoded.data(), encoded.size(), positions.data(), 3, 12) - bytesToCut);
    Builder builder{bytesOf(encoded)};
    builder.views
        << "{'buffer': 1, 'byteLength': 36, 'extensions': {'EXT_meshopt_compression': {'buffer': 0, 'byteLength': " +
               QByteArray::number(builder.buffer.size()) + ", 'byteStride': 12, 'count': 3, 'mode': 'ATTRIBUTES'}}}";
    return builder.accessor("VEC3", 5126, 3, ", 'bufferView': 0").binary(mesh());
}

} // namespace

class GltfCompressionTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data() {
        QTest::addColumn<QByteArray>("whole");
        QTest::addColumn<QByteArray>("cut");
        QTest::addColumn<QString>("message");
        QTest::newRow("draco") << dracoFile(0) << dracoFile(8)
                               << "KHR_draco_mesh_compression: error: the Draco data is damaged";
        QTest::newRow("meshopt") << meshoptFile(0) << meshoptFile(8)
                                 << "EXT_meshopt_compression: error: the meshopt data is damaged";
    }
    void decodes() {
        QFETCH(QByteArray, whole);
        QFETCH(QByteArray, cut);
        QFETCH(QString, message);
        const Scratch folder;
        const ImportResult result = importAsset(folder.write("a.glb", whole));
        QCOMPARE(toText(result.diagnostics), "");
        const Geometry &geometry = result.asset->meshes.at(0).geometries.at(0);
        QCOMPARE(geometry.triangleCount(), 1U);
        const auto corner = [&](int k) {
            return glm::vec3(geometry.attribute(Semantic::Position)->at(geometry.triangle(0)[k]));
        };
        QCOMPARE(corner(0) + corner(1) + corner(2), glm::vec3(2, 3, 1));
        QCOMPARE(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), glm::vec3(0, -2, 6));

        const QString text = toText(importAsset(folder.write("b.glb", cut)).diagnostics);
        QVERIFY2(text.contains(message), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(GltfCompressionTest)
#include "GltfCompressionTest.moc"
