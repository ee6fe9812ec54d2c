#include "Window.h"

#include <Vitrine/AssetView.h>

#include <QCoreApplication>
#include <QFile>
#include <QQuickWindow>

#include <cstdio>
#include <unistd.h>

using namespace Vitrine;

namespace {

long long residentKilobytes() {
    QFile pages("/proc/self/statm");
    if (!pages.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(pages.fileName()));
    return pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE) / 1024;
}

} // namespace

void pageThrough(const QStringList &files, int laps) {
    QQuickWindow window;
    window.resize(640, 480);
    AssetView view(window.contentItem());
    view.setSize(window.size());
    window.show();
    for (int lap = 0; lap < laps; ++lap) {
        for (const QString &file : files) {
            view.setSource(QUrl::fromLocalFile(file));
            while (view.status() == AssetView::Loading || (view.status() == AssetView::Ready && !view.settled()))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (view.status() != AssetView::Ready)
                qFatal("%s", qPrintable(view.errorString()));
            // Only a running event loop would do this by itself.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        std::printf("%lld\n", residentKilobytes());
    }
}
