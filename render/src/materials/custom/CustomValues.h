#pragma once

#include <Scene/CustomValues.h>

namespace Vitrine {

/// As toVariant(), with a null texture for a texture.
[[nodiscard]] QVariant toPropertyValue(const MaterialProperty &property, const Value *value = nullptr);

/// Invalid if it does not convert.
[[nodiscard]] QVariant convertedValue(QVariant value, QMetaType type);
/// What a QParameter must hold for a property's value.
[[nodiscard]] QVariant uniformOfProperty(const QVariant &value, bool srgb);

} // namespace Vitrine
