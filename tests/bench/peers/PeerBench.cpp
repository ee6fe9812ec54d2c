// Runs Vitrine beside its peers on inputs of its own making, and prints a table. See docs/performance.md.

#include "Sections.h"
#include "Table.h"
#include "Window.h"

#include <Vitrine/Initialize.h>

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QSurfaceFormat>
#include <QTemporaryDir>

namespace {

struct Section {
    const char *name;
    void (*run)(const Bench &);
    bool launchesPeerWindows = false;
};

/// `effects` and `frame` are last, because they never free their scenes.
constexpr std::array<Section, 13> sections{{{"launch", compareLaunches, true},
                                            {"quick3d", compareQuick3DLoaders, true},
                                            {"import", compareImports},
                                            {"scans", compareScans, true},
                                            {"thumbnails", compareThumbnails, true},
                                            {"memory", measurePeakMemory},
                                            {"paging", measurePaging},
                                            {"unload", measureUnloading},
                                            {"move", measureMoves},
                                            {"skin", measureSkins},
                                            {"api", compareApis},
                                            {"effects", compareEffects},
                                            {"frame", compareFrames}}};

int refuse(const QString &cause) {
    qWarning("PeerBench: %s", qPrintable(cause));
    return 2;
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that cannot run may end so.
int main(int argc, char **argv) {
    const QByteArray first(argc == 3 ? argv[1] : "");
    if (first == "--frame-on-es") {
        QSurfaceFormat format;
        format.setRenderableType(QSurfaceFormat::OpenGLES);
        QSurfaceFormat::setDefaultFormat(format);
    }
    Vitrine::initialize();
    const QGuiApplication application(argc, argv);
    if (first.startsWith("--frame-on-")) {
        printFrameTime(argv[2]);
        return 0;
    }
    QStringList names;
    for (const Section &section : sections)
        names << section.name;
    QCommandLineOption windowLaps("window-laps", "Shows the files that follow; the benchmark's own child.", "N");
    windowLaps.setFlags(QCommandLineOption::HiddenFromHelp);
    QCommandLineParser options;
    options.addHelpOption();
    options.addOptions({{"only", "Runs only these of " + names.join(", ") + '.', "NAME[,NAME]", names.join(',')},
                        {"scale", "Makes the inputs N times as large, and leaves the peers out.", "N", "1"},
                        {"meshes", "The size of the large model of memory and unload; 20000 by default.", "N", "20000"},
                        {"inputs", "Uses files of the same names that are already there.", "DIR"},
                        windowLaps});
    options.process(application);
    if (options.isSet(windowLaps)) {
        pageThrough(options.positionalArguments(), options.value(windowLaps).toInt());
        return 0;
    }

    const Bench bench{.workloads = {std::max(options.value("scale").toInt(), 1),
                                    QFileInfo(options.value("inputs")).absoluteFilePath()},
                      .peers = !options.isSet("scale"),
                      .manyMeshes = std::max(options.value("meshes").toInt(), 100)};
    const QStringList chosen = options.value("only").split(',');
    for (const QString &name : chosen) {
        if (!names.contains(name))
            return refuse(QString("there is no section \"%1\"; there are %2").arg(name, names.join(", ")));
        if (sections[names.indexOf(name)].launchesPeerWindows && bench.peers && Vitrine::isHeadless())
            return refuse("the peers need a display: run this under xvfb-run");
    }
    const QTemporaryDir scratch;
    QDir::setCurrent(scratch.path());
    printTableHead();
    for (const Section &section : sections) {
        if (chosen.contains(section.name))
            section.run(bench);
    }
    return 0;
}
