#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// ASCII letters, digits and underscores, with no digit first.
[[nodiscard]] VITRINE_API bool isIdentifier(const QString &name);

/// `setGain` for `gain`.
[[nodiscard]] VITRINE_API QString setterName(const QString &property);

/// Each gives the reason why the name cannot be used, or nothing if it can.
[[nodiscard]] VITRINE_API QString faultInTypeName(const QString &name);
[[nodiscard]] VITRINE_API QString faultInFunctionName(const QString &name);
[[nodiscard]] VITRINE_API QString faultInPropertyName(const MaterialProperty &property,
                                                      const std::vector<MaterialProperty> &earlier);

} // namespace Vitrine
