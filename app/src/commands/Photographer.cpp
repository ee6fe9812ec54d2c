#include "Photographer.h"

#include <Asset/Usage.h>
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
    if (m_shot.zUp && asset->upAxisKnown)
        report({{Severity::Warning, {asset->path}, "--up is ignored, as this format says which way is up"}});
    entity().setShaderTime(m_shot.time);
    entity().setAsset(asset, m_shot.pose(*asset, m_shot.time));
    report(checkDrawnContent(*asset, entity().pose()));
}

bool Photographer::prepare() {
    return report(entity().diagnostics()) && report(m_engine.prepare());
}

QImage Photographer::glance(const Viewpoint &viewpoint, Look look) {
    constexpr int side = 256;
    look.background = Qt::transparent;
    look.samples = 1;
    look.showEnvironment = false;
    look.bloom = look.focusDistance = look.ambientOcclusion = 0;
    look.effects.clear();
    m_engine.renderer()->setLook(look);
    m_engine.setSize(m_shot.size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    m_renderer.setViewpoint(viewpoint);
    QImage picture = capture(m_engine, entity().asset()->path);
    m_engine.setSize(m_shot.size);
    return picture;
}

std::vector<glm::dvec3> Photographer::groundShadowPoints(Viewpoint framed) {
    // The shadow has no sharp end, and is never opaque.
    constexpr int faintest = 2;
    const Bounds bounds = entity().bounds();
    const glm::dvec3 margin = glm::dvec3(1.5, 0, 1.5) * bounds.radius();
    framed.frame({bounds.min - margin, bounds.max + margin}, m_shot.aspectRatio());
    const QImage picture = glance(framed, m_shot.look);
    std::vector<glm::dvec3> points;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Ray ray =
                framed.rayThrough({(x + 0.5) / picture.width(), (y + 0.5) / picture.height()}, m_shot.aspectRatio());
            if (const int alpha = qAlpha(picture.pixel(x, y)); alpha >= faintest && alpha < 255 && ray.direction.y < 0)
                points.push_back(ray.origin + ray.direction * ((bounds.min.y - ray.origin.y) / ray.direction.y));
        }
    }
    return points;
}

double Photographer::measureExposure(const Viewpoint &viewpoint) {
    constexpr double wantedLight = 0.25;
    constexpr int mostTries = 12;
    Look look = m_shot.look;
    look.toneMapping = Look::None;
    look.groundShadow = false;
    for (int i = 0; i < mostTries; ++i) {
        const QImage picture = glance(viewpoint, look);
        double light = 0;
        double cover = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                light += std::pow(std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) / 255.0, look.gamma);
                cover += qAlpha(pixel) / 255.0;
            }
        }
        // A picture that is burnt out or black does not say by how much.
        const double mean = cover > 0 ? light / cover : wantedLight;
        const double change = mean > 0.8 ? -4 : std::min(std::log2(wantedLight / mean), 4.0);
        look.exposure = std::clamp(look.exposure + change, -30.0, 30.0);
        if (std::abs(change) < 0.1)
            break;
    }
    return look.exposure;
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
        shadow = groundShadowPoints(fitted());
    return fitted();
}

QStringList Photographer::sources() const {
    return sourceFilesOf(*entity().asset()) << toPath(m_shot.look.environment);
}

QImage Photographer::take(const Viewpoint &viewpoint) {
    if (m_shot.measuresExposure && !m_exposure)
        m_exposure = measureExposure(viewpoint);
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
