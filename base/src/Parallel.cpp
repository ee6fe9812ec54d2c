#include <Vitrine/Parallel.h>

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace Vitrine {

void parallelFor(size_t count, const std::function<void(size_t)> &work) {
    std::atomic<size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    size_t failedIndex = count;

    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(failureMutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };

    std::vector<std::jthread> threads;
    for (size_t i = 1; i < std::min(count, size_t(QThread::idealThreadCount())); ++i)
        threads.emplace_back(drain);
    drain();
    threads.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace Vitrine
