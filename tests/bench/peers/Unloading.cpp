#include "Models.h"
#include "Sections.h"
#include "Table.h"

#include <Vitrine/AssetRenderer.h>
#include <Vitrine/Import.h>

#include <QCoreApplication>

using namespace Vitrine;

namespace {

bool showsSomething(const QImage &picture) {
    for (int x = 0; x < picture.width(); ++x) {
        if (picture.pixel(x, picture.height() / 2) != picture.pixel(0, 0))
            return true;
    }
    return false;
}

/// To load, and to unload: setAsset(), the frame after it, and whatever they leave to the event loop.
std::pair<Cost, Cost> loadingCosts(int meshes) {
    // Read from a file, as the way its vertices lie in memory decides how they are uploaded.
    const QString file = writeModel("unloaded-parts.glb", separateMeshes(meshes));
    const auto asset = std::make_shared<const Asset>(importAsset(file).asset.value());
    Engine engine;
    AssetRenderer renderer(engine);
    engine.setSize({1280, 720});
    const auto show = [&](const std::shared_ptr<const Asset> &shown) {
        renderer.entity().setAsset(shown);
        if (shown)
            renderer.setViewpoint(renderer.defaultViewpoint());
        const QImage picture = engine.capture();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (showsSomething(picture) != bool(shown))
            qFatal("the frame does not show what was set");
    };
    return mediansOf(
        3, [&] { show(asset); }, [&] { show(nullptr); });
}

} // namespace

void measureUnloading(const Bench &bench) {
    for (const int meshes : {bench.manyMeshes / 4, bench.manyMeshes}) {
        const auto [load, unload] = loadingCosts(meshes);
        printRow(QString("Unloading %1 meshes").arg(meshes), unload, "Loading them", load);
    }
}
