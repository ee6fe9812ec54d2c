#include <Vitrine/ForwardRenderer.h>

#include "resources/EnvironmentLight.h"

#include <Render/NodeList.h>
#include <Render/RenderView.h>

#include <QWindow>
#include <Qt3DRender/QViewport>

namespace Vitrine {

ForwardRenderer::ForwardRenderer(Qt3DCore::QNode *parent)
    : QRenderSurfaceSelector(parent), d(std::make_unique<RenderView>(*this)) {
    connect(this, &QNode::parentChanged, this, &ForwardRenderer::followArea);
    connect(this, &QRenderSurfaceSelector::surfaceChanged, this, &ForwardRenderer::followArea);
    // The tree above may still be in the making, as when QML is creating it.
    QMetaObject::invokeMethod(this, &ForwardRenderer::followArea, Qt::QueuedConnection);
}

ForwardRenderer::~ForwardRenderer() {
    disconnect(this, nullptr, this, nullptr);
}

void ForwardRenderer::refresh() {
    d->refresh();
}

void ForwardRenderer::touch() {
    d->touch();
}

void ForwardRenderer::followArea() {
    const auto follow = [this](const auto *sender, auto signal) {
        if (sender)
            connect(sender, signal, this, &ForwardRenderer::refresh, Qt::UniqueConnection);
    };
    for (const QFrameGraphNode *node = this; node; node = node->parentFrameGraphNode()) {
        const auto *selector = qobject_cast<const QRenderSurfaceSelector *>(node);
        const auto *window = selector ? qobject_cast<QWindow *>(selector->surface()) : nullptr;
        follow(qobject_cast<const Qt3DRender::QViewport *>(node), &Qt3DRender::QViewport::normalizedRectChanged);
        follow(selector, &QRenderSurfaceSelector::externalRenderTargetSizeChanged);
        follow(selector, &QRenderSurfaceSelector::surfacePixelRatioChanged);
        follow(window, &QWindow::widthChanged);
        follow(window, &QWindow::heightChanged);
    }
    refresh();
}

template <typename Value>
void ForwardRenderer::change(Value &setting, const Value &value, void (ForwardRenderer::*changed)()) {
    if (std::exchange(setting, value) == value)
        return;
    refresh();
    emit(this->*changed)();
}

Qt3DCore::QEntity *ForwardRenderer::camera() const {
    return d->camera();
}

void ForwardRenderer::setCamera(Qt3DCore::QEntity *camera) {
    d->setCamera(camera);
}

Look ForwardRenderer::look() const {
    return d->settings.look;
}

void ForwardRenderer::setLook(const Look &look) {
    change(d->settings.look, look, &ForwardRenderer::lookChanged);
}

QVariantList ForwardRenderer::layers() const {
    return d->settings.layers;
}

void ForwardRenderer::setLayers(const QVariantList &layers) {
    // A layer goes with its file, so the list must not keep its address.
    for (const QVariant &entry : layers) {
        if (const auto *layer = entry.value<QObject *>()) {
            connect(layer, &QObject::destroyed, this, [this, entry] {
                std::ranges::replace(d->settings.layers, entry, QVariant::fromValue<QObject *>(nullptr));
            });
        }
    }
    change(d->settings.layers, layers, &ForwardRenderer::layersChanged);
}

QList<AbstractPostProcessingEffect *> ForwardRenderer::postProcessingEffects() const {
    return living(d->settings.effects);
}

void ForwardRenderer::setPostProcessingEffects(const QList<AbstractPostProcessingEffect *> &effects) {
    const QList<AbstractPostProcessingEffect *> last = postProcessingEffects();
    if (!assignNodes(d->settings.effects, effects, this))
        return;
    for (const AbstractPostProcessingEffect *effect : last)
        effect->disconnect(this);
    for (const AbstractPostProcessingEffect *effect : postProcessingEffects()) {
        connect(effect, &AbstractPostProcessingEffect::anyPropertyChanged, this, &ForwardRenderer::touch);
        connect(effect, &QObject::destroyed, this, &ForwardRenderer::touch, Qt::QueuedConnection);
    }
    touch();
    emit postProcessingEffectsChanged();
}

QList<ReflectionPlane *> ForwardRenderer::reflectionPlanes() const {
    return living(d->settings.reflectionPlanes);
}

void ForwardRenderer::setReflectionPlanes(const QList<ReflectionPlane *> &planes) {
    const QList<ReflectionPlane *> last = reflectionPlanes();
    if (!assignNodes(d->settings.reflectionPlanes, planes, this))
        return;
    for (const ReflectionPlane *plane : last)
        plane->disconnect(this);
    for (const ReflectionPlane *plane : reflectionPlanes()) {
        connect(plane, &ReflectionPlane::equationChanged, this, &ForwardRenderer::touch);
        connect(plane, &ReflectionPlane::layersChanged, this, &ForwardRenderer::touch);
        connect(plane, &QNode::enabledChanged, this, &ForwardRenderer::touch);
        connect(plane, &QObject::destroyed, this, &ForwardRenderer::touch, Qt::QueuedConnection);
    }
    touch();
    emit reflectionPlanesChanged();
}

void ForwardRenderer::setClearColor(const QColor &color) {
    change(d->settings.look.background, color, &ForwardRenderer::lookChanged);
}

ForwardRenderer::ToneMappingAlgorithm ForwardRenderer::toneMappingAlgorithm() const {
    return ToneMappingAlgorithm(d->settings.look.toneMapping);
}

void ForwardRenderer::setToneMappingAlgorithm(ToneMappingAlgorithm algorithm) {
    change(d->settings.look.toneMapping, Look::ToneMapping(algorithm), &ForwardRenderer::lookChanged);
}

void ForwardRenderer::setExposure(double stops) {
    change(d->settings.look.exposure, stops, &ForwardRenderer::lookChanged);
}

void ForwardRenderer::setGamma(double gamma) {
    change(d->settings.look.gamma, gamma, &ForwardRenderer::lookChanged);
}

bool ForwardRenderer::frustumCulling() const {
    return d->settings.frustumCulling;
}

void ForwardRenderer::setFrustumCulling(bool on) {
    change(d->settings.frustumCulling, on, &ForwardRenderer::frustumCullingChanged);
}

bool ForwardRenderer::zFilling() const {
    return d->settings.zFilling;
}

void ForwardRenderer::setZFilling(bool on) {
    change(d->settings.zFilling, on, &ForwardRenderer::zFillingChanged);
}

bool ForwardRenderer::backToFrontSorting() const {
    return d->settings.backToFront;
}

void ForwardRenderer::setBackToFrontSorting(bool on) {
    change(d->settings.backToFront, on, &ForwardRenderer::backToFrontSortingChanged);
}

Diagnostics ForwardRenderer::prepareEnvironment(const QUrl &environment) {
    return EnvironmentLight::prepare(environment);
}

Diagnostics ForwardRenderer::diagnostics() const {
    return d->diagnostics();
}

} // namespace Vitrine
