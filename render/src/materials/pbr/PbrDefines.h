#pragma once

#include "materials/MaterialBinding.h"

// The defines of pbr/pbr.frag that glTF's materials and Surface shaders have in common.

namespace Vitrine {

/// Each value's name, as its place in `materialValues`, which starts with the alpha cutoff.
[[nodiscard]] const QByteArrayList &valueDefines();

/// Only the vertex inputs that the fragment shader asks about, so that skinning does not make another shader.
[[nodiscard]] QByteArrayList inputDefines(const DrawVariant &variant);

/// Points and lines are lit only if they have normals.
[[nodiscard]] bool canBeLit(const DrawVariant &variant);

/// What the view and the device ask for.
[[nodiscard]] QByteArrayList viewDefines(const DrawOptions &options, bool isLit);

} // namespace Vitrine
