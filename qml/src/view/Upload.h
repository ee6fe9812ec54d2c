#pragma once

#include <Vitrine/AssetEntity.h>

#include <set>

namespace Vitrine {

/// Gives an asset to an entity a little at a time, so that sending it to the device never blocks input for long.
class Upload {
public:
    Upload(AssetEntity &entity, const std::shared_ptr<const Asset> &asset, Pose pose);

    /// Adds up to `count` textures, or the nodes that bring that many new materials.
    void advance(size_t count);
    [[nodiscard]] bool done() const { return m_nextTexture == m_textures.size() && m_nextNode == m_nodes.size(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    AssetEntity &m_entity;
    Pose m_pose;
    std::vector<std::pair<int, bool>> m_textures; ///< Index, and whether it is sRGB.
    std::vector<int> m_nodes;
    std::set<int> m_materials;
    size_t m_nextTexture = 0;
    size_t m_nextNode = 0;
};

} // namespace Vitrine
