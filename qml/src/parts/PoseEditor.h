#pragma once

#include <Render/ShownAsset.h>

#include <QHash>

#include <functional>
#include <unordered_map>

namespace Vitrine {

/// Gathers changes to the model that an entity shows, so that many of them cost one commit, and tells the objects that
/// stand for its parts of any change. It must not outlive that model's time in the entity.
class PoseEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Model &)>;

    explicit PoseEditor(AssetEntity &entity);

    [[nodiscard]] AssetEntity &entity() const { return m_entity; }
    [[nodiscard]] ShownAsset &shown() const { return ShownAsset::of(m_entity); }
    [[nodiscard]] const Model &model() const { return shown().model(); }
    [[nodiscard]] const Asset &asset() const { return *m_asset; }
    /// With the changes that are waiting.
    [[nodiscard]] const Pose &pose() const { return model().pose(); }

    void edit(Change change);
    void flush();

    /// Calls `follow` now, and for as long as the proxy lives, whenever the node has changed.
    void followNode(int node, QObject *proxy, std::function<void()> follow);

    /// The entity's texture, remembered so that textureIndex() knows it as one of the asset's.
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture(int index, bool srgb);
    /// What a TextureRef names any texture by.
    [[nodiscard]] int textureIndex(Qt3DRender::QAbstractTexture *texture);

signals:
    /// The entity has a new pose, from here or from elsewhere.
    void changed();

private:
    using Follower = std::pair<QPointer<QObject>, std::function<void()>>;

    void takeEntityPose();
    void forgetTexture(int index);

    AssetEntity &m_entity;
    std::shared_ptr<const Asset> m_asset;
    std::vector<Change> m_changes;
    Model::Revision m_followed;
    glm::dvec3 m_origin;
    std::unordered_map<int, std::vector<Follower>> m_followers;
    QHash<const QObject *, int> m_textureIndices;
};

} // namespace Vitrine
