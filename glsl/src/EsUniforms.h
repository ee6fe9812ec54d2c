#pragma once

#include <QByteArrayList>

namespace Vitrine {

/// Changes the uniforms as translateForEs() says. The code is SPIRV-Cross's: it has no macros, one variable in each
/// declaration, and no local name that hides a uniform.
[[nodiscard]] QByteArray withSettableUniforms(const QByteArray &code, const QByteArrayList &assigned);

} // namespace Vitrine
