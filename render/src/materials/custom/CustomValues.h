#pragma once

#include <Vitrine/Material.h>
#include <Vitrine/MaterialDescription.h>

#include <QVariant>

namespace Vitrine {

/// The value as the type of the generated property; the default if `value` is null or does not fit. A texture is null.
[[nodiscard]] QVariant toPropertyValue(const MaterialProperty &property, const Value *value = nullptr);

/// Invalid if it does not convert.
[[nodiscard]] QVariant convertedValue(QVariant value, QMetaType type);
/// What a QParameter must hold for a property's value.
[[nodiscard]] QVariant uniformOfProperty(const QVariant &value);

/// Whether the word stands in any of the shaders. A graph may read anything.
[[nodiscard]] bool isReadByAShader(const QString &word, const MaterialDescription &description);

/// Warns of each value or texture of a custom material that its type has no use for.
[[nodiscard]] Diagnostics checkValues(const Material &material, const MaterialDescription &description);

/// The place of a member of the material's `KDAB_custom_material` object, such as `type`.
[[nodiscard]] Place placeInExtension(const Material &material, const QString &member);

} // namespace Vitrine
