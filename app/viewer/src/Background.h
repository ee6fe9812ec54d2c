#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>

namespace Vitrine::Viewer {

/// Does one piece of work at a time off the window's thread. Its end waits for the work that is running.
template <typename Result>
class Background {
public:
    explicit Background(std::function<void(Result)> take) {
        m_pool.setMaxThreadCount(1);
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, take = std::move(take)] {
            if (!m_watcher.isCanceled())
                take(m_watcher.future().takeResult());
        });
    }

    /// The result of earlier work is dropped. `work` must not throw.
    void start(std::function<Result()> work) {
        cancel();
        const auto promise = std::make_shared<QPromise<Result>>();
        promise->start();
        m_watcher.setFuture(promise->future());
        m_pool.start([promise, work = std::move(work)] {
            if (!promise->isCanceled())
                promise->addResult(work());
            promise->finish();
        });
    }
    void cancel() { m_watcher.cancel(); }

private:
    QThreadPool m_pool; ///< Not the global one, which Qt3D's frames wait for.
    QFutureWatcher<Result> m_watcher;
};

} // namespace Vitrine::Viewer
