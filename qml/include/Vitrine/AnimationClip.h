#pragma once

#include <Vitrine/Animation.h>
#include <Vitrine/Api.h>

#include <Qt3DCore/QNode>

#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

class PoseEditor;

/// One of a file's animations. An AnimationPlayer plays it.
class VITRINE_API AnimationClip : public Qt3DCore::QNode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SceneEntity.animationClip() gives the clips of a file.")
    Q_PROPERTY(double duration READ duration CONSTANT)

public:
    /// In seconds.
    [[nodiscard]] double duration() const { return m_animation->duration(); }

private:
    friend class AnimationPlayer;
    friend class NamedAsset;

    AnimationClip() = default;

    std::shared_ptr<const Animation> m_animation;
    QPointer<PoseEditor> m_editor;
};

} // namespace Vitrine
