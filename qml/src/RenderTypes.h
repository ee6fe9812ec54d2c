#pragma once

#include <Qml/ListProperty.h>
#include <Vitrine/ForwardRenderer.h>

#include <QQmlEngine>

// The types of the render library that QML can use.
namespace Vitrine {

struct AbstractPostProcessingEffectForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::AbstractPostProcessingEffect)
    QML_ANONYMOUS
};

[[nodiscard]] inline QQmlListProperty<AbstractPostProcessingEffect> effectListOf(ForwardRenderer *renderer) {
    return listProperty<AbstractPostProcessingEffect, &ForwardRenderer::postProcessingEffects,
                        &ForwardRenderer::setPostProcessingEffects>(renderer);
}

[[nodiscard]] inline QQmlListProperty<QObject> planeListOf(ForwardRenderer *renderer) {
    return listProperty<QObject, &ForwardRenderer::reflectionPlanes, &ForwardRenderer::setReflectionPlanes>(renderer);
}

class ForwardRendererLists : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QQmlListProperty<Vitrine::AbstractPostProcessingEffect> postProcessingEffects READ effectList)
    Q_PROPERTY(QQmlListProperty<QObject> reflectionPlanes READ planeList)

public:
    using QObject::QObject;

    [[nodiscard]] QQmlListProperty<AbstractPostProcessingEffect> effectList() const { return effectListOf(renderer()); }
    [[nodiscard]] QQmlListProperty<QObject> planeList() const { return planeListOf(renderer()); }

private:
    [[nodiscard]] ForwardRenderer *renderer() const { return static_cast<ForwardRenderer *>(parent()); }
};

struct ForwardRendererForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::ForwardRenderer)
    QML_NAMED_ELEMENT(ForwardRenderer)
    QML_EXTENDED(Vitrine::ForwardRendererLists)
};

struct LookForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::Look)
    QML_VALUE_TYPE(look)
};

/// A value type has no name in QML expressions, so this type carries its enums.
class LookEnums : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Look)
    QML_UNCREATABLE("Look has only enums; set the members of a look property.")
    QML_EXTENDED_NAMESPACE(Vitrine::Look)
};

} // namespace Vitrine
