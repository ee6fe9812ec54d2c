#include "PlyColors.h"

#include "ForeignFiles.h"
#include "classic/ClassicAsset.h"
#include "scans/MeshBuilder.h"

namespace Vitrine {
namespace Scans {
namespace {

class PlyReader {
public:
    explicit PlyReader(ImportContext &context) : m_context(context), m_file(context, readModelFile(context)) {}

    Asset read() {
        const PlyElement *vertices = m_file.element("vertex");
        if (!vertices)
            throw InputError{{m_context.path()}, R"(the header has no element "vertex")"};
        m_vertexCount = vertices->count;
        findVertexProperties(*vertices);
        makeMaterials();
        for (const PlyElement &element : m_file.elements()) {
            if (element.name == "vertex")
                readVertices(element);
            else if (element.name == "face" || element.name == "tristrips")
                readFaces(element);
            else if (element.name == "edge")
                readEdges(element);
            else if (element.name == "material")
                readMaterials(element);
            else
                forEachRecord(element, [](const PlyRecord &) {});
        }
        joinLists();
        if (!m_file.textureFiles().isEmpty() && m_lists.texCoords.empty())
            m_context.warn({m_context.path()},
                           "the file names a texture, but has no texture coordinates that are read");

        MeshBuilder builder(m_context, std::move(m_lists));
        // Beside faces, edges only repeat their outlines.
        Parts parts = !m_faces.empty()   ? std::move(m_faces)
                      : !m_edges.empty() ? std::move(m_edges)
                                         : builder.pointCloud(0);
        m_asset.nodes.push_back(
            {.transform = {builder.origin()}, .mesh = builder.addMesh(m_asset, {}, std::move(parts))});
        return std::move(m_asset);
    }

private:
    template <typename Visit>
    void forEachRecord(const PlyElement &element, const Visit &visit) {
        for (size_t index = 0; index < element.count; ++index)
            visit(m_file.read(element, index));
    }

    void findVertexProperties(const PlyElement &vertices) {
        m_position = {vertices.find({"x"}), vertices.find({"y"}), vertices.find({"z"})};
        if (m_position.x < 0 || m_position.y < 0) {
            throw InputError{{m_context.path()},
                             vertices.find({"packed_position"}) >= 0
                                 ? "compressed Gaussian splats are not read; save them as a plain PLY"
                                 : "the vertices have no x and y"};
        }
        m_normal = {vertices.find({"nx", "normal_x"}), vertices.find({"ny", "normal_y"}),
                    vertices.find({"nz", "normal_z"})};
        m_texCoord = {vertices.find({"s", "u", "texture_u", "texture_s"}),
                      vertices.find({"t", "v", "texture_v", "texture_t"})};
        m_asset.pointsAreSplats = PlyColors(vertices).areHarmonics();
        // A splat has no side to be lit from, whatever its file holds.
        m_hasNormals = std::min({m_normal.x, m_normal.y, m_normal.z}) >= 0 && !m_asset.pointsAreSplats;
        m_hasTexCoords = m_texCoord.x >= 0 && m_texCoord.y >= 0;
    }

    /// One for each texture. Those of a "material" element are made when it is read.
    void makeMaterials() {
        m_asset.materials.assign(std::max<size_t>(m_file.textureFiles().size(), 1), placeholderMaterial({}));
        for (qsizetype index = 0; index < m_file.textureFiles().size(); ++index) {
            Image image = readForeignImage(m_context, m_context.folders(), m_file.textureFiles()[index]);
            m_asset.materials[index].properties.textures["$tex.diffuse"] = {addTexture(m_asset, std::move(image))};
        }
    }

    void readMaterials(const PlyElement &element) {
        const PlyColors colors(element);
        const bool isUsed = colors.exist() && m_file.textureFiles().isEmpty() && element.count > 0;
        if (isUsed)
            m_asset.materials.clear();
        forEachRecord(element, [&](const PlyRecord &record) {
            if (!isUsed)
                return;
            const glm::vec3 color = colors.of(record);
            m_asset.materials.push_back(
                coloredMaterial({}, {std::max({color.r, color.g, color.b}) > 1 ? color / 255.0F : color, 1}));
        });
    }

    [[nodiscard]] size_t materialCount() const {
        const PlyElement *materials = m_file.element("material");
        return m_file.textureFiles().isEmpty() && materials && PlyColors(*materials).exist()
                   ? materials->count
                   : size_t(m_file.textureFiles().size());
    }

    void readVertices(const PlyElement &element) {
        PlyColors colors(element);
        m_lists.positions.reserve(element.count);
        forEachRecord(element, [&](const PlyRecord &record) {
            const std::vector<double> &at = record.numbers;
            m_lists.positions.emplace_back(at[m_position.x], at[m_position.y], m_position.z < 0 ? 0 : at[m_position.z]);
            if (m_hasNormals)
                m_lists.normals.emplace_back(at[m_normal.x], at[m_normal.y], at[m_normal.z]);
            if (m_hasTexCoords)
                m_vertexTexCoords.emplace_back(at[m_texCoord.x], at[m_texCoord.y]);
            if (colors.exist())
                colors.add(record);
        });
        m_vertexColors = colors.take();
    }

    [[noreturn]] void failAtIndex(double index) const {
        m_file.fail(
            QString("there is the index %1, but the file has %2 vertices").arg(index, 0, 'g', 10).arg(m_vertexCount));
    }

    [[nodiscard]] uint32_t vertexAt(double index) const {
        if (!(index >= 0 && index < double(m_vertexCount)))
            failAtIndex(index);
        return uint32_t(index);
    }

    [[nodiscard]] Corner cornerAt(double index) const {
        const uint32_t vertex = vertexAt(index);
        return {vertex, vertex, vertex, vertex};
    }

    void readFaces(const PlyElement &element) {
        const int indices = element.find({"vertex_indices", "vertex_index"}, true);
        if (indices < 0 && element.count > 0)
            throw InputError{{m_context.path()}, "the faces have no list vertex_indices"};
        const bool areStrips = element.name == "tristrips";
        const int texCoords = areStrips ? -1 : element.find({"texcoord"}, true);
        const int materialIndex = element.find({"texnumber", "material_index"});
        const auto materials = double(materialCount());
        PlyColors colors(element);
        // The usual scan has millions of triangles that take all from their vertices.
        const bool mayBePlain = !areStrips && texCoords < 0 && materialIndex < 0 && !colors.exist() && m_faces.empty();
        std::vector<Corner> corners;
        forEachRecord(element, [&](const PlyRecord &record) {
            if (mayBePlain && record.lists[indices].size() == 3)
                return addPlainTriangle(record.lists[indices], element.count);
            const double chosen = materialIndex < 0 ? 0 : record.numbers[materialIndex];
            const int material = chosen >= 0 && chosen < materials ? int(chosen) : 0;
            if (areStrips)
                return addStrips(material, record.lists[indices]);
            corners.clear();
            for (const double index : record.lists[indices])
                corners.push_back(cornerAt(index));
            if (texCoords >= 0)
                takeTexCoords(record.lists[texCoords], corners);
            if (colors.exist()) {
                for (Corner &corner : corners)
                    corner.color = uint32_t(m_vertexCount + m_coloredFaces);
                colors.add(record);
                ++m_coloredFaces;
            }
            m_faces.addFace(material, corners);
        });
        if (!areStrips)
            m_faceColors = colors.take();
    }

    void addPlainTriangle(const std::vector<double> &indices, size_t faceCount) {
        Primitives &triangles = m_faces.of(0, Topology::Triangles);
        if (triangles.positions.empty()) {
            triangles.positions.reserve(3 * faceCount);
            for (Primitives::Indices *own : {&triangles.texCoords, &triangles.normals, &triangles.colors})
                own->followPositions();
        }
        for (const double index : indices)
            triangles.positions.push_back(vertexAt(index));
    }

    void takeTexCoords(const std::vector<double> &numbers, std::vector<Corner> &corners) {
        for (size_t corner = 0; corner < std::min(corners.size(), numbers.size() / 2); ++corner) {
            corners[corner].texCoord = uint32_t(m_vertexCount + m_cornerTexCoords.size());
            m_cornerTexCoords.emplace_back(numbers[2 * corner], numbers[2 * corner + 1]);
        }
    }

    /// -1 starts the next strip.
    void addStrips(int material, const std::vector<double> &indices) {
        for (size_t at = 0, length = 0; at < indices.size(); ++at) {
            length = indices[at] == -1 ? 0 : length + 1;
            if (length >= 3) {
                const size_t turned = 1 - length % 2;
                m_faces.addFace(material, std::array{cornerAt(indices[at - 2 + turned]),
                                                     cornerAt(indices[at - 1 - turned]), cornerAt(indices[at])});
            }
        }
    }

    void readEdges(const PlyElement &element) {
        const glm::ivec2 ends(element.find({"vertex1"}), element.find({"vertex2"}));
        forEachRecord(element, [&](const PlyRecord &record) {
            if (ends.x >= 0 && ends.y >= 0)
                m_edges.addFace(0, std::array{cornerAt(record.numbers[ends.x]), cornerAt(record.numbers[ends.y])});
        });
    }

    /// Each list has the vertices' values first, and then those of faces or corners.
    void joinLists() {
        const auto join = [this](auto &list, auto &ofVertices, const auto &more) {
            list = std::move(ofVertices);
            if (!more.empty())
                list.resize(m_vertexCount);
            list.insert(list.end(), more.begin(), more.end());
        };
        // Where both have colours, the faces' count, unless they are one colour that nobody chose.
        const bool areAlike = std::ranges::adjacent_find(m_faceColors, std::not_equal_to()) == m_faceColors.end();
        if (m_coloredFaces > 0 && areAlike && !m_vertexColors.empty())
            m_faces.takeColorsFromVertices();
        join(m_lists.colors, m_vertexColors, m_faceColors);
        join(m_lists.texCoords, m_vertexTexCoords, m_cornerTexCoords);
    }

    ImportContext &m_context;
    PlyFile m_file;
    Asset m_asset{.format = "ply", .upAxisKnown = false};
    size_t m_vertexCount = 0;
    glm::ivec3 m_position{-1};
    glm::ivec3 m_normal{-1};
    glm::ivec2 m_texCoord{-1};
    bool m_hasNormals = false;
    bool m_hasTexCoords = false;
    size_t m_coloredFaces = 0;
    std::vector<glm::vec2> m_vertexTexCoords;
    std::vector<glm::vec2> m_cornerTexCoords;
    std::vector<Color> m_vertexColors;
    std::vector<Color> m_faceColors;
    VertexLists m_lists;
    Parts m_faces;
    Parts m_edges;
};

} // namespace
} // namespace Scans

Asset importPly(ImportContext &context) {
    Asset asset = Scans::PlyReader(context).read();
    if (asset.pointsAreSplats)
        context.warn({context.path()},
                     "the file holds Gaussian splats, which are drawn as points in their own colours");
    return finishScan(context, std::move(asset), true);
}

} // namespace Vitrine
