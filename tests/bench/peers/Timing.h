#pragma once

#include <QStringList>

#include <functional>

struct Cost {
    double milliseconds = 0; ///< 0 if the work failed.
    double megabytes = 0;    ///< The peak of a program; else 0.
};

[[nodiscard]] Cost medianOf(int runs, const std::function<void()> &work);
/// From launch to exit, after a run that warms the caches. Needs GNU time.
[[nodiscard]] Cost programCost(int runs, const QStringList &command);
