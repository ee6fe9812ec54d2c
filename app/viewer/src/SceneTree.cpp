#include "SceneTree.h"

namespace Vitrine::Viewer {
namespace {

/// A tree of at most this many nodes starts unfolded.
constexpr size_t smallTree = 60;

QString kindOf(const Node &node) {
    if (node.mesh >= 0 || node.shape >= 0)
        return "mesh";
    return node.camera >= 0 ? "camera" : node.light >= 0 ? "light" : "group";
}

} // namespace

SceneTree::SceneTree(QObject *parent)
    : ViewTool(parent), m_model(new RowModel([this](int index) { return row(index); }, this)) {}

void SceneTree::attach() {
    connect(view(), &AssetView::restPoseChanged, this, [this] {
        if (!isUpToDate())
            return;
        if (const bool hidesOthers = takeHidden();
            std::exchange(m_listedScene, view()->scene()) != view()->scene() || hidesOthers)
            list();
    });
}

void SceneTree::takeAsset(bool sameFile) {
    m_parents = asset().parents();
    m_joints = jointsOf(asset());
    std::erase_if(m_hiddenPrimitives,
                  [&](const auto &part) { return !sameFile || !primitiveOf(asset(), part.first, part.second); });
    if (!sameFile || m_primitive >= listedPrimitives(m_selected))
        m_primitive = -1;
    if (!sameFile) {
        m_hidden.clear();
        m_hiddenByFile.clear();
        m_expanded.assign(asset().nodes.size(), asset().nodes.size() <= smallTree);
        for (std::vector<int> level = roots(); level.size() == 1; level = asset().nodes[level.front()].children)
            m_expanded[level.front()] = true;
        for (int node = 0; node < std::ssize(asset().nodes); ++node)
            m_expanded[node] =
                m_expanded[node] && (listedPrimitives(node) == 0 || !asset().nodes[node].children.empty());
        m_selected = -1;
    }
    // The user's choices stay, but for the nodes that the file itself has changed.
    for (int node = 0; node < std::ssize(asset().nodes); ++node) {
        if (!asset().nodes[node].visible && m_hiddenByFile.insert(node).second)
            m_hidden.insert(node);
        else if (asset().nodes[node].visible && m_hiddenByFile.erase(node) > 0)
            m_hidden.erase(node);
    }
    applyHidden();
    emit selectedChanged();
}

std::vector<int> SceneTree::roots() const {
    const int scene = size_t(view()->scene()) < asset().scenes.size() ? view()->scene() : asset().defaultScene;
    std::vector<int> nodes = asset().nodesOfScene(scene);
    std::erase_if(nodes, [&](int node) { return m_parents[node] >= 0; });
    return nodes;
}

int SceneTree::listedPrimitives(int node) const {
    return primitiveOf(asset(), node, 1) && asset().nodes[node].shape < 0
               ? int(asset().meshes[asset().nodes[node].mesh].geometries.size())
               : 0;
}

void SceneTree::list() {
    std::vector<bool> listed(asset().nodes.size(), m_filter.isEmpty());
    for (int node = 0; !m_filter.isEmpty() && node < int(listed.size()); ++node) {
        if (!nodeLabel(asset(), node).contains(m_filter, Qt::CaseInsensitive))
            continue;
        for (int above = node; above >= 0 && !listed[above]; above = m_parents[above])
            listed[above] = true;
    }

    m_rows.clear();
    std::vector<Row> pending;
    const auto push = [&](const std::vector<int> &nodes, int depth, bool shown) {
        for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
            if (listed[*node])
                pending.push_back({*node, depth, shown && !m_hidden.contains(*node)});
        }
    };
    push(roots(), 0, true);
    while (!pending.empty()) {
        const Row next = m_rows.emplace_back(pending.back());
        pending.pop_back();
        for (int i = 0; m_expanded[next.node] && m_filter.isEmpty() && i < listedPrimitives(next.node); ++i)
            m_rows.push_back(
                {next.node, next.depth + 1, next.shown && !m_hiddenPrimitives.contains({next.node, i}), i});
        if (m_expanded[next.node] || !m_filter.isEmpty())
            push(asset().nodes[next.node].children, next.depth + 1, next.shown);
    }
    m_model->refresh(int(m_rows.size()));
    emit changed();
}

QVariantMap SceneTree::row(int index) const {
    const Row &row = m_rows[index];
    const Node &node = asset().nodes[row.node];
    QVariantMap entry{{"node", row.node},
                      {"primitive", row.primitive},
                      {"name", nodeLabel(asset(), row.node)},
                      {"kind", m_joints[row.node] && node.mesh < 0 ? "bone" : kindOf(node)},
                      {"depth", row.depth},
                      {"branches", row.primitive < 0 && (!node.children.empty() || listedPrimitives(row.node) > 0)},
                      {"expanded", m_expanded[row.node] || !m_filter.isEmpty()},
                      {"visible", !m_hidden.contains(row.node)},
                      {"shown", row.shown}};
    if (const Geometry *geometry = primitiveOf(asset(), row.node, row.primitive)) {
        const QString material = geometry->material < 0 ? QString() : asset().materials[geometry->material].name;
        entry["name"] = material.isEmpty() ? tr("Primitive %1").arg(row.primitive)
                                           : QString::number(row.primitive) + ": " + material;
        entry["kind"] = "primitive";
        entry["visible"] = !m_hiddenPrimitives.contains({row.node, row.primitive});
    }
    return entry;
}

void SceneTree::setFilter(const QString &text) {
    if (std::exchange(m_filter, text) != text)
        list();
}

void SceneTree::select(int node, int primitive) {
    m_selected = size_t(node) < m_parents.size() ? node : -1;
    m_primitive = primitive < listedPrimitives(m_selected) ? primitive : -1;
    if (m_primitive >= 0)
        m_expanded[m_selected] = true;
    for (int above = m_selected; above >= 0 && m_parents[above] >= 0; above = m_parents[above])
        m_expanded[m_parents[above]] = true;
    list();
    emit selectedChanged();
}

int SceneTree::selectedRow() const {
    const auto found = std::ranges::find_if(m_rows, [&](const Row &row) {
        return row.node == m_selected && (row.primitive == m_primitive || !m_filter.isEmpty());
    });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

void SceneTree::selectRow(int row) {
    if (size_t(row) < m_rows.size())
        select(m_rows[row].node, m_rows[row].primitive);
}

void SceneTree::selectMatch() {
    for (size_t i = 0, start = selectedRow() + 1; i < m_rows.size() && !m_filter.isEmpty(); ++i) {
        if (const int node = m_rows[(start + i) % m_rows.size()].node;
            nodeLabel(asset(), node).contains(m_filter, Qt::CaseInsensitive))
            return select(node);
    }
}

int SceneTree::selectAt(const QPointF &point) {
    const Hit hit = view()->pick(point).value_or(Hit());
    select(hit.node, hit.geometry);
    return hit.material;
}

void SceneTree::frameSelected() {
    const Bounds bounds = m_selected >= 0 ? boundsOfPart(*view()->entity(), m_selected, m_primitive) : Bounds();
    if (bounds.empty())
        view()->frameAll();
    else
        view()->camera()->frame(bounds, view()->width() / view()->height());
}

void SceneTree::setExpanded(int node, bool expanded) {
    if (size_t(node) >= m_expanded.size())
        return;
    m_expanded[node] = expanded;
    list();
}

void SceneTree::toggleVisible(int node, int primitive) {
    if (primitiveOf(asset(), node, primitive) && !m_hiddenPrimitives.emplace(node, primitive).second)
        m_hiddenPrimitives.erase({node, primitive});
    if (primitive < 0 && size_t(node) < m_parents.size() && !m_hidden.insert(node).second)
        m_hidden.erase(node);
    applyHidden();
}

void SceneTree::isolate(int node, int primitive) {
    if (size_t(node) >= m_parents.size())
        return;
    m_hidden.clear();
    m_hiddenPrimitives.clear();
    const auto hideAllBut = [&](const std::vector<int> &nodes, int kept) {
        // Lamps stay on, or the part would be left in the dark.
        std::ranges::copy_if(nodes, std::inserter(m_hidden, m_hidden.end()),
                             [&](int other) { return other != kept && asset().nodes[other].light < 0; });
    };
    for (int kept = node; kept >= 0; kept = m_parents[kept]) {
        hideAllBut(m_parents[kept] >= 0 ? asset().nodes[m_parents[kept]].children : roots(), kept);
        for (int other = 0; primitive >= 0 && primitiveOf(asset(), kept, other); ++other)
            m_hiddenPrimitives.emplace(kept, other);
    }
    if (m_hiddenPrimitives.erase({node, primitive}) > 0)
        hideAllBut(asset().nodes[node].children, -1);
    applyHidden();
}

void SceneTree::showAll() {
    m_hidden.clear();
    m_hiddenPrimitives.clear();
    applyHidden();
}

void SceneTree::applyHidden() {
    Pose pose = view()->restPose();
    for (size_t node = 0; node < pose.nodes.size(); ++node)
        pose.nodes[node].visible = !m_hidden.contains(int(node));
    pose.overrides.clear();
    for (const auto &[node, primitive] : m_hiddenPrimitives)
        pose.overrides[node].hiddenGeometries.insert(primitive);
    if (pose.nodes != view()->restPose().nodes || pose.overrides != view()->restPose().overrides)
        view()->setRestPose(std::move(pose));
    list();
}

bool SceneTree::takeHidden() {
    const Pose &pose = view()->restPose();
    const auto before = std::pair(std::exchange(m_hidden, {}), std::exchange(m_hiddenPrimitives, {}));
    for (int node = 0; node < std::ssize(pose.nodes); ++node) {
        if (!pose.nodes[node].visible)
            m_hidden.insert(node);
        for (const int primitive : pose.overrideOf(node).hiddenGeometries)
            m_hiddenPrimitives.emplace(node, primitive);
    }
    return before != std::pair(m_hidden, m_hiddenPrimitives);
}

} // namespace Vitrine::Viewer
