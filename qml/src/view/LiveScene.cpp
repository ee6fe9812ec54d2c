#include "LiveScene.h"

#include <Render/NodeTree.h>
#include <Render/ShownAsset.h>

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <Qt3DCore/QAbstractAspect>
#include <Qt3DCore/QBackendNode>
#include <Qt3DInput/QInputAspect>
#include <Qt3DInput/QInputSettings>
#include <Qt3DLogic/QLogicAspect>

namespace Vitrine {
namespace {

// In milliseconds. While nothing changes, the pause between steps grows from one to the other.
constexpr int shortestPause = 16;
constexpr int longestPause = 128;

/// Hears of each node that Qt3D finds changed as it starts a frame.
class ChangeProbe : public Qt3DCore::QAbstractAspect {
public:
    using Report = std::function<void(const Qt3DCore::QNode *)>;

    explicit ChangeProbe(Report report) {
        registerBackendType(Qt3DCore::QNode::staticMetaObject, QSharedPointer<Mapper>::create(std::move(report)));
    }

private:
    /// One backend stands for all nodes.
    struct Mapper : Qt3DCore::QBackendNodeMapper, Qt3DCore::QBackendNode {
        explicit Mapper(Report call) : report(std::move(call)) {}
        QBackendNode *create(Qt3DCore::QNodeId id) const override { return get(id); }
        QBackendNode *get(Qt3DCore::QNodeId /*id*/) const override { return const_cast<Mapper *>(this); }
        void destroy(Qt3DCore::QNodeId /*id*/) const override {}
        void syncFromFrontEnd(const Qt3DCore::QNode *node, bool /*firstTime*/) override { report(node); }

        Report report;
    };
};

} // namespace

LiveScene &LiveScene::of(SceneHost &host) {
    auto *found = host.findChild<LiveScene *>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new LiveScene(host);
}

LiveScene::LiveScene(SceneHost &host) : QObject(&host), m_host(host) {
    host.addAspect(new Qt3DInput::QInputAspect);
    host.addAspect(new Qt3DLogic::QLogicAspect);
    host.addAspect(new ChangeProbe([this](const Qt3DCore::QNode *node) {
        if (m_stepping)
            m_host.scene().watcher().notice(node);
    }));
    auto *settings = new Qt3DInput::QInputSettings;
    markInternal(settings);
    settings->setEventSource(&m_eventSource);
    host.root()->addComponent(settings);

    host.scene().watcher().followValues();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &LiveScene::step);
    connect(&host.scene(), &RenderScene::changed, this, [this] { m_sawChange = true; });
    connect(&host.scene(), &RenderScene::refreshed, this, &LiveScene::noteFrame);
}

void LiveScene::addView(QQuickItem *view) {
    m_views << view;
    connect(view, &QQuickItem::visibleChanged, this, &LiveScene::noteFrame);
}

void LiveScene::removeView(QQuickItem *view) {
    m_views.removeOne(view);
    view->disconnect(this);
}

void LiveScene::forward(const QEvent &event, const Engine &view, const QSize &size) {
    m_host.pickThrough(view, size);
    QCoreApplication::sendEvent(&m_eventSource, std::unique_ptr<QEvent>(event.clone()).get());
    // Pickers answer in the next step.
    if (!m_timer.isActive() || m_timer.remainingTime() > shortestPause)
        m_timer.start(0);
}

bool LiveScene::isAnimated() const {
    return m_host.scene().watcher().census().runningClock ||
           std::ranges::any_of(m_host.scene().assets(), [](const ShownAsset *asset) {
               return asset->needs().runningClock && isEnabledInTree(&asset->entity());
           });
}

void LiveScene::schedule(bool soon) {
    const NodeWatcher::Census census = m_host.scene().watcher().census();
    if (census.frames || census.silentChanges)
        m_timer.start(soon || census.frames ? shortestPause
                                            : std::clamp(2 * m_timer.interval(), shortestPause, longestPause));
}

void LiveScene::step() {
    const auto isSeen = [](const QQuickItem *view) { return view->isVisible() && view->window(); };
    if (!m_host.hasStarted() || std::ranges::none_of(m_views, isSeen))
        return;
    // A handler may delete the last view.
    const std::shared_ptr<SceneHost> alive = m_host.shared_from_this();
    const QScopedValueRollback stepping(m_stepping, true);
    m_sawChange = false;
    m_host.step(nullptr);
    schedule(m_sawChange);
}

} // namespace Vitrine
