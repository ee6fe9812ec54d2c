#include <Vitrine/Parallel.h>

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <utility>

namespace Vitrine {
namespace {

/// Not the global pool, as Qt3D's frames wait for that. Never destroyed, so that it serves until the process ends.
QThreadPool &workerPool() {
    static auto *const pool = new QThreadPool;
    return *pool;
}

/// One call of parallelFor(). The caller works too, and waits only for helpers that have begun, so a busy pool cannot
/// block it. A helper that begins late finds no index left, and never touches `work`.
class ParallelLoop {
public:
    ParallelLoop(size_t count, const std::function<void(size_t)> &work) : m_count(count), m_work(work) {}

    void help() {
        const std::shared_lock working(m_working);
        for (size_t index = m_next++; index < m_count; index = m_next++) {
            try {
                m_work(index);
            } catch (...) {
                m_next = m_count;
                const std::lock_guard lock(m_failureMutex);
                if (!m_failure || index < m_failedIndex) {
                    m_failedIndex = index;
                    m_failure = std::current_exception();
                }
            }
        }
    }

    void finish() {
        help();
        const std::unique_lock alone(m_working);
        if (m_failure)
            std::rethrow_exception(std::exchange(m_failure, nullptr));
    }

private:
    const size_t m_count;
    const std::function<void(size_t)> &m_work;
    std::atomic<size_t> m_next = 0;
    std::shared_mutex m_working;
    std::mutex m_failureMutex;
    std::exception_ptr m_failure;
    size_t m_failedIndex = 0;
};

} // namespace

void parallelFor(size_t count, const std::function<void(size_t)> &work) {
    const auto loop = std::make_shared<ParallelLoop>(count, work);
    for (size_t i = 1; i < std::min(count, size_t(QThread::idealThreadCount())); ++i)
        workerPool().start([loop] { loop->help(); });
    loop->finish();
}

} // namespace Vitrine
