#include <Render/RenderScene.h>

#include <Render/NodeTree.h>
#include <Render/RenderView.h>
#include <Render/SceneGuest.h>
#include <Render/ShownAsset.h>

#include <QScopedValueRollback>
#include <Qt3DRender/QCameraLens>

namespace Vitrine {

using Qt3DCore::QEntity;
using Qt3DCore::QNode;

namespace {

/// The camera that the node is, or is part of, if moving that camera changes nothing else.
const QEntity *bareCameraOf(const QNode *node) {
    const auto *entity = qobject_cast<const QEntity *>(node);
    if (const auto *component = qobject_cast<const Qt3DCore::QComponent *>(node))
        entity = component->entities().size() == 1 ? component->entities().front() : nullptr;
    const bool isBare = componentOf<Qt3DRender::QCameraLens>(entity) && entity->components().size() <= 2 &&
                        !entity->findChild<QEntity *>({}, Qt::FindDirectChildrenOnly);
    return isBare ? entity : nullptr;
}

QList<QPointer<SceneLink>> &newLinks() {
    thread_local QList<QPointer<SceneLink>> links;
    return links;
}

} // namespace

std::shared_ptr<RenderScene> RenderScene::of(QNode *node) {
    static QHash<Qt3DCore::QNodeId, std::weak_ptr<RenderScene>> scenes;
    QNode *top = topOf(node);
    std::shared_ptr<RenderScene> scene = scenes.value(top->id()).lock();
    if (!scene) {
        scenes.removeIf([](const auto &entry) { return entry.value().expired(); });
        scene.reset(new RenderScene(top));
        scenes[top->id()] = scene;
    }
    return scene;
}

NodeWatcher &RenderScene::watcher() {
    if (!m_watcher) {
        m_watcher = std::make_unique<NodeWatcher>(m_top);
        connect(m_watcher.get(), &NodeWatcher::changed, this,
                [this](const QNode *node) { announceChange(bareCameraOf(node)); });
        connect(m_watcher.get(), &NodeWatcher::censusChanged, this, &RenderScene::refreshLater);
    }
    return *m_watcher;
}

void RenderScene::add(ShownAsset *asset) {
    m_assets.push_back(asset);
    refreshLater();
}

void RenderScene::add(RenderView *view) {
    m_views.push_back(view);
    refreshLater();
}

void RenderScene::add(SceneGuest *guest) {
    m_guests.push_back(guest);
    refreshLater();
}

void RenderScene::remove(SceneGuest *guest) {
    std::erase(m_guests, guest);
    refreshLater();
}

void RenderScene::remove(ShownAsset *asset) {
    std::erase(m_assets, asset);
    refreshLater();
}

void RenderScene::remove(RenderView *view) {
    std::erase(m_views, view);
    refreshLater();
}

SceneNeeds RenderScene::needs() const {
    SceneNeeds all;
    for (const ShownAsset *asset : m_assets)
        all.add(asset->needs());
    for (const SceneGuest *guest : m_guests)
        all.add(guest->needs());
    return all;
}

void RenderScene::refresh() {
    const bool lamps =
        std::ranges::any_of(m_assets, [](const ShownAsset *shown) { return !shown->model().asset().lights.empty(); });
    std::set<DrawOptions> wanted;
    for (RenderView *view : m_views) {
        if (const std::optional<DrawOptions> options = view->chooseOptions(lamps))
            wanted.insert(*options);
    }
    if (wanted.empty() || !m_top)
        return;
    for (ShownAsset *asset : m_assets)
        asset->drawWith(wanted);
    DrawOptions any{.lamps = lamps};
    for (const DrawOptions &options : wanted) {
        any.castsShadows |= options.castsShadows;
        any.receivesShadows |= options.receivesShadows;
        any.reflection |= options.reflection;
    }
    for (SceneGuest *guest : m_guests)
        guest->drawWith(any);
    for (RenderView *view : m_views)
        view->update();
}

void RenderScene::refreshLater() {
    if (std::exchange(m_refreshIsDue, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_refreshIsDue = false;
            refresh();
            emit refreshed();
        },
        Qt::QueuedConnection);
}

void RenderScene::quietly(const std::function<void()> &change) {
    const QScopedValueRollback quiet(m_quiet, true);
    change();
}

void RenderScene::announceChange(const QEntity *camera) {
    if (!m_quiet)
        emit changed(camera);
}

SceneLink::SceneLink(QNode *node, std::function<void(RenderScene *)> moved) : m_node(node), m_moved(std::move(moved)) {
    newLinks() << this;
    const auto settle = [this] {
        newLinks().removeOne(this);
        resolve();
    };
    QMetaObject::invokeMethod(this, settle, Qt::QueuedConnection);
}

void SceneLink::resolveNew() {
    for (const QPointer<SceneLink> &link : std::exchange(newLinks(), {})) {
        if (link)
            link->resolve();
    }
}

void SceneLink::resolve() {
    std::vector<Qt3DCore::QNodeId> chain;
    for (const QNode *node = m_node; node; node = node->parentNode())
        chain.push_back(node->id());
    if (std::exchange(m_chain, chain) == chain)
        return;
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    for (const QNode *node = m_node; node; node = node->parentNode())
        m_connections << connect(node, &QNode::parentChanged, this, &SceneLink::resolve);
    if (const std::shared_ptr<RenderScene> last = std::exchange(m_scene, RenderScene::of(m_node)); last != m_scene)
        m_moved(last.get());
}

} // namespace Vitrine
