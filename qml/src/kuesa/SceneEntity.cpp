#include <Vitrine/SceneEntity.h>

#include "CameraProxy.h"
#include "NamedAsset.h"
#include "WorldMatrix.h"

#include <QMetaProperty>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {

struct SceneEntity::Private {
    struct Member {
        AssetEntity *entity = nullptr;
        std::unique_ptr<NamedAsset> names;
        std::unique_ptr<QObject> connections = std::make_unique<QObject>();
    };

    std::array<AssetCollection *, NamedAsset::KindCount> collections{};
    std::vector<Member> members;
    QSet<const QObject *> loading;
    /// Keeps the program's entities, hidden, when the nodes that they hung from are unloaded.
    Qt3DCore::QEntity *strays = nullptr;

    [[nodiscard]] auto memberOf(const AssetEntity *entity) {
        return std::ranges::find(members, entity, &Member::entity);
    }

    template <typename Object>
    [[nodiscard]] Object *find(NamedAsset::Kind kind, const QString &name) const {
        return qobject_cast<Object *>(collections[kind]->find(name));
    }
};

SceneEntity::SceneEntity(Qt3DCore::QNode *parent) : QEntity(parent), d(std::make_unique<Private>()) {
    for (size_t kind = 0; kind < d->collections.size(); ++kind) {
        d->collections[kind] = new AssetCollection(this);
        d->collections[kind]->setObjectName(
            staticMetaObject.property(staticMetaObject.propertyOffset() + int(kind)).name());
    }
    d->strays = new QEntity(this);
    d->strays->setEnabled(false);
}

SceneEntity::~SceneEntity() {
    for (AssetCollection *collection : d->collections)
        delete collection;
}

void SceneEntity::addAssetEntity(AssetEntity *entity, bool assignNames) {
    if (!entity)
        return;
    // The old objects go after the new names are out, so that bindings move straight from one to the other.
    const auto rename = [this, entity](std::unique_ptr<NamedAsset> names) {
        const auto member = d->memberOf(entity);
        const std::unique_ptr<NamedAsset> old = std::exchange(member->names, std::move(names));
        if (!member->names)
            d->members.erase(member);
        if (old)
            old->detach();
        publishNames();
        if (old)
            old->moveGuests(d->strays);
    };
    const auto readNames = [=] { rename(std::make_unique<NamedAsset>(*entity, assignNames)); };

    if (d->memberOf(entity) == d->members.end())
        d->members.push_back({entity});
    applyChanges();
    std::unique_ptr<QObject> &connections = d->memberOf(entity)->connections;
    connections = std::make_unique<QObject>();
    connect(entity, &AssetEntity::assetChanged, connections.get(), readNames);
    connect(entity, &QNode::nodeDestroyed, connections.get(), [rename] { rename(nullptr); });
    if (!entity->parent())
        entity->setParent(this);
    readNames();
}

void SceneEntity::publishNames() {
    for (size_t kind = 0; kind < d->collections.size(); ++kind) {
        std::vector<AssetCollection::Entry> entries;
        for (const Private::Member &member : d->members) {
            if (member.names)
                member.names->addEntries(NamedAsset::Kind(kind), entries);
        }
        d->collections[kind]->assign(entries);
    }
    for (AssetCollection *collection : d->collections)
        emit collection->namesChanged();
}

void SceneEntity::applyChanges() {
    // By index, as what listens to a new pose may add or remove files.
    for (size_t i = 0; i < d->members.size(); ++i) {
        if (d->members[i].names)
            d->members[i].names->flush();
    }
}

void SceneEntity::frame(Qt3DRender::QCamera *camera) {
    applyChanges();
    if (!camera)
        return;
    Bounds bounds;
    for (const Private::Member &member : d->members) {
        const QMatrix4x4 toCamera = worldMatrixOf(camera->parentEntity()).inverted() * worldMatrixOf(member.entity);
        const glm::dmat4 matrix(glm::make_mat4(toCamera.constData()));
        if (member.entity->isEnabled())
            bounds.add(member.entity->bounds().transformed(glm::translate(matrix, -member.entity->origin())));
    }
    if (!bounds.empty())
        frameBounds(camera, bounds);
}

bool SceneEntity::hasAssets() const {
    return std::ranges::any_of(d->members, [](const auto &member) { return !member.entity->asset()->nodes.empty(); });
}

bool SceneEntity::isLoading() const {
    return !d->loading.isEmpty();
}

void SceneEntity::setLoading(const QObject *importer, bool loading) {
    const bool before = isLoading();
    if (loading)
        d->loading.insert(importer);
    else
        d->loading.remove(importer);
    if (isLoading() != before)
        emit loadingChanged();
}

AssetCollection *SceneEntity::entities() const {
    return d->collections[NamedAsset::Entities];
}

AssetCollection *SceneEntity::transforms() const {
    return d->collections[NamedAsset::Transforms];
}

AssetCollection *SceneEntity::morphControllers() const {
    return d->collections[NamedAsset::MorphControllers];
}

AssetCollection *SceneEntity::cameras() const {
    return d->collections[NamedAsset::Cameras];
}

AssetCollection *SceneEntity::lights() const {
    return d->collections[NamedAsset::Lights];
}

AssetCollection *SceneEntity::layers() const {
    return d->collections[NamedAsset::Layers];
}

AssetCollection *SceneEntity::materials() const {
    return d->collections[NamedAsset::Materials];
}

AssetCollection *SceneEntity::textures() const {
    return d->collections[NamedAsset::Textures];
}

AssetCollection *SceneEntity::meshes() const {
    return d->collections[NamedAsset::Meshes];
}

AssetCollection *SceneEntity::animationClips() const {
    return d->collections[NamedAsset::AnimationClips];
}

Qt3DCore::QEntity *SceneEntity::entity(const QString &name) const {
    return d->find<Qt3DCore::QEntity>(NamedAsset::Entities, name);
}

Qt3DCore::QTransform *SceneEntity::transform(const QString &name) const {
    return d->find<Qt3DCore::QTransform>(NamedAsset::Transforms, name);
}

MorphController *SceneEntity::morphController(const QString &name) const {
    return d->find<MorphController>(NamedAsset::MorphControllers, name);
}

Qt3DRender::QCamera *SceneEntity::camera(const QString &name) const {
    return d->find<Qt3DRender::QCamera>(NamedAsset::Cameras, name);
}

PunctualLight *SceneEntity::light(const QString &name) const {
    return d->find<PunctualLight>(NamedAsset::Lights, name);
}

Qt3DRender::QLayer *SceneEntity::layer(const QString &name) const {
    return d->find<Qt3DRender::QLayer>(NamedAsset::Layers, name);
}

Qt3DCore::QNode *SceneEntity::material(const QString &name) const {
    return d->find<Qt3DCore::QNode>(NamedAsset::Materials, name);
}

Qt3DRender::QAbstractTexture *SceneEntity::texture(const QString &name) const {
    return d->find<Qt3DRender::QAbstractTexture>(NamedAsset::Textures, name);
}

Qt3DRender::QGeometryRenderer *SceneEntity::mesh(const QString &name) const {
    return d->find<Qt3DRender::QGeometryRenderer>(NamedAsset::Meshes, name);
}

AnimationClip *SceneEntity::animationClip(const QString &name) const {
    return d->find<AnimationClip>(NamedAsset::AnimationClips, name);
}

} // namespace Vitrine
