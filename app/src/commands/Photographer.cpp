#include "Photographer.h"

#include "Exposure.h"
#include "Materials.h"

#include <Asset/Usage.h>
#include <Importers/DrawnContent.h>
#include <Vitrine/Files.h>

namespace Vitrine::App {

std::future<ImportResult> importAhead(QThreadPool &pool, const QString &path, const Shot &shot) {
    const auto task = std::make_shared<std::packaged_task<ImportResult()>>(
        [path, folders = shot.textureFolders] { return importAsset(path, {.textureFolders = folders}); });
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
    m_exposure.reset();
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
    if (m_shot.zUp && !m_shot.forcesUp && asset->upAxisKnown)
        report({{Severity::Warning, {asset->path}, "--up is ignored, as this format says which way is up"}});
    report(loadMaterialsBeside(*asset));
    entity().setShaderTime(m_shot.time);
    entity().setAsset(asset, m_shot.pose(*asset, m_shot.time));
    report(checkDrawnContent(*asset, entity().pose()));
}

bool Photographer::prepare() {
    return report(entity().diagnostics()) && report(m_engine.prepare());
}

QImage Photographer::glance(const Viewpoint &viewpoint, const Look &look) {
    m_engine.renderer()->setLook(look);
    m_engine.setSize(glanceSize(m_shot.size));
    m_renderer.setViewpoint(viewpoint);
    QImage picture = capture(m_engine, entity().asset()->path);
    m_engine.setSize(m_shot.size);
    return picture;
}

std::vector<glm::dvec3> Photographer::groundShadowPoints(Viewpoint framed) {
    // The shadow has no sharp end, and is never opaque.
    constexpr int faintest = 2;
    const Bounds bounds = entity().bounds();
    std::vector<glm::dvec3> points;
    // A low sun's shadow needs a wider glance, which is coarser.
    for (const double reach : {1.5, 4.0, 12.0}) {
        const glm::dvec3 margin = glm::dvec3(reach, 0, reach) * bounds.radius();
        framed.frame({bounds.min - margin, bounds.max + margin}, m_shot.aspectRatio());
        const QImage picture = glance(framed, glanceLook(m_shot.look));
        QRect covered;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            const QPoint pixel(i % picture.width(), i / picture.width());
            const Ray ray = framed.rayThrough(
                {(pixel.x() + 0.5) / picture.width(), (pixel.y() + 0.5) / picture.height()}, m_shot.aspectRatio());
            if (const int alpha = qAlpha(picture.pixel(pixel));
                alpha >= faintest && alpha < 255 && ray.direction.y < 0) {
                points.push_back(ray.origin + ray.direction * ((bounds.min.y - ray.origin.y) / ray.direction.y));
                covered |= QRect(pixel, pixel);
            }
        }
        if (covered.isEmpty() || picture.rect().contains(covered, true))
            break;
    }
    return points;
}

std::vector<glm::dvec3> Photographer::groundShadowPoints(const Viewpoint &framed, const std::vector<Pose> &poses) {
    const Pose first = entity().pose();
    std::vector<glm::dvec3> points = groundShadowPoints(framed);
    std::vector<glm::dvec3> all;
    for (Pose pose : poses) {
        // A turntable's turn is the camera's, so the light and its shadow turn with the model.
        const glm::dmat4 turn = std::exchange(pose.root, first.root) * glm::inverse(first.root);
        if (pose.nodes != entity().pose().nodes) {
            entity().setPose(std::move(pose));
            points = groundShadowPoints(framed);
        }
        for (const glm::dvec3 &point : points)
            all.emplace_back(turn * glm::dvec4(point, 1));
    }
    if (first.nodes != entity().pose().nodes)
        entity().setPose(first);
    return all;
}

Viewpoint Photographer::viewpoint(const std::optional<Bounds> &bounds, const std::vector<Pose> &poses) {
    const AssetEntity &shown = entity();
    std::vector<glm::dvec3> shadow;
    const auto fitted = [&] {
        const auto fill = [&](TightFit &fit) {
            for (const Pose &pose : poses)
                fit.add(*shown.asset(), pose, WorldState(*shown.asset(), pose));
            if (poses.empty() && bounds)
                fit.add(*bounds);
            else if (poses.empty())
                fit.add(*shown.asset(), shown.pose(), shown.world());
            for (const glm::dvec3 &point : shadow)
                fit.add(point);
        };
        return m_shot.viewpoint(
            *shown.asset(), shown.pose(), shown.world(), [&] { return bounds ? *bounds : shown.bounds(); }, fill);
    };
    if (m_shot.frames && m_shot.look.groundShadow && !shown.bounds().empty())
        shadow = groundShadowPoints(fitted(), poses.empty() ? std::vector{shown.pose()} : poses);
    return fitted();
}

QStringList Photographer::sources() const {
    return sourceFilesOf(*entity().asset()) << toPath(m_shot.look.environment);
}

QImage Photographer::take(const Viewpoint &viewpoint) {
    if (m_shot.measuresExposure && !m_exposure)
        m_exposure = measureExposure(m_shot.look, [&](const Look &look) { return glance(viewpoint, look); });
    Look look = m_shot.look;
    look.exposure = m_exposure.value_or(look.exposure);
    m_engine.renderer()->setLook(look);
    m_renderer.setViewpoint(viewpoint);
    QImage picture = capture(m_engine, entity().asset()->path);
    if (m_shot.look.background.alpha() == 255)
        picture.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

} // namespace Vitrine::App
