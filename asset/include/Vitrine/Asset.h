#pragma once

#include <Vitrine/Animation.h>
#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>
#include <Vitrine/Material.h>
#include <Vitrine/Node.h>
#include <Vitrine/Shape.h>

namespace Vitrine {

/// How linear light becomes a picture.
enum class ToneMapping {
    Neutral, ///< Khronos PBR Neutral, then gamma.
    Aces,
    Reinhard,
    None,    ///< Only gamma.
    Display, ///< The shaders write display values: no exposure, curve or gamma.
    Uncharted,
};

/// Everything that a 3D file holds, as a plain value. Copies are cheap: they share bytes and pixels.
/// World space is right-handed with Y up; a format with other axes has the turn in its root nodes.
/// Parts refer to each other by index, and importers return only assets whose indices are all in range.
struct VITRINE_API Asset {
    QString format; ///< `gltf`, `omesh`, `yaml` and so on.
    QString path;
    QStringList dependencies; ///< Every other file that it was read from, or would be if the file existed.

    std::vector<Node> nodes;
    std::vector<NodeSet> scenes; ///< With none, all nodes are shown.
    int defaultScene = 0;

    std::vector<Mesh> meshes;
    std::vector<Skin> skins;
    std::vector<Shape> shapes;
    std::vector<VoxelGrid> voxelGrids;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Image> images;
    std::vector<Camera> cameras;
    std::vector<Light> lights;
    std::vector<Animation> animations;
    QStringList variants; ///< The names of material variants.
    QStringList layers;

    /// The format's own look, which is the default.
    ToneMapping toneMapping = ToneMapping::Neutral;
    /// What a ray that hits no shape sees: the value or the texture `color`.
    std::optional<Properties> sky;
    /// False for a format that does not say which way is up, such as STL.
    bool upAxisKnown = true;
    /// About how far apart the points of a scan are, in their mesh's units, which sets their size. 0 is one pixel.
    float pointSpacing = 0;
    bool pointsAreSplats = false;   ///< The points are the centres of Gaussian splats.
    Bytes unpackedFile{};           ///< The model's own file, if `path` is an archive.
    QStringList customAttributes{}; ///< Names such as `_TEMPERATURE`; see ImportOptions::customAttributes.

    /// Each node's parent, or -1.
    [[nodiscard]] std::vector<int> parents() const;
    /// The nodes of a scene, parents before children; all nodes if there is no such scene.
    [[nodiscard]] std::vector<int> nodesOfScene(int scene) const;
};

} // namespace Vitrine
