#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneEntity.h>

#include <QPointer>
#include <QQmlParserStatus>

namespace Vitrine {

/// A node that works on a SceneEntity: the one that it is given, or else the nearest above it.
class VITRINE_API SceneMember : public Qt3DCore::QNode, public QQmlParserStatus {
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(Vitrine::SceneEntity *sceneEntity READ sceneEntity WRITE setSceneEntity NOTIFY sceneEntityChanged)

public:
    ~SceneMember() override;

    [[nodiscard]] SceneEntity *sceneEntity() const { return m_scene; }
    void setSceneEntity(SceneEntity *scene);

signals:
    void sceneEntityChanged();

protected:
    /// With `Given`, neither it nor the members below it look further up.
    enum class Search { Above, Given };
    explicit SceneMember(Qt3DCore::QNode *parent, Search search = Search::Above);

    void classBegin() override {}
    void componentComplete() override { findScene(); }

private:
    void findScene();

    Search m_search;
    QPointer<SceneEntity> m_given;
    QPointer<SceneEntity> m_scene;
};

} // namespace Vitrine
