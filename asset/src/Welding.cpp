#include <Asset/Welding.h>

#include <meshoptimizer.h>

#include <numeric>

namespace Vitrine {

std::vector<uint32_t> cornersOf(const Geometry &geometry) {
    std::vector<uint32_t> corners;
    corners.reserve(3 * geometry.triangleCount());
    for (size_t i = 0, count = geometry.triangleCount(); i < count; ++i) {
        const glm::uvec3 triangle = geometry.triangle(i);
        corners.insert(corners.end(), {triangle.x, triangle.y, triangle.z});
    }
    return corners;
}

void setCompactIndices(Geometry &geometry, std::vector<uint32_t> indices, bool weld) {
    std::vector<DataView *> views;
    views.reserve(geometry.attributes.size());
    for (VertexAttribute &attribute : geometry.attributes)
        views.push_back(&attribute.data);
    for (MorphTarget &target : geometry.morphTargets) {
        for (VertexAttribute &attribute : target.attributes)
            views.push_back(&attribute.data);
    }

    // meshoptimizer wants whole triangles, and compares at most 16 streams; each round splits the last one's classes.
    constexpr size_t mostStreams = 16;
    const size_t indexCount = indices.size();
    indices.resize((indexCount + 2) / 3 * 3, indices.back());
    const size_t count = geometry.vertexCount();
    std::vector<uint32_t> classes(count);
    if (!weld)
        std::iota(classes.begin(), classes.end(), 0U);
    size_t unique = 0;
    size_t next = weld ? 0 : views.size();
    do {
        std::vector<meshopt_Stream> streams{{classes.data(), sizeof(uint32_t), sizeof(uint32_t)}};
        for (; next < views.size() && streams.size() < mostStreams; ++next)
            streams.push_back({views[next]->bytes.data(), views[next]->stride, views[next]->stride});
        std::vector<uint32_t> finer(count);
        unique = meshopt_generateVertexRemapMulti(finer.data(), indices.data(), indices.size(), count, streams.data(),
                                                  streams.size());
        classes = std::move(finer);
    } while (next < views.size());

    for (DataView *view : views) {
        std::vector<char> kept(unique * view->stride);
        meshopt_remapVertexBuffer(kept.data(), view->bytes.data(), count, view->stride, classes.data());
        view->bytes = Bytes::fromVector(std::move(kept));
        view->count = unique;
    }
    indices.resize(indexCount);
    for (uint32_t &index : indices)
        index = classes[index];
    geometry.indices = DataView::fromIndices(std::move(indices));
}

} // namespace Vitrine
