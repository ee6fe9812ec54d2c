#pragma once

#include <MaterialGen/Techniques.h>

// The two ways in which the scene lights a custom material: a Surface shader, and a whole one that includes the lights.

namespace Vitrine {

/// It stays in a shader's code until a renderer puts its own functions there.
inline constexpr const char *lightingInclude = "<vitrine/lighting.glsl>";

/// From 1, or 0 if there is none.
[[nodiscard]] VITRINE_API int lineOfLightingInclude(const MaterialShader &shader);
/// The code with `functions` in the place of that include.
[[nodiscard]] VITRINE_API QByteArray withLighting(const QByteArray &code, const QByteArray &functions);

/// Null if the pass has whole shaders.
[[nodiscard]] VITRINE_API const MaterialShader *surfaceOf(const MaterialPass &pass);
[[nodiscard]] VITRINE_API bool isLitByScene(const MaterialDescription &description);
[[nodiscard]] VITRINE_API bool movesVertices(const MaterialShader &surface);
[[nodiscard]] VITRINE_API bool mentions(const MaterialShader &shader, const QByteArray &word);

/// Throws InputError if the code of a Surface shader lacks its function, or declares what is not its own to declare.
void checkSurfaceForm(const MaterialShader &surface);

/// What a stage needs of a Surface shader, with no #version and no main(): the structs, the uniforms, and the functions
/// that surface() or vertex() reaches.
[[nodiscard]] VITRINE_API StageCode surfaceCode(const MaterialDescription &description, const MaterialShader &surface,
                                                ShaderStage stage);

} // namespace Vitrine
