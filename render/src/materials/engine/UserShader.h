#pragma once

#include <Vitrine/GlslReflection.h>
#include <Vitrine/Material.h>

#include <set>

namespace Vitrine {

/// OpenRender's uniform blocks, by binding point.
enum class EngineBlock { None = -1, Camera, Light, Material };

/// A vertex and a fragment shader that were written for another engine, and what they declare. It needs no graphics.
struct UserShader {
    UserShader(ShaderSource vertexSource, ShaderSource fragmentSource);

    /// Where a uniform, one of its members, or a block is declared; else just the vertex shader.
    [[nodiscard]] Place placeOf(const QString &name) const;
    /// An error if the stages together read more textures than there are units.
    [[nodiscard]] std::optional<Diagnostic> excessTextures(int units) const;

    ShaderSource vertex;
    ShaderSource fragment;
    Diagnostics diagnostics; ///< After an error, the rest is empty.
    GlslReflection reflection;
    std::map<int, GlslVariable> inputs;    ///< By location.
    std::map<QString, EngineBlock> blocks; ///< All that are declared, each known by its name or else by its binding.
    std::set<QString> initialized;         ///< The uniforms whose declaration gives a value.

private:
    void readDeclarations(const ShaderSource &source);
    void locateInputs();

    std::map<QString, Place> m_places;
};

/// `lights` for `lights[2].color`.
[[nodiscard]] QString rootName(const QString &uniform);

} // namespace Vitrine
