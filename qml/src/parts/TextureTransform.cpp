#include <Vitrine/TextureTransform.h>

#include "PropertyChanges.h"

#include <Vitrine/MaterialProperties.h>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {

TextureTransform::TextureTransform(MaterialProperties &material, const QString &map)
    : QObject(&material), m_material(material) {
    setObjectName(map);
    connect(&material, &MaterialProperties::anyPropertyChanged, this,
            [changes = PropertyChanges(*this, staticMetaObject.propertyOffset(),
                                       staticMetaObject.propertyCount())]() mutable { changes.announce(); });
}

QVector2D TextureTransform::offset() const {
    const glm::vec2 value = m_material.use(objectName()).offset;
    return {value.x, value.y};
}

void TextureTransform::setOffset(const QVector2D &offset) {
    m_material.editUse(objectName(), [offset](TextureRef &use) { use.offset = {offset.x(), offset.y()}; });
}

QVector2D TextureTransform::scale() const {
    const glm::vec2 value = m_material.use(objectName()).scale;
    return {value.x, value.y};
}

void TextureTransform::setScale(const QVector2D &scale) {
    m_material.editUse(objectName(), [scale](TextureRef &use) { use.scale = {scale.x(), scale.y()}; });
}

float TextureTransform::rotation() const {
    return m_material.use(objectName()).rotation;
}

void TextureTransform::setRotation(float rotation) {
    m_material.editUse(objectName(), [rotation](TextureRef &use) { use.rotation = rotation; });
}

QMatrix3x3 TextureTransform::matrix() const {
    return QMatrix3x3(glm::value_ptr(glm::transpose(m_material.use(objectName()).matrix())));
}

} // namespace Vitrine
