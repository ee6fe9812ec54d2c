#include "MaterialBinding.h"

#include "custom/CustomBinding.h"
#include "glsl/GlslBinding.h"
#include "pbr/PbrBinding.h"
#include "views/ViewBinding.h"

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
