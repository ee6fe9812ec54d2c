#pragma once

#include <Vitrine/Diagnostic.h>
#include <Vitrine/Material.h>

#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

/// A file of shaders/, such as `core/default.vert`, with each `#include "relative/path"` expanded once.
/// A define is `NAME` or `NAME VALUE`, and goes after the version line. A file that is in `#version 300 es`
/// serves both APIs, and gets the device's version and precisions. `preamble` goes before the defines.
[[nodiscard]] ShaderSource builtInShader(const QString &name, const QByteArrayList &defines = {},
                                         const QByteArray &preamble = {});

/// Desktop GLSL is translated if the device has OpenGL ES. The sources' paths are what driver errors are reported
/// against.
[[nodiscard]] Qt3DRender::QShaderProgram *makeProgram(const ShaderSource &vertex, const ShaderSource &fragment,
                                                      const ShaderSource &geometry = {});

/// The driver's log of a program that failed, as errors.
[[nodiscard]] Diagnostics driverErrors(const Qt3DRender::QShaderProgram &program);

} // namespace Vitrine
