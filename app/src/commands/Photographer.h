#pragma once

#include "PictureFiles.h"
#include "Shot.h"
#include "Startup.h"

#include <Vitrine/AssetRenderer.h>
#include <Vitrine/Import.h>

#include <QThreadPool>

#include <future>

namespace Vitrine::App {

/// Reads a file on a thread of the pool.
[[nodiscard]] std::future<ImportResult> importAhead(QThreadPool &pool, const QString &path, const Shot &shot);

/// Throws UsageError for a size that the device cannot draw.
void setPictureSize(Engine &engine, const QSize &size);
/// Throws InputError, at `path`, if the device gives no picture.
[[nodiscard]] QImage capture(Engine &engine, const QString &path);

/// Takes pictures of one asset after another with one engine, and prints what goes wrong.
class Photographer {
public:
    /// Throws UsageError for a size that the device cannot draw.
    explicit Photographer(const Shot &shot);

    /// Returns false, having said why, if the file cannot be drawn.
    [[nodiscard]] bool show(ImportResult result);
    [[nodiscard]] bool show(const std::shared_ptr<const Asset> &asset);
    [[nodiscard]] AssetEntity &entity() const { return m_renderer.entity(); }

    /// The shot's viewpoint in the present pose. By default it is fitted to what is shown. With `--frame`, the
    /// vertices of `poses` stand for the bounds, if there are any.
    [[nodiscard]] Viewpoint viewpoint(const std::optional<Bounds> &bounds = {}, const std::vector<Pose> &poses = {});
    [[nodiscard]] QImage take(const Viewpoint &viewpoint);
    /// The files that the shown asset and the look were read from, which no picture may replace.
    [[nodiscard]] QStringList sources() const;

private:
    void stage(const std::shared_ptr<const Asset> &asset);
    [[nodiscard]] bool prepare();
    /// A small picture.
    [[nodiscard]] QImage glance(const Viewpoint &viewpoint, const Look &look);
    [[nodiscard]] std::vector<glm::dvec3> groundShadowPoints(Viewpoint framed);
    [[nodiscard]] std::vector<glm::dvec3> groundShadowPoints(const Viewpoint &framed, const std::vector<Pose> &poses);

    const Shot &m_shot;
    /// With `--exposure auto`, it is measured in the first picture of a file, or of two that are compared.
    std::optional<double> m_exposure;
    Engine m_engine;
    AssetRenderer m_renderer{m_engine};
};

} // namespace Vitrine::App
