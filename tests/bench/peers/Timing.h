#pragma once

#include <QStringList>

#include <functional>

struct Cost {
    double milliseconds = 0; ///< 0 if the work failed.
    double megabytes = 0;    ///< The peak of a program; else 0.
};

[[nodiscard]] Cost medianOf(int runs, const std::function<void()> &work);
/// Runs the two in turn, so that a slow moment of the machine meets both.
[[nodiscard]] std::pair<Cost, Cost> mediansOf(int runs, const std::function<void()> &first,
                                              const std::function<void()> &second);
/// The processor time of `work`, summed over all threads. `between` follows each run, and is not counted.
[[nodiscard]] Cost processorCost(int runs, const std::function<void()> &work, const std::function<void()> &between);
/// From launch to exit, after a run that warms the caches. Needs GNU time.
[[nodiscard]] Cost programCost(int runs, const QStringList &command);
