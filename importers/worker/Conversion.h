#pragma once

#include "Protocol.h"

#include <QHash>

#include <assimp/scene.h>

/// From assimp's scene to an Asset, a part at a time.
namespace Vitrine {

struct ReadingError {
    QString cause;
};

/// What assimp leaves as the format has it.
struct FormatTraits {
    enum class Up { Y, Z, Unknown };

    QString name;
    Up up = Up::Y;
    bool linearColors = false; ///< Today's exporters write linear colours; the programs of the older formats did not.
};

/// Of the reader with these extensions, which are separated by spaces.
[[nodiscard]] FormatTraits traitsOf(const QString &extensions);

struct Conversion {
    const aiScene &scene;
    const AssimpProtocol::Request &request;
    const FormatTraits &format;
    Asset &asset;
    QStringList &warnings;
    std::vector<int> materials; ///< The asset's index of each of the scene's.
};

struct NodeTable {
    /// For each of the asset's nodes, the scene's that it stands for: any pivot nodes of an FBX, and then itself.
    std::vector<std::vector<const aiNode *>> chains;
    QHash<QString, int> byName;
};

/// The `-o` and `-s` options of an MTL's maps, which assimp skips, by material and image name.
using MapPlacements = std::map<std::pair<QString, QString>, aiUVTransform>;

void convertMaterials(Conversion &conversion, const MapPlacements &placements);
[[nodiscard]] NodeTable convertNodes(Conversion &conversion);
void convertAnimations(Conversion &conversion, const NodeTable &nodes);
void convertMeshes(Conversion &conversion, const NodeTable &nodes);
/// Turns the model to Y up, and scales it to metres.
void standUpright(Conversion &conversion);
void convertCamerasAndLights(Conversion &conversion, const NodeTable &nodes);

[[nodiscard]] inline QString toQt(const aiString &text) {
    return QString::fromUtf8(text.C_Str());
}

[[nodiscard]] inline glm::vec3 toGlm(const aiVector3D &v) {
    return {v.x, v.y, v.z};
}

[[nodiscard]] inline glm::mat4 toGlm(const aiMatrix4x4 &m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

/// One of assimp's arrays, which may be null whatever its count says.
template <typename T>
[[nodiscard]] std::span<T> listOf(T *first, unsigned count) {
    return {first, first ? count : 0};
}

} // namespace Vitrine
