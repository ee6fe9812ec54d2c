#include "BackgroundLoad.h"

#include <QThreadPool>

#include <mutex>

namespace Vitrine::Quick3D {

/// What the thread shares with an object that may go first.
struct BackgroundLoad::Link {
    BackgroundLoad *receiver;
    std::mutex mutex;
    std::stop_source stop;

    void post(const std::function<void(BackgroundLoad &)> &call) {
        const std::scoped_lock lock(mutex);
        if (receiver)
            QMetaObject::invokeMethod(
                receiver, [call, to = receiver] { call(*to); }, Qt::QueuedConnection);
    }
};

BackgroundLoad::BackgroundLoad(const QString &path, const QStringList &descriptions) : m_link(new Link{this}) {
    QThreadPool::globalInstance()->start([link = m_link, path, descriptions] {
        const auto progress = [&](double fraction) {
            link->post([fraction](BackgroundLoad &load) { emit load.progressed(fraction); });
        };
        const auto loaded = std::make_shared<LoadedAsset>();
        try {
            *loaded = loadAsset(path, descriptions, {link->stop.get_token(), progress});
        } catch (const std::bad_alloc &) {
            loaded->diagnostics = {{Severity::Error, {path}, "there is not enough memory"}};
        }
        link->post([loaded](BackgroundLoad &load) {
            load.m_result = loaded;
            emit load.finished();
        });
    });
}

BackgroundLoad::~BackgroundLoad() {
    m_link->stop.request_stop();
    const std::scoped_lock lock(m_link->mutex);
    m_link->receiver = nullptr;
}

} // namespace Vitrine::Quick3D
