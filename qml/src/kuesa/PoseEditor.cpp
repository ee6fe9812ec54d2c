#include "PoseEditor.h"

#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {

PoseEditor::PoseEditor(AssetEntity &entity) : m_entity(entity), m_asset(entity.asset()) {
    connect(&entity, &AssetEntity::poseChanged, this, &PoseEditor::takeEntityPose);
}

void PoseEditor::edit(Change change) {
    if (!m_pending) {
        m_pending = m_entity.pose();
        QMetaObject::invokeMethod(this, &PoseEditor::flush, Qt::QueuedConnection);
    }
    change(*m_pending);
    m_changes.push_back(std::move(change));
}

void PoseEditor::flush() {
    m_changes.clear();
    if (std::optional<Pose> pose = std::exchange(m_pending, std::nullopt))
        m_entity.setPose(std::move(*pose));
}

void PoseEditor::takeEntityPose() {
    // Someone else has set a pose: the waiting changes go on top of theirs.
    if (m_pending) {
        m_pending = m_entity.pose();
        for (const Change &change : m_changes)
            change(*m_pending);
    }
    emit changed();
}

Qt3DRender::QAbstractTexture *PoseEditor::texture(int index, bool srgb) {
    Qt3DRender::QAbstractTexture *texture = m_entity.texture(index, srgb);
    if (texture)
        m_textureIndices.insert(texture, index);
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
    edit([index](Pose &pose) {
        for (Material &material : pose.materials)
            std::erase_if(material.properties.textures, [&](const auto &use) { return use.second.texture == index; });
    });
}

} // namespace Vitrine
