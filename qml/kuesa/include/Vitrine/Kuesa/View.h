#pragma once

#include <Vitrine/AssignProperty.h>
#include <Vitrine/ForwardRenderer.h>
#include <Vitrine/Kuesa/PostProcessingEffects.h>

#include <QQmlListProperty>

namespace Vitrine::Kuesa {

/// The settings of one view of a scene. A ForwardRenderer draws it.
class VITRINE_API View : public Qt3DRender::QFrameGraphNode {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QRectF viewportRect READ viewportRect WRITE setViewportRect NOTIFY viewportRectChanged)
    Q_PROPERTY(Qt3DCore::QEntity *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(bool frustumCulling READ frustumCulling WRITE setFrustumCulling NOTIFY frustumCullingChanged)
    Q_PROPERTY(bool skinning READ skinning WRITE setSkinning NOTIFY skinningChanged)
    Q_PROPERTY(
        bool backToFrontSorting READ backToFrontSorting WRITE setBackToFrontSorting NOTIFY backToFrontSortingChanged)
    Q_PROPERTY(bool zFilling READ zFilling WRITE setZFilling NOTIFY zFillingChanged)
    Q_PROPERTY(bool particlesEnabled READ particlesEnabled WRITE setParticlesEnabled NOTIFY particlesEnabledChanged)
    Q_PROPERTY(bool usesStencilMask READ usesStencilMask WRITE setUsesStencilMask NOTIFY usesStencilMaskChanged)
    Q_PROPERTY(Qt3DRender::QAbstractTexture *reflectionTexture READ reflectionTexture NOTIFY reflectionTextureChanged)
    Q_PROPERTY(QSize reflectionTextureSize READ reflectionTextureSize WRITE setReflectionTextureSize NOTIFY
                   reflectionTextureSizeChanged)
    Q_PROPERTY(Vitrine::Look look READ look WRITE setLook NOTIFY lookChanged)
    Q_PROPERTY(QColor clearColor READ clearColor WRITE setClearColor NOTIFY clearColorChanged)
    Q_PROPERTY(float exposure READ exposure WRITE setExposure NOTIFY exposureChanged)
    Q_PROPERTY(float gamma READ gamma WRITE setGamma NOTIFY gammaChanged)
    Q_PROPERTY(Vitrine::Kuesa::ToneMappingAndGammaCorrectionEffect::ToneMapping toneMappingAlgorithm READ
                   toneMappingAlgorithm WRITE setToneMappingAlgorithm NOTIFY toneMappingAlgorithmChanged)
    /// They work in this order.
    Q_PROPERTY(QQmlListProperty<Vitrine::AbstractPostProcessingEffect> postProcessingEffects READ effectList NOTIFY
                   postProcessingEffectsChanged)
    /// Qt3D's `Layer`s. Only what is on one of them is drawn. Empty draws all.
    Q_PROPERTY(QQmlListProperty<QObject> layers READ layerList NOTIFY layersChanged)
    /// It reflects in the first that faces its camera.
    Q_PROPERTY(QQmlListProperty<QObject> reflectionPlanes READ planeList NOTIFY reflectionPlanesChanged)

public:
    explicit View(Qt3DCore::QNode *parent = nullptr);
    ~View() override;

    /// Its part of the surface, from 0 to 1 and from the top left.
    [[nodiscard]] QRectF viewportRect() const { return m_viewportRect; }
    void setViewportRect(const QRectF &value) {
        assignProperty(this, m_viewportRect, value, &View::viewportRectChanged);
    }
    [[nodiscard]] Qt3DCore::QEntity *camera() const { return m_camera; }
    void setCamera(Qt3DCore::QEntity *value);
    [[nodiscard]] bool frustumCulling() const { return m_frustumCulling; }
    void setFrustumCulling(bool value) { assignProperty(this, m_frustumCulling, value, &View::frustumCullingChanged); }
    /// A hint: skins are always drawn.
    [[nodiscard]] bool skinning() const { return m_skinning; }
    void setSkinning(bool value) { assignProperty(this, m_skinning, value, &View::skinningChanged); }
    [[nodiscard]] bool backToFrontSorting() const { return m_backToFrontSorting; }
    void setBackToFrontSorting(bool value) {
        assignProperty(this, m_backToFrontSorting, value, &View::backToFrontSortingChanged);
    }
    [[nodiscard]] bool zFilling() const { return m_zFilling; }
    void setZFilling(bool value) { assignProperty(this, m_zFilling, value, &View::zFillingChanged); }
    [[nodiscard]] bool particlesEnabled() const { return m_particlesEnabled; }
    void setParticlesEnabled(bool value) {
        assignProperty(this, m_particlesEnabled, value, &View::particlesEnabledChanged);
    }
    /// Gives the program's own materials a stencil buffer.
    [[nodiscard]] bool usesStencilMask() const { return m_usesStencilMask; }
    void setUsesStencilMask(bool value) {
        assignProperty(this, m_usesStencilMask, value, &View::usesStencilMaskChanged);
    }
    /// The picture in the reflection plane, or null. A point of the plane finds its reflection at its own place.
    [[nodiscard]] Qt3DRender::QAbstractTexture *reflectionTexture() const;
    /// In pixels. An empty one is the view's own.
    [[nodiscard]] QSize reflectionTextureSize() const { return m_reflectionTextureSize; }
    void setReflectionTextureSize(const QSize &value) {
        assignProperty(this, m_reflectionTextureSize, value, &View::reflectionTextureSizeChanged);
    }
    /// All that Vitrine can do besides. The clear colour, exposure, gamma and tone mapping are parts of it.
    [[nodiscard]] Vitrine::Look look() const { return m_look; }
    void setLook(const Vitrine::Look &value);
    [[nodiscard]] QColor clearColor() const { return m_look.background; }
    void setClearColor(const QColor &value);
    /// In stops.
    [[nodiscard]] float exposure() const { return float(m_look.exposure); }
    void setExposure(float value);
    /// An exponent.
    [[nodiscard]] float gamma() const { return float(m_look.gamma); }
    void setGamma(float value);
    [[nodiscard]] ToneMappingAndGammaCorrectionEffect::ToneMapping toneMappingAlgorithm() const;
    void setToneMappingAlgorithm(ToneMappingAndGammaCorrectionEffect::ToneMapping value);

    [[nodiscard]] QList<AbstractPostProcessingEffect *> postProcessingEffects() const;
    void setPostProcessingEffects(const QList<AbstractPostProcessingEffect *> &list);
    void addPostProcessingEffect(AbstractPostProcessingEffect *item) {
        setPostProcessingEffects(postProcessingEffects() << item);
    }
    void removePostProcessingEffect(AbstractPostProcessingEffect *item);

    [[nodiscard]] QList<Qt3DRender::QLayer *> layers() const;
    void setLayers(const QList<Qt3DRender::QLayer *> &list);
    void addLayer(Qt3DRender::QLayer *item) { setLayers(layers() << item); }
    void removeLayer(Qt3DRender::QLayer *item);

    [[nodiscard]] QList<ReflectionPlane *> reflectionPlanes() const;
    void setReflectionPlanes(const QList<ReflectionPlane *> &list);
    void addReflectionPlane(ReflectionPlane *item) { setReflectionPlanes(reflectionPlanes() << item); }
    void removeReflectionPlane(ReflectionPlane *item);

signals:
    void viewportRectChanged();
    void cameraChanged();
    void frustumCullingChanged();
    void skinningChanged();
    void backToFrontSortingChanged();
    void zFillingChanged();
    void particlesEnabledChanged();
    void usesStencilMaskChanged();
    void reflectionTextureChanged();
    void reflectionTextureSizeChanged();
    void lookChanged();
    void clearColorChanged();
    void exposureChanged();
    void gammaChanged();
    void toneMappingAlgorithmChanged();
    void postProcessingEffectsChanged();
    void layersChanged();
    void reflectionPlanesChanged();
    /// Comes with each of the others but reflectionTextureChanged().
    void anyPropertyChanged();

private:
    friend class ViewDriver;
    friend class ViewConfiguration;
    friend class View3DScene;

    QQmlListProperty<AbstractPostProcessingEffect> effectList();
    QQmlListProperty<QObject> layerList();
    QQmlListProperty<QObject> planeList();
    template <typename Value>
    void setInLook(Value Look::*member, const Value &value);

    QRectF m_viewportRect{0, 0, 1, 1};
    bool m_frustumCulling = true;
    bool m_skinning = false;
    bool m_backToFrontSorting = true;
    bool m_zFilling = false;
    bool m_particlesEnabled = false;
    bool m_usesStencilMask = false;
    QSize m_reflectionTextureSize{512, 512};
    QPointer<Qt3DCore::QEntity> m_camera;
    Look m_look{.background = Qt::black, .toneMapping = Look::None};
    QList<QPointer<AbstractPostProcessingEffect>> m_postProcessingEffects;
    QList<QPointer<Qt3DRender::QLayer>> m_layers;
    QList<QPointer<ReflectionPlane>> m_reflectionPlanes;
    QStringList m_layerNames;
    QPointer<Qt3DRender::QAbstractTexture> m_reflectionTexture;
};

} // namespace Vitrine::Kuesa
