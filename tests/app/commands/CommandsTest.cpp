#include "CommandCase.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace Vitrine::Test;

class CommandsTest : public CommandCase {
    Q_OBJECT

    void writeEffect(const QString &name, const QByteArray &color) const {
        QByteArray json = "{'type': 'Own', 'kind': 'effect', 'shaders': [{'type': 'Fragment', 'code':"
                          "'out vec4 color; void main() { color = " +
                          color + "; }'}]}";
        m_scratch->write(name, json.replace('\'', '"'));
    }
    /// The sum of the squares of the pixels' differences.
    static qint64 distance(const QImage &a, const QImage &b) {
        qint64 sum = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                const qint64 apart = colorDistance(a.pixelColor(x, y), b.pixelColor(x, y));
                sum += apart * apart;
            }
        }
        return sum;
    }

private slots:
    void init() { makeFolder(); }

    void rendersWhatTheOptionsChoose_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QColor>("color");
        const auto row = [](const char *options, int x, int y, const QColor &color) {
            QTest::newRow(options) << options << QPoint(x, y) << color;
        };
        row("", 30, 20, Qt::red);
        row("--samples 1", 40, 20, QColor(48, 48, 48));
        row("--background '#102030'", 40, 20, QColor(16, 32, 48));
        row("--background transparent", 40, 20, QColor(0, 0, 0, 0));
        row("--scene Alone --camera-position 0,0,5", 40, 20, Qt::blue);
        row("--variant Spring", 30, 20, Qt::green);
        row("--animation Rise --time 1", 30, 10, Qt::red);
        row("--exposure -1", 50, 20, QColor(0, 0, 186));
        row("--camera-position 1,0,2 --camera-target 1,0,0 --fov 20", 40, 20, Qt::blue);
        row("--section 1,0,0", 50, 20, QColor(48, 48, 48));
        row("--view normals", 30, 20, QColor(128, 128, 255));
        row("--view face-orientation", 30, 20, QColor(76, 115, 242));
        row("--hide Left", 30, 20, QColor(48, 48, 48));
        row("--hide Right:0", 50, 20, QColor(48, 48, 48));
        row("--hide 2", 30, 20, Qt::red);
        row("--morph Right:1", 50, 8, Qt::blue);
        row("--effect swap.json", 30, 20, Qt::blue);
        row("--effect swap.json --effect swap.json", 30, 20, Qt::red);
        row("--focus-distance 1 --aperture 0", 36, 20, QColor(48, 48, 48));
    }
    void rendersWhatTheOptionsChoose() {
        QFETCH(QString, options);
        QFETCH(QPoint, point);
        QFETCH(QColor, color);
        writeEffect("swap.json", "colorAt(screenPosition).bgra");
        const QImage image = render(options);
        QCOMPARE(image.size(), QSize(80, 40));
        COMPARE_COLOR(image.pixelColor(point), color, 1);
    }

    void tilesShowNoSeams_data() {
        QTest::addColumn<QString>("effects");
        for (const char *effects :
             {"--bloom 3", "--ambient-occlusion", "--focus-distance 3 --aperture 0.1", "--effect shift.json"})
            QTest::newRow(effects) << effects;
    }
    void tilesShowNoSeams() {
        QFETCH(QString, effects);
        writeEffect("shift.json", "colorAt(screenPosition + 0.02)");
        const QString command = "render '" + QFileInfo("../../../examples/cluster/car.gltf").absoluteFilePath() +
                                "' --size 640x360 --samples 1 ";
        QCOMPARE(run(command + "-o plain.png").err + run(command + effects + " -o whole.png").err, "");
        QCOMPARE(run(command + effects + " -o tiles.png", "VITRINE_DEVICE_LIMITS=texture-size=512").status, 0);
        // The blurs of tiles are made from a smaller picture, so they are close and not equal.
        QCOMPARE_LT(5 * distance(picture("whole.png"), picture("tiles.png")),
                    distance(picture("whole.png"), picture("plain.png")));
    }

    void rendersTheSamePictureEveryTime() {
        const QString command = "render qrc:/vitrine/sample/showcase.yaml --size 96x54 -o ";
        QCOMPARE(run(command + "a.png").err + run(command + "b.png").err, "");
        QVERIFY(!picture("a.png").allGray());
        QCOMPARE(picture("a.png"), picture("b.png"));
    }

    void aBatchGoesOnPastABadFile() {
        m_scratch->write("again/stage.gltf", m_stage);
        const Run result = run("render stage.gltf broken.gltf again/stage.gltf --out-dir out --size 80x40");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.startsWith("broken.gltf:2:3: error: "), qPrintable(result.err));
        QVERIFY(result.out.contains("[2/3] broken.gltf failed"));
        QCOMPARE(files("out"), QStringList({"stage.gltf.png", "stage.png"}));
        QCOMPARE(picture("out/stage.png"), picture("out/stage.gltf.png"));
    }

    void writesNumberedFrames() {
        const QString command = "render stage.gltf --size 80x40 --tone-mapping none ";
        QCOMPARE(run(command + "-o clip/f.png --fps 2").status, 0);
        QCOMPARE(files("clip"), QStringList({"f-0000.png", "f-0001.png", "f-0002.png"}));
        COMPARE_COLOR(picture("clip/f-0002.png").pixelColor(30, 10), Qt::red, 0);
        m_scratch->write("stage.gltf", m_stage.replace("\"name\": \"Red\"", "\"doubleSided\": true"));
        QCOMPARE(run(command + "-o turn/f.png --turntable 2").status, 0);
        COMPARE_COLOR(picture("turn/f-0001.png").pixelColor(50, 20), Qt::red, 0);
    }

    void diffTellsAlikeFromDifferentFromTrouble() {
        m_scratch->write("other.gltf", m_stage.replace("[0.0, 0.0, 1.0, 1.0]", "[1.0, 1.0, 0.0, 1.0]"));
        QCOMPARE(run("diff stage.gltf stage.gltf --size 80x40").status, 0);
        const Run different = run("diff stage.gltf other.gltf --size 80x40 -o difference.png");
        QCOMPARE(different.status, 1);
        QVERIFY2(different.out.contains("differ in 3.13% of the pixels"), qPrintable(different.out));
        QCOMPARE(picture("difference.png").pixelColor(50, 20).red(), 255);
        QCOMPARE(run("diff stage.gltf other.gltf --size 80x40 --threshold 4").status, 0);
        QCOMPARE(run("diff stage.gltf broken.gltf").status, 2);
    }

    void infoCountsWhatTheFileStores() {
        const QJsonObject info = run("info stage.gltf --json").json();
        QCOMPARE(info["format"].toString(), "gltf");
        const std::map<QString, int> counts{{"vertices", 8}, {"triangles", 4}, {"meshes", 2}, {"materials", 3},
                                            {"textures", 0}, {"nodes", 5},     {"bones", 0},  {"animations", 1},
                                            {"cameras", 1},  {"lights", 0}};
        for (const auto &[name, count] : counts)
            QCOMPARE(info[name].toInt(-1), count);
        QCOMPARE(info["bounds"]["max"].toArray(), QJsonArray({1.5, 0.5, 0}));
    }

    void checkReportsForPeopleAndMachines() {
        const Run clean = run("check stage.gltf");
        QCOMPARE(clean.status, 0);
        QCOMPARE(clean.out + clean.err, "");
        const Run result = run("check stage.gltf broken.gltf --json");
        QCOMPARE(result.status, 1);
        const QJsonObject report = result.json();
        QCOMPARE(report["files"][0]["ok"].toBool(), true);
        QCOMPARE(report["files"][1]["diagnostics"][0]["line"].toInt(), 2);
    }

    void aConvertedFileLooksLikeItsSource() {
        QCOMPARE(run("convert stage.gltf stage.glb").status, 0);
        QCOMPARE(run("diff stage.gltf stage.glb --size 80x40 --threshold 0").status, 0);
    }

    void refuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, int status, const char *cause) {
            QTest::newRow(arguments) << arguments << status << cause;
        };
        row("rendr stage.gltf", 2, "did you mean \"render\"?");
        row("render stage.gltf", 2, "give either -o OUT.png or --out-dir DIR");
        row("render stage.gltf -o a.png --sise 3x3", 2, "did you mean \"--size\"?");
        row("render stage.gltf -o a.png --size 0x3", 2, "--size takes a width and height");
        row("render stage.gltf -o a.png --near 2 --far 1", 2, "--far must be greater than --near");
        row("render stage.gltf -o a.png --scene Nowhere", 1, "the file has 0 \"Pair\", 1 \"Alone\"");
        row("render stage.gltf -o a.png --environment none.hdr", 1, "none.hdr: error: no such file");
        row("render stage.gltf -o a.png --aperture 1", 2, "--aperture needs --focus-distance");
        row("render stage.gltf -o a.png --effect none.json", 1, "none.json: error: no such file");
        row("render stage.gltf -o a.png --hide Right:1", 1, "there is no primitive \"1\"");
        row("render stage.gltf -o a.png --morph Right", 2, "--morph takes a node and its weights");
        row("render stage.gltf -o a.png --morph Right:1,1", 1, "has 1 morph targets, but --morph gives 2 weights");
        row("render stage.gltf -o a.png --saved-view Hero", 1, "there is no saved view \"Hero\"; the model has none");
        row("render stage.gltf -o a.png --sheet --turntable 9999", 2, "past the limit of 16384 pixels a side");
        row("render missing.glb -o a.png", 1, "missing.glb: error: no such file");
        row("stage.gltf", 2, "there is no display for a window");
    }
    void refuses() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Run result = run(arguments);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(result.status, status);
        QCOMPARE(files(), QStringList({"broken.gltf", "stage.gltf"}));
    }

    void withNoOpenGLItSaysWhatToInstall() {
        for (const char *setting :
             {"__EGL_VENDOR_LIBRARY_FILENAMES=/none", "MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLES_VERSION_OVERRIDE=2.0"}) {
            const Run result = run("render stage.gltf -o a.png", setting);
            QVERIFY2(result.err.contains("libgl1-mesa-dri"), qPrintable(result.err));
            QCOMPARE(result.status, 1);
        }
    }

    void needsNoDisplayEvenIfADeadOneIsNamed() {
        for (const char *variable : {"DISPLAY=:4321", "WAYLAND_DISPLAY=gone QT_QPA_PLATFORM=wayland"}) {
            const Run result = run("render stage.gltf -o out.png --size 80x40", QString("export %1;").arg(variable));
            QCOMPARE(result.err, "");
            QCOMPARE_GT(picture("out.png").pixelColor(30, 20).red(), 200);
        }
    }

    void theApiCanBeChosen() {
        QVERIFY(run("--device").out.contains("API: OpenGL 4"));
        QVERIFY(run("--device --api gles").out.contains("API: OpenGL ES 3"));
        COMPARE_COLOR(render("--api gles").pixelColor(30, 20), Qt::red, 0);
        const Run refused = run("render stage.gltf -o out.png --api gl", "export MESA_GL_VERSION_OVERRIDE=2.1;");
        QVERIFY2(refused.err.startsWith("vitrine: error: OpenGL 3.3 is not available"), qPrintable(refused.err));
        QCOMPARE(refused.status, 1);
    }

    void aFormatServesANameWithNoSuffix() {
        QCOMPARE(run("render stage.gltf -o thumbnail --format png --size 8x8").err, "");
        QCOMPARE(QImage(m_scratch->path("thumbnail"), "png").size(), QSize(8, 8));
    }

    void aPictureThatDoesNotFitInMemoryIsAnError() {
        for (const char *size : {"4000x4000", "16384x16384"}) {
            const Run result = run(QString("render stage.gltf -o out.png --size ") + size,
                                   "export LP_NUM_THREADS=2; ulimit -v 1400000;");
            QVERIFY2(result.err.contains("error: ") && result.err.contains("memory"), qPrintable(result.err));
            QCOMPARE(result.status, 1);
            QVERIFY(!files().contains("out.png"));
        }
    }

    void aWriteThatFailsOrIsKilledLeavesTheOldFile() {
        // Past the limit on a file's size a write fails, as on a full disk, or the process is killed in the midst of
        // it.
        for (const char *limit : {"trap '' XFSZ; ulimit -f 1;", "ulimit -f 1;"}) {
            QFile old(m_scratch->write("old.glb", QByteArray("old")));
            QVERIFY(run("convert stage.gltf old.glb", limit).status != 0);
            QVERIFY(old.open(QIODevice::ReadOnly));
            QCOMPARE(old.readAll(), "old");
        }
    }

    void inputPastALimitIsRefusedUnderAMemoryCap_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nesting") << "a.gltf" << QByteArray(1'000'000, '[') << "nested";
        QTest::newRow("YAML nesting") << "a.yaml" << QByteArray(1'000'000, '[') << "nested";
        QTest::newRow("an accessor of zeros")
            << "a.gltf"
            << QByteArray("{'asset':{'version':'2.0'},'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                          "'accessors':[{'componentType':5126,'type':'VEC3','count':2000000000}]}")
                   .replace('\'', '"')
            << "limit";
        QByteArray bomb = "a0: &a0 [1, 1]\n";
        for (int level = 1; level < 60; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        QTest::newRow("aliases") << "a.yaml" << bomb + "scene: {shapes: *a59}"
                                 << "alias";
    }
    void inputPastALimitIsRefusedUnderAMemoryCap() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        m_scratch->write(name, content);
        const Run result = run("check " + name, "ulimit -v 2000000;");
        QVERIFY2(result.err.startsWith(name) && result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(result.status, 1);
    }

    void noOutputReplacesAFileOfTheModel() {
        QImage paint(2, 2, QImage::Format_RGB32);
        paint.fill(Qt::red);
        m_scratch->write("t-0001.png", paint);
        m_scratch->write("a.gltf",
                         QByteArray(m_stage).replace(
                             "\"scene\": 0,", R"("images": [{"uri": "t-0001.png"}], "textures": [{"source": 0}],)"));
        QVERIFY(QFile::link("t-0001.png", m_scratch->path("link.png")));
        for (const char *command : {"render a.gltf -o t-0001.png", "render a.gltf -o link.png",
                                    "render a.gltf -o t.png --turntable 2", "render a.gltf -o a.gltf --format png",
                                    "diff stage.gltf a.gltf -o t-0001.png", "report a.gltf -o t-0001.png"}) {
            const Run result = run(command);
            QVERIFY2(result.status > 0 && result.err.contains("the model was read from this file"), command);
        }
        QCOMPARE(picture("t-0001.png").size(), QSize(2, 2));
        QVERIFY(!files().contains("t-0000.png"));
    }

    void aFailedWriteGivesTheReason() {
        const QString plain = "export LC_ALL=C.UTF-8;";
        QCOMPARE(run("convert stage.gltf stage.gltf/a/b.glb", plain).err,
                 "stage.gltf/a/b.glb: error: cannot write the file: Not a directory\n");
        const QStringList before = files();
        QCOMPARE(run("convert stage.gltf a.glb", plain + "ulimit -f 1;").err,
                 "a.glb: error: cannot write the file: File too large\n");
        QCOMPARE(files(), before);
        const Run full = run("info stage.gltf >/dev/full", plain);
        QCOMPARE(full.err, "vitrine: error: cannot write to stdout: No space left on device\n");
        QCOMPARE(full.status, 1);
        QCOMPARE(run("diff stage.gltf stage.gltf --size 8x8 --figures >/dev/full").status, 2);
        QCOMPARE(run("diff stage.gltf stage.gltf --size 8x8 -o stage.gltf/a.png").status, 2);
    }

    void diffComparesStructureOnRequest() {
        m_scratch->write("a.gltf", QByteArray(m_stage).replace("Rise", "Lift"));
        QCOMPARE(run("diff stage.gltf a.gltf --size 80x40").status, 0);
        const Run result = run("diff stage.gltf a.gltf --size 80x40 --structure");
        QCOMPARE(result.out, "stage.gltf and a.gltf differ in 0% of the pixels; the threshold is 0.1%\n"
                             "the error over the model is 0.00 of 255\n"
                             "animations only in the first: \"Rise\"\nanimations only in the second: \"Lift\"\n");
        QCOMPARE(result.status, 1);
        QCOMPARE(run("diff a.gltf a.gltf --size 80x40 --structure").status, 0);
    }

    void checkTakesRulesAndABudget() {
        m_scratch->write("a.gltf", QByteArray(m_stage).replace("\"materials\": [", "\"materials\": [{}, "));
        QCOMPARE(run("check a.gltf --strict").status, 0);
        const Run unused = run("check a.gltf --strict --rule all --json");
        QCOMPARE(unused.json().value("files")[0]["diagnostics"][0]["rule"], "unused-data");
        QCOMPARE(unused.status, 1);
        m_scratch->write("b.json", QByteArray(R"({"triangles": 4, "rules": {"unused-data": true}})"));
        QCOMPARE(run("check a.gltf --budget b.json --strict").status, 1);
        QCOMPARE(run("check a.gltf --budget b.json --strict --no-rule unused-data").status, 0);
        m_scratch->write("b.json", QByteArray(R"({"triangles": 3})"));
        const Run past = run("check a.gltf --budget b.json");
        QCOMPARE(past.err, "a.gltf: error: triangles: 4, over the budget of 3 [triangles]\n");
        QCOMPARE(past.status, 1);
        QCOMPARE(run("check a.gltf --budget none.json").status, 1);
        QCOMPARE(run("check a.gltf --rule none").status, 2);
    }

    void reportWritesTextJsonAndAPage() {
        QVERIFY(run("report stage.gltf").out.contains("Draw calls            2\n"));
        const QJsonObject json = run("report stage.gltf --json -o r.html").json();
        QCOMPARE(json["meshes"][0]["triangles"], 2);
        QCOMPARE(json["meshes"][0]["name"], "");
        QCOMPARE(json["images"], QJsonArray());
        QCOMPARE(json["animations"][0]["name"], "Rise");
        QCOMPARE(json["extensions"], QJsonArray({"KHR_materials_unlit", "KHR_materials_variants"}));
        QFile page(m_scratch->path("r.html"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        QCOMPARE(page.readAll().count("data:image/jpeg"), 4);
    }

    void reportSaysWhoUsesASky() {
        const QJsonObject report = run("report qrc:/vitrine/sample/showcase.yaml --json").json();
        QCOMPARE(report["images"][1]["name"], "dusk.hdr");
        QCOMPARE(report["images"][1]["usedBy"], QJsonArray{"the environment"});
    }

    void jsonThatOutgrowsTheMemoryIsAnError() {
        // Each two bytes of it take sixteen when parsed.
        m_scratch->write("a.gltf", "{\"extras\":[" + QByteArray("0,").repeated(40'000'000) + "0]}");
        const Run result = run("check a.gltf", "ulimit -v 1000000;");
        QCOMPARE(result.err.trimmed(), "a.gltf: error: there is not enough memory to read the file");
        QCOMPARE(result.status, 1);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
