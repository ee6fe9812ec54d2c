#include "CommandCase.h"

using namespace Vitrine::Test;

/// What `render` does for a picture that is to be shown: framing, exposure, presets, saved views, sheets and films.
class PicturesTest : public CommandCase {
    Q_OBJECT

    void writeJson(const QString &name, QByteArray json) const { m_scratch->write(name, json.replace('\'', '"')); }
    /// The middle of a cell of a sheet whose cells are 80 by 40.
    static QPoint cell(int column, int row) { return {45 + 85 * column, 25 + 67 * row}; }

private slots:
    void init() { makeFolder(); }

    void aFramedModelFillsThePicture_data() {
        QTest::addColumn<QString>("options");
        for (const char *options :
             {"--frame", "--azimuth 140", "--elevation 90", "--orthographic", "--azimuth -50 --elevation -30 --fov 90",
              "--frame --camera-position 0,9,40", "--frame --ground-shadow", "--frame --turntable 5",
              "--frame --turntable 4 --ground-shadow --shadows --environment sunset",
              "--orthographic --ground-shadow --elevation 50", "--preset studio",
              "--frame --ground-shadow --shadows --environment sunset --azimuth 50"})
            QTest::newRow(options) << options;
    }

    void aFramedModelFillsThePicture() {
        QFETCH(QString, options);
        const QString car = QFileInfo("../../../examples/cluster/car.gltf").absoluteFilePath();
        QCOMPARE(run("render '" + car + "' -o a.png --size 200x120 --background transparent " + options).err, "");
        QRect covered;
        for (const QString &name : files().filter(".png")) {
            const QImage image = picture(name);
            for (int i = 0; i < image.width() * image.height(); ++i) {
                if (const QPoint point(i % 200, i / 200); image.pixelColor(point).alpha() > 2)
                    covered |= QRect(point, point);
            }
        }
        QVERIFY(QRect(0, 0, 200, 120).contains(covered, true));
        QVERIFY(covered.width() >= 160 || covered.height() >= 96);
    }

    void anglesOverruleTheFilesCamera() {
        const QImage front = render("--azimuth 0 --elevation 0 --orthographic");
        COMPARE_COLOR(front.pixelColor(6, 20), Qt::red, 0);
        COMPARE_COLOR(front.pixelColor(73, 20), Qt::blue, 0);
        QCOMPARE(run("render stage.gltf -o a.png --azimuth 0 --camera 0").status, 2);
    }

    void automaticExposureTamesALamp() {
        m_scratch->write(
            "stage.gltf",
            QByteArray(m_stage)
                .replace(R"(, "extensions": {"KHR_materials_unlit": {}})", "")
                .replace("\"baseColorFactor", "\"metallicFactor\": 0, \"baseColorFactor")
                .replace("\"camera\": 0,", R"("camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}},)")
                .replace(
                    "{\"KHR_materials_variants\": {\"variants\"",
                    R"({"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 54000}]}, "KHR_materials_variants": {"variants")"));
        COMPARE_COLOR(render("").pixelColor(30, 20), Qt::white, 0);
        // A quarter of white's light is 136.
        QVERIFY(std::abs(render("--exposure auto").pixelColor(30, 20).red() - 136) < 8);
    }

    void framesGoThroughFfmpeg() {
        const QString command = "render stage.gltf -o a.mp4 --size 8x4 --fps 2 --background '#010203'";
        const QString path = "PATH=$PWD/tools;";
        QVERIFY(run(command, path).err.contains("a film needs the program ffmpeg"));
        const auto install = [&](const QByteArray &script) {
            QFile(m_scratch->write("tools/ffmpeg", "#!/bin/sh\n" + script))
                .setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        install("echo no such encoder >&2; exit 1");
        QCOMPARE(run(command, path).err, "a.mp4: error: ffmpeg has failed: no such encoder\n");
        QVERIFY(!files().contains("a.mp4"));

        install("for last; do :; done; /bin/cat >\"$last\"");
        QCOMPARE(run(command, path).err, "");
        QFile film(m_scratch->path("a.mp4"));
        QVERIFY(film.open(QIODevice::ReadOnly));
        QCOMPARE(film.size(), 3 * 8 * 4 * 4);
        QCOMPARE(film.read(4), "\x01\x02\x03\xFF");
        QCOMPARE(run("render stage.gltf -o a.gif").status, 2);
    }

    void aFolderStandsForItsModels() {
        m_scratch->write("in/b.gltf", m_stage);
        m_scratch->write("in/deeper/a.GLTF", m_stage);
        m_scratch->write("in/notes.txt", m_stage);
        QCOMPARE(run("render in --out-dir out --size 8x8").status, 0);
        QCOMPARE(files("out"), QStringList({"a.png", "b.png"}));
        QCOMPARE(run("render out --out-dir more").err, "out: error: the folder holds no model\n");
    }

    void aSheetOfFilesKeepsAPlaceForABadOne() {
        m_scratch->write("green.gltf", QByteArray(m_stage).replace("\"material\": 0", "\"material\": 2"));
        const Run result = run("render . --sheet -o sheet.png --size 80x40 --camera 0 --tone-mapping none");
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("broken.gltf:2:3"));
        const QImage sheet = picture("sheet.png");
        QCOMPARE(sheet.size(), QSize(260, 72));
        QCOMPARE(sheet.pixel(cell(0, 0)), sheet.pixel(0, 0));
        COMPARE_COLOR(sheet.pixelColor(cell(1, 0) - QPoint(10, 0)), Qt::green, 0);
        COMPARE_COLOR(sheet.pixelColor(cell(2, 0) - QPoint(10, 0)), Qt::red, 0);
        QVERIFY2(sheet.copy(90, 45, 80, 22) != sheet.copy(175, 45, 80, 22), "each has its own label");
    }

    void aSheetOfOneFileShowsItsSidesOrItsFrames() {
        QImage sheet = render("--sheet");
        QCOMPARE(sheet.size(), QSize(260, 139));
        COMPARE_COLOR(sheet.pixelColor(cell(1, 0) - QPoint(25, 0)), Qt::red, 0);
        COMPARE_COLOR(sheet.pixelColor(cell(1, 1) - QPoint(25, 0)), QColor(48, 48, 48), 0);
        sheet = render("--sheet --fps 2 --camera 0");
        QCOMPARE(sheet.size(), QSize(260, 72));
        COMPARE_COLOR(sheet.pixelColor(cell(0, 0) - QPoint(10, 0)), Qt::red, 0);
        COMPARE_COLOR(sheet.pixelColor(cell(2, 0) - QPoint(10, 10)), Qt::red, 0);
    }

    void eachEnvironmentHasALightOfItsOwn() {
        const auto sky = [&](const QString &name) {
            return render("--camera-position 0,0,5 --camera-target 0,9,5.1 --show-environment --environment " + name)
                .pixelColor(40, 20);
        };
        QCOMPARE_GT(sky("daylight").blue(), sky("daylight").red() + 60);
        QCOMPARE_GT(sky("overcast").red(), 250);
        QCOMPARE_LT(sky("sunset").value(), sky("daylight").value());
        QCOMPARE_GT(sky("product").red(), 150);
        QCOMPARE_LT(sky("dark").red(), 50);
        QCOMPARE(render("--show-environment --environment studio"), render("--show-environment"));
    }

    void theStudioPresetGivesWayToOptions() {
        COMPARE_COLOR(render("--preset studio").pixelColor(0, 0), QColor(245, 245, 245), 0);
        const QImage own = render("--background black --preset studio --camera 0");
        COMPARE_COLOR(own.pixelColor(0, 0), Qt::black, 0);
        COMPARE_COLOR(own.pixelColor(30, 20), Qt::red, 0);
    }

    void aSavedViewStandsForItsOptions() {
        writeJson("stage.gltf.views.json", "{'version': 1, 'views': [{'name': 'A b', 'options': ['--variant=Spring', "
                                           "'--size=9x9', '--hide=Right']}]}");
        const QImage saved = render("--saved-view 'A b'");
        QCOMPARE(saved.size(), QSize(80, 40));
        QCOMPARE(saved, render("--variant Spring --hide Right"));
    }

    void aBadFileOfViewsIsNamed_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *json, const char *cause) { QTest::newRow(json) << QByteArray(json) << cause; };
        row("[]", "no list of \"views\"");
        row("{'version': 2, 'views': []}", "must be the number 1");
        row("{'views': [7]}", "a view needs a \"name\"");
        row("{'views': [{'name': 'A', 'options': ['--fov=wide']}]}", "--fov takes");
        row("{'views': [{'name': 'A', 'options': ['--output=b.png']}]}", "output");
        row("{'views': [{'name': 'A', 'options': ['b.gltf']}]}", "is not an option of a picture");
    }
    void aBadFileOfViewsIsNamed() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        writeJson("stage.gltf.views.json", json);
        const Run result = run("render stage.gltf -o a.png --saved-view A");
        QVERIFY2(result.err.startsWith("stage.gltf.views.json:") && result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(result.status, 1);
    }

    void descriptionsBesideTheModelNeedNoFlag() {
        const auto describe = [&](const QString &name, const QByteArray &color) {
            writeJson(name, "{'type': 'Flat', 'shaders': [{'type': 'Fragment', 'code': "
                            "'out vec4 o; void main() { o = vec4(" +
                                color + ", 1.0); }'}]}");
        };
        m_scratch->write("stage.gltf", m_stage.replace(R"("KHR_materials_unlit": {})",
                                                       R"("KDAB_custom_material": {"type": "Flat"})"));
        writeJson("notes.json", "{ oops");
        describe("materials/flat.json", "0.0, 1.0, 1.0");
        describe("given/flat.json", "1.0, 1.0, 0.0");
        COMPARE_COLOR(render("").pixelColor(30, 20), Qt::cyan, 0);
        COMPARE_COLOR(render("--materials given").pixelColor(30, 20), Qt::yellow, 0);
    }
};

QTEST_GUILESS_MAIN(PicturesTest)
#include "PicturesTest.moc"
