#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Import.h>
#include <Vitrine/MaterialRegistry.h>
#include <Vitrine/SceneMember.h>

#include <QUrl>

namespace Vitrine {

/// Loads a file into a SceneEntity: glTF, or any other format that importAsset() reads.
/// With no SceneEntity the file is drawn below the importer, and its names are not available.
class VITRINE_API GLTF2Importer : public Vitrine::SceneMember {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)
    Q_PROPERTY(QVariantList diagnostics READ diagnosticList NOTIFY contentsChanged)
    Q_PROPERTY(QString errorString READ errorString NOTIFY contentsChanged)
    Q_PROPERTY(bool asynchronous READ asynchronous WRITE setAsynchronous NOTIFY asynchronousChanged)
    Q_PROPERTY(bool assignNames READ assignNames WRITE setAssignNames NOTIFY assignNamesChanged)
    Q_PROPERTY(int activeSceneIndex READ activeSceneIndex WRITE setActiveSceneIndex NOTIFY activeSceneIndexChanged)
    Q_PROPERTY(QStringList availableScenes READ availableScenes NOTIFY contentsChanged)
    Q_PROPERTY(QString variant READ variant WRITE setVariant NOTIFY variantChanged)
    Q_PROPERTY(QStringList availableVariants READ availableVariants NOTIFY contentsChanged)

public:
    enum Status { None, Loading, Ready, Error };
    Q_ENUM(Status)
    enum ActiveScene { DefaultScene = -2, EmptyScene = -1 };
    Q_ENUM(ActiveScene)

    explicit GLTF2Importer(Qt3DCore::QNode *parent = nullptr);
    ~GLTF2Importer() override;

    /// Draws `KDAB_custom_material`s of this type with the classes that materialgen wrote, in every importer and view.
    template <typename MaterialClass, typename PropertiesClass, typename EffectClass>
    static void registerCustomMaterial(const QString &type) {
        Vitrine::registerCustomMaterial<MaterialClass, PropertiesClass, EffectClass>(type);
    }

    [[nodiscard]] QUrl source() const;
    /// Cancels the load in progress. The next starts from the event loop, and the last file is shown until it ends.
    /// An empty URL unloads.
    void setSource(const QUrl &source);
    [[nodiscard]] Status status() const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    /// The errors and warnings of the last load. They are logged too, in the category `vitrine.import`.
    [[nodiscard]] Diagnostics diagnostics() const;
    /// The first error, with its place.
    [[nodiscard]] QString errorString() const;

    /// Whether files are read on another thread. On by default.
    [[nodiscard]] bool asynchronous() const;
    void setAsynchronous(bool on);
    /// Names the parts that have no name `KuesaEntity_0`, `KuesaAnimation_0` and so on. Off by default.
    [[nodiscard]] bool assignNames() const;
    void setAssignNames(bool on);

    /// An index of availableScenes(), or an ActiveScene.
    [[nodiscard]] int activeSceneIndex() const;
    void setActiveSceneIndex(int index);
    [[nodiscard]] QStringList availableScenes() const;
    /// One of availableVariants(), or empty for the file's default materials.
    [[nodiscard]] QString variant() const;
    void setVariant(const QString &name);
    [[nodiscard]] QStringList availableVariants() const;

    /// What draws the file. Null before the first load.
    [[nodiscard]] AssetEntity *assetEntity() const;

public slots:
    /// Reads the source again. If the importer is not asynchronous, the load has ended when this returns.
    void reload();

signals:
    void sourceChanged();
    void statusChanged(Vitrine::GLTF2Importer::Status status);
    void progressChanged();
    void asynchronousChanged();
    void assignNamesChanged();
    void activeSceneIndexChanged();
    void variantChanged();
    /// A load has ended, well or not, or the file was unloaded.
    void contentsChanged();

private:
    [[nodiscard]] QVariantList diagnosticList() const;
    void finish(const ImportResult &result);
    void show();
    void updateVisibility();
    void moveToScene();
    void applyChoices();
    void setStatus(Status status);
    void setProgress(double progress);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
