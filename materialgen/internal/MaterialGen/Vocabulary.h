#pragma once

#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// How a description spells the values of an enumeration, in their order.
template <typename Enum>
[[nodiscard]] const QStringList &spellings();

template <>
const QStringList &spellings<MaterialProperty::Type>();
template <>
const QStringList &spellings<ShaderStage>();
template <>
const QStringList &spellings<ShaderFormat::Api>();
template <>
const QStringList &spellings<MaterialBlending::Function>();
template <>
const QStringList &spellings<MaterialBlending::Factor>();
template <>
const QStringList &spellings<MaterialPass::Type>();
template <>
const QStringList &spellings<MaterialPass::Cull>();

template <typename Enum>
[[nodiscard]] const QString &spelling(Enum value) {
    return spellings<Enum>()[qsizetype(value)];
}

/// "OpenGLES 3.0"
[[nodiscard]] QString toText(const ShaderFormat &format);

} // namespace Vitrine
