#pragma once

#include <Render/SrgbMipmaps.h>

#include <Qt3DRender/QBlendEquationArguments>

namespace Qt3DRender {
class QPointLight;
class QShaderProgram;
} // namespace Qt3DRender

/// The ways round faults of Qt3D. Each is needed with 6.4 to 6.7, unless it names its versions.
namespace Vitrine::Workaround {

/// Qt 6.7.0 to 6.7.2 turn off the draw buffer of a target with one colour output. If the output is named twice, OpenGL
/// refuses the list and keeps its default, which is right. A true second output would rule out dual-source blending.
[[nodiscard]] bool dropsSingleOutputs();

// Qt3D hands its blend factors to OpenGL as they are, and those for the second source have the wrong numbers.
using Blending = Qt3DRender::QBlendEquationArguments::Blending;
inline constexpr auto source1Alpha = Blending(0x8589);
inline constexpr auto source1Color = Blending(0x88F9);
inline constexpr auto oneMinusSource1Color = Blending(0x88FA);
inline constexpr auto oneMinusSource1Alpha = Blending(0x88FB);

/// Qt3D reports whether shaders have compiled only in a frame in which some shader has changed. This changes a spare
/// one, which is in no pass.
void promptShaderReports(Qt3DRender::QShaderProgram &spare);

/// Qt3D gives a program's own lights to a branch of the framegraph only in a frame in which some light has come or
/// gone. This replaces a light that is on no entity.
void promptLightLists(Qt3DRender::QPointLight *&spare, Qt3DCore::QNode *parent);

} // namespace Vitrine::Workaround
