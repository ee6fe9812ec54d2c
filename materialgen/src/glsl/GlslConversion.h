#pragma once

#include <MaterialGen/Techniques.h>

namespace Vitrine {

struct GlslVersion {
    int number = 0; ///< 0 if the source does not say.
    bool es = false;

    /// From before `in` and `out` took the place of `attribute`, `varying` and `gl_FragColor`.
    [[nodiscard]] bool isLegacy() const { return number < (es ? 300 : 150); }

    bool operator==(const GlslVersion &) const = default;
};

[[nodiscard]] GlslVersion declaredVersion(const QByteArray &code);

/// Rewrites the stage's code, which is in version `from`, for a version that is as new or newer.
void convertGlsl(StageCode &stage, GlslVersion from, GlslVersion to);

} // namespace Vitrine
