#pragma once

#include <QString>

namespace Vitrine {

/// What the OpenGL driver can do, through Qt3D. `VITRINE_DEVICE_LIMITS` lowers it; see docs/devices.md.
struct Device {
    bool usable = false; ///< It has OpenGL 3.3 or OpenGL ES 3.0.
    bool es = false;     ///< Qt3D then has no polygon mode and no clip planes, and sets fewer types of uniform.
    bool software = false;
    QString name;
    std::pair<int, int> version{3, 3};
    int maxTextureSize = 1024;
    int max3dTextureSize = 256;
    int textureUnits = 16; ///< Qt3D has one pool for all stages.
    int maxSamples = 1;    ///< Of a target that a shader can read.
    bool floatTargets = true;
    bool depthOnlyTargets = true; ///< Qt3D leaves the draw buffer on, which plain OpenGL 3.3 does not allow.
    bool dualSourceBlending = true;
    bool etc2 = false; ///< It takes textures that are compressed so.

    /// The number in `#version` of every shader on OpenGL ES, which links only equal ones.
    [[nodiscard]] int esShaderVersion() const { return 300 + 10 * std::min(version.second, 2); }
    /// Lines for a person: the driver, its limits, and what is done in place of what it lacks.
    [[nodiscard]] QString report() const;

    /// Asks the driver once. Call it on the GUI thread. With no QGuiApplication, it is a plain desktop's.
    [[nodiscard]] static const Device &get();
};

} // namespace Vitrine
