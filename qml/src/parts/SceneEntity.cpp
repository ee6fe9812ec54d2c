#include <Vitrine/SceneEntity.h>

#include "CameraProxy.h"
#include "NamedAsset.h"

#include <Qml/Part.h>
#include <Qml/QmlPlace.h>
#include <Render/NodeTree.h>

#include <QMetaProperty>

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
    QMap<const QObject *, Diagnostics> problems;
    /// Keeps the program's entities, hidden, when the nodes that they hung from are unloaded.
    Qt3DCore::QEntity *strays = nullptr;
    QList<QPointer<Qt3DCore::QComponent>> listedComponents; ///< From QML. A new list replaces only these.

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

QQmlListProperty<QObject> SceneEntity::dataList() {
    using List = QQmlListProperty<QObject>;
    const auto append = [](List *list, QObject *object) {
        // QML has made it a child as a QObject, of which Qt3D knows nothing.
        if (object)
            object->setParent(nullptr);
        if (auto *node = qobject_cast<QNode *>(object))
            node->setParent(static_cast<QNode *>(list->object));
        else if (object)
            object->setParent(list->object);
    };
    return {this,
            nullptr,
            append,
            [](List *list) { return list->object->children().size(); },
            [](List *list, qsizetype index) { return list->object->children().value(index); },
            nullptr};
}

QQmlListProperty<Qt3DCore::QComponent> SceneEntity::componentList() {
    using Qt3DCore::QComponent;
    using List = QQmlListProperty<QComponent>;
    static constexpr auto owner = [](List *list) { return static_cast<SceneEntity *>(list->object); };
    const auto append = [](List *list, QComponent *component) {
        if (component) {
            owner(list)->d->listedComponents << component;
            owner(list)->addComponent(component);
        }
    };
    const auto clear = [](List *list) {
        for (const QPointer<QComponent> &component : std::exchange(owner(list)->d->listedComponents, {})) {
            if (component)
                owner(list)->removeComponent(component);
        }
    };
    return {this,
            nullptr,
            append,
            [](List *list) { return owner(list)->components().size(); },
            [](List *list, qsizetype index) { return owner(list)->components().value(index); },
            clear};
}

void SceneEntity::addAssetEntity(AssetEntity *entity, bool assignNames) {
    if (!entity)
        return;
    const auto readNames = [=, this] { rename(entity, std::make_unique<NamedAsset>(*entity, assignNames)); };
    if (d->memberOf(entity) == d->members.end())
        d->members.push_back({entity});
    applyChanges();
    std::unique_ptr<QObject> &connections = d->memberOf(entity)->connections;
    connections = std::make_unique<QObject>();
    connect(entity, &AssetEntity::assetChanged, connections.get(), readNames);
    connect(entity, &QNode::nodeDestroyed, connections.get(), [this, entity] { removeAssetEntity(entity); });
    if (!entity->parent())
        entity->setParent(this);
    readNames();
}

void SceneEntity::removeAssetEntity(const AssetEntity *entity) {
    if (d->memberOf(entity) != d->members.end())
        rename(entity, nullptr);
}

/// The old objects go after the new names are out, so that bindings move straight from one to the other.
void SceneEntity::rename(const AssetEntity *entity, std::unique_ptr<NamedAsset> names) {
    const auto member = d->memberOf(entity);
    const std::unique_ptr<NamedAsset> old = std::exchange(member->names, std::move(names));
    if (!member->names)
        d->members.erase(member);
    if (old)
        old->detach();
    publishNames();
    if (old)
        old->reparentProgramNodes(d->strays);
}

QVariantMap SceneEntity::describe(const AssetEntity *entity, int node, int material) const {
    const auto member = d->memberOf(entity);
    NamedAsset *names = member == d->members.end() ? nullptr : member->names.get();
    const auto object = [&](NamedAsset::Kind kind, int index) {
        return QVariant::fromValue<QObject *>(names && index >= 0 ? names->object(kind, index) : nullptr);
    };
    const Part *part = Part::of(names ? names->object(NamedAsset::Entities, node) : nullptr);
    material = part && part->fileMaterial() >= 0 ? part->fileMaterial() : material;
    return {{"name", names ? entities()->names().value(names->entryOfNode(node)) : entity->asset()->nodes[node].name},
            {"entity", object(NamedAsset::Entities, node)},
            {"material", part && part->material() ? QVariant::fromValue<QObject *>(part->material())
                                                  : object(NamedAsset::Materials, material)}};
}

Diagnostics SceneEntity::problems() const {
    Diagnostics all;
    for (const Diagnostics &some : std::as_const(d->problems))
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void SceneEntity::setProblems(const QObject *importer, const Diagnostics &problems) {
    if (d->problems.value(importer) == problems)
        return;
    if (problems.empty())
        d->problems.remove(importer);
    else
        d->problems[importer] = problems;
    emit problemsChanged();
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
        const glm::dmat4 toCamera = glm::inverse(worldMatrixOf(camera->parentEntity()));
        if (member.entity->isEnabled())
            bounds.add(member.entity->bounds().transformed(toCamera * ShownAsset::of(*member.entity).toScene()));
    }
    if (!bounds.empty())
        frameBounds(camera, bounds);
}

void SceneEntity::setMaterial(const QString &name, Qt3DCore::QNode *material) {
    Qt3DCore::QEntity *target = entity(name);
    Part *part = Part::of(target);
    if (!part)
        return warnAt(
            this, QString("the scene's entities have no \"%1\"%2").arg(name, didYouMean(name, entities()->names())));
    auto *own = qobject_cast<Qt3DRender::QMaterial *>(material);
    const int index = own ? -1 : d->memberOf(part->assetEntity())->names->indexOfMaterial(material);
    if (material && !own && index < 0)
        return warnAt(this, QString("\"%1\" takes a Qt3D material, or one of its own file's").arg(name));
    if (!part->hasMesh())
        return warnAt(this, QString("\"%1\" has no mesh to draw with a material").arg(name));
    part->takeMaterial();
    if (part->material())
        target->removeComponent(part->material());
    // The node goes with its file, and the material must not.
    adoptStray(own, this);
    if (own)
        target->addComponent(own);
    part->setFileMaterial(index);
}

void SceneEntity::clearCollections() {
    // By index, as what listens to the names may add or remove files.
    for (size_t i = 0; i < d->members.size(); ++i)
        d->members[i].entity->setAsset(nullptr);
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

AssetCollection *SceneEntity::skeletons() const {
    return d->collections[NamedAsset::Skeletons];
}

AssetCollection *SceneEntity::reflectionPlanes() const {
    return d->collections[NamedAsset::ReflectionPlanes];
}

AssetCollection *SceneEntity::placeholders() const {
    return d->collections[NamedAsset::Placeholders];
}

Qt3DCore::QSkeleton *SceneEntity::skeleton(const QString &name) const {
    return d->find<Qt3DCore::QSkeleton>(NamedAsset::Skeletons, name);
}

ReflectionPlane *SceneEntity::reflectionPlane(const QString &name) const {
    return d->find<ReflectionPlane>(NamedAsset::ReflectionPlanes, name);
}

Qt3DCore::QEntity *SceneEntity::placeholder(const QString &name) const {
    return d->find<Qt3DCore::QEntity>(NamedAsset::Placeholders, name);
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
