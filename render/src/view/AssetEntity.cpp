#include <Vitrine/AssetEntity.h>

#include "AssetContent.h"
#include "materials/custom/CustomBinding.h"

#include <Vitrine/GLTF2MaterialProperties.h>

namespace Vitrine {

AssetEntity::AssetEntity(Qt3DCore::QNode *parent) : QEntity(parent), d(std::make_unique<ShownAsset>(*this)) {}

AssetEntity::~AssetEntity() = default;

std::shared_ptr<const Asset> AssetEntity::asset() const {
    return d->model().sharedAsset();
}

void AssetEntity::setAsset(std::shared_ptr<const Asset> asset, std::optional<Pose> pose) {
    d->show(asset ? std::move(asset) : std::make_shared<Asset>(), std::move(pose));
    emit assetChanged();
    emit poseChanged();
}

const Pose &AssetEntity::pose() const {
    return d->model().pose();
}

void AssetEntity::setPose(Pose pose) { // NOLINT(performance-unnecessary-value-param): the signature is released.
    if (!d->model().fits(pose))
        return;
    d->model().takeDifference(d->model().pose(), pose);
    d->commit();
}

const WorldState &AssetEntity::world() const {
    return d->model().world();
}

Bounds AssetEntity::bounds() const {
    return d->bounds().exact();
}

Bounds AssetEntity::roughBounds() const {
    return d->bounds().rough();
}

glm::dvec3 AssetEntity::origin() const {
    return d->m_origin;
}

void AssetEntity::setOrigin(const glm::dvec3 &origin) {
    if (std::exchange(d->m_origin, origin) != origin)
        d->draw();
}

void AssetEntity::setShaderTime(double seconds) {
    if (std::exchange(d->m_shaderTime, seconds) == seconds)
        return;
    d->m_content->context.shaderTime = seconds;
    showShaderTime(d->m_content->context);
    d->scene().announceChange();
}

Qt3DCore::QNode *AssetEntity::customProperties(int material) {
    if (material < 0 || size_t(material) >= pose().materials.size() ||
        !std::holds_alternative<CustomShading>(pose().materials[material].shading))
        return nullptr;
    auto *node = qobject_cast<GLTF2MaterialProperties *>(d->m_content->materials.binding(material).propertiesNode());
    if (node)
        connect(node, &GLTF2MaterialProperties::anyPropertyChanged, this, &AssetEntity::announceChange,
                Qt::UniqueConnection);
    return node;
}

Qt3DRender::QAbstractTexture *AssetEntity::texture(int index, bool srgb) {
    return d->m_content->context.texture(index, srgb);
}

int AssetEntity::addTexture(Qt3DRender::QAbstractTexture *texture) {
    return d->m_content->context.addTexture(texture);
}

Diagnostics AssetEntity::diagnostics() const {
    return d->m_content->context.diagnostics();
}

void AssetEntity::announceChange() {
    d->scene().announceChange();
}

} // namespace Vitrine
