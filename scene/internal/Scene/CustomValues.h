#pragma once

#include <Vitrine/Material.h>
#include <Vitrine/MaterialDescription.h>

#include <QVariant>

#include <functional>

// How the values that a file gives a custom material meet the description of its type.

namespace Vitrine {

/// The value as the type of the generated property; the default if `value` is null or does not fit. Invalid for a
/// texture.
[[nodiscard]] VITRINE_API QVariant toVariant(const MaterialProperty &property, const Value *value);

/// Whether the word stands in any of the shaders. A graph may read anything.
[[nodiscard]] VITRINE_API bool isReadByAShader(const QString &word, const MaterialDescription &description);

/// The two sets of texture coordinates that shaders get: the first that the textures ask for.
[[nodiscard]] VITRINE_API std::vector<int> texCoordSets(const MaterialDescription &description,
                                                        const Properties &properties);

/// Warns of each value or texture of a custom material that its type has no use for.
[[nodiscard]] VITRINE_API Diagnostics checkValues(const Material &material, const MaterialDescription &description,
                                                  const std::function<bool(const QString &)> &readsUniform);

/// The place of a member of the material's `KDAB_custom_material` object, such as `type`.
[[nodiscard]] VITRINE_API Place placeInExtension(const Material &material, const QString &member);

} // namespace Vitrine
