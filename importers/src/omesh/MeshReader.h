#pragma once

#include "ImportContext.h"

namespace Vitrine::Omesh {

/// A row of "vertices", in the engine's space.
struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

struct MeshFile {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    std::optional<QString> material;
    size_t materialOffset = 0; ///< Of its text.
};

/// Reads and checks the UTF-8 text of the context's `.omesh` in one pass, with no document in memory.
/// The result is incomplete if the context has failed. Throws InputError at bad syntax.
[[nodiscard]] MeshFile readMesh(ImportContext &context, const Bytes &text);

} // namespace Vitrine::Omesh
