#include "Timing.h"

#include <QElapsedTimer>
#include <QProcess>

Cost medianOf(int runs, const std::function<void()> &work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2]};
}

Cost programCost(int runs, const QStringList &command) {
    double kilobytes = 0;
    bool failed = false;
    const auto launch = [&] {
        QProcess process;
        process.start("time", QStringList{"-f", "%M"} + command);
        failed |= !process.waitForFinished(-1) || process.exitCode() != 0;
        kilobytes = process.readAllStandardError().trimmed().split('\n').constLast().toDouble();
    };
    launch();
    if (failed) {
        qWarning("%s failed, or is not installed", qPrintable(command.first()));
        return {};
    }
    return {medianOf(runs, launch).milliseconds, kilobytes / 1024};
}
