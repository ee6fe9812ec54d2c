#include <Vitrine/AssetLoad.h>

#include <QCoreApplication>
#include <QQmlContext>
#include <QQmlEngine>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace Vitrine {
namespace {

/// Not the global pool: Qt3D's frames wait for that one, and importers fill it.
QThreadPool &loadingPool() {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        // A cancelled load may take a moment to end, and must not hold up the next.
        pool->setMaxThreadCount(std::max(4, QThread::idealThreadCount()));
    }
    return *pool;
}

} // namespace

struct AssetLoad::Job : std::enable_shared_from_this<Job> {
    std::mutex mutex;
    AssetLoad *owner = nullptr; ///< Null once cancelled.
    std::stop_source stop;
    std::atomic<int> percent = 0;

    /// Runs on the owner's thread, unless the job is cancelled first.
    void post(std::function<void(AssetLoad &)> call) {
        const std::lock_guard lock(mutex);
        if (!owner)
            return;
        QMetaObject::invokeMethod(
            owner,
            [job = shared_from_this(), call = std::move(call)] {
                if (job->owner)
                    call(*job->owner);
            },
            Qt::QueuedConnection);
    }

    void report(double part) {
        const int now = int(part * 100);
        if (percent.exchange(now) != now)
            post([part](AssetLoad &load) { emit load.progressed(part); });
    }
};

AssetLoad::AssetLoad(QObject *parent) : QObject(parent) {}

AssetLoad::~AssetLoad() {
    cancel();
}

void AssetLoad::start(const QString &pathOrUrl, std::function<void(ImportResult &)> afterImport,
                      ImportOptions options) {
    cancel();
    m_job = std::make_shared<Job>();
    m_job->owner = this;
    options.stop = m_job->stop.get_token();
    options.progress = [job = m_job.get()](double part) { job->report(part); };
    loadingPool().start([job = m_job, pathOrUrl, afterImport = std::move(afterImport), options = std::move(options)] {
        auto result = std::make_shared<ImportResult>(importAsset(pathOrUrl, options));
        if (afterImport && !job->stop.stop_requested())
            afterImport(*result);
        job->post([result](AssetLoad &load) {
            load.cancel();
            emit load.finished(*result);
        });
    });
}

void AssetLoad::cancel() {
    if (const std::shared_ptr<Job> job = std::exchange(m_job, nullptr)) {
        job->stop.request_stop();
        const std::lock_guard lock(job->mutex);
        job->owner = nullptr;
    }
}

QVariantList toVariantList(const Diagnostics &diagnostics) {
    QVariantList list;
    for (const Diagnostic &diagnostic : diagnostics) {
        list << QVariantMap{{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                            {"file", diagnostic.place.file},
                            {"line", diagnostic.place.line},
                            {"column", diagnostic.place.column},
                            {"pointer", diagnostic.place.pointer},
                            {"cause", diagnostic.cause},
                            {"text", toText(diagnostic)}};
    }
    return list;
}

QUrl resolvedUrl(const QObject *object, const QUrl &url) {
    // A part that a QML object made for itself has no context of its own.
    while (!qmlContext(object) && object->parent())
        object = object->parent();
    const QQmlContext *context = qmlContext(object);
    return context && !url.isEmpty() ? context->resolvedUrl(url) : url;
}

} // namespace Vitrine
