#pragma once

#include <Vitrine/AbstractPostProcessingEffect.h>
#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>
#include <Vitrine/Look.h>
#include <Vitrine/ReflectionPlane.h>

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderSurfaceSelector>

#include <memory>

namespace Vitrine {

class RenderView;

/// The framegraph that draws Vitrine's materials, and any other Qt3D material beside them. A tree may have
/// any number, each under a viewport: they share the scene, and each has its own camera, look and layers.
///
///     auto *renderer = new Vitrine::ForwardRenderer;
///     renderer->setSurface(&window);
///     renderer->setCamera(window.camera());
///     window.setActiveFrameGraph(renderer);
class VITRINE_API ForwardRenderer : public Qt3DRender::QRenderSurfaceSelector {
    Q_OBJECT
    Q_PROPERTY(Qt3DCore::QEntity *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(Vitrine::Look look READ look WRITE setLook NOTIFY lookChanged)
    Q_PROPERTY(QVariantList layers READ layers WRITE setLayers NOTIFY layersChanged)
    Q_PROPERTY(QColor clearColor READ clearColor WRITE setClearColor NOTIFY lookChanged)
    Q_PROPERTY(ToneMappingAlgorithm toneMappingAlgorithm READ toneMappingAlgorithm WRITE setToneMappingAlgorithm NOTIFY
                   lookChanged)
    Q_PROPERTY(double exposure READ exposure WRITE setExposure NOTIFY lookChanged)
    Q_PROPERTY(double gamma READ gamma WRITE setGamma NOTIFY lookChanged)
    Q_PROPERTY(bool frustumCulling READ frustumCulling WRITE setFrustumCulling NOTIFY frustumCullingChanged)
    Q_PROPERTY(bool zFilling READ zFilling WRITE setZFilling NOTIFY zFillingChanged)
    Q_PROPERTY(
        bool backToFrontSorting READ backToFrontSorting WRITE setBackToFrontSorting NOTIFY backToFrontSortingChanged)

public:
    /// As Look::ToneMapping. `Filmic` is Kuesa's name, and gives the ACES curve.
    enum ToneMappingAlgorithm {
        Automatic = Look::Automatic,
        Neutral = Look::Neutral,
        Aces = Look::Aces,
        Reinhard = Look::Reinhard,
        None = Look::None,
        Display = Look::Display,
        Uncharted = Look::Uncharted,
        Filmic = Aces,
    };
    Q_ENUM(ToneMappingAlgorithm)

    explicit ForwardRenderer(Qt3DCore::QNode *parent = nullptr);
    ~ForwardRenderer() override;

    [[nodiscard]] Qt3DCore::QEntity *camera() const;
    void setCamera(Qt3DCore::QEntity *camera);

    [[nodiscard]] Look look() const;
    void setLook(const Look &look);

    /// Names of the assets' layers, and QLayers. Only what is on one of them is drawn. Empty, the default, draws all.
    [[nodiscard]] QVariantList layers() const;
    void setLayers(const QVariantList &layers);

    /// They work in this order, after the look's own. One that is in no Qt3D tree becomes a child.
    [[nodiscard]] QList<AbstractPostProcessingEffect *> postProcessingEffects() const;
    void setPostProcessingEffects(const QList<AbstractPostProcessingEffect *> &effects);

    /// The view reflects in the first that faces its camera. With none, it uses those of the files.
    [[nodiscard]] QList<ReflectionPlane *> reflectionPlanes() const;
    void setReflectionPlanes(const QList<ReflectionPlane *> &planes);

    /// The look's background.
    [[nodiscard]] QColor clearColor() const { return look().background; }
    void setClearColor(const QColor &color);
    /// The look's.
    [[nodiscard]] ToneMappingAlgorithm toneMappingAlgorithm() const;
    void setToneMappingAlgorithm(ToneMappingAlgorithm algorithm);
    /// The look's, in stops.
    [[nodiscard]] double exposure() const { return look().exposure; }
    void setExposure(double stops);
    /// The look's: an exponent.
    [[nodiscard]] double gamma() const { return look().gamma; }
    void setGamma(double gamma);

    /// Skips entities outside the view. Off by default, as a vertex shader may move an entity out of its bounds.
    [[nodiscard]] bool frustumCulling() const;
    void setFrustumCulling(bool on);
    /// Fills the depth buffer before shading. Off by default.
    [[nodiscard]] bool zFilling() const;
    void setZFilling(bool on);
    /// Sorts transparent entities. On by default.
    [[nodiscard]] bool backToFrontSorting() const;
    void setBackToFrontSorting(bool on);

    /// Reads and prefilters a Look::environment, so that a look that names it is then set without a wait. Safe on any
    /// thread. Returns the error if it cannot be read.
    static Diagnostics prepareEnvironment(const QUrl &environment);

    /// What went wrong with the look, such as an environment that cannot be read.
    [[nodiscard]] Diagnostics diagnostics() const;

signals:
    void cameraChanged();
    void lookChanged();
    void layersChanged();
    void postProcessingEffectsChanged();
    void reflectionPlanesChanged();
    void reflectionTextureChanged();
    void frustumCullingChanged();
    void zFillingChanged();
    void backToFrontSortingChanged();

private:
    friend class RenderView;

    void refresh();
    void touch();
    /// Follows the size of the surface, and the viewports above.
    void followArea();
    template <typename Value>
    void change(Value &setting, const Value &value, void (ForwardRenderer::*changed)());

    std::unique_ptr<RenderView> d;
};

} // namespace Vitrine
