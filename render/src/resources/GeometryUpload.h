#pragma once

#include <Vitrine/Geometry.h>

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

/// Feeds a geometry's attribute to the shader input of that name. One that the geometry lacks is left out.
struct VertexInput {
    QString name;
    Semantic semantic = Semantic::Position;
    int set = 0;
};

/// `vertexPosition`, `vertexNormal`, `vertexTangent`, `vertexColor`, and `vertexTexCoord` to `vertexTexCoord3` with the
/// given sets: the inputs of core/default.vert, which are also Qt3D's standard names.
[[nodiscard]] std::vector<VertexInput> standardInputs(const std::vector<int> &texCoordSets = {0, 1});

/// Makes one device buffer for each run of bytes, however many attributes read it.
class BufferCache {
public:
    explicit BufferCache(Qt3DCore::QNode *owner, bool lends = false) : lends(lends), m_owner(owner) {}

    /// Qt3D is given the bytes with no copy, and they go with the buffer. That is safe only under a SceneHost: another
    /// host may still be uploading them on its render thread.
    bool lends;

    [[nodiscard]] Qt3DCore::QBuffer *buffer(const Bytes &bytes);
    /// The data, or one copy of it in a type that the device reads rightly.
    [[nodiscard]] DataView readable(const DataView &data, Semantic semantic);

private:
    Qt3DCore::QNode *m_owner;
    std::map<std::pair<const char *, size_t>, Qt3DCore::QBuffer *> m_buffers;
    /// By the first element, stride, count and meaning. The original is kept, so that its address stays its own.
    std::map<std::tuple<const char *, size_t, size_t, Semantic>, std::pair<Bytes, DataView>> m_copies;
};

/// Gives Qt3D a copy of all bytes that buffers below `root` have lent it.
void stopLending(const Qt3DCore::QNode &root);

[[nodiscard]] Qt3DCore::QAttribute *makeAttribute(const QString &name, const DataView &data, BufferCache &buffers);

/// A renderer, with no parent, of those of the geometry's attributes that `inputs` name. Bone indices arrive as
/// unsigned integers, and all else as floats. The geometry and counts are in its view().
[[nodiscard]] Qt3DRender::QGeometryRenderer *
makeGeometryRenderer(const Geometry &geometry, const std::vector<VertexInput> &inputs, BufferCache &buffers);

/// The same with only positions and texture coordinates, for Qt3D's picking. Qt3D works out its bounds.
[[nodiscard]] Qt3DRender::QGeometryRenderer *makePickShape(Geometry geometry, BufferCache &buffers);

/// Saves Qt3D from reading every vertex, and gives the centre that it sorts by.
void setBounds(Qt3DRender::QGeometryRenderer *renderer, const Bounds &bounds);

} // namespace Vitrine
