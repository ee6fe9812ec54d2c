#include "Scratch.h"
#include "VoxWriter.h"

#include <Vitrine/Import.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Pose.h>

#include <QTest>

#include <random>

using namespace Vitrine;
using namespace Vitrine::Test::Vox;

namespace {

QString boundsOf(const Asset &asset) {
    const Pose pose(asset);
    const Bounds box = sceneBounds(asset, pose, WorldState(asset, pose));
    QStringList numbers;
    for (const double number : {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z})
        numbers << QString::number(qRound(number));
    return numbers.join(' ');
}

QByteArray bar() {
    return modelOf({4, 2, 6}, [](int, int, int) { return 1; });
}

QByteArray sceneWithEverything() {
    return file(bar() + model({1, 1, 1}, {{0, 0, 0, 2}}) + transform(0, 1) + group(1, {2, 4, 6, 7}) +
                    transform(2, 3, {{"_t", "10 0 3"}, {"_r", "17"}}, 0, {{"_name", "turned"}}) + shape(3, 0) +
                    transform(4, 5, {{"_t", "0 100 0"}}, 1) + shape(5, 1) +
                    transform(6, 5, {{"_t", "0 -100 0"}}, 0, {{"_hidden", "1"}}) + transform(7, 5, {{"_t", "5 0 0"}}) +
                    layer(0, {{"_name", "shown"}}) + layer(1, {{"_hidden", "1"}}) +
                    chunk("rCAM", "unknown", chunk("XYZI", "a child of it")) + palette({0xff0000, 0x00ff80}),
                200);
}

} // namespace

class VoxTest : public QObject {
    Q_OBJECT

    ImportResult import(const QByteArray &content) { return importAsset(m_scratch.write("a.vox", content)); }

    Test::Scratch m_scratch;

private slots:
    void mergesFacesAndTurnsZUp() {
        const ImportResult result = import(file(bar()));
        QCOMPARE(toText(result.diagnostics), "");
        QCOMPARE(result.asset->meshes[0].geometries[0].triangleCount(), 12);
        QCOMPARE(boundsOf(*result.asset), "-2 0 -1 2 6 1");
    }

    void hasTheDefaultPalette() {
        const QImage colors = import(file(bar())).asset->images[0].pixels;
        for (const auto &[index, name] : std::map<int, QString>{{1, "#ffffff"},
                                                                {2, "#ffffcc"},
                                                                {7, "#ffccff"},
                                                                {37, "#ccffff"},
                                                                {215, "#000033"},
                                                                {216, "#ee0000"},
                                                                {226, "#00ee00"},
                                                                {245, "#000011"},
                                                                {255, "#111111"}})
            QCOMPARE(colors.pixelColor(index, 0).name(), name);
    }

    void followsTheSceneGraph() {
        const ImportResult result = import(sceneWithEverything());
        QCOMPARE(toText(result.diagnostics), "");
        const Asset &asset = *result.asset;
        QCOMPARE(asset.nodes.size(), 3);
        QCOMPARE(asset.nodes[1].name, "turned");
        QCOMPARE(asset.layers[asset.nodes[1].layers[0]], "shown");
        QCOMPARE(asset.nodes[1].transform.matrix()[0][1], 1.0); // X turns to Y.
        QCOMPARE(boundsOf(asset), "5 0 -2 11 6 2");
        const float u = asset.meshes[1].geometries[0].attribute(Semantic::TexCoord)->at(0).x;
        QCOMPARE(asset.images[0].pixels.pixelColor(int(u * 256), 0).name(), "#00ff80");
    }

    void setsPackedModelsSideBySide() {
        const ImportResult result = import(file(chunk("PACK", integers({2})) + bar() + bar()));
        QCOMPARE(result.asset->meshes.size(), 2);
        QCOMPARE(boundsOf(*result.asset), "-2 0 -1 7 6 1");
    }

    void readsMetalAndGlass() {
        const auto look = [](int color, const Dictionary &settings) {
            return chunk("MATL", integers({color}) + dictionary(settings));
        };
        const Asset asset = *import(file(model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 2}}) +
                                         look(1, {{"_type", "_metal"}, {"_metal", "0.75"}}) +
                                         look(2, {{"_type", "_glass"}, {"_trans", "0.5"}})))
                                 .asset;
        QCOMPARE(pbrValue(asset.materials[0], "metallicFactor").toFloat(), 0.75F);
        QCOMPARE(pbrValue(asset.materials[1], "transmissionFactor").toFloat(), 0.5F);
        QCOMPARE(asset.meshes[0].geometries[0].triangleCount(), 12); // One face shows through the glass.
        QCOMPARE(asset.meshes[0].geometries[1].triangleCount(), 10);
    }

    /// By the divergence theorem, a closed surface that faces outward has the volume of its cells.
    void enclosesExactlyItsCells() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            int cells = 0;
            const glm::ivec3 size{3 + random() % 7, 3 + random() % 7, 3 + random() % 7};
            const QByteArray content = modelOf(size, [&](int, int, int) {
                const int color = std::min(int(random() % 8), 2);
                cells += color != 0;
                return color;
            });
            const Geometry geometry = import(file(content)).asset->meshes[0].geometries[0];
            double volume = 0;
            for (size_t i = 0; i < geometry.triangleCount(); ++i) {
                const auto corner = [&](int which) {
                    return glm::dvec3(geometry.attribute(Semantic::Position)->at(geometry.triangle(i)[which]));
                };
                volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
            }
            QCOMPARE(volume, double(cells));
        }
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("other format") << QByteArray("PNG") << "error: the file is not in MagicaVoxel's format";
        QTest::newRow("no model") << file({}) << "error: the file holds no model";
        QTest::newRow("huge") << file(model({1, 9999, 1}, {})) << "SIZE chunk at byte 20 gives a size of 1 x 9999 x 1";
        QTest::newRow("count") << file(chunk("SIZE", integers({1, 1, 1})) + chunk("XYZI", integers({7, 0})))
                               << "XYZI chunk at byte 44 announces 7 items, but has room for 1";
        QTest::newRow("outside") << file(model({1, 1, 1}, {{0, 0, 0, 1}, {0, 3, 0, 1}}))
                                 << "warning: the XYZI chunk at byte 44 has 1 voxels outside";
        QTest::newRow("cycle") << file(bar() + transform(0, 1) + group(1, {0})) << "holds itself";
        QTest::newRow("no node") << file(bar() + transform(0, 9)) << "holds node 9, which the file lacks";
        QTest::newRow("no such model") << file(bar() + shape(0, 1)) << "shows model 1, but there are 1";
        QTest::newRow("rotation") << file(bar() + transform(0, 1, {{"_r", "0"}})) << "has \"0\" for a rotation";
        QByteArray doubling;
        for (int i = 0; i < 40; ++i)
            doubling += group(i, {i + 1, i + 1});
        QTest::newRow("doubling groups") << file(bar() + doubling + group(40, {})) << "limit of 1000000 nodes";
    }
    void namesTheFault() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString text = toText(import(content).diagnostics);
        QVERIFY2(text.contains(message), qPrintable(text));
    }

    void refusesEveryTruncation() {
        const QByteArray whole = sceneWithEverything();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY2(hasErrors(import(whole.left(size)).diagnostics), QByteArray::number(size));
    }

    void survivesChangedBytes() {
        std::mt19937 random(2);
        for (int round = 0; round < 500; ++round) {
            QByteArray content = sceneWithEverything();
            content[qsizetype(random() % (content.size() - 1024))] = char(random());
            const ImportResult result = import(content);
            QVERIFY(result.asset.has_value() != hasErrors(result.diagnostics));
        }
    }
};

QTEST_GUILESS_MAIN(VoxTest)
#include "VoxTest.moc"
