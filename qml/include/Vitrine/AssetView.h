#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssetEntity.h>
#include <Vitrine/InteractiveView.h>
#include <Vitrine/Picking.h>
#include <Vitrine/Playback.h>
#include <Vitrine/ViewCamera.h>

namespace Vitrine {

/// Loads a 3D file off the GUI thread, shows it, and lets the user look around.
///
///     AssetView { anchors.fill: parent; source: "car.glb"; playback.playing: true }
class VITRINE_API AssetView : public Vitrine::InteractiveView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(QList<QUrl> textureFolders READ textureFolders WRITE setTextureFolders NOTIFY textureFoldersChanged)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)
    Q_PROPERTY(Vitrine::SceneEntity *sceneEntity READ sceneEntity CONSTANT)
    Q_PROPERTY(Vitrine::ViewCamera *camera READ camera CONSTANT)
    Q_PROPERTY(Vitrine::Playback *playback READ playback CONSTANT)
    Q_PROPERTY(QStringList cameras READ cameras NOTIFY assetChanged)
    Q_PROPERTY(QStringList scenes READ scenes NOTIFY assetChanged)
    Q_PROPERTY(QStringList variants READ variants NOTIFY assetChanged)
    Q_PROPERTY(int scene READ scene WRITE setScene NOTIFY restPoseChanged)
    Q_PROPERTY(int variant READ variant WRITE setVariant NOTIFY restPoseChanged)
    Q_PROPERTY(bool zUp READ zUp WRITE setZUp NOTIFY restPoseChanged)

public:
    enum Status { Null, Loading, Ready, Error };
    Q_ENUM(Status)

    explicit AssetView(QQuickItem *parent = nullptr);
    ~AssetView() override;

    [[nodiscard]] QUrl source() const;
    /// The last file stays in view until this one is loaded, or has failed.
    void setSource(const QUrl &source);
    /// Where else to look for the textures of an OBJ, a PLY or a format of assimp's. A change reads the file again.
    [[nodiscard]] QList<QUrl> textureFolders() const;
    void setTextureFolders(const QList<QUrl> &folders);
    /// Reads the file again, and keeps the camera and the playback. If that fails, the last good picture stays.
    Q_INVOKABLE void reload();
    /// Stops a load, and goes back to the file that is in view.
    Q_INVOKABLE void cancel();

    [[nodiscard]] Status status() const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    [[nodiscard]] Diagnostics diagnostics() const override;
    /// The source and every file that it refers to, also after a failure.
    [[nodiscard]] QStringList files() const;

    [[nodiscard]] ViewCamera *camera() const;
    [[nodiscard]] Playback *playback() const;
    /// The parts of the file by name, for players, trackers and further views. Never null.
    [[nodiscard]] SceneEntity *sceneEntity() const override;
    void frameAll() override;

    [[nodiscard]] QStringList cameras() const;
    [[nodiscard]] QStringList scenes() const;
    [[nodiscard]] QStringList variants() const;
    /// An index of scenes(). -1 is the file's own choice.
    [[nodiscard]] int scene() const;
    void setScene(int index);
    /// An index of variants(). -1 is none.
    [[nodiscard]] int variant() const;
    void setVariant(int index);
    /// Stands a model upright whose Z axis points up.
    [[nodiscard]] bool zUp() const;
    void setZUp(bool on);

    /// Never null; an empty asset if nothing is shown.
    [[nodiscard]] std::shared_ptr<const Asset> asset() const;
    /// The pose that the playback animates. Change it to move, hide or recolour parts.
    [[nodiscard]] const Pose &restPose() const;
    void setRestPose(Pose pose);
    /// Shows another state of the same file, such as one with a new texture. The pose must be made from it.
    void replaceAsset(std::shared_ptr<const Asset> asset, Pose pose);
    /// What draws the asset, in the present pose. Null if there is no OpenGL.
    [[nodiscard]] AssetEntity *entity() const;
    /// What is seen at a point of the item. QML gets InteractiveView::pick().
    [[nodiscard]] std::optional<Hit> pick(const QPointF &point) const;
    /// Keeps these bounds inside the depth range, for entities of the program's own.
    void setAlsoVisible(const Bounds &bounds);

signals:
    void sourceChanged();
    void textureFoldersChanged();
    void statusChanged();
    void progressChanged();
    // These two repeat InteractiveView's, for programs that take them as pointers to members of this class.
    void diagnosticsChanged();
    void navigationChanged();
    void assetChanged();
    void restPoseChanged();
    /// The entity and the camera are as the next frame will draw them.
    void aboutToDraw();
    /// A press and release with no drag, unless the navigation is Fixed.
    void clicked(const QPointF &point);

protected:
    [[nodiscard]] std::optional<Viewpoint> viewpoint() const override;
    void steer(const std::function<void(ViewCamera &)> &move) override { move(*camera()); }
    void tap(const QPointF &point) override;
    void updateScene() override;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
