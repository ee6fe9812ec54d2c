#include "Timing.h"

#include <QElapsedTimer>
#include <QProcess>

#include <ctime>

namespace {

double millisecondsOf(const std::function<void()> &work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

Cost median(std::vector<double> times) {
    std::ranges::sort(times);
    return {times[times.size() / 2]};
}

} // namespace

Cost medianOf(int runs, const std::function<void()> &work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return median(times);
}

std::pair<Cost, Cost> mediansOf(int runs, const std::function<void()> &first, const std::function<void()> &second) {
    std::vector<double> firstTimes(runs);
    std::vector<double> secondTimes(runs);
    for (int run = 0; run < runs; ++run) {
        firstTimes[run] = millisecondsOf(first);
        secondTimes[run] = millisecondsOf(second);
    }
    return {median(firstTimes), median(secondTimes)};
}

Cost processorCost(int runs, const std::function<void()> &work, const std::function<void()> &between) {
    std::vector<double> times(runs);
    for (double &time : times) {
        const std::clock_t start = std::clock();
        work();
        time = 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
        between();
    }
    return median(times);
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
