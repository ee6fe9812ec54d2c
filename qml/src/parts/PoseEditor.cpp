#include "PoseEditor.h"

#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {

PoseEditor::PoseEditor(AssetEntity &entity)
    : m_entity(entity), m_asset(entity.asset()), m_followed(model().revision()), m_origin(entity.origin()) {
    connect(&entity, &AssetEntity::poseChanged, this, &PoseEditor::takeEntityPose);
}

void PoseEditor::edit(Change change) {
    if (m_changes.empty())
        QMetaObject::invokeMethod(this, &PoseEditor::flush, Qt::QueuedConnection);
    change(shown().model());
    m_changes.push_back(std::move(change));
}

void PoseEditor::flush() {
    if (!std::exchange(m_changes, {}).empty())
        shown().commit();
}

void PoseEditor::followNode(int node, QObject *proxy, std::function<void()> follow) {
    follow();
    m_followers[node].emplace_back(proxy, std::move(follow));
}

void PoseEditor::takeEntityPose() {
    // Someone else has set a pose: the waiting changes go on top of theirs.
    for (const Change &change : m_changes)
        change(shown().model());

    const bool shifted = std::exchange(m_origin, m_entity.origin()) != m_entity.origin();
    std::vector<Follower> due;
    for (const int node : model().changesSince(shifted ? 0 : m_followed).nodes) {
        if (const auto found = m_followers.find(node); found != m_followers.end())
            due.insert(due.end(), found->second.begin(), found->second.end());
    }
    m_followed = model().revision();
    // A handler of a proxy's signal may unload the file.
    const QPointer<PoseEditor> alive(this);
    for (const auto &[proxy, follow] : due) {
        if (alive && proxy)
            follow();
    }
    if (alive)
        emit changed();
}

Qt3DRender::QAbstractTexture *PoseEditor::texture(int index, bool srgb) {
    Qt3DRender::QAbstractTexture *texture = m_entity.texture(index, srgb);
    if (texture && !m_textureIndices.contains(texture)) {
        m_textureIndices.insert(texture, index);
        shown().scene().watcher().follow(texture);
    }
    return texture;
}

int PoseEditor::textureIndex(Qt3DRender::QAbstractTexture *texture) {
    if (const auto found = m_textureIndices.constFind(texture); found != m_textureIndices.cend())
        return *found;
    // Qt3D would give it to a parameter, which goes when the material's shaders change.
    if (!texture->parent())
        texture->setParent(&m_entity);
    const int index = m_entity.addTexture(texture);
    m_textureIndices.insert(texture, index);
    connect(texture, &QObject::destroyed, this, [this, texture, index] {
        m_textureIndices.remove(texture);
        forgetTexture(index);
    });
    return index;
}

void PoseEditor::forgetTexture(int index) {
    edit([index](Model &model) {
        const auto usesIt = [&](const auto &use) { return use.second.texture == index; };
        for (int material = 0; material < int(model.pose().materials.size()); ++material) {
            if (std::ranges::any_of(model.pose().materials[material].properties.textures, usesIt))
                std::erase_if(model.editMaterial(material).properties.textures, usesIt);
        }
    });
}

} // namespace Vitrine
