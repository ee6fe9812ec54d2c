#include <Vitrine/Kuesa/View.h>

#include <Qml/ListProperty.h>
#include <Render/EffectStep.h>
#include <Render/NodeList.h>

#include <QMetaProperty>
#include <Qt3DRender/QSubtreeEnabler>

namespace Vitrine::Kuesa {

using Curve = ToneMappingAndGammaCorrectionEffect::ToneMapping;

View::View(QNode *parent) : QFrameGraphNode(parent) {
    // Qt3D would draw the whole scene for a node of its framegraph that has no child.
    (new Qt3DRender::QSubtreeEnabler(this))->setEnabled(false);
    const QMetaMethod any = QMetaMethod::fromSignal(&View::anyPropertyChanged);
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        if (const QMetaMethod changed = staticMetaObject.property(index).notifySignal();
            changed != QMetaMethod::fromSignal(&View::reflectionTextureChanged))
            connect(this, changed, this, any);
    }
    connect(this, &QNode::enabledChanged, this, &View::anyPropertyChanged);
}

View::~View() = default;

void View::setCamera(Qt3DCore::QEntity *value) {
    if (m_camera == value)
        return;
    if (value && !value->parent())
        value->setParent(this);
    m_camera = value;
    emit cameraChanged();
}

Qt3DRender::QAbstractTexture *View::reflectionTexture() const {
    return m_reflectionTexture;
}

void View::setLook(const Look &value) {
    const Look last = std::exchange(m_look, value);
    if (last != value)
        emit lookChanged();
    if (last.background != value.background)
        emit clearColorChanged();
    if (last.exposure != value.exposure)
        emit exposureChanged();
    if (last.gamma != value.gamma)
        emit gammaChanged();
    if (last.toneMapping != value.toneMapping)
        emit toneMappingAlgorithmChanged();
}

template <typename Value>
void View::setInLook(Value Look::*member, const Value &value) {
    Look next = m_look;
    next.*member = value;
    setLook(next);
}

void View::setClearColor(const QColor &value) {
    setInLook(&Look::background, value);
}

void View::setExposure(float value) {
    setInLook(&Look::exposure, double(value));
}

void View::setGamma(float value) {
    setInLook(&Look::gamma, double(value));
}

Curve View::toneMappingAlgorithm() const {
    const auto &curves = EffectStep::kuesaCurves;
    return Curve((std::ranges::find(curves, m_look.toneMapping) - curves.begin()) % curves.size());
}

void View::setToneMappingAlgorithm(Curve value) {
    if (size_t(value) < EffectStep::kuesaCurves.size())
        setInLook(&Look::toneMapping, EffectStep::kuesaCurves[value]);
}

void View::setPostProcessingEffects(const QList<AbstractPostProcessingEffect *> &list) {
    if (assignNodes(m_postProcessingEffects, list, this))
        emit postProcessingEffectsChanged();
}

QList<AbstractPostProcessingEffect *> View::postProcessingEffects() const {
    return living(m_postProcessingEffects);
}

void View::removePostProcessingEffect(AbstractPostProcessingEffect *item) {
    setPostProcessingEffects(without(postProcessingEffects(), item));
}

QQmlListProperty<AbstractPostProcessingEffect> View::effectList() {
    return listProperty<AbstractPostProcessingEffect, &View::postProcessingEffects, &View::setPostProcessingEffects>(
        this);
}

void View::setLayers(const QList<Qt3DRender::QLayer *> &list) {
    if (assignNodes(m_layers, list, this))
        emit layersChanged();
}

QList<Qt3DRender::QLayer *> View::layers() const {
    return living(m_layers);
}

void View::removeLayer(Qt3DRender::QLayer *item) {
    setLayers(without(layers(), item));
}

QQmlListProperty<QObject> View::layerList() {
    return listProperty<QObject, &View::layers, &View::setLayers>(this);
}

void View::setReflectionPlanes(const QList<ReflectionPlane *> &list) {
    if (assignNodes(m_reflectionPlanes, list, this))
        emit reflectionPlanesChanged();
}

QList<ReflectionPlane *> View::reflectionPlanes() const {
    return living(m_reflectionPlanes);
}

void View::removeReflectionPlane(ReflectionPlane *item) {
    setReflectionPlanes(without(reflectionPlanes(), item));
}

QQmlListProperty<QObject> View::planeList() {
    return listProperty<QObject, &View::reflectionPlanes, &View::setReflectionPlanes>(this);
}

} // namespace Vitrine::Kuesa
