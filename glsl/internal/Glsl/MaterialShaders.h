#pragma once

#include <Vitrine/GlslReflection.h>

// What is read from, and changed in, shaders that follow Qt3D's conventions. Line numbers stay as they are.

namespace Vitrine {

/// What a shader needs from the renderer, judged by the names in it.
struct ShaderNeeds {
    bool modelMatrix = false; ///< Or a matrix that is made from it.
    bool normals = false;
    bool tangents = false;
    bool time = false;

    bool operator==(const ShaderNeeds &) const = default;
};

[[nodiscard]] VITRINE_API ShaderNeeds findShaderNeeds(const QByteArray &code);

/// The code as reflectGlsl() can take it: without #line, and for Vulkan with numbers where Qt3D takes `auto`.
[[nodiscard]] VITRINE_API QByteArray checkableCode(const QByteArray &code, GlslDialect dialect);

[[nodiscard]] VITRINE_API QByteArray withWordRenamed(const QByteArray &code, const QByteArray &from,
                                                     const QByteArray &to);

/// Renames a shader's main() to mainBeforeSection(), and appends `sectionMain`, which is to call it.
/// SECTION_HAS_CAMERA is defined if the shader has inverseViewProjectionMatrix. A second call changes nothing.
[[nodiscard]] VITRINE_API QByteArray withSectionMain(const QByteArray &code, const QByteArray &sectionMain);

} // namespace Vitrine
