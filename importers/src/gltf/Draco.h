#pragma once

#include "Accessors.h"

namespace Vitrine::Gltf {

struct DracoPrimitive {
    std::map<QString, Accessor> attributes; ///< By their names in glTF.
    std::optional<DataView> triangles;      ///< None for a point cloud.
};

/// Decodes a primitive with KHR_draco_mesh_compression into the types that its accessors declare. Safe on any thread.
[[nodiscard]] DracoPrimitive decodeDraco(Document &document, const Accessors &accessors, const Field &primitive,
                                         const Bytes &compressed);

} // namespace Vitrine::Gltf
