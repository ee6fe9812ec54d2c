#pragma once

#include "Elements.h"

namespace Vitrine::Export {

struct DracoMesh {
    QByteArray bytes;
    size_t vertexCount = 0;
    size_t triangleCount = 0;
    std::vector<Elements> attributes; ///< In the geometry's order, which gives each its id. They have no bytes.
};

/// Empty for what Draco cannot hold, which is all but indexed lists of triangles. `keepOrder` keeps that of the
/// vertices and the triangles, and takes more bytes.
[[nodiscard]] std::optional<DracoMesh> encodeDraco(const Geometry &geometry, const Packing &packing, bool keepOrder);

} // namespace Vitrine::Export
