#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Pose.h>

#include <Qt3DCore/QEntity>

#include <memory>

namespace Qt3DRender {
class QAbstractTexture;
}

namespace Vitrine {

class ShownAsset;

/// Draws an Asset under a ForwardRenderer. Nodes that share a material are drawn in few calls, so there is
/// no entity for each node: move, hide and recolour through the pose.
class VITRINE_API AssetEntity : public Qt3DCore::QEntity {
    Q_OBJECT

public:
    explicit AssetEntity(Qt3DCore::QNode *parent = nullptr);
    ~AssetEntity() override;

    /// Never null; an empty asset at first.
    [[nodiscard]] std::shared_ptr<const Asset> asset() const;
    /// Shows the asset at rest, or in a pose that was made from it. Null shows nothing.
    void setAsset(std::shared_ptr<const Asset> asset, std::optional<Pose> pose = {});

    [[nodiscard]] const Pose &pose() const;
    /// Only what differs from the last pose is sent to the device. A pose of another asset is ignored.
    void setPose(Pose pose);
    [[nodiscard]] const WorldState &world() const;
    /// Tight bounds of what is shown.
    [[nodiscard]] Bounds bounds() const;
    /// Bounds that hold what is shown, and cost nothing to get.
    [[nodiscard]] Bounds roughBounds() const;

    /// The point of the asset's world that stands at this entity's origin. Floats are too coarse to draw a model
    /// that is far from that point.
    [[nodiscard]] glm::dvec3 origin() const;
    void setOrigin(const glm::dvec3 &origin);

    /// Sets what the shaders of custom materials get as `time`, in seconds, so that pictures repeat. Assets that are
    /// set before the first call get Qt3D's running clock.
    void setShaderTime(double seconds);

    /// The generated properties object of a custom material, else null.
    [[nodiscard]] Qt3DCore::QNode *customProperties(int material);
    /// One of the asset's textures, as stored or decoded from sRGB.
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture(int index, bool srgb = false);
    /// Makes a texture of the program's own available to materials, and returns the index that a TextureRef names it
    /// by.
    int addTexture(Qt3DRender::QAbstractTexture *texture);

    /// Problems that showed in making the materials, such as an unregistered type or a shader that does not compile.
    [[nodiscard]] Diagnostics diagnostics() const;

signals:
    void assetChanged();
    void poseChanged();

private:
    friend class ShownAsset;

    void announceChange();

    std::unique_ptr<ShownAsset> d;
};

} // namespace Vitrine
