#pragma once

#include "passes/Branches.h"

#include <Render/DrawOptions.h>
#include <Render/RenderScene.h>
#include <Vitrine/Diagnostic.h>

#include <Qt3DRender/QLayerFilter>

namespace Vitrine {

/// Chooses the entities that a view draws, and those that Qt3D's picking sees through it.
class ViewFilters {
public:
    ViewFilters(Branch::Node *drawing, Branch::Node *picking);

    /// The parent of all that the view draws.
    [[nodiscard]] Branch::Node *drawing() const { return m_drawnLayers; }
    /// The entities of the view's own passes have it.
    [[nodiscard]] Qt3DRender::QLayer *passLayer() const { return m_passLayer; }

    /// `layers` has names and QLayers, or is empty for all. Returns whether the view now draws other entities.
    bool update(const RenderScene &scene, const DrawOptions &options, const QVariantList &layers);
    /// Lets the entities of the view's passes through its own filters, and through a program's above it.
    void admitPasses();
    /// Whether an entity with these layers is drawn.
    [[nodiscard]] bool accepts(const QList<Qt3DRender::QLayer *> &layers) const;
    /// Layers that no asset has.
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_diagnostics; }

private:
    [[nodiscard]] QList<Qt3DRender::QLayer *> resolve(const RenderScene &scene, const QVariantList &layers);

    Qt3DRender::QLayerFilter *m_otherViews;
    Qt3DRender::QLayerFilter *m_drawnLayers;
    Qt3DRender::QLayerFilter *m_unpickable;
    Qt3DRender::QLayerFilter *m_pickedLayers;
    Qt3DRender::QLayer *m_passLayer;
    Diagnostics m_diagnostics;
};

} // namespace Vitrine
