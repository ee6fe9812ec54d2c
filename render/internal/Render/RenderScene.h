#pragma once

#include <Render/NodeWatcher.h>
#include <Render/SceneNeeds.h>

#include <functional>
#include <memory>

namespace Vitrine {

class RenderView;
class SceneGuest;
class ShownAsset;

/// The assets and the views of one Qt3D tree. Every view shows every asset.
class VITRINE_API RenderScene : public QObject {
    Q_OBJECT

public:
    /// The scene of the tree that the node is in now.
    [[nodiscard]] static std::shared_ptr<RenderScene> of(Qt3DCore::QNode *node);

    /// Null once the tree is gone.
    [[nodiscard]] Qt3DCore::QNode *top() const { return m_top; }
    [[nodiscard]] const std::vector<ShownAsset *> &assets() const { return m_assets; }
    [[nodiscard]] const std::vector<RenderView *> &views() const { return m_views; }
    [[nodiscard]] NodeWatcher &watcher();
    /// Of the assets and the guests together.
    [[nodiscard]] SceneNeeds needs() const;

    void add(ShownAsset *asset);
    void add(RenderView *view);
    void add(SceneGuest *guest);
    void remove(SceneGuest *guest);
    void remove(ShownAsset *asset);
    void remove(RenderView *view);

    /// Gives each asset the draw calls that the views ask for, and each view the passes that the assets need.
    void refresh();
    void refreshLater();
    /// Runs a change that is no reason to draw again.
    void quietly(const std::function<void()> &change);
    void announceChange(const Qt3DCore::QEntity *camera = nullptr);

signals:
    /// The pictures are out of date: all of them, or with a camera, only those taken through it.
    void changed(const Qt3DCore::QEntity *camera);
    /// What an asset needs has changed, or assets or views have come or gone.
    void refreshed();

private:
    explicit RenderScene(Qt3DCore::QNode *top) : m_top(top) {}

    QPointer<Qt3DCore::QNode> m_top;
    std::vector<ShownAsset *> m_assets;
    std::vector<RenderView *> m_views;
    std::vector<SceneGuest *> m_guests;
    std::unique_ptr<NodeWatcher> m_watcher;
    bool m_refreshIsDue = false;
    bool m_quiet = false;
};

/// Keeps a node's scene at hand as the node and its ancestors get other parents.
class VITRINE_API SceneLink : public QObject {
public:
    /// `moved` is called with the last scene, or null, whenever there is a new one.
    SceneLink(Qt3DCore::QNode *node, std::function<void(RenderScene *last)> moved);

    [[nodiscard]] RenderScene &scene() const { return *m_scene; }
    /// Call it once after making this. QML gives parents with no signal, so call it again before it matters.
    void resolve();
    /// Calls resolve() of the links that were made since the event loop last ran.
    static void resolveNew();

private:
    Qt3DCore::QNode *m_node;
    std::function<void(RenderScene *)> m_moved;
    std::shared_ptr<RenderScene> m_scene;
    std::vector<Qt3DCore::QNodeId> m_chain;
    QList<QMetaObject::Connection> m_connections;
};

} // namespace Vitrine
