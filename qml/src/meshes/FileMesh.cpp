#include "FileMesh.h"

#include <Vitrine/AssetLoad.h>
#include <Vitrine/Import.h>
#include <Vitrine/InterleavedGeometry.h>
#include <Vitrine/Pose.h>

namespace Vitrine {

namespace {

void append(InterleavedGeometry &all, const Geometry &geometry, const glm::mat4 &placement) {
    InterleavedGeometry part = toInterleaved(geometry, all.semantic);
    part.topology = Topology::Triangles;
    part.indices.clear();
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        part.indices.insert(part.indices.end(), {corners.x, corners.y, corners.z});
    }
    transformGeometry(placement, part);

    // The toolkit adds vertex colours to the material's, and has v = 0 at the bottom.
    const bool colored = geometry.attribute(Semantic::Color) != nullptr;
    const auto first = uint32_t(all.vertexCount());
    for (size_t i = 0; i < part.vertexCount(); ++i) {
        VertexAccumulator vertex = part.vertex(i);
        const glm::vec4 uv = vertex.get(Semantic::TexCoord);
        vertex.set(Semantic::TexCoord, glm::vec2(uv.x, 1 - uv.y));
        if (!colored)
            vertex.set(Semantic::Color, glm::vec3(0));
        all.pushVertex(vertex);
    }
    for (const uint32_t index : part.indices)
        all.indices.push_back(first + index);
}

} // namespace

Geometry FileMesh::build() const {
    if (m_source.isEmpty())
        return {};
    const ImportResult result = importAsset(toPath(resolvedUrl(this, m_source)), {.decodeImages = false});
    if (!result.asset) {
        const Diagnostic &error = *std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        throw InputError{error.place, error.cause};
    }
    const Asset &asset = *result.asset;
    const Pose pose(asset);
    const WorldState world(asset, pose);
    InterleavedGeometry all{
        .semantic = {{Semantic::Position, 3}, {Semantic::Normal, 3}, {Semantic::Color, 3}, {Semantic::TexCoord, 2}}};
    for (const int index : world.shownNodes) {
        const Node &node = asset.nodes[index];
        if (node.mesh < 0)
            continue;
        for (const Geometry &geometry : asset.meshes[node.mesh].geometries) {
            if (geometry.triangleCount() == 0)
                continue;
            const std::vector<float> &weights = pose.nodes[index].morphWeights;
            if (isSkinned(node, geometry)) {
                append(all, deformed(geometry, weights, world.jointMatrices(asset.skins[node.skin])), glm::mat4(1));
                continue;
            }
            for (const glm::dmat4 &placement : world.placements(asset, index))
                append(all, deformed(geometry, weights, {}), placement);
        }
    }
    return toGeometry(std::move(all));
}

} // namespace Vitrine
