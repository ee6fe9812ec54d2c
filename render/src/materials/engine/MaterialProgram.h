#pragma once

#include "UserShader.h"
#include "materials/MaterialBinding.h"

namespace Vitrine {

/// The shaders that a GlslShading names, or the built-in Phong.
[[nodiscard]] UserShader shaderOf(const GlslShading &shading);

/// All that a GLSL material gives its shader but for textures, by the rules of the engine that the shader was written
/// for. It needs no graphics.
struct MaterialProgram {
    /// `material` has a GlslShading, and `shader` is shaderOf() that.
    MaterialProgram(const UserShader &shader, const Material &material);

    Diagnostics diagnostics;   ///< With those of the shader. After an error, the rest is not to be used.
    bool isOpenRender = false; ///< Else it is Otherengine's.
    ShaderSource vertex;
    ShaderSource fragment;
    std::vector<VertexInput> inputs;
    std::map<QString, QVariant> parameters;
    std::vector<std::pair<GlslBlock, QByteArray>> blocks;
};

/// The property that holds the one texture of an .omat.
inline constexpr const char *mainTextureName = "uTexture";

} // namespace Vitrine
