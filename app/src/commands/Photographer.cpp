#include "Photographer.h"

#include <Importers/DrawnContent.h>
#include <Vitrine/Files.h>

namespace Vitrine::App {

std::future<ImportResult> importAhead(QThreadPool &pool, const QString &path) {
    const auto task = std::make_shared<std::packaged_task<ImportResult()>>([path] { return importAsset(path); });
    std::future<ImportResult> result = task->get_future();
    pool.start([task] { (*task)(); });
    return result;
}

void setPictureSize(Engine &engine, const QSize &size) {
    if (std::max(size.width(), size.height()) > Engine::maxSide())
        throw UsageError{QString("the size is past this device's limit of %1 pixels a side").arg(Engine::maxSide())};
    engine.setSize(size);
}

QImage capture(Engine &engine, const QString &path) {
    QImage picture = engine.capture();
    if (picture.isNull()) {
        const Diagnostics problems = engine.prepare();
        const auto failure = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        throw InputError{{path}, failure == problems.end() ? "the graphics driver gave no picture" : failure->cause};
    }
    return picture;
}

Photographer::Photographer(const Shot &shot) : m_shot(shot) {
    m_engine.renderer()->setLook(shot.look);
    setPictureSize(m_engine, shot.size);
}

bool Photographer::show(ImportResult result) {
    if (!report(result.diagnostics))
        return false;
    const auto asset = std::make_shared<Asset>(std::move(*result.asset));
    stage(asset);
    // The textures now hold the pixels, and free each image as they upload it.
    for (Image &image : asset->images) {
        if (!image.encoded.empty())
            image.pixels = {};
    }
    return prepare();
}

bool Photographer::show(const std::shared_ptr<const Asset> &asset) {
    stage(asset);
    return prepare();
}

void Photographer::stage(const std::shared_ptr<const Asset> &asset) {
    if (m_shot.zUp && asset->upAxisKnown)
        report({{Severity::Warning, {asset->path}, "--up is ignored, as this format says which way is up"}});
    entity().setShaderTime(m_shot.time);
    entity().setAsset(asset, m_shot.pose(*asset, m_shot.time));
    report(checkDrawnContent(*asset, entity().pose()));
}

bool Photographer::prepare() {
    return report(entity().diagnostics()) && report(m_engine.prepare());
}

Viewpoint Photographer::viewpoint(const std::optional<Bounds> &bounds) const {
    return m_shot.viewpoint(*entity().asset(), entity().pose(), entity().world(),
                            [&] { return bounds ? *bounds : entity().bounds(); });
}

QStringList Photographer::sources() const {
    const Asset &asset = *entity().asset();
    return QStringList{asset.path, toPath(m_shot.look.environment)} + asset.dependencies;
}

QImage Photographer::take(const Viewpoint &viewpoint) {
    m_renderer.setViewpoint(viewpoint);
    QImage picture = capture(m_engine, entity().asset()->path);
    if (m_shot.look.background.alpha() == 255)
        picture.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

} // namespace Vitrine::App
