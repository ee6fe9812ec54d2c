#include "ViewTool.h"

#include <Asset/Posed.h>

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

const Geometry *primitiveOf(const Asset &asset, int node, int primitive) {
    const int mesh = size_t(node) < asset.nodes.size() ? asset.nodes[node].mesh : -1;
    return mesh >= 0 && size_t(primitive) < asset.meshes[mesh].geometries.size()
               ? &asset.meshes[mesh].geometries[primitive]
               : nullptr;
}

int uvSetsOf(const Asset &asset) {
    int count = 0;
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            while (geometry.attribute(Semantic::TexCoord, count))
                ++count;
        }
    }
    return count;
}

std::vector<bool> jointsOf(const Asset &asset) {
    std::vector<bool> isJoint(asset.nodes.size());
    for (const Skin &skin : asset.skins) {
        for (const int joint : skin.joints)
            isJoint[joint] = true;
    }
    return isJoint;
}

std::optional<QPointF> placeInView(const AssetView &view, const glm::dvec3 &point) {
    const auto seen = view.camera()->viewpoint().project(point, view.width() / view.height());
    return seen ? std::optional(QPointF(seen->x * view.width(), seen->y * view.height())) : std::nullopt;
}

Bounds boundsOfPart(const AssetEntity &entity, int node, int primitive) {
    const Asset &asset = *entity.asset();
    Bounds bounds;
    if (primitive >= 0) {
        for (const PosedGeometry &posed : posedGeometries(asset, entity.pose(), entity.world(), node, primitive)) {
            for (const glm::dmat4 &placement : posed.placements)
                bounds.add(posed.geometry().bounds.transformed(placement));
        }
        return bounds;
    }
    std::vector<bool> inside(asset.nodes.size());
    for (const int index : subtreeOf(asset, node))
        inside[index] = true;
    for (const int index : entity.world().shownNodes) {
        if (inside[index])
            bounds.add(nodeBounds(asset, entity.pose(), entity.world(), index));
    }
    return bounds;
}

} // namespace Vitrine::Viewer
