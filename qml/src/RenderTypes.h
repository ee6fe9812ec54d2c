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

/// A value type has no name in QML expressions, so its enums are registered again, as a namespace.
struct LookEnums : Look {
    Q_GADGET
};

namespace LookNamespace {
Q_NAMESPACE
QML_NAMED_ELEMENT(Look)
QML_FOREIGN_NAMESPACE(Vitrine::LookEnums)
} // namespace LookNamespace

} // namespace Vitrine
