#pragma once

#include <MaterialGen/GeneratedText.h>

#include <cmath>

namespace Vitrine {

/// The module that generated types are in, unless the program names another.
inline constexpr const char *defaultQuick3DUri = "Vitrine.Quick3D.Materials";

/// The size of the depthBias that puts a pass after those before it. Qt adds its square to the model's distance, and it
/// must not get lost in that sum.
[[nodiscard]] inline float passBias(size_t pass) {
    return 0.03F * std::sqrt(float(pass));
}

struct Quick3DTypes {
    OutputFiles files; ///< For one folder. The first is the material's QML. None if a diagnostic is an error.
    Diagnostics diagnostics;
};

/// A description as QML types over CustomMaterial, with their shaders. Safe on any thread.
[[nodiscard]] VITRINE_API Quick3DTypes writeQuick3DTypes(const MaterialDescription &description, bool compiles = true);

/// Moves the files of some types to the folder of a QML module, and adds its qmldir and a .qrc.
[[nodiscard]] VITRINE_API OutputFiles asQmlModule(const OutputFiles &files, const QString &uri);

} // namespace Vitrine
