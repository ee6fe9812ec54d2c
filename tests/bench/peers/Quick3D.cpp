#include "Sections.h"
#include "Table.h"

#include <Vitrine/Files.h>

#include <QElapsedTimer>
#include <QLibraryInfo>
#include <QProcess>

namespace {

/// A loader, and the side of the grid of nodes.
constexpr const char *loaderScene = R"(import QtQuick; import QtQuick3D; import %1
Window {
    width: 1280; height: 720; visible: true
    View3D {
        anchors.fill: parent
        PerspectiveCamera { x: (%3 - 1) / 2; y: x; z: 2.6 * %3; fieldOfView: 40; clipNear: %3 / 10; clipFar: 10 * %3 }
        DirectionalLight {}
        %2
    }
    %4
})";

/// A frame that was begun before the model came may be shown after, so the one that has it is followed through.
constexpr const char *firstFrame = R"(property int step
    onAfterAnimating: if (step === 0 && loader.status === %1) step = 1
    onAfterSynchronizing: if (step === 1) step = 2
    onFrameSwapped: if (step === 2) console.warn('result 0'))";

/// Loads once the window is up, and ends with the longest time between two ticks of a timer.
constexpr const char *longestWait = R"(property real last; property real longest
    function tick() { longest = Math.max(longest, Date.now() - last); last = Date.now() }
    onFrameSwapped: if (!timer.running) { last = Date.now(); timer.start(); loader.source = '%1' }
    Timer { id: timer; interval: 1; repeat: true; onTriggered: tick() }
    Connections {
        target: loader
        function onStatusChanged() { if (loader.status === AssetNode.Ready) { tick(); console.warn('result', longest) } }
    })";

/// The time until the scene prints a result, and that result. Taking the scene apart is not counted.
std::pair<double, double> runScene(const QString &qml) {
    Vitrine::writeFile("scene.qml", qml.toUtf8());
    QProcess process;
    process.setReadChannel(QProcess::StandardError);
    QElapsedTimer timer;
    timer.start();
    process.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/qml", {"-I", VITRINE_QML_FOLDER, "scene.qml"});
    std::pair<double, double> found;
    while (found.first == 0 && (process.canReadLine() || process.waitForReadyRead(120'000))) {
        if (const QByteArray line = process.readLine().trimmed(); line.contains("result "))
            found = {double(timer.nsecsElapsed()) / 1e6, line.split(' ').constLast().toDouble()};
    }
    process.kill();
    process.waitForFinished();
    return found;
}

double middleOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

void compareQuick3DLoaders(const Bench &bench) {
    for (const auto &[name, side] : {std::pair<QString, QString>("small.glb", "1"),
                                     {"dense.glb", "1"},
                                     {"textures.glb", "3"},
                                     {"nodes.glb", "28"}}) {
        const QString url = Vitrine::toUrl(bench.workloads.file(name)).toString();
        const auto scene = [&, &side = side](const QString &import, const QString &object, const QString &measure) {
            return QString(loaderScene).arg(import, object, side, measure);
        };
        const auto ours = [&](const QString &keys) {
            return scene("Vitrine.Quick3D", "AssetNode { id: loader; source: '" + url + "'; " + keys + '}',
                         QString(firstFrame).arg("AssetNode.Ready"));
        };
        // The first is the peer.
        std::vector<std::pair<QString, QString>> rows{
            {"RuntimeLoader", scene("QtQuick3D.AssetUtils", "RuntimeLoader { id: loader; source: '" + url + "' }",
                                    QString(firstFrame).arg("RuntimeLoader.Success"))},
            {"AssetNode, launch to first frame, " + name, ours({})}};
        if (name == "small.glb" || name == "textures.glb")
            rows.emplace_back("The same with no mipmaps, as RuntimeLoader draws it", ours("mipmaps: false"));
        if (name == "small.glb")
            rows.emplace_back("One of Qt's cubes, and no file",
                              scene("QtQuick3D",
                                    "Model { id: loader; property int status; source: '#Cube';"
                                    "scale: Qt.vector3d(0.01, 0.01, 0.01); materials: PrincipledMaterial {} }",
                                    QString(firstFrame).arg(0)));
        const QString waiting = scene("Vitrine.Quick3D", "AssetNode { id: loader }", QString(longestWait).arg(url));

        std::vector<std::vector<double>> times(rows.size());
        double longest = 0;
        for (const auto &[label, qml] : rows)
            runScene(qml);
        for (int run = 0; run < (name == "small.glb" ? 15 : 5); ++run) {
            for (size_t row = 0; row < rows.size(); ++row)
                times[row].push_back(runScene(rows[row].second).first);
            longest = std::max(longest, runScene(waiting).second);
        }
        for (size_t row = 1; row < rows.size(); ++row)
            printRow(rows[row].first, {middleOf(times[row])}, rows.front().first, {middleOf(times.front())});
        printRow("The longest wait of the UI thread while it loads", {longest});
    }
}
