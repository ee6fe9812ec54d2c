#include "Upload.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine {

Upload::Upload(AssetEntity &entity, const std::shared_ptr<const Asset> &asset, Pose pose)
    : m_entity(entity), m_pose(std::move(pose)) {
    std::set<std::pair<int, bool>> textures;
    for (const int index : WorldState(*asset, m_pose).shownNodes) {
        const Node &node = asset->nodes[index];
        if (node.mesh < 0 || node.shape >= 0)
            continue;
        m_nodes.push_back(index);
        m_pose.nodes[index].visible = false;
        for (const Geometry &geometry : asset->meshes[node.mesh].geometries) {
            const int material = m_pose.materialOf(geometry);
            if (material < 0 || !m_materials.insert(material).second ||
                !std::holds_alternative<PbrShading>(m_pose.materials[material].shading))
                continue;
            for (const PbrTexture &slot : pbrTextures()) {
                if (const TextureRef *ref = m_pose.materials[material].properties.texture(slot.name))
                    textures.insert({ref->texture, slot.srgb});
            }
        }
    }
    m_materials.clear();
    m_textures.assign(textures.begin(), textures.end());
    entity.setAsset(asset, m_pose);
}

void Upload::advance(size_t count) {
    if (m_nextTexture < m_textures.size()) {
        for (; count > 0 && m_nextTexture < m_textures.size(); --count, ++m_nextTexture)
            std::ignore = m_entity.texture(m_textures[m_nextTexture].first, m_textures[m_nextTexture].second);
        return;
    }
    const Asset &asset = *m_entity.asset();
    const size_t enough = m_materials.size() + count;
    for (; m_nextNode < m_nodes.size(); ++m_nextNode) {
        const int node = m_nodes[m_nextNode];
        const std::vector<Geometry> &geometries = asset.meshes[asset.nodes[node].mesh].geometries;
        const auto isNew = [&](const Geometry &geometry) { return !m_materials.contains(m_pose.materialOf(geometry)); };
        if (m_materials.size() >= enough && std::ranges::any_of(geometries, isNew))
            break;
        for (const Geometry &geometry : geometries)
            m_materials.insert(m_pose.materialOf(geometry));
        m_pose.nodes[node].visible = true;
    }
    m_entity.setPose(m_pose);
}

double Upload::progress() const {
    const auto part = [](size_t next, size_t all) { return all > 0 ? double(next) / double(all) : 1; };
    return (part(m_nextTexture, m_textures.size()) + part(m_nextNode, m_nodes.size())) / 2;
}

} // namespace Vitrine
