#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <limits>

/// The best of some runs, in milliseconds summed over all threads. Other work on the machine hardly changes that.
inline double processorTime(int runs, const std::function<void()> &run) {
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < runs; ++i) {
        const std::clock_t start = std::clock();
        run();
        best = std::min(best, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}
