#pragma once

#include <Vitrine/AnimationClip.h>
#include <Vitrine/Api.h>
#include <Vitrine/AssetCollection.h>
#include <Vitrine/AssetEntity.h>
#include <Vitrine/MorphController.h>
#include <Vitrine/PunctualLight.h>
#include <Vitrine/ReflectionPlane.h>

#include <QQmlListProperty>
#include <Qt3DCore/QSkeleton>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>

namespace Vitrine {

class NamedAsset;

/// An entity that holds imported files, and finds their parts by name. Changing a part changes the picture, and the
/// parts follow animation.
///
///     auto *scene = new Vitrine::SceneEntity;
///     auto *importer = new Vitrine::GLTF2Importer(scene);
///     importer->setSource(QUrl("qrc:/car.glb"));
///     QObject::connect(scene, &Vitrine::SceneEntity::loadingDone, [=] { scene->entity("Hood")->setEnabled(false); });
class VITRINE_API SceneEntity : public Qt3DCore::QEntity {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::AssetCollection *entities READ entities CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *transforms READ transforms CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *morphControllers READ morphControllers CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *cameras READ cameras CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *lights READ lights CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *layers READ layers CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *materials READ materials CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *textures READ textures CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *meshes READ meshes CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *animationClips READ animationClips CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *skeletons READ skeletons CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *reflectionPlanes READ reflectionPlanes CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *placeholders READ placeholders CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *animationMappings READ animationClips CONSTANT)
    Q_PROPERTY(bool loading READ isLoading NOTIFY loadingChanged)
    // Qt3D gives these only to types that QML first uses after Qt3D.Core was imported. To import it for every user of
    // this module would take methods such as conjugated() from Qt Quick's quaternion.
    Q_PROPERTY(QQmlListProperty<QObject> data READ dataList)
    Q_PROPERTY(QQmlListProperty<Qt3DCore::QComponent> components READ componentList)
    Q_CLASSINFO("DefaultProperty", "data")

public:
    explicit SceneEntity(Qt3DCore::QNode *parent = nullptr);
    ~SceneEntity() override;

    [[nodiscard]] AssetCollection *entities() const;
    [[nodiscard]] AssetCollection *transforms() const;
    [[nodiscard]] AssetCollection *morphControllers() const;
    [[nodiscard]] AssetCollection *cameras() const;
    [[nodiscard]] AssetCollection *lights() const;
    [[nodiscard]] AssetCollection *layers() const;
    [[nodiscard]] AssetCollection *materials() const;
    [[nodiscard]] AssetCollection *textures() const;
    [[nodiscard]] AssetCollection *meshes() const;
    [[nodiscard]] AssetCollection *animationClips() const;
    [[nodiscard]] AssetCollection *skeletons() const;
    [[nodiscard]] AssetCollection *reflectionPlanes() const;
    [[nodiscard]] AssetCollection *placeholders() const;

    /// A node. Its `enabled` shows and hides it with all below it, and entities that it is the parent of follow it. Its
    /// glTF extras are dynamic properties. It can be given a material, another parent or another transform.
    Q_INVOKABLE Qt3DCore::QEntity *entity(const QString &name) const;
    Q_INVOKABLE Qt3DCore::QTransform *transform(const QString &name) const;
    Q_INVOKABLE Qt3DCore::QTransform *transformForEntity(const QString &name) const { return transform(name); }
    Q_INVOKABLE Vitrine::MorphController *morphController(const QString &name) const;
    /// Cameras and lights answer to their node's name and to their own.
    Q_INVOKABLE Qt3DRender::QCamera *camera(const QString &name) const;
    Q_INVOKABLE Vitrine::PunctualLight *light(const QString &name) const;
    /// It filters the nodes that are on it and those below them, in a QLayerFilter or in a view's `layers`. A node that
    /// is on layers is also hidden while none of them is enabled.
    Q_INVOKABLE Qt3DRender::QLayer *layer(const QString &name) const;
    /// A MetallicRoughnessProperties, an UnlitProperties, or the properties of a custom type.
    Q_INVOKABLE Qt3DCore::QNode *material(const QString &name) const;
    Q_INVOKABLE Qt3DRender::QAbstractTexture *texture(const QString &name) const;
    /// For entities of the program's own. A mesh of several primitives has them as `name_0`, `name_1` and so on.
    Q_INVOKABLE Qt3DRender::QGeometryRenderer *mesh(const QString &name) const;
    Q_INVOKABLE Vitrine::AnimationClip *animationClip(const QString &name) const;
    /// A clip has its own targets, so this is the clip.
    Q_INVOKABLE Vitrine::AnimationClip *animationMapping(const QString &name) const { return animationClip(name); }
    /// A skin. Its joints follow their nodes, and move them.
    Q_INVOKABLE Qt3DCore::QSkeleton *skeleton(const QString &name) const;
    Q_INVOKABLE Vitrine::ReflectionPlane *reflectionPlane(const QString &name) const;
    /// The entity of its node. The dynamic property `camera` is the entity that the file has it face.
    Q_INVOKABLE Qt3DCore::QEntity *placeholder(const QString &name) const;

    /// Draws a node's mesh with any Qt3D material, or with one of its file's from material(). Null gives it back its
    /// own.
    Q_INVOKABLE void setMaterial(const QString &name, Qt3DCore::QNode *material);
    /// Unloads all that the importers have loaded.
    Q_INVOKABLE void clearCollections();

    /// Moves the camera, and its near and far planes, so that it sees all that the files show. It keeps its direction.
    Q_INVOKABLE void frame(Qt3DRender::QCamera *camera);

    /// Whether one of its importers is at work.
    [[nodiscard]] bool isLoading() const;

    /// Puts the names of whatever the entity shows, now and later, into the collections, until it is deleted.
    /// With `assignNames`, parts with no name get one. An entity with no parent becomes a child.
    void addAssetEntity(AssetEntity *entity, bool assignNames = false);
    /// Changes to the parts are gathered, and take effect together when the event loop next runs. This does it now.
    Q_INVOKABLE void applyChanges();

signals:
    /// An importer has put its file into the collections.
    void loadingDone();
    void loadingChanged();
    /// What its importers have to report has changed.
    void problemsChanged();

private:
    friend class AssetReference;
    friend class AssetView;
    friend class GLTF2Importer;
    friend class InteractiveView;
    friend class SceneView;

    QQmlListProperty<QObject> dataList();
    QQmlListProperty<Qt3DCore::QComponent> componentList();
    [[nodiscard]] bool hasAssets() const;
    void setLoading(const QObject *importer, bool loading);
    [[nodiscard]] Diagnostics problems() const;
    void setProblems(const QObject *importer, const Diagnostics &problems);
    /// The `name`, `entity` and `material` of a part.
    [[nodiscard]] QVariantMap describe(const AssetEntity *entity, int node, int material) const;
    void removeAssetEntity(const AssetEntity *entity);
    void rename(const AssetEntity *entity, std::unique_ptr<NamedAsset> names);
    void publishNames();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
