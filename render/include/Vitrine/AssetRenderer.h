#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssetEntity.h>
#include <Vitrine/Engine.h>
#include <Vitrine/Viewpoint.h>

namespace Vitrine {

/// Shows one asset at a time in an Engine, from a viewpoint.
///
///     Vitrine::Engine engine;
///     Vitrine::AssetRenderer renderer(engine);
///     renderer.entity().setAsset(asset);
///     engine.setSize({640, 480});
///     renderer.setViewpoint(renderer.defaultViewpoint());
///     const QImage picture = engine.capture();
class VITRINE_API AssetRenderer {
public:
    /// The engine must outlive this.
    explicit AssetRenderer(Engine &engine);
    ~AssetRenderer();
    Q_DISABLE_COPY_MOVE(AssetRenderer)

    [[nodiscard]] AssetEntity &entity() const;

    /// The asset's first camera, else a three-quarter view that frames it at the engine's size.
    [[nodiscard]] Viewpoint defaultViewpoint() const;
    /// Call it again after the pose or the engine's size has changed. The depth range also holds `alsoVisible`.
    void setViewpoint(const Viewpoint &viewpoint, const Bounds &alsoVisible = {});

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
