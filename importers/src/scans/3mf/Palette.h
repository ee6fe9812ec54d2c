#pragma once

#include "XmlPart.h"

#include "scans/Primitives.h"

namespace Vitrine::Scans {

/// The materials, colours and textures that the triangles of one model part choose from.
class Palette {
public:
    Palette(ImportContext &context, const ZipFile &zip, Asset &asset)
        : m_context(context), m_zip(zip), m_asset(asset) {}

    /// Takes the tag if it is one of theirs.
    void read(const XmlTag &tag);
    /// Gives the corners what they choose of a group, through `lists`. Returns the asset's material, or -1 for the
    /// plain one.
    int apply(const XmlTag &tag, uint32_t group, glm::uvec3 choices, std::span<Corner, 3> corners,
              VertexLists &lists) const;

private:
    struct Choice {
        int material = -1;
        std::optional<Color> color;
        std::optional<glm::vec2> texCoord;
    };

    void startGroup(const XmlTag &tag);
    void readTexture(const XmlTag &tag);
    [[nodiscard]] Choice shownOfMixture(const XmlTag &tag) const;
    [[nodiscard]] const Choice &choice(const XmlTag &tag, uint32_t group, uint32_t index) const;

    ImportContext &m_context;
    const ZipFile &m_zip;
    Asset &m_asset;
    std::map<uint32_t, std::vector<Choice>> m_groups;
    std::map<uint32_t, int> m_textureMaterials;
    uint32_t m_open = 0;       ///< The group that is being read.
    int m_openMaterial = -1;   ///< Of its texture.
    QStringList m_openLayers;  ///< The groups that it mixes.
    QStringList m_openIndices; ///< The materials that a composite mixes.
};

} // namespace Vitrine::Scans
