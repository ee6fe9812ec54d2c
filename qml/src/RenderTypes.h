#pragma once

#include <Vitrine/ForwardRenderer.h>

#include <QQmlEngine>

// The types of the render library that QML can use.
namespace Vitrine {

struct ForwardRendererForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::ForwardRenderer)
    QML_NAMED_ELEMENT(ForwardRenderer)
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
