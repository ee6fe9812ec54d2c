#include "MeshBuilder.h"

#include "PointSet.h"

#include <Asset/Triangulation.h>

namespace Vitrine::Scans {
namespace {

/// A round number near the middle of a model that lies far off for its size.
glm::dvec3 originOf(const std::vector<glm::dvec3> &positions) {
    Bounds bounds;
    for (const glm::dvec3 &position : positions) {
        if (isFinite(position)) {
            bounds.min = glm::min(bounds.min, position);
            bounds.max = glm::max(bounds.max, position);
        }
    }
    const double distance = glm::length(bounds.center());
    constexpr double farOnAMap = 10'000;
    if (!std::isnormal(bounds.radius()) || distance < bounds.radius() * (distance > farOnAMap ? 4 : 1000))
        return glm::dvec3(0);
    const double step = std::exp2(std::floor(std::log2(bounds.radius())));
    const glm::dvec3 origin = glm::round(bounds.center() / step) * step;
    return isFinite(origin) ? origin : bounds.center();
}

/// Zero for a vector that has no direction. Adding zero makes -0 into 0.
glm::vec3 directionOf(const glm::dvec3 &vector) {
    const double length = glm::length(vector);
    return std::isnormal(length) ? glm::vec3(vector / length) + 0.0F : glm::vec3(0);
}

Color plainColorOf(const Material &material, bool displayColors) {
    const glm::vec4 color = material.properties.value("$clr.diffuse").toVec4();
    if (material.properties.values.contains("$mat.placeholder") || glm::any(glm::isnan(color)))
        return plainColor;
    return displayColors ? toColor(color) : Color(glm::clamp(color, 0.0F, 1.0F) * 65535.0F);
}

} // namespace

struct MeshBuilder::Vertex {
    glm::vec2 texCoord{0, 1};
    glm::vec3 normal{0};
    Color color{0};
};

/// The vertices of one geometry.
class MeshBuilder::Joiner {
public:
    Joiner(MeshBuilder &builder, const Primitives &primitives, const Color &plain)
        : m_builder(builder), m_lists(builder.m_lists), m_plain(plain) {
        const auto isUsed = [&](const Primitives::Indices &indices, size_t listSize) {
            for (size_t corner = 0; listSize > 0 && !indices.areAllNone() && corner < primitives.positions.size();
                 ++corner) {
                if (indices.at(corner, primitives.positions[corner]) < listSize)
                    return true;
            }
            return false;
        };
        m_hasTexCoords = isUsed(primitives.texCoords, m_lists.texCoords.size());
        m_hasNormals = isUsed(primitives.normals, m_lists.normals.size());
        m_hasColors = isUsed(primitives.colors, m_lists.colors.size());
        m_sources.reserve(std::min(primitives.positions.size(), m_lists.positions.size()));
    }

    [[nodiscard]] bool hasOnlyPositions() const { return !m_hasTexCoords && !m_hasNormals && !m_hasColors; }

    /// `faceNormal` stands in for a normal that is missing.
    template <typename FaceNormal>
    [[nodiscard]] Vertex vertexOf(const Corner &corner, const FaceNormal &faceNormal) const {
        Vertex vertex{.color = corner.color < m_lists.colors.size() ? m_lists.colors[corner.color] : m_plain};
        if (corner.texCoord < m_lists.texCoords.size()) {
            if (const glm::vec2 &uv = m_lists.texCoords[corner.texCoord]; std::isfinite(uv.x + uv.y))
                vertex.texCoord = {uv.x, 1 - uv.y};
        }
        if (corner.normal < m_lists.normals.size())
            vertex.normal = m_lists.normals[corner.normal];
        if (m_hasNormals && vertex.normal == glm::vec3(0))
            vertex.normal = faceNormal();
        return vertex;
    }

    uint32_t join(uint32_t position) {
        uint32_t &last = m_builder.m_lastVertex[position];
        return last != none ? last : last = append(position);
    }

    uint32_t join(uint32_t position, const Vertex &vertex) {
        // The tip of a fan can have any number of vertices, so only the latest are compared.
        constexpr int mostCompared = 32;
        uint32_t &last = m_builder.m_lastVertex[position];
        uint32_t known = last;
        for (int count = 0; known != none && count < mostCompared; ++count, known = m_earlier[known]) {
            if (holds(known, vertex))
                return known;
        }
        m_earlier.push_back(last);
        return last = append(position, vertex);
    }

    uint32_t append(uint32_t position, const Vertex &vertex = {}) {
        if (m_hasTexCoords)
            m_texCoords.push_back(vertex.texCoord);
        if (m_hasNormals)
            m_normals.push_back(vertex.normal);
        if (m_hasColors)
            m_colors.push_back(vertex.color);
        m_sources.push_back(position);
        return uint32_t(m_sources.size() - 1);
    }

    void finish(Geometry &geometry) {
        std::vector<glm::vec3> positions(m_sources.size());
        glm::vec3 low(std::numeric_limits<float>::max());
        glm::vec3 high = -low;
        for (size_t vertex = 0; vertex < positions.size(); ++vertex) {
            positions[vertex] = m_lists.positions[m_sources[vertex]] - m_builder.m_origin + 0.0;
            low = glm::min(low, positions[vertex]);
            high = glm::max(high, positions[vertex]);
            if (geometry.indices)
                m_builder.m_lastVertex[m_sources[vertex]] = none;
        }
        geometry.bounds = {low, high};
        geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(std::move(positions)));
        if (m_hasColors) {
            geometry.setAttribute(Semantic::Color, 0,
                                  {Bytes::fromVector(std::move(m_colors)), 0, sizeof(Color), m_sources.size(),
                                   ComponentType::UInt16, 4, true});
        }
        if (m_hasTexCoords)
            geometry.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(std::move(m_texCoords)));
        if (m_hasNormals)
            geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::move(m_normals)));
    }

private:
    [[nodiscard]] bool holds(uint32_t index, const Vertex &vertex) const {
        return (!m_hasTexCoords || m_texCoords[index] == vertex.texCoord) &&
               (!m_hasNormals || m_normals[index] == vertex.normal) &&
               (!m_hasColors || m_colors[index] == vertex.color);
    }

    MeshBuilder &m_builder;
    const VertexLists &m_lists;
    Color m_plain;
    bool m_hasTexCoords;
    bool m_hasNormals;
    bool m_hasColors;
    std::vector<uint32_t> m_sources; ///< Each vertex's position.
    std::vector<uint32_t> m_earlier; ///< The vertex that was made of the same position before.
    std::vector<glm::vec2> m_texCoords;
    std::vector<glm::vec3> m_normals;
    std::vector<Color> m_colors;
};

MeshBuilder::MeshBuilder(ImportContext &context, VertexLists lists)
    : m_context(context), m_lists(std::move(lists)), m_origin(originOf(m_lists.positions)) {
    for (glm::vec3 &normal : m_lists.normals)
        normal = directionOf(normal);
    if (std::ranges::count(m_lists.normals, glm::vec3(0)) == std::ssize(m_lists.normals))
        m_lists.normals = {};
}

void MeshBuilder::findEqualPositions() {
    const std::vector<glm::dvec3> &positions = m_lists.positions;
    m_lastVertex.assign(positions.size(), none);
    m_firstEqual.resize(positions.size());
    PointSet known(positions.size());
    constexpr size_t lead = 16;
    for (uint32_t index = 0; index < positions.size(); ++index) {
        known.expect(positions[std::min(index + lead, positions.size() - 1)]);
        m_firstEqual[index] = isFinite(positions[index]) ? known.add(positions[index], index, positions) : none;
    }
}

Primitives MeshBuilder::asTriangles(Primitives primitives) {
    if (primitives.polygons.empty())
        return primitives;
    Primitives triangles;
    std::vector<glm::dvec3> outline;
    std::vector<uint32_t> filling;
    size_t corner = 0;
    for (const auto &[first, size] : primitives.polygons) {
        for (; corner < first; ++corner)
            triangles.add(primitives.at(corner));
        outline.clear();
        for (; corner < first + size; ++corner)
            outline.push_back(m_lists.positions[primitives.positions[corner]]);
        if (!triangulate(outline, filling))
            m_context.warn({m_context.path()}, intricatePolygon);
        for (const uint32_t index : filling)
            triangles.add(primitives.at(first + index));
    }
    for (; corner < primitives.positions.size(); ++corner)
        triangles.add(primitives.at(corner));
    return triangles;
}

Geometry MeshBuilder::buildGeometry(Primitives primitives, const Color &plain, size_t &dropped) {
    Geometry geometry{primitives.topology};
    Joiner joiner(*this, primitives, plain);
    std::vector<uint32_t> &corners = primitives.positions;
    const glm::vec3 anyNormal(0, 0, 1);
    if (primitives.topology == Topology::Points) {
        // Scanners write NaN for a ray that hit nothing, which is no fault.
        for (size_t corner = 0; corner < corners.size(); ++corner) {
            if (isFinite(m_lists.positions[corners[corner]]))
                joiner.append(corners[corner], joiner.vertexOf(primitives.at(corner), [&] { return anyNormal; }));
        }
        joiner.finish(geometry);
        return geometry;
    }

    if (m_firstEqual.empty())
        findEqualPositions();
    const size_t size = primitives.topology == Topology::Lines ? 2 : 3;
    size_t kept = 0;
    for (size_t first = 0; first < corners.size(); first += size) {
        const std::array at{m_firstEqual[corners[first]], m_firstEqual[corners[first + 1]],
                            m_firstEqual[corners[first + size - 1]]};
        if (at[0] == none || at[1] == none || at[2] == none) {
            ++dropped;
            continue;
        }
        const auto faceNormal = [&, &points = m_lists.positions] {
            const glm::vec3 normal =
                directionOf(glm::cross(points[at[1]] - points[at[0]], points[at[2]] - points[at[0]]));
            return normal == glm::vec3(0) ? anyNormal : normal;
        };
        // The list of positions becomes that of the vertices, in place.
        for (size_t i = 0; i < size; ++i) {
            corners[kept++] = joiner.hasOnlyPositions()
                                  ? joiner.join(at[i])
                                  : joiner.join(at[i], joiner.vertexOf(primitives.at(first + i), faceNormal));
        }
    }
    corners.resize(kept);
    geometry.indices = DataView::fromIndices(std::move(corners));
    joiner.finish(geometry);
    return geometry;
}

Mesh MeshBuilder::build(const QString &name, Parts parts, const std::function<Color(int)> &colorOf) {
    Mesh mesh{name};
    size_t dropped = 0;
    for (auto &[material, primitives] : parts.take()) {
        m_context.checkpoint(0.65);
        Geometry geometry = buildGeometry(asTriangles(std::move(primitives)), colorOf(material), dropped);
        geometry.material = material;
        if (geometry.elementCount() > 0)
            mesh.geometries.push_back(std::move(geometry));
    }
    if (dropped > 0) {
        m_context.warn({m_context.path()},
                       QString("%1 faces of the mesh \"%2\" have a corner that is not finite, and are left out")
                           .arg(QString::number(dropped), name));
    }
    return mesh;
}

int MeshBuilder::addMesh(Asset &asset, const QString &name, Parts parts) {
    Mesh mesh = build(name, std::move(parts),
                      [&](int material) { return plainColorOf(asset.materials[material], asset.format != "obj"); });
    if (mesh.geometries.empty())
        return -1;
    asset.meshes.push_back(std::move(mesh));
    return int(asset.meshes.size()) - 1;
}

Parts MeshBuilder::pointCloud(int material) const {
    Parts parts;
    Primitives &points = parts.of(material, Topology::Points);
    points.positions.reserve(m_lists.positions.size());
    const bool hasNormals = m_lists.normals.size() == m_lists.positions.size();
    for (uint32_t index = 0; index < m_lists.positions.size(); ++index)
        points.add({index, none, hasNormals ? index : none, index});
    return parts;
}

Material placeholderMaterial(const QString &name) {
    Material material = coloredMaterial(name, {0.6F, 0.6F, 0.6F, 1});
    material.properties.values["$mat.placeholder"] = glm::vec4(1, 0, 0, 0);
    return material;
}

Material coloredMaterial(const QString &name, const glm::vec4 &color) {
    Material material{name};
    material.properties.values["$clr.diffuse"] = glm::vec4(glm::vec3(color), 1);
    if (color.a < 1)
        material.properties.values["$mat.opacity"] = glm::vec4(color.a, 0, 0, 0);
    return material;
}

int addTexture(Asset &asset, Image image, const Sampler &sampler) {
    asset.textures.push_back({image.name, int(asset.images.size()), sampler});
    asset.images.push_back(std::move(image));
    return int(asset.textures.size()) - 1;
}

Bytes readModelFile(ImportContext &context) {
    Bytes content = context.read(context.path());
    if (content.empty())
        throw InputError{{context.path()}, "the file is empty"};
    return content;
}

} // namespace Vitrine::Scans
