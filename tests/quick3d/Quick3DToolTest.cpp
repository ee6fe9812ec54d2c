#include "Pixels.h"
#include "RadianceFile.h"
#include "Scratch.h"
#include "Squares.h"

#include <Vitrine/Export.h>

#include <QProcess>

using namespace Vitrine;
using namespace Vitrine::Test;

/// vitrine-quick3d, and through it StudioEnvironment.
class Quick3DToolTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int render(const Asset &asset, const QString &options) {
        if (exportAsset(asset, m_folder.path("a.glb")).files.isEmpty())
            return -1;
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(TOOL, ("render a.glb -o a.png --size 64x48 --camera-position 0,0,8 " + options).split(' '));
        process.waitForFinished(-1);
        m_errors = process.readAllStandardError();
        m_picture = QImage(m_folder.path("a.png"));
        QFile::remove(m_folder.path("a.png"));
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    Scratch m_folder;
    QString m_errors;
    QImage m_picture;

private slots:
    void drawsTheTonesAndBackgroundOfVitrineRender() {
        const Asset grey = squareOf(unlit({0.25, 0.25, 0.25, 1}));
        QCOMPARE(render(grey, "--tone-mapping none --exposure 1 --background #c0e0ff"), 0);
        QCOMPARE(m_picture.size(), QSize(64, 48));
        COMPARE_COLOR(colorAt(m_picture), QColor(186, 186, 186), 1);
        COMPARE_COLOR(colorAt(m_picture, 0.05), QColor(0xc0, 0xe0, 0xff), 1);
        // PBR Neutral takes 0.04 off.
        QCOMPARE(render(grey, "--background transparent"), 0);
        COMPARE_COLOR(colorAt(m_picture), QColor(125, 125, 125), 1);
        QCOMPARE(colorAt(m_picture, 0.05).alpha(), 0);
    }

    void posesTheModel() {
        Asset asset = squareOf(unlit({1, 0, 0, 1}));
        asset.animations.push_back({"Go", {{NodeTarget{}, Interpolation::Linear, {0, 2}, {0, 0, 0, 4, 0, 0}}}});
        QCOMPARE(render(asset, "--camera-target 0,0,0 --animation Go --time 1 --tone-mapping none"), 0);
        COMPARE_COLOR(colorAt(m_picture, 0.75), Qt::red, 0);
        COMPARE_COLOR(colorAt(m_picture), QColor(0x30, 0x30, 0x30), 1);
    }

    void aMirrorAndACoatShowTheEnvironmentWhereItIs() {
        m_folder.write("sky.hdr", radianceFile({64, 32}, [](const glm::vec3 &towards) {
                           return towards.z > 0.7F ? glm::vec3(1, 0, 0)
                                                   : (towards.x > 0.7F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1));
                       }));
        const Asset mirror = squareOf({.properties = {{{"roughnessFactor", 0.0}}}});
        const QString options = "--environment sky.hdr --tone-mapping none --environment-intensity ";
        QCOMPARE(render(mirror, options + "0.5"), 0);
        COMPARE_COLOR(colorAt(m_picture), QColor(186, 0, 0), 4);
        QCOMPARE(render(mirror, options + "0.5 --environment-rotation -90"), 0);
        COMPARE_COLOR(colorAt(m_picture), QColor(0, 186, 0), 4);
        // The coat mirrors 4%, and so does the black base of what is left.
        const Properties black{{{"color", glm::vec3(0)}, {"metallic", 0.0}, {"flakes", 0.0}, {"roughness", 0.0}}};
        QCOMPARE(render(squareOf(custom("CarPaint", black)), options + "5 --environment-rotation -90"), 0);
        COMPARE_COLOR(colorAt(m_picture), QColor(0, 167, 0), 8);
    }

    void refusesWithTheReason() {
        m_folder.write("types/dark.json",
                       QByteArray(R"({"type": "Dark", "blending": {"function": "Min"}, "shaders": [)"
                                  R"({"type": "Fragment", "code": "out vec4 c; void main() { c = vec4(0); }"}]})"));
        QCOMPARE(render(squareOf(custom("Dark")), "--materials types"), 1);
        QVERIFY2(m_errors.contains("dark.json:1:1: error: Qt Quick 3D has no blend equation but Add"),
                 qPrintable(m_errors));
        QVERIFY(m_picture.isNull());
        QCOMPARE(render(squareOf({}), "--environment none.hdr"), 1);
        QCOMPARE(render(squareOf({}), "--variant Gold"), 1);
        QCOMPARE(render(squareOf({}), "--bloom 1"), 2);
    }
};

QTEST_GUILESS_MAIN(Quick3DToolTest)
#include "Quick3DToolTest.moc"
