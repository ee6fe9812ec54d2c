#include "MaterialBindings.h"

#include "materials/assigned/AssignedBinding.h"
#include "materials/custom/CustomBinding.h"
#include "materials/engine/GlslBinding.h"
#include "materials/pbr/PbrBinding.h"

#include <Asset/Usage.h>

namespace Vitrine {
namespace {

std::unique_ptr<MaterialBinding> bindShaded(const BindingSource &source) {
    if (Qt3DRender::QMaterial *assigned = source.context.addedMaterial(source.index))
        return bindAssigned(assigned);
    std::unique_ptr<MaterialBinding> binding;
    if (std::holds_alternative<CustomShading>(source.material.shading))
        binding = bindCustom(source);
    if (std::holds_alternative<GlslShading>(source.material.shading))
        binding = bindGlsl(source);
    return binding ? std::move(binding) : bindPbr(source);
}

/// A custom material has PBR values to fall back on. The properties of other shadings mean something else.
Material pbrValuesOf(const Material &material) {
    if (std::holds_alternative<CustomShading>(material.shading))
        return material;
    return {.doubleSided = material.doubleSided};
}

/// A PBR binding would take a custom material's values too, as it stands in for a type that is not known.
bool hasSameShader(const Material &a, const Material &b) {
    return a.shading.index() == b.shading.index() && customTypeOf(a) == customTypeOf(b);
}

} // namespace

MaterialBindings::MaterialBindings(RenderContext &context, const Model &model) : m_context(context), m_model(model) {}

MaterialBindings::Entry &MaterialBindings::entry(int material) {
    Entry &found = m_entries[material];
    if (!found.shaded) {
        if (size_t(material) < m_model.pose().materials.size())
            found.material = m_model.pose().materials[material];
        found.shaded = bindShaded({m_context, found.material, material, found.owner.get()});
        found.owner->setParent(m_context.owner());
    }
    return found;
}

MaterialBinding &MaterialBindings::binding(int material, const DrawOptions &options) {
    Entry &found = entry(material);
    if (const std::optional<GeometryView> view = geometryViewOf(options)) {
        std::unique_ptr<MaterialBinding> &binding = found.geometryViews[*view];
        if (!binding)
            binding = bindGeometryView(m_context, *view, found.material, found.shaded->ownVertices());
        return *binding;
    }
    const auto &shading = found.material.shading;
    if (options.view == Look::Shaded || std::holds_alternative<PbrShading>(shading) ||
        (std::holds_alternative<CustomShading>(shading) && found.shaded->showsChannels()))
        return *found.shaded;
    if (!found.channels)
        found.channels = bindPbr({m_context, pbrValuesOf(found.material), material, found.owner.get()});
    return *found.channels;
}

Qt3DRender::QMaterial *MaterialBindings::sharedMaterial(int material, const DrawVariant &variant) {
    Entry &found = entry(material);
    QPointer<Qt3DRender::QMaterial> &made = found.shared[{variant.key(), variant.options}];
    if (!made) {
        made = binding(material, variant.options).createMaterial(variant);
        if (!made->parent())
            made->setParent(found.owner.get());
    }
    return made;
}

std::map<int, MaterialBindings::Entry> MaterialBindings::update(const std::vector<int> &materials) {
    std::map<int, Entry> replaced;
    for (const int index : materials) {
        const auto found = m_entries.find(index);
        const Material &next = m_model.pose().materials[index];
        if (found == m_entries.end() || found->second.material == next)
            continue;
        Entry &bound = found->second;
        if (hasSameShader(bound.material, next) && bound.shaded->update(next) &&
            (!bound.channels || bound.channels->update(pbrValuesOf(next))) &&
            std::ranges::all_of(bound.geometryViews, [&](const auto &view) { return view.second->update(next); }))
            bound.material = next;
        else
            replaced.insert(m_entries.extract(found));
    }
    return replaced;
}

} // namespace Vitrine
