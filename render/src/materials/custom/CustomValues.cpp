#include "CustomValues.h"

#include <Scene/DisplayColor.h>

#include <Qt3DRender/QAbstractTexture>

#include <QVector4D>

namespace Vitrine {

QVariant toPropertyValue(const MaterialProperty &property, const Value *value) {
    return property.type == MaterialProperty::Type::Texture2D
               ? QVariant::fromValue<Qt3DRender::QAbstractTexture *>(nullptr)
               : toVariant(property, value);
}

QVariant convertedValue(QVariant value, QMetaType type) {
    if (type != QMetaType::fromType<Qt3DRender::QAbstractTexture *>())
        return value.convert(type) ? value : QVariant();
    auto *texture = qobject_cast<Qt3DRender::QAbstractTexture *>(value.value<QObject *>());
    return texture || value.isNull() ? QVariant::fromValue(texture) : QVariant();
}

QVariant uniformOfProperty(const QVariant &value, bool srgb) {
    if (value.metaType() != QMetaType::fromType<QColor>())
        return value;
    const auto color = value.value<QColor>();
    const glm::vec4 light =
        srgb ? toLinear(color) : glm::vec4(color.redF(), color.greenF(), color.blueF(), color.alphaF());
    return QVector4D(light.r, light.g, light.b, light.a);
}

} // namespace Vitrine
