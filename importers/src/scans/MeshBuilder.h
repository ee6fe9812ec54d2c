#pragma once

#include "ImportContext.h"
#include "Primitives.h"

#include "classic/PbrConversion.h"

namespace Vitrine::Scans {

/// Makes meshes of primitives that share their lists. It fills polygons, and joins corners that are equal in all.
class MeshBuilder {
public:
    MeshBuilder(ImportContext &context, VertexLists lists);

    /// What is taken off the positions, and belongs in a node. It is zero unless floats would lose the shape.
    [[nodiscard]] const glm::dvec3 &origin() const { return m_origin; }

    /// A corner with no colour, among others that have one, gets what `colorOf` gives for its material.
    [[nodiscard]] Mesh build(const QString &name, Parts parts, const std::function<Color(int)> &colorOf);
    /// The same with the colours of the asset's materials. Returns the mesh's index, or -1 if nothing is left of it.
    int addMesh(Asset &asset, const QString &name, Parts parts);
    /// Each position as a point, with the normal and colour of the same index.
    [[nodiscard]] Parts pointCloud(int material) const;

private:
    struct Vertex;
    class Joiner;

    void findEqualPositions();
    [[nodiscard]] Primitives asTriangles(Primitives primitives);
    [[nodiscard]] Geometry buildGeometry(Primitives primitives, const Color &plain, size_t &dropped);

    ImportContext &m_context;
    VertexLists m_lists;
    glm::dvec3 m_origin{0};
    std::vector<uint32_t> m_firstEqual; ///< For each position; none for one that is not finite.
    std::vector<uint32_t> m_lastVertex; ///< That the geometry at hand has made of each position.
};

/// The grey of a file that gives no material.
inline const Color plainColor = glm::vec4(glm::vec3(plainGrey), 1) * 65535.0F;
[[nodiscard]] Material placeholderMaterial(const QString &name = "DefaultMaterial");
/// With a diffuse colour in sRGB.
[[nodiscard]] Material coloredMaterial(const QString &name, const glm::vec4 &color);
/// Adds an image and a texture of it, and returns the texture's index.
int addTexture(Asset &asset, Image image, const Sampler &sampler = {});

/// Reads the context's file. Throws InputError if it is empty.
[[nodiscard]] Bytes readModelFile(ImportContext &context);

} // namespace Vitrine::Scans
