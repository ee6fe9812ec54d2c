#pragma once

#include <QString>

namespace Vitrine {

/// What the OpenGL driver can do.
struct Device {
    bool usable = false; ///< It has desktop OpenGL 3.3.
    bool software = false;
    QString name;
    std::pair<int, int> version{3, 3};
    int maxTextureSize = 1024;
    int max3dTextureSize = 256;
    int maxFragmentSamplers = 16;
    int maxSamples = 1;

    /// Asks the driver once. Call it on the GUI thread.
    [[nodiscard]] static const Device &get();
};

} // namespace Vitrine
