#pragma once

#include "Output.h"

#include "omesh/MeshReader.h"

namespace Vitrine::Export {

/// All triangles of an asset's default scene at rest, in the engine's space.
struct FlatMesh {
    static constexpr size_t maxTriangles = 20'000'000;

    std::vector<Omesh::Vertex> vertices;
    std::vector<int> materials; ///< For each vertex.
    std::vector<glm::uvec3> triangles;

    /// Texture coordinates are those of the colour's texture, with its transform applied. Throws InputError.
    FlatMesh(const Asset &asset, Output &output);

private:
    void add(const Geometry &geometry, const glm::dmat4 &toWorld, const TextureRef &texture);
};

/// The texture that gives a PBR, custom or GLSL material its colour, or null.
[[nodiscard]] const TextureRef *colorTextureOf(const Material &material);

} // namespace Vitrine::Export
