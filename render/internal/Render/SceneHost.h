#pragma once

#include <Render/RenderView.h>
#include <Vitrine/Engine.h>

#include <QOffscreenSurface>
#include <QSet>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

class HostContext;

/// The Qt3D aspect engine behind one or more Engines, which are its views. So they share all that is on the device.
class VITRINE_API SceneHost : public QObject, public std::enable_shared_from_this<SceneHost> {
    Q_OBJECT

public:
    [[nodiscard]] static SceneHost &of(const Engine &engine);
    /// The host whose tree the node is in, or null.
    [[nodiscard]] static SceneHost *above(Qt3DCore::QNode *node);
    /// Makes the engine a view of this host's scene. Its last host ends if it has no other.
    void adopt(Engine &engine);
    /// From now on, Qt3D's pickers look through this engine's view, for events in an area of this size.
    void pickThrough(const Engine &engine, const QSize &area);
    /// As Engine::draw(), but where a fence can do so, does not wait for the device. Returns that GLsync, which lasts
    /// until the same texture is drawn again; or null, if it has waited.
    [[nodiscard]] static void *drawWithFence(Engine &engine);

    SceneHost();
    ~SceneHost() override;

    [[nodiscard]] Qt3DCore::QEntity *root() const { return m_root.data(); }
    [[nodiscard]] Qt3DRender::QFrameGraphNode *graph() const { return m_graph; }
    [[nodiscard]] QOffscreenSurface *surface() { return &m_surface; }
    [[nodiscard]] RenderScene &scene() const { return *m_scene; }

    /// Only before start().
    void addAspect(Qt3DCore::QAbstractAspect *aspect) { m_aspects.registerAspect(aspect); }
    [[nodiscard]] bool hasStarted() const { return m_context != nullptr; }
    /// Makes the context. The first step does so by itself.
    void start();
    /// Starts the host if need be.
    [[nodiscard]] HostContext &context();
    /// Whether its textures can be used in the contexts that share with Qt's global one.
    [[nodiscard]] bool sharesTextures();
    /// Runs one frame of Qt3D's, in which only this view draws, or with null, none.
    void step(RenderView *drawing);
    /// Steps until all shaders and textures that are new have loaded, and returns the errors of the shaders.
    /// `texturesChanged` says that some have another size or context.
    [[nodiscard]] Diagnostics load(bool texturesChanged);
    /// Reads a target back at the end of the next step. The answer comes a step later.
    [[nodiscard]] Qt3DRender::QRenderCaptureReply *requestCapture(Qt3DRender::QRenderTarget *target,
                                                                  const QRect &region);

signals:
    /// The tree is still whole.
    void ending();

private:
    struct Inventory;
    [[nodiscard]] Inventory takeInventory() const;

    QOffscreenSurface m_surface; ///< Outlives the aspect engine.
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntityPtr m_root;
    std::shared_ptr<RenderScene> m_scene;
    Qt3DRender::QFrameGraphNode *m_graph;
    Qt3DRender::QRenderTargetSelector *m_captureTarget = nullptr;
    Qt3DRender::QRenderCapture *m_capture = nullptr;
    Qt3DRender::QShaderProgram *m_spare;
    QPointer<Qt3DCore::QNode> m_pickingSwitch;
    std::unique_ptr<HostContext> m_context;
    QSet<Qt3DCore::QNodeId> m_silent;
    QHash<Qt3DCore::QNodeId, std::array<QByteArray, 3>> m_programs; ///< With their sources as they were loaded.
    QHash<QByteArray, Diagnostics> m_failures; ///< By source, for programs that share a deleted one.
};

} // namespace Vitrine
