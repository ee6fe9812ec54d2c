#pragma once

#include <Vitrine/SceneEntity.h>
#include <Vitrine/SceneNode.h>

namespace Vitrine {

/// A 3D file at a place in a Scene, with its own materials and animations.
///
///     SceneModel { source: "car.glb"; AnimationPlayer { clip: "Drive"; running: true } }
class VITRINE_API SceneModel : public Vitrine::SceneNode {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(Vitrine::SceneEntity *sceneEntity READ sceneEntity CONSTANT)

public:
    explicit SceneModel(QObject *parent = nullptr);
    ~SceneModel() override;

    /// Setting it reads the file.
    [[nodiscard]] QUrl source() const { return m_source; }
    void setSource(const QUrl &url);
    /// The file's parts, by name. Players and trackers that are declared inside find it.
    [[nodiscard]] SceneEntity *sceneEntity() const { return m_parts; }

signals:
    void sourceChanged();

protected:
    void onDraw(DrawCall &call, Diagnostics &problems) override;

private:
    QUrl m_source;
    Diagnostics m_diagnostics;
    QPointer<SceneEntity> m_parts = new SceneEntity;
    AssetEntity *m_entity = new AssetEntity;
};

} // namespace Vitrine
