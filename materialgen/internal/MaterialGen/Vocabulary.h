#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// How a description spells the values of an enumeration, in their order.
template <typename Enum>
[[nodiscard]] const QStringList &spellings();

template <>
VITRINE_API const QStringList &spellings<MaterialProperty::Type>();
template <>
VITRINE_API const QStringList &spellings<ShaderStage>();
template <>
VITRINE_API const QStringList &spellings<ShaderFormat::Api>();
template <>
VITRINE_API const QStringList &spellings<MaterialBlending::Function>();
template <>
VITRINE_API const QStringList &spellings<MaterialBlending::Factor>();
template <>
VITRINE_API const QStringList &spellings<MaterialPass::Type>();
template <>
VITRINE_API const QStringList &spellings<MaterialPass::Cull>();
template <>
VITRINE_API const QStringList &spellings<MaterialDescription::Kind>();

template <typename Enum>
[[nodiscard]] const QString &spelling(Enum value) {
    return spellings<Enum>()[qsizetype(value)];
}

/// "OpenGLES 3.0"
[[nodiscard]] VITRINE_API QString toText(const ShaderFormat &format);

} // namespace Vitrine
