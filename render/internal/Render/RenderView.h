#pragma once

#include <Render/Band.h>
#include <Render/DrawOptions.h>
#include <Render/RenderScene.h>
#include <Vitrine/ForwardRenderer.h>
#include <Vitrine/Viewpoint.h>

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QRenderTarget>

namespace Vitrine {

struct PassLayout;

/// The inside of a ForwardRenderer: one view of a scene, with its own camera, look, layers and passes.
class VITRINE_API RenderView {
public:
    /// What whoever draws the view may put in the place of parts of its look.
    struct Overrides {
        std::optional<QUrl> environment;
        bool draft = false; ///< No anti-aliasing.

        bool operator==(const Overrides &) const = default;
    };
    /// What ForwardRenderer's properties set.
    struct Settings {
        Look look;
        QVariantList layers;
        bool frustumCulling = false;
        bool zFilling = false;
        bool backToFront = true;
        QList<QPointer<AbstractPostProcessingEffect>> effects;
        QList<QPointer<ReflectionPlane>> reflectionPlanes;

        // Only Kuesa's View sets the rest.
        QSize reflectionSize; ///< Empty is the picture's.
        bool particles = true;
        bool stencil = false;
        bool debugOverlay = false;
        bool overOthers = false; ///< The picture is blended over what the surface holds.
        /// The files' reflection planes are not used unasked, and the studio lights only a scene with no lights.
        bool kuesaDefaults = false;
    };

    [[nodiscard]] static RenderView &of(const ForwardRenderer &renderer) { return *renderer.d; }
    /// Makes a URL that QML gave to an object absolute. The QML module sets it, as this library knows no QML.
    static QUrl (*resolveUrl)(const QObject *object, const QUrl &url);
    [[nodiscard]] static QUrl resolved(const QObject *object, const QUrl &url) {
        return resolveUrl ? resolveUrl(object, url) : url;
    }

    explicit RenderView(ForwardRenderer &renderer);
    ~RenderView();
    Q_DISABLE_COPY_MOVE(RenderView)

    Settings settings;
    Overrides overrides;
    /// The object whose QML file the look's URLs are relative to.
    const QObject *urlBase;
    /// Off, the passes for display materials are there only while some are known to be in the scene.
    bool expectsDisplayMaterials = true;
    /// Off, only the cameras of files and of views take the shape of the picture.
    bool fitsAnyCamera = false;
    /// Off, the caller reports diagnostics().
    bool logsProblems = true;
    /// Off, some shaders do not take their projection from the camera, so a picture cannot be drawn in tiles.
    bool followsCamera = true;
    /// The size that tiles add up to. Empty is that of the target.
    QSize picture;
    /// Why the device did not draw the last frame.
    std::optional<Diagnostic> failure;

    [[nodiscard]] RenderScene &scene() const { return m_link.scene(); }
    [[nodiscard]] Qt3DCore::QEntity *camera() const;
    void setCamera(Qt3DCore::QEntity *camera);
    /// What it sees in a picture of this shape, in Qt3D's world. Empty with no camera.
    [[nodiscard]] std::optional<Viewpoint> viewpoint(double aspectRatio) const;
    /// The look's, made absolute.
    [[nodiscard]] QUrl environment() const;
    /// Whether an entity with these layers is drawn.
    [[nodiscard]] bool accepts(const QList<Qt3DRender::QLayer *> &layers) const;
    [[nodiscard]] Diagnostics diagnostics() const;

    /// Brings the scene and its views in line with the settings.
    void refresh();
    /// The same from the event loop, for settings that change one after the other. It calls for a frame.
    void touch();
    /// Whether its picture has alpha.
    [[nodiscard]] bool isSeeThrough() const;
    /// Whether one of its effects reads the running clock.
    [[nodiscard]] bool isAnimated() const;
    [[nodiscard]] Qt3DRender::QAbstractTexture *reflectionTexture() const;
    /// Null is the surface.
    void setOutput(Qt3DRender::QRenderTarget *target);
    void setBand(const Band &band);
    /// Makes the whole target show this part of the picture, which goes from 0 to 1, from the bottom left. Glass,
    /// mirrors and effects then use the last picture that was drawn whole. Empty is all.
    void setTile(const QRectF &tile);
    /// The most steps that the ray tracer may take for one pixel.
    [[nodiscard]] double tracingSteps() const;
    /// False while a pass reads other pixels than the one that it writes.
    [[nodiscard]] bool canDrawInParts() const;
    /// Whether the picture must be drawn whole before its tiles.
    [[nodiscard]] bool needsWholePicture() const;
    /// Whether tiles must overlap, as a user's effect may read any neighbour.
    [[nodiscard]] bool readsNeighbours() const;
    /// Off, no pass runs, but shaders, buffers and textures are still loaded.
    void setDrawing(bool on);
    /// The branch through which Qt3D's pickers see the scene. It draws nothing, and may be given another parent.
    [[nodiscard]] Qt3DRender::QFrameGraphNode *pickingBranch() const;

    // For the scene.

    /// Empty until the view has a size.
    [[nodiscard]] std::optional<DrawOptions> chooseOptions(bool lamps);
    void update();
    [[nodiscard]] Qt3DRender::QLayer *passLayer() const;

private:
    struct Graph;

    [[nodiscard]] Look lookInEffect() const;
    /// Gives a look with no environment that of Qt3D's light, and returns the file of its irradiance.
    [[nodiscard]] QUrl takeEnvironmentLight(Look &look);
    [[nodiscard]] PassLayout layoutFor(const Look &look, const SceneNeeds &needs) const;
    void placeMirror();
    [[nodiscard]] bool fitsCamera() const;
    void fitCamera();
    void sortTransparent(bool anySorted);
    void logNewProblems();

    ForwardRenderer &m_renderer;
    std::unique_ptr<Graph> m_graph;
    std::optional<DrawOptions> m_options;
    Diagnostics m_logged;
    SceneLink m_link;
};

} // namespace Vitrine
