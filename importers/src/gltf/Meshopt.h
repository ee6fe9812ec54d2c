#pragma once

#include "Document.h"

namespace Vitrine::Gltf {

/// The bytes of a buffer view with EXT_meshopt_compression. Safe on any thread.
[[nodiscard]] Bytes decodeMeshopt(Document &document, const Field &extension, const Bytes &compressed);

} // namespace Vitrine::Gltf
