#pragma once

#include "materials/MaterialBinding.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

/// Makes one device buffer for each run of bytes, however many attributes read it.
class BufferCache {
public:
    explicit BufferCache(Qt3DCore::QNode *owner) : m_owner(owner) {}

    /// The buffer keeps the bytes alive.
    [[nodiscard]] Qt3DCore::QBuffer *buffer(const Bytes &bytes);

private:
    Qt3DCore::QNode *m_owner;
    std::map<std::pair<const char *, size_t>, Qt3DCore::QBuffer *> m_buffers;
};

/// A renderer, with no parent, of those of the geometry's attributes that `inputs` name. Bone indices arrive as
/// unsigned integers, and all else as floats. The geometry and counts are in its view().
[[nodiscard]] Qt3DRender::QGeometryRenderer *
makeGeometryRenderer(const Geometry &geometry, const std::vector<VertexInput> &inputs, BufferCache &buffers);

/// Saves Qt3D from reading every vertex, and gives the centre that it sorts by.
void setBounds(Qt3DRender::QGeometryRenderer *renderer, const Bounds &bounds);

} // namespace Vitrine
