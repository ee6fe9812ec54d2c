#pragma once

#include <Qml/ListProperty.h>
#include <Vitrine/AbstractPostProcessingEffect.h>
#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/CubeSkybox.h>
#include <Vitrine/KTXTexture.h>
#include <Vitrine/MetallicRoughnessProperties.h>
#include <Vitrine/ReflectionPlane.h>
#include <Vitrine/SceneEntity.h>
#include <Vitrine/TransformTracker.h>

#include <QQmlEngine>

// The types that serve Kuesa's programs as they are.
namespace Vitrine::Kuesa {

// A list takes only types that QML knows, and a program need not import Vitrine too.
struct AnimationPlayerForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::AnimationPlayer)
    QML_ANONYMOUS
};

struct EffectForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::AbstractPostProcessingEffect)
    QML_ANONYMOUS
};

struct SceneEntityForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::SceneEntity)
    QML_NAMED_ELEMENT(SceneEntity)
};

struct TransformTrackerForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::TransformTracker)
    QML_NAMED_ELEMENT(TransformTracker)
};

struct MetallicRoughnessPropertiesForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::MetallicRoughnessProperties)
    QML_NAMED_ELEMENT(MetallicRoughnessProperties)
};

struct UnlitPropertiesForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::UnlitProperties)
    QML_NAMED_ELEMENT(UnlitProperties)
};

struct SkyboxForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::CubeSkybox)
    QML_NAMED_ELEMENT(Skybox)
};

struct KTXTextureForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::KTXTexture)
    QML_NAMED_ELEMENT(KTXTexture)
};

class ReflectionPlaneLists : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// Qt3D's `Layer`s. Of what the view draws, only what is on one of them is reflected. Empty reflects all.
    Q_PROPERTY(QQmlListProperty<QObject> layers READ layerList)

public:
    using QObject::QObject;

    [[nodiscard]] QQmlListProperty<QObject> layerList() const {
        return listProperty<QObject, &ReflectionPlane::layers, &ReflectionPlane::setLayers>(
            static_cast<ReflectionPlane *>(parent()));
    }
};

struct ReflectionPlaneForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::ReflectionPlane)
    QML_NAMED_ELEMENT(ReflectionPlane)
    QML_EXTENDED(Vitrine::Kuesa::ReflectionPlaneLists)
};

/// The enums of a view's `look`.
class LookNames : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Look)
    QML_UNCREATABLE("Look has only enums; set the members of a look property.")
    QML_EXTENDED_NAMESPACE(Vitrine::Look)
};

} // namespace Vitrine::Kuesa
