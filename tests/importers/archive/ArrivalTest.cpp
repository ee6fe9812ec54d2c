#include "ImportCase.h"
#include "Zip.h"

#include <Importers/DrawnContent.h>
#include <Vitrine/Counts.h>
#include <Vitrine/Export.h>
#include <Vitrine/MaterialSave.h>

#include <QDir>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

QByteArray seed(const QString &name) {
    const Bytes bytes = readFile("../../fuzz/seeds/" + name);
    return {bytes.data(), qsizetype(bytes.size())};
}

const QByteArray texturedObj = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n";
const QByteArray library = "newmtl m\nmap_Kd C:\\art\\tile.png\n";

} // namespace

/// Archives, links, files that change, and files with nothing to show.
class ArrivalTest : public QObject {
    Q_OBJECT

    std::optional<ImportCase> m_files;

private slots:
    void init() {
        qunsetenv("TMPDIR");
        m_files.emplace();
        QDir().mkpath(m_files->path("temporary"));
        qputenv("TMPDIR", QFile::encodeName(m_files->path("temporary")));
    }
    void cleanup() { QVERIFY(QDir(m_files->path("temporary")).isEmpty()); }

    void opensTheBestModelOfAZip() {
        const Asset asset = m_files->open(
            "a.zip",
            zipOf({{"__MACOSX/._rig.gltf", "junk"},
                   {"license.txt", "CC0"},
                   {"rig.stl", seed("text.stl")},
                   {"pack\\rig.gltf", seed("rig.gltf").replace("\"version\"", R"("copyright": "Ada", "version")")},
                   {"pack/rig.bin", seed("rig.bin")},
                   {"pack/tile.png", seed("tile.png")}}));
        QCOMPARE(asset.format, "gltf");
        QCOMPARE(asset.path, m_files->path("a.zip"));
        QCOMPARE(asset.materials.at(0).place.file, m_files->path("a.zip/pack/rig.gltf"));
        QCOMPARE(MaterialSaver(asset).fileOf(0), "");
        QVERIFY(!exportAsset(asset, m_files->path("out.gltf")).files.isEmpty());
        QVERIFY(readFile(m_files->path("out.gltf")).rawArray().contains("Ada"));
    }

    void opensAZipInAZipWithTexturesBesideIt() {
        const Asset asset =
            m_files->open("a.zip", zipOf({{"source/upload.zip", zipOf({{"a.obj", texturedObj}, {"a.mtl", library}})},
                                          {"textures/tile.png", seed("tile.png")}}));
        QVERIFY(!asset.images.at(0).pixels.isNull());
    }

    void namesTheOtherModelsAndOpensAnyOfThem() {
        const QByteArray pack = zipOf({{"files/lid.stl", seed("text.stl")}, {"files/box.stl", seed("binary.stl")}});
        QCOMPARE(
            m_files->messages("a.zip", pack),
            R"(a.zip: warning: the archive has 2 models, and "files/box.stl" is shown; to see another, add its name to the path: files/lid.stl)");
        const Asset lid = m_files->clean(importAsset(m_files->path("a.zip/files/lid.stl")));
        QCOMPARE(Counts(lid).triangles, size_t(1));
        QCOMPARE(lid.dependencies, QStringList{m_files->path("a.zip")});
        QVERIFY(m_files->messages(importAsset(m_files->path("a.zip/files/lit.stl")))
                    .endsWith(R"(did you mean "files/lid.stl"?)"));
    }

    void writesNothingOutsideItsFolder() {
        const QByteArray absolute = QFile::encodeName(m_files->path("absolute.txt"));
        const QString messages = m_files->messages(
            "a.zip", zipOf({{"a.stl", seed("text.stl")}, {"x/../../../../up.txt", "a"}, {absolute, "a"}}));
        QCOMPARE(messages.count("is left out, as its path leads out of the archive"), 2);
        QCOMPARE(QDir(m_files->path()).entryList(QDir::Files), QStringList{"a.zip"});
    }

    void namesTheFaultOfAZip_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("no model") << zipOf({{"notes.yaml", "a: 1"}})
                                  << "a.zip: error: the archive has no model in a format that is read";
        QTest::newRow("too large") << zipOf({{"a.stl", "a", 3'000'000'000}, {"b.stl", "a", 3'000'000'000}})
                                   << "a.zip: error: unpacked, the archive is larger than the limit of 4 GiB";
        QTest::newRow("false size") << zipOf({{"a.stl", QByteArray(1 << 20, 'a'), 10}})
                                    << "a.zip/a.stl: error: cannot unpack the file: it is larger than the archive says";
        QTest::newRow("in the model") << zipOf({{"m/a.obj", "v 0 x 0\n"}})
                                      << R"(a.zip/m/a.obj:1:5: error: "x" is not a number)";
    }
    void namesTheFaultOfAZip() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QCOMPARE(m_files->messages("a.zip", content), message);
    }

    void looksBesideALinkAndThenBesideTheRealFile() {
        const QString real = m_files->write("store/a.obj", texturedObj);
        const QString mtl = m_files->write("store/a.mtl", library);
        const QString far = m_files->write("store/tile.png", seed("tile.png"));
        QVERIFY(QFile::link(real, m_files->path("latest")));
        QCOMPARE(m_files->clean(importAsset(m_files->path("latest"))).dependencies, (QStringList{mtl, far}));
        const QString near = m_files->write("tile.png", seed("tile.png"));
        QCOMPARE(m_files->clean(importAsset(m_files->path("latest"))).dependencies, (QStringList{mtl, near}));
    }

    void everyFormatFollowsALink_data() {
        QTest::addColumn<QString>("name");
        for (const char *name : {"rig.gltf", "tile.omesh", "scene.yaml", "text.ply"})
            QTest::newRow(name) << name;
    }
    void everyFormatFollowsALink() {
        QFETCH(QString, name);
        const QString real = QFileInfo("../../fuzz/seeds/" + name).canonicalFilePath();
        QVERIFY(QFile::link(real, m_files->path(name)));
        const ImportResult direct = importAsset(real);
        const ImportResult linked = importAsset(m_files->path(name));
        QVERIFY(!direct.dependencies.isEmpty());
        for (const QString &file : direct.dependencies)
            QVERIFY2(linked.dependencies.contains(file) || !QFile::exists(file), qPrintable(file));
        QCOMPARE(linked.diagnostics.size(), direct.diagnostics.size());
    }

    void aFileThatIsSavedOverIsAnError() {
        const QString path = m_files->write("a.stl", seed("text.stl"));
        const ImportResult result = importAsset(path, {.progress = [&](double part) {
                                                    if (part > 0)
                                                        QFile::resize(path, 0);
                                                }});
        QCOMPARE(m_files->messages(result), "a.stl: error: the file was changed while it was being read; try again");
    }

    void saysWhyThereIsNothingToDraw() {
        Asset asset = m_files->open("a.stl", seed("text.stl"));
        const auto reason = [&] {
            return toText(checkDrawnContent(asset, Pose(asset))).section("nothing to draw: ", 1);
        };
        QCOMPARE(reason(), "");
        asset.nodes[0].visible = false;
        QCOMPARE(reason(), "every node with a mesh is hidden");
        asset.scenes.emplace_back();
        QCOMPARE(reason(), "no node with a mesh is in the scene");
        asset.nodes[1].mesh = -1;
        QCOMPARE(reason(), "no mesh is on a node");
        asset.meshes.clear();
        QCOMPARE(reason(), "the file has no mesh with anything in it");
    }
};

QTEST_GUILESS_MAIN(ArrivalTest)
#include "ArrivalTest.moc"
