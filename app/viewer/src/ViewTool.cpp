#include "ViewTool.h"

namespace Vitrine::Viewer {

void ViewTool::setView(AssetView *view) {
    if (m_view || !view)
        return;
    m_view = view;
    connect(view, &AssetView::assetChanged, this, [this] {
        const std::shared_ptr<const Asset> last = std::exchange(m_asset, m_view->asset());
        takeAsset(last->path == m_asset->path && last->nodes.size() == m_asset->nodes.size() &&
                  last->materials.size() == m_asset->materials.size());
    });
    attach();
    emit viewChanged();
}

QString labelOf(const QString &name, const QString &kind, int index) {
    return name.isEmpty() ? kind.arg(index) : name;
}

QString nodeLabel(const Asset &asset, int node) {
    const Node &part = asset.nodes[node];
    const QString name = part.name.isEmpty() && part.mesh >= 0 ? asset.meshes[part.mesh].name : part.name;
    return labelOf(name, ViewTool::tr("Node %1"), node);
}

std::vector<int> subtreeOf(const Asset &asset, int node) {
    std::vector<int> nodes{node};
    for (size_t i = 0; i < nodes.size(); ++i)
        std::ranges::copy(asset.nodes[nodes[i]].children, std::back_inserter(nodes));
    return nodes;
}

Bounds subtreeBounds(const AssetEntity &entity, int node) {
    const Asset &asset = *entity.asset();
    std::vector<bool> inside(asset.nodes.size());
    for (const int index : subtreeOf(asset, node))
        inside[index] = true;
    Bounds bounds;
    for (const int index : entity.world().shownNodes) {
        if (inside[index])
            bounds.add(nodeBounds(asset, entity.pose(), entity.world(), index));
    }
    return bounds;
}

} // namespace Vitrine::Viewer
