#include "Models.h"
#include "Sections.h"
#include "Table.h"

#include <Vitrine/Initialize.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

namespace {

/// The arguments of a child that runs pageThrough(), so that nothing else counts towards its memory.
QStringList windowCommand(int laps) {
    if (Vitrine::isHeadless())
        qFatal("a window needs a display: run this under xvfb-run");
    return {QCoreApplication::applicationFilePath(), "--window-laps", QString::number(laps)};
}

} // namespace

void measurePeakMemory(const Bench &bench) {
    const QString small = bench.workloads.file("small.glb");
    const QString large = writeModel("many-parts.glb", separateMeshes(bench.manyMeshes));
    const double fileSize = double(QFileInfo(large).size()) / (1 << 20);
    const auto measure = [&](const QString &where, const QStringList &command) {
        const double base = programCost(1, command + QStringList{small}).megabytes;
        const double peak = programCost(1, command + QStringList{large}).megabytes;
        if (base == 0 || peak == 0)
            qFatal("cannot measure the memory of %s", qPrintable(where));
        printCells({QString("Peak memory above small.glb's, %1 meshes, %2").arg(bench.manyMeshes).arg(where),
                    megabytesText(peak - base), "The file", megabytesText(fileSize), ratioText(peak - base, fileSize)});
    };
    measure("vitrine render", {VITRINE_PROGRAM, "render", "-o", "ours.png"});
    measure("a window", windowCommand(1));
}

void measurePaging(const Bench & /*bench*/) {
    constexpr int files = 100;
    constexpr int laps = 5;
    QStringList command = windowCommand(laps);
    for (int number = 0; number < files; ++number)
        command << writeModel(QString("page-%1.glb").arg(number), variedModel(number));
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(command.first(), command.sliced(1));
    child.waitForFinished(-1);
    const QByteArrayList kilobytes = child.readAllStandardOutput().trimmed().split('\n');
    if (kilobytes.size() != laps)
        qFatal("the window did not finish its laps");

    QStringList megabytes;
    for (const QByteArray &lap : kilobytes)
        megabytes << megabytesText(lap.toDouble() / 1024);
    printCells({QString("Memory after each of %1 laps through %2 files").arg(laps).arg(files), megabytes.join(", "),
                "The first lap", megabytes.first(),
                ratioText(kilobytes.last().toDouble(), kilobytes.first().toDouble())});
}
