#pragma once

#include <Vitrine/Api.h>

#include <QHash>
#include <QPointer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QEnvironmentLight>

namespace Vitrine {

/// Watches a program's own nodes in a Qt3D tree, since Qt3D does not tell anyone that they have changed.
class VITRINE_API NodeWatcher : public QObject {
    Q_OBJECT

public:
    /// What the nodes need.
    struct Census {
        bool pickers = false;
        bool input = false;         ///< They take mouse or key events.
        bool frames = false;        ///< They act in every frame, as a FrameAction does.
        bool materials = false;     ///< They draw.
        bool silentChanges = false; ///< They can change with no signal, as a painted texture does.
        bool runningClock = false;  ///< A shader reads Qt3D's time.
        bool environmentLights = false;

        bool operator==(const Census &) const = default;
    };

    explicit NodeWatcher(Qt3DCore::QNode *top) : m_top(top) { invalidate(); }

    /// From now on, changed() is also emitted for properties. That costs a connection for each.
    void followValues();
    /// Follows a node that lies in an internal subtree, or outside the tree.
    void follow(Qt3DCore::QNode *node);
    /// Says that a node has changed, if it is one of those that are watched.
    void notice(const Qt3DCore::QNode *node);

    [[nodiscard]] const Census &census();
    [[nodiscard]] const std::vector<Qt3DCore::QEntity *> &entities();
    /// The first that is enabled, on an entity that is. Null if there is none.
    [[nodiscard]] Qt3DRender::QEnvironmentLight *environmentLight();

signals:
    /// The node is null if nodes have come or gone, or entities have other pickers or materials.
    void changed(const Qt3DCore::QNode *node);
    void censusChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private slots:
    void takeSignal();

private:
    void invalidate();
    void catchUp();
    void visit(Qt3DCore::QNode *node, QHash<Qt3DCore::QNodeId, QPointer<Qt3DCore::QNode>> &known);

    QPointer<Qt3DCore::QNode> m_top;
    QHash<Qt3DCore::QNodeId, QPointer<Qt3DCore::QNode>> m_nodes;
    std::vector<Qt3DCore::QEntity *> m_entities;
    std::vector<Qt3DRender::QEnvironmentLight *> m_environmentLights;
    Census m_census;
    Census m_announced;
    bool m_stale = false;
    bool m_followsValues = false;
};

} // namespace Vitrine
