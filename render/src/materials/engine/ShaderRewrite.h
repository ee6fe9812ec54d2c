#pragma once

#include <Glsl/EngineShaders.h>
#include <Vitrine/Material.h>

#include <QStringList>

namespace Vitrine {

/// The few changes that let Qt3D run another engine's shader. Line numbers stay as they are.
struct ShaderRewrite {
    /// Uniforms that become globals, computed by omat/camera.glsl from what Qt3D knows of the camera and the entity.
    /// So they are right in any framegraph and viewport, and in the frame in which the camera moves.
    QStringList derived;
    QStringList derivedBlocks; ///< The same for blocks with the layout of OpenRender's `camera`.
    /// The uniforms that get a value. Materials that set other ones get a program of their own, since a shared program
    /// would keep the last material's value where a shader expects its initial one.
    QStringList assigned;

    /// Throws InputError for a derived block with a member that cannot be computed.
    [[nodiscard]] ShaderSource apply(const ShaderSource &source) const;
};

} // namespace Vitrine
