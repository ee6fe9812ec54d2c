#pragma once

#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// ASCII letters, digits and underscores, with no digit first.
[[nodiscard]] bool isIdentifier(const QString &name);

/// `setGain` for `gain`.
[[nodiscard]] QString setterName(const QString &property);

/// Each gives the reason why the name cannot be used, or nothing if it can.
[[nodiscard]] QString faultInTypeName(const QString &name);
[[nodiscard]] QString faultInFunctionName(const QString &name);
[[nodiscard]] QString faultInPropertyName(const MaterialProperty &property,
                                          const std::vector<MaterialProperty> &earlier);

} // namespace Vitrine
