#include "ColorVector.h"

#include <Vitrine/Shapes.h>
#include <Vitrine/Sprite.h>

#include <QQmlInfo>
#include <QScopedValueRollback>

namespace Vitrine {

Sprite::Sprite(QObject *parent) : SceneNode(parent) {
    setRenderGroup(UiGroup);
    setCullMode(CullNone);
    setDepthTest(false);
    setDepthWrite(false);
    m_texture->setSmooth(false);
    m_texture->setRepeat(false);
    connect(m_texture, &SceneTexture::imagesChanged, this, [this] {
        scaleToSize();
        emit sourceChanged();
        emit sizeChanged();
    });
    connect(this, &SceneNode::scaleChanged, this, [this] {
        if (m_scaling)
            return;
        m_givenSize.reset();
        emit sizeChanged();
    });
}

QSizeF Sprite::size() const {
    const QSizeF whole = m_texture->size();
    return m_givenSize.value_or(QSizeF(whole.width() * scale().x(), whole.height() * scale().y()));
}

void Sprite::setSize(const QSizeF &size) {
    if (std::exchange(m_givenSize, size) == size)
        return;
    scaleToSize();
    emit sizeChanged();
}

void Sprite::scaleToSize() {
    const QSize whole = m_texture->size();
    const QScopedValueRollback scaling(m_scaling, true);
    if (m_givenSize && !whole.isEmpty())
        setScale({float(m_givenSize->width() / whole.width()), float(m_givenSize->height() / whole.height()), 1});
}

void Sprite::setPivot(const QPointF &pivot) {
    if (pivot.x() >= 0 && pivot.x() <= 1 && pivot.y() >= 0 && pivot.y() <= 1)
        assignProperty(this, m_pivot, pivot, &Sprite::pivotChanged);
    else
        qmlWarning(this) << "a pivot is from 0 to 1 on each axis";
}

glm::mat4 Sprite::updateMatrix() const {
    const glm::mat4 above = qobject_cast<Sprite *>(parentNode()) ? parentNode()->worldMatrix() : glm::mat4(1);
    const glm::vec3 pivot(m_pivot.x() * size().width(), m_pivot.y() * size().height(), 0);
    const glm::mat4 atPivot = glm::translate(above, glm::vec3(position().x(), position().y(), 0) + pivot);
    return glm::translate(glm::rotate(atPivot, glm::radians(m_angleRotation), {0, 0, 1}), -pivot);
}

void Sprite::onDraw(DrawCall &call, Diagnostics &problems) {
    static const auto square = [] {
        InterleavedGeometry quad;
        addQuad(quad, {0, 0, 0}, {1, 0, 0}, {0, 1, 0});
        return std::make_shared<const Geometry>(toGeometry(std::move(quad)));
    }();
    std::ranges::copy(m_texture->diagnostics(), std::back_inserter(problems));
    const std::shared_ptr<const DrawTexture> drawn = m_texture->drawTexture();
    call.geometry = drawn ? square : nullptr;
    if (!drawn)
        return;
    if (!material() || !material()->shader())
        call.useBuiltInProgram("sprite");
    call.inPixels = true;
    call.model = glm::scale(call.model, glm::vec3(size().width(), size().height(), 1));
    call.textures["texture_diffuse"] = drawn;
    const QSizeF whole = m_texture->size();
    const QRectF part = m_sourceRectangle.isNull() ? QRectF({}, whole) : m_sourceRectangle;
    call.offered["sourceFrame"] = glm::vec4(part.x() / whole.width(), part.y() / whole.height(),
                                            part.width() / whole.width(), part.height() / whole.height());
    call.offered["tint"] = rgbOf(m_tint);
}

} // namespace Vitrine
