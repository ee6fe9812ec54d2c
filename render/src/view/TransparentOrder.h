#pragma once

#include "passes/RunLayers.h"

#include <Vitrine/Viewpoint.h>

#include <Qt3DCore/QEntity>

namespace Vitrine {

/// Sorts a program's own transparent materials, which blend display values, with those that blend linear light. The two
/// kinds take turns in runs, and an entity is given the layer of its run. Qt3D sorts within each.
class TransparentOrder {
public:
    /// Each costs two passes over the whole picture. Further things share the last.
    static constexpr int maxFrontRuns = 4;

    explicit TransparentOrder(Qt3DCore::QNode *owner);

    /// Whether any of the entities blends display values.
    [[nodiscard]] static bool isNeededFor(const std::vector<Qt3DCore::QEntity *> &entities);
    /// `assets` are the tops of the assets' draw calls. Empty lists take all layers back.
    void sort(const std::vector<Qt3DCore::QEntity *> &entities, const QList<Qt3DCore::QEntity *> &assets,
              const Viewpoint &view);

    [[nodiscard]] const RunLayers &layers() const { return m_layers; }
    /// The runs after the first. There are never fewer than before, so that the passes stay as the camera moves.
    [[nodiscard]] int frontRuns() const { return m_frontRuns; }

private:
    RunLayers m_layers;
    int m_frontRuns = 0;
};

} // namespace Vitrine
