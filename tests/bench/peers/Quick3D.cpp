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

constexpr const char *firstFrame = "onFrameSwapped: if (loader.status === %1) console.warn('result 0')";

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
        const QString source = "{ id: loader; source: '" + url + "' }";
        const QString ours =
            QString(loaderScene)
                .arg("Vitrine.Quick3D", "AssetNode " + source, side, QString(firstFrame).arg("AssetNode.Ready"));
        const QString theirs = QString(loaderScene)
                                   .arg("QtQuick3D.AssetUtils", "RuntimeLoader " + source, side,
                                        QString(firstFrame).arg("RuntimeLoader.Success"));
        const QString waiting =
            QString(loaderScene)
                .arg("Vitrine.Quick3D", "AssetNode { id: loader }", side, QString(longestWait).arg(url));
        std::vector<double> ourTimes;
        std::vector<double> theirTimes;
        double longest = 0;
        runScene(ours);
        runScene(theirs);
        for (int run = 0; run < (name == "small.glb" ? 15 : 5); ++run) {
            ourTimes.push_back(runScene(ours).first);
            theirTimes.push_back(runScene(theirs).first);
            longest = std::max(longest, runScene(waiting).second);
        }
        printRow("AssetNode, launch to first frame, " + name, {middleOf(ourTimes)}, "RuntimeLoader",
                 {middleOf(theirTimes)});
        printRow("The longest wait of the UI thread while it loads", {longest});
    }
}
