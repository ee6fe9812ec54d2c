#pragma once

#include "materials/MaterialBinding.h"

#include <MaterialGen/Techniques.h>

// Stages that are graphs for Qt3D's QShaderProgramBuilder, with the conventions of Kuesa's.
namespace Vitrine {

[[nodiscard]] bool isGraph(const StageCode &stage);
/// Empty if the stage is no graph, or its file cannot be read.
[[nodiscard]] QByteArray graphText(const StageCode &stage);
/// Whether the stage is a graph with a node that has no rule for OpenGL ES. Qt3D would leave that node out in silence.
[[nodiscard]] bool graphLacksEs(const StageCode &stage);
/// The first graph of an OpenGL or OpenGL ES technique whose file is missing, or an empty string.
[[nodiscard]] QString missingGraph(const std::vector<Technique> &techniques);

/// Has Qt3D write the program's stages that are graphs.
void addGraphs(Qt3DRender::QShaderProgram *program, const std::vector<StageCode> &stages);
/// Enables the layers of the program's graphs that suit the draw.
void chooseGraphLayers(Qt3DRender::QShaderProgram *program, const DrawVariant &variant, bool masked);
/// Gives the effect the uniforms that graphs expect of the renderer.
void addGraphUniforms(Qt3DRender::QEffect *effect);

} // namespace Vitrine
