// Runs Vitrine beside its peers on inputs of its own making, and prints a table. See docs/performance.md.

#include "Frames.h"
#include "Workloads.h"

#include <Vitrine/Files.h>
#include <Vitrine/Import.h>
#include <Vitrine/Initialize.h>

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTemporaryDir>

#include <assimp/Importer.hpp>

using namespace Vitrine;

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

QString text(const Cost &cost) {
    if (cost.milliseconds == 0)
        return {};
    return QString("%1 ms").arg(cost.milliseconds, 0, 'f', cost.milliseconds < 100 ? 1 : 0) +
           (cost.megabytes > 0 ? QString(", %1 MB").arg(qRound(cost.megabytes)) : QString());
}

void printRow(const QString &work, const Cost &ours, const QString &peer = {}, const Cost &theirs = {}) {
    const QString ratio =
        theirs.milliseconds > 0 ? QString::number(ours.milliseconds / theirs.milliseconds, 'f', 2) : "";
    const QStringList cells{work, text(ours), peer, text(theirs), ratio};
    std::puts(qPrintable("| " + cells.join(" | ") + " |"));
    std::fflush(stdout);
}

void readWithVitrine(const char *file) {
    if (!importAsset(file, {.fileAccess = FileAccess::Map}).asset)
        qFatal("cannot import %s", file);
}

void readWithAssimp(const char *file) {
    if (!Assimp::Importer().ReadFile(file, 0))
        qFatal("assimp cannot read %s", file);
}

Cost f3dCost(int runs, const QString &file, const QString &size) {
    return programCost(runs, {"f3d", "--dry-run", file, "--output", "peer.png", "--resolution", size});
}

void compareLaunches(bool peers) {
    for (const auto &[name, side] : {std::pair("small", 1), {"dense", 1}, {"nodes", 28}, {"textures", 3}}) {
        const QString file = name + QString(".glb");
        const int runs = name == QString("small") ? 9 : peers ? 3 : 1;
        const QStringList render{VITRINE_PROGRAM, "render", file, "-o", "ours.png"};
        const Cost ours = programCost(runs, render + QStringList{"--samples", "1"});
        if (!peers) {
            printRow("Launch to PNG, " + file, ours);
            continue;
        }
        writeFile("peer.qml", QString(quick3dScene).arg(file).arg(side).toUtf8());
        printRow("Launch to PNG, " + file, ours, "F3D", f3dCost(runs, file, "1280,720"));
        printRow({}, ours, "Qt Quick 3D",
                 programCost(runs, {QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/qml", "peer.qml"}));
        printRow("The same with 4 samples", programCost(runs, render));
    }
}

void compareImports(bool peers) {
    for (const char *file : {"dense.glb", "nodes.glb"}) {
        const auto read = [&] { readWithVitrine(file); };
        const auto [ours, theirs] =
            peers ? mediansOf(25, read, [&] { readWithAssimp(file); }) : std::pair(medianOf(25, read), Cost());
        printRow("Import, " + QString(file), ours, "assimp", theirs);
    }
    printRow("Import, dense.omesh", medianOf(9, [] { readWithVitrine("dense.omesh"); }), "jq empty",
             peers ? programCost(3, {"jq", "empty", "dense.omesh"}) : Cost());
}

void compareThumbnails() {
    constexpr int count = 100;
    const QStringList options{VITRINE_PROGRAM, "render",  "--out-dir", "thumbnails",
                              "--size",        "256x256", "--samples", "1"};
    Cost peer = f3dCost(9, "small.glb", "256,256");
    peer.milliseconds *= count;
    printRow("100 thumbnails of small.glb", programCost(3, options + QStringList(count, "small.glb")),
             "F3D, 100 times one run", peer);
}

} // namespace

int main(int argc, char **argv) {
    initialize();
    const QGuiApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addOptions({{"scale", "Makes the inputs N times as large, and leaves the peers out.", "N", "1"},
                        {"inputs", "Uses files of the same names that are already there.", "DIR"}});
    options.process(application);
    const bool peers = !options.isSet("scale");
    if (peers && isHeadless())
        qFatal("the peers need a display: run this under xvfb-run");

    const QTemporaryDir scratch;
    if (!options.isSet("inputs"))
        writeWorkloads(scratch.path(), std::max(options.value("scale").toInt(), 1));
    QDir::setCurrent(options.isSet("inputs") ? options.value("inputs") : scratch.path());
    std::puts("| Work | Vitrine | Peer | | Ratio |\n|---|---:|---|---:|---:|");
    compareLaunches(peers);
    compareImports(peers);
    if (peers)
        compareThumbnails();
    const Asset nodes = importAsset("nodes.glb").asset.value();
    const Cost instanced = frameCost(nodes, Drawing::Vitrine);
    printRow("A frame of nodes.glb", instanced, "An entity a node, PBR",
             peers ? frameCost(nodes, Drawing::PbrEntities) : Cost());
    if (peers)
        printRow({}, instanced, "An entity a node, Phong", frameCost(nodes, Drawing::PhongEntities));
    return 0;
}
