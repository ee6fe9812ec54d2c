#pragma once

#include <Vitrine/Api.h>

#include <QStringList>

// The few changes that let Qt3D run another engine's shader. Line numbers stay as they are.

namespace Vitrine {

/// Uniforms that become globals, which functions compute from what Qt3D knows of the camera and the entity.
struct DerivedUniforms {
    QStringList uniforms;
    QStringList cameraBlocks; ///< Blocks with the layout of OpenRender's `camera`.
    QByteArray functions;     ///< Defines `vitrine_NAME()` for each uniform and for each member of that block.
};

/// Renames what Qt3D would set itself, and derives uniforms. Throws InputError, with a place in `file`, for a camera
/// block with a member that cannot be computed.
[[nodiscard]] VITRINE_API QByteArray rewriteEngineShader(const QByteArray &code, const QString &file,
                                                         const DerivedUniforms &derived);

/// What a uniform, block or input is called after a rewrite: Qt3D keeps names such as `time` for its own values.
[[nodiscard]] VITRINE_API QString rewrittenName(const QString &name);

} // namespace Vitrine
