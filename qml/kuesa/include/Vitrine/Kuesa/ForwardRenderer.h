#pragma once

#include <Vitrine/Kuesa/View.h>

#include <Qt3DRender/QClearBuffers>

namespace Vitrine::Kuesa {

/// A framegraph that draws itself as one view, or else its `views`. Its effects then follow each view's own.
class VITRINE_API ForwardRenderer : public Vitrine::Kuesa::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject *renderSurface READ renderSurface WRITE setRenderSurface NOTIFY renderSurfaceChanged)
    Q_PROPERTY(Qt3DRender::QClearBuffers::BufferType clearBuffers READ clearBuffers WRITE setClearBuffers NOTIFY
                   clearBuffersChanged)
    Q_PROPERTY(bool showDebugOverlay READ showDebugOverlay WRITE setShowDebugOverlay NOTIFY showDebugOverlayChanged)
    /// They are drawn in this order, over the clear colour.
    Q_PROPERTY(QQmlListProperty<Vitrine::Kuesa::View> views READ viewList NOTIFY viewsChanged)

public:
    explicit ForwardRenderer(Qt3DCore::QNode *parent = nullptr);
    ~ForwardRenderer() override;

    /// A window or an offscreen surface. A Scene3D or a Qt3DWindow sets its own.
    [[nodiscard]] QObject *renderSurface() const;
    void setRenderSurface(QObject *value);
    /// Without the colour buffer, the picture is laid over what the surface holds. Depth is always the view's own.
    [[nodiscard]] Qt3DRender::QClearBuffers::BufferType clearBuffers() const { return m_clearBuffers; }
    void setClearBuffers(Qt3DRender::QClearBuffers::BufferType value) {
        assignProperty(this, m_clearBuffers, value, &ForwardRenderer::clearBuffersChanged);
    }
    /// Qt3D's own, over the first view.
    [[nodiscard]] bool showDebugOverlay() const { return m_showDebugOverlay; }
    void setShowDebugOverlay(bool value) {
        assignProperty(this, m_showDebugOverlay, value, &ForwardRenderer::showDebugOverlayChanged);
    }

    [[nodiscard]] QList<View *> views() const;
    void setViews(const QList<View *> &list);
    void addView(View *item) { setViews(views() << item); }
    void removeView(View *item);
    /// Its views, or else itself.
    [[nodiscard]] QList<View *> drawnViews();

signals:
    void renderSurfaceChanged();
    void clearBuffersChanged();
    void showDebugOverlayChanged();
    void viewsChanged();

private:
    friend class View3D;

    struct Branch;
    QQmlListProperty<View> viewList();
    void makeBranches();
    void useClearColor();
    /// Takes its own branches down for good, as something else draws its views.
    void stopDrawing();

    Qt3DRender::QClearBuffers::BufferType m_clearBuffers = Qt3DRender::QClearBuffers::ColorDepthBuffer;
    bool m_showDebugOverlay = false;
    QList<QPointer<View>> m_views;
    Qt3DRender::QRenderSurfaceSelector *m_surface;
    Qt3DRender::QClearBuffers *m_clear;
    std::vector<Branch> m_branches;
};

} // namespace Vitrine::Kuesa
