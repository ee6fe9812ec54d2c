#pragma once

#include <Vitrine/AssetEntity.h>

#include <QHash>

#include <functional>

namespace Vitrine {

/// Gathers changes to the pose of the asset that an entity shows, so that many of them cost one setPose().
/// It must not outlive that asset's time in the entity.
class PoseEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Pose &)>;

    explicit PoseEditor(AssetEntity &entity);

    [[nodiscard]] AssetEntity &entity() const { return m_entity; }
    [[nodiscard]] const Asset &asset() const { return *m_asset; }
    /// With the changes that are waiting.
    [[nodiscard]] const Pose &pose() const { return m_pending ? *m_pending : m_entity.pose(); }

    void edit(Change change);
    void flush();

    /// The entity's texture, remembered so that textureIndex() knows it as one of the asset's.
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture(int index, bool srgb);
    /// What a TextureRef names any texture by.
    [[nodiscard]] int textureIndex(Qt3DRender::QAbstractTexture *texture);

signals:
    /// The entity has a new pose, from here or from elsewhere.
    void changed();

private:
    void takeEntityPose();
    void forgetTexture(int index);

    AssetEntity &m_entity;
    std::shared_ptr<const Asset> m_asset;
    std::optional<Pose> m_pending;
    std::vector<Change> m_changes;
    QHash<const QObject *, int> m_textureIndices;
};

} // namespace Vitrine
