#pragma once

#include <Vitrine/Asset.h>
#include <Vitrine/Json.h>

namespace Vitrine {

/// The JSON of the glTF 2.0 that the asset was read from, for what an Asset has no place for. Null for any other asset.
/// Throws InputError.
[[nodiscard]] VITRINE_API std::unique_ptr<JsonDocument> gltfSourceOf(const Asset &asset);

/// The list of strings at a pointer, or an empty one.
[[nodiscard]] VITRINE_API QStringList stringsAt(const JsonDocument &source, const QString &pointer);

} // namespace Vitrine
