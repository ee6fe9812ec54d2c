#include <Vitrine/Kuesa/View3D.h>

#include "ViewDriver.h"

#include <Render/NodeTree.h>
#include <Vitrine/AssetLoad.h>
#include <Vitrine/SceneView.h>

#include <QQmlListReference>
#include <QQuickWindow>
#include <QSGRectangleNode>

#include <deque>

namespace Vitrine::Kuesa {

namespace {

/// What shows where no view is.
class ClearedArea : public QQuickItem {
public:
    explicit ClearedArea(View3D &view) : QQuickItem(&view), m_view(view) {
        setFlag(ItemHasContents);
        setZ(-2);
        connect(&view, &View3D::backgroundColorChanged, this, &QQuickItem::update);
    }

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) override {
        auto *node = old ? static_cast<QSGRectangleNode *>(old) : window()->createRectangleNode();
        node->setRect(boundingRect());
        node->setColor(m_view.backgroundColor());
        return node;
    }

private:
    View3D &m_view;
};

} // namespace

struct View3D::Private {
    /// Each of the framegraph's views is an item of its own, so one that does not change is not drawn again.
    struct Pane {
        std::unique_ptr<SceneView> item = std::make_unique<SceneView>();
        QRectF part;
        std::unique_ptr<ViewDriver> driver;

        void place(const QSizeF &size) const {
            const QRectF area = ::QTransform::fromScale(size.width(), size.height()).mapRect(part);
            const QPoint corner = area.topLeft().toPoint();
            const QPoint extent = area.bottomRight().toPoint() - corner;
            item->setPosition(corner);
            item->setSize(QSizeF(extent.x(), extent.y()));
            item->setVisible(!part.isEmpty());
        }
    };

    std::deque<Pane> panes;
    ClearedArea *background = nullptr;
};

View3D::View3D(QQuickItem *parent) : QQuickItem(parent), m_scene(new View3DScene), d(std::make_unique<Private>()) {
    setFlag(ItemIsFocusScope);
    d->background = new ClearedArea(*this);
    frameGraph()->stopDrawing();
    setBackgroundColor(Qt::white);
    m_scene->useRenderSettings(nullptr);
    m_scene->setShown(false);
    useViews();

    SceneView *first = d->panes.front().item.get();
    first->setFocus(true);
    m_scene->useRenderSettings(componentOf<Qt3DRender::QRenderSettings>(m_scene->parentEntity()));
    connect(first, &SceneView::settledChanged, this, [this, first] { m_scene->setShown(first->settled()); });
    connect(first->frameGraph(), &Vitrine::ForwardRenderer::cameraChanged, this, &View3D::activeCameraChanged);
    connect(frameGraph(), &ForwardRenderer::viewsChanged, this, &View3D::useViews);
    connect(frameGraph(), &View::clearColorChanged, this, &View3D::backgroundColorChanged);
    connect(m_scene, &View3DScene::sourceChanged, this, &View3D::sourceChanged);
    connect(m_scene, &View3DScene::activeSceneChanged, this, &View3D::activeSceneChanged);
    connect(m_scene, &View3DScene::layerNamesChanged, this, &View3D::layerNamesChanged);
    connect(m_scene, &View3DScene::reflectionPlaneNameChanged, this, &View3D::reflectionPlaneNameChanged);
    connect(m_scene, &View3DScene::showDebugOverlayChanged, this, &View3D::showDebugOverlayChanged);
    connect(m_scene, &View3DScene::asynchronousChanged, this, &View3D::asynchronousChanged);
    connect(m_scene, &View3DScene::loadedChanged, this, &View3D::loadedChanged);
    connect(m_scene, &View3DScene::readyChanged, this, &View3D::readyChanged);
    connect(m_scene, &View3DScene::loadingDone, this, &View3D::loadingDone);
}

View3D::~View3D() {
    for (const Private::Pane &pane : d->panes) {
        pane.item->disconnect(this);
        pane.item->frameGraph()->disconnect(this);
    }
    frameGraph()->disconnect(this);
    m_scene->disconnect(this);
    delete m_scene;
}

void View3D::useViews() {
    const QList<View *> views = frameGraph()->drawnViews();
    d->panes.resize(views.size());
    for (qsizetype index = 0; index < views.size(); ++index) {
        Private::Pane &pane = d->panes[index];
        pane.item->setParentItem(this);
        pane.item->setZ(-1);
        pane.item->setSceneEntity(m_scene);
        pane.driver = std::make_unique<ViewDriver>(*views[index], *frameGraph(), *pane.item->frameGraph(),
                                                   ViewDriver::Surface::Own, [this, &pane](const QRectF &part) {
                                                       pane.part = part;
                                                       pane.place(size());
                                                       d->background->setVisible(!frameGraph()->views().isEmpty() ||
                                                                                 part != QRectF(0, 0, 1, 1));
                                                   });
    }
}

void View3D::geometryChange(const QRectF &geometry, const QRectF &old) {
    QQuickItem::geometryChange(geometry, old);
    if (geometry.size() == old.size())
        return;
    d->background->setSize(geometry.size());
    d->background->update();
    for (const Private::Pane &pane : d->panes)
        pane.place(geometry.size());
    m_scene->setScreenSize(geometry.size().toSize());
    emit aspectRatioChanged();
}

void View3D::setSource(const QUrl &value) {
    m_scene->ownScene().setSource(resolvedUrl(this, value));
}

void View3D::setCamera(const QVariant &value) {
    if (std::exchange(m_camera, value) == value)
        return;
    m_scene->setCameraName(value.typeId() == QMetaType::QString ? value.toString() : QString());
    if (value.typeId() != QMetaType::QString) {
        auto *given = value.value<Qt3DCore::QEntity *>();
        adoptStray(given, m_scene);
        m_scene->ownView().setCamera(given);
        m_scene->ownView().chooseCamera();
    }
    emit cameraChanged();
}

Qt3DCore::QEntity *View3D::activeCamera() const {
    return d->panes.front().item->frameGraph()->camera();
}

void View3D::setMultisample(bool value) {
    if (multisample() == value)
        return;
    Look look = frameGraph()->look();
    look.samples = value ? Look().samples : 1;
    frameGraph()->setLook(look);
    emit multisampleChanged();
}

QQmlListProperty<QObject> View3D::sceneData() {
    using List = QQmlListProperty<QObject>;
    static constexpr auto scene = [](List *list) { return static_cast<View3D *>(list->object)->m_scene; };
    const auto append = [](List *list, QObject *object) {
        if (auto *node = qobject_cast<Qt3DCore::QNode *>(object))
            node->setParent(scene(list));
        else
            QQmlListReference(list->object, "data").append(object);
    };
    return {this,
            nullptr,
            append,
            [](List *list) { return scene(list)->children().size(); },
            [](List *list, qsizetype index) { return scene(list)->children().value(index); },
            nullptr};
}

} // namespace Vitrine::Kuesa
