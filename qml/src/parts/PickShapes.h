#pragma once

#include "NodeProxies.h"

#include <QTimer>

namespace Vitrine {

/// Gives the entities of an asset's nodes their shapes, wherever an ObjectPicker is above them. Qt3D picks by entity,
/// and one of the draw calls holds many nodes. The same look at the tree finds the materials that a program has put on
/// them.
class PickShapes : public QObject {
public:
    /// Both outlive this.
    PickShapes(PoseEditor &editor, NodeProxies &nodes);

private:
    void findPickers();
    void addShapes(int top);
    void setShape(int node);

    PoseEditor &m_editor;
    NodeProxies &m_nodes;
    SceneLink m_link;
    QTimer m_search;
    QTimer m_reshape;
    std::set<int> m_shaped;
    std::set<int> m_coveredTops; ///< -1 for all nodes.
    std::set<int> m_deformed;    ///< Since their shapes were made.
};

} // namespace Vitrine
