#pragma once

#include "YamlDocument.h"

namespace Vitrine::Yaml {

/// An asset, with the parts of the document that it came from.
struct SceneSource {
    Asset asset;                  ///< With no meshes for its shapes.
    std::vector<Field> materials; ///< For each of the asset's.
    Field resources;
};

/// Faults go to the document's context, or are thrown as InputError.
[[nodiscard]] SceneSource readScene(const Document &document);

} // namespace Vitrine::Yaml
