#pragma once

#include <Vitrine/Viewpoint.h>

namespace Vitrine::Pipeline {

/// Where the optimiser gets its pictures. They are all of one size, and opaque. Calls throw InputError.
class VITRINE_API Studio {
public:
    enum class Mode {
        Final, ///< As `vitrine render` draws by default.
        Quick, ///< The same with no anti-aliasing.
        Flat,  ///< Nor any tone mapping, but for a gamma of 2.2, and on black.
    };
    /// The level of each channel of the background.
    static constexpr int background = 0x30;

    virtual ~Studio() = default;
    [[nodiscard]] virtual QSize size() const = 0;
    /// Whether materials of this custom type are drawn with their own shaders.
    [[nodiscard]] virtual bool draws(const QString &materialType) const = 0;
    virtual void show(const std::shared_ptr<const Asset> &asset) = 0;
    [[nodiscard]] virtual QImage take(const Pose &pose, const Viewpoint &viewpoint, Mode mode) = 0;
};

} // namespace Vitrine::Pipeline
