#pragma once

#include <MaterialGen/Techniques.h>

namespace Vitrine {

/// A property of a CustomMaterial, which Qt hands to the shaders under its name.
struct Quick3DUniform {
    QByteArray glslType;
    QByteArray name;
};

/// The two shaders of a CustomMaterial.
struct Quick3DSnippets {
    QByteArray vertex;
    QByteArray fragment;
    std::vector<Quick3DUniform> uniforms; ///< Those that they read.
};

inline constexpr const char *rawColorPrefix = "vitrineColor_";
inline constexpr const char *textureInputPrefix = "vitrineTexture_";

/// Whether a shader's colour is multiplied by its alpha before it is blended. Qt Quick 3D has one pair of factors
/// for colour and alpha, and would otherwise square the alpha.
[[nodiscard]] bool premultiplies(const MaterialPass &pass);

/// `stages` are those of the pass for desktop OpenGL. Adds errors, at the places of the user's code.
[[nodiscard]] Quick3DSnippets writeSnippets(const MaterialDescription &description, const MaterialPass &pass,
                                            const std::vector<StageCode> &stages, bool compiles,
                                            Diagnostics &diagnostics);

} // namespace Vitrine
