#include "MaterialBinding.h"

#include "materials/custom/CustomBinding.h"
#include "materials/debug/ViewBinding.h"
#include "materials/engine/GlslBinding.h"
#include "materials/pbr/PbrBinding.h"

namespace Vitrine {

std::vector<VertexInput> standardInputs(const std::vector<int> &texCoordSets) {
    std::vector<VertexInput> inputs{{"vertexPosition", Semantic::Position},
                                    {"vertexNormal", Semantic::Normal},
                                    {"vertexTangent", Semantic::Tangent},
                                    {"vertexColor", Semantic::Color}};
    for (size_t slot = 0; slot < texCoordSets.size(); ++slot)
        inputs.push_back(
            {"vertexTexCoord" + (slot ? QString::number(slot) : ""), Semantic::TexCoord, texCoordSets[slot]});
    return inputs;
}

std::unique_ptr<MaterialBinding> bindMaterial(const BindingSource &source) {
    std::unique_ptr<MaterialBinding> binding;
    if (std::holds_alternative<CustomShading>(source.material.shading))
        binding = bindCustom(source);
    if (std::holds_alternative<GlslShading>(source.material.shading))
        binding = bindGlsl(source);
    return withViews(binding ? std::move(binding) : bindPbr(source), source);
}

} // namespace Vitrine
