#include "Sections.h"
#include "Table.h"

#include <Vitrine/Files.h>

#include <QLibraryInfo>

namespace {

/// Qt Quick 3D needs a camera: it gets the side of the grid of nodes.
constexpr const char *quick3dScene = R"(import QtQuick; import QtQuick3D; import QtQuick3D.AssetUtils
Window {
    id: window
    property int frames: 0
    width: 1280; height: 720; visible: true
    onFrameSwapped: if (++frames === 1) view.grabToImage(picture => Qt.exit(picture.saveToFile("peer.png") ? 0 : 1))
    View3D {
        id: view
        anchors.fill: parent
        PerspectiveCamera { x: (%2 - 1) / 2; y: x; z: 2.6 * %2; fieldOfView: 40; clipNear: %2 / 10; clipFar: 10 * %2 }
        DirectionalLight {}
        RuntimeLoader { source: "%1" }
    }
})";

Cost f3dCost(int runs, const QString &file, const QString &size) {
    return programCost(runs, {"f3d", "--dry-run", file, "--output", "peer.png", "--resolution", size});
}

Cost quick3dCost(int runs, const QString &file, int gridSide) {
    Vitrine::writeFile("peer.qml", QString(quick3dScene).arg(file).arg(gridSide).toUtf8());
    return programCost(runs, {QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/qml", "peer.qml"});
}

} // namespace

void compareLaunches(const Bench &bench) {
    for (const auto &[name, side] : {std::pair<QString, int>("small.glb", 1),
                                     {"dense.glb", 1},
                                     {"textures.glb", 3},
                                     {"nodes.glb", 28},
                                     {"parts.glb", 18}}) {
        const QString file = bench.workloads.file(name);
        const int runs = name == "small.glb" ? 9 : bench.peers ? 3 : 1;
        const QStringList render{VITRINE_PROGRAM, "render", file, "-o", "ours.png"};
        const Cost ours = programCost(runs, render);
        printRow("Launch to PNG, " + name, ours, "F3D, no anti-aliasing",
                 bench.peers ? f3dCost(runs, file, "1280,720") : Cost());
        if (bench.peers)
            printRow("The same with 1 sample", programCost(runs, render + QStringList{"--samples", "1"}), "Qt Quick 3D",
                     quick3dCost(runs, file, side));
    }
}

void compareScans(const Bench &bench) {
    for (const QString name : {"scan.ply", "scan.stl", "scan.obj"}) {
        const QString file = bench.workloads.file(name);
        const int runs = bench.peers ? 9 : 3;
        printRow("Launch to PNG, " + name + ", 1 sample",
                 programCost(runs, {VITRINE_PROGRAM, "render", file, "-o", "ours.png", "--samples", "1"}), "F3D",
                 bench.peers ? f3dCost(runs, file, "1280,720") : Cost());
    }
}

void compareThumbnails(const Bench &bench) {
    constexpr int count = 100;
    const QString file = bench.workloads.file("small.glb");
    const QStringList options{VITRINE_PROGRAM, "render",  "--out-dir", "thumbnails",
                              "--size",        "256x256", "--samples", "1"};
    Cost peer = bench.peers ? f3dCost(9, file, "256,256") : Cost();
    peer.milliseconds *= count;
    printRow("100 thumbnails of small.glb", programCost(3, options + QStringList(count, file)),
             "F3D, 100 times one run", peer);
}
