#pragma once

#include "materials/debug/GeometryBinding.h"

#include <Scene/Model.h>

namespace Vitrine {

/// The bindings of a model's materials, which all its views share. Each is made when it is first needed.
class MaterialBindings {
public:
    struct Entry {
        Material material;
        std::unique_ptr<Qt3DCore::QNode> owner = std::make_unique<Qt3DCore::QNode>();
        std::unique_ptr<MaterialBinding> shaded;
        std::unique_ptr<MaterialBinding> channels; ///< Shows the PBR values of a material of another shading.
        std::map<GeometryView, std::unique_ptr<MaterialBinding>> geometryViews;
        std::map<std::pair<QByteArray, DrawOptions>, QPointer<Qt3DRender::QMaterial>> shared;
    };

    /// Both outlive this.
    MaterialBindings(RenderContext &context, const Model &model);

    /// What draws the material with these options. -1 is the default material.
    [[nodiscard]] MaterialBinding &binding(int material, const DrawOptions &options = {});
    /// One Qt3D material for all draws of the variant.
    [[nodiscard]] Qt3DRender::QMaterial *sharedMaterial(int material, const DrawVariant &variant);

    /// Takes the materials' values from the model. Returns the bindings that could not follow, by material: keep them
    /// until the draws that use them have been made again.
    [[nodiscard]] std::map<int, Entry> update(const std::vector<int> &materials);

private:
    Entry &entry(int material);

    RenderContext &m_context;
    const Model &m_model;
    std::map<int, Entry> m_entries;
};

} // namespace Vitrine
