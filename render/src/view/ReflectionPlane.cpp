#include <Vitrine/ReflectionPlane.h>

#include <Render/NodeList.h>

namespace Vitrine {

ReflectionPlane::ReflectionPlane(Qt3DCore::QNode *parent) : QNode(parent) {}

void ReflectionPlane::setEquation(const QVector4D &equation) {
    if (std::exchange(m_equation, equation) != equation)
        emit equationChanged();
}

QList<Qt3DRender::QLayer *> ReflectionPlane::layers() const {
    return living(m_layers);
}

void ReflectionPlane::setLayers(const QList<Qt3DRender::QLayer *> &layers) {
    if (assignNodes(m_layers, layers, this))
        emit layersChanged();
}

void ReflectionPlane::removeLayer(Qt3DRender::QLayer *layer) {
    setLayers(without(layers(), layer));
}

} // namespace Vitrine
