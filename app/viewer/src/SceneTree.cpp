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
        if (std::exchange(m_listedScene, view()->scene()) != view()->scene())
            list();
    });
}

void SceneTree::takeAsset(bool sameFile) {
    m_parents = asset().parents();
    if (!sameFile) {
        m_hidden.clear();
        m_hiddenByFile.clear();
        m_expanded.assign(asset().nodes.size(), asset().nodes.size() <= smallTree);
        for (std::vector<int> level = roots(); level.size() == 1; level = asset().nodes[level.front()].children)
            m_expanded[level.front()] = true;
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
        if (m_expanded[next.node] || !m_filter.isEmpty())
            push(asset().nodes[next.node].children, next.depth + 1, next.shown);
    }
    m_model->refresh(int(m_rows.size()));
    emit changed();
}

QVariantMap SceneTree::row(int index) const {
    const Row &row = m_rows[index];
    const Node &node = asset().nodes[row.node];
    return {{"node", row.node},
            {"name", nodeLabel(asset(), row.node)},
            {"kind", kindOf(node)},
            {"depth", row.depth},
            {"branches", !node.children.empty()},
            {"expanded", m_expanded[row.node] || !m_filter.isEmpty()},
            {"visible", !m_hidden.contains(row.node)},
            {"shown", row.shown}};
}

void SceneTree::setFilter(const QString &text) {
    if (std::exchange(m_filter, text) != text)
        list();
}

void SceneTree::select(int node) {
    m_selected = size_t(node) < m_parents.size() ? node : -1;
    for (int above = m_selected; above >= 0 && m_parents[above] >= 0; above = m_parents[above])
        m_expanded[m_parents[above]] = true;
    list();
    emit selectedChanged();
}

int SceneTree::selectedRow() const {
    const auto found = std::ranges::find(m_rows, m_selected, &Row::node);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

void SceneTree::selectRow(int row) {
    if (size_t(row) < m_rows.size())
        select(m_rows[row].node);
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
    select(hit.node);
    return hit.material;
}

void SceneTree::frameSelected() {
    const Bounds bounds = m_selected >= 0 ? subtreeBounds(*view()->entity(), m_selected) : Bounds();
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

void SceneTree::toggleVisible(int node) {
    if (size_t(node) < m_parents.size() && !m_hidden.insert(node).second)
        m_hidden.erase(node);
    applyHidden();
}

void SceneTree::isolate(int node) {
    if (size_t(node) >= m_parents.size())
        return;
    m_hidden.clear();
    const std::vector<int> top = roots();
    for (int kept = node; kept >= 0; kept = m_parents[kept]) {
        for (const int sibling : m_parents[kept] >= 0 ? asset().nodes[m_parents[kept]].children : top) {
            // Lamps stay on, or the part would be left in the dark.
            if (sibling != kept && asset().nodes[sibling].light < 0)
                m_hidden.insert(sibling);
        }
    }
    applyHidden();
}

void SceneTree::showAll() {
    m_hidden.clear();
    applyHidden();
}

void SceneTree::applyHidden() {
    Pose pose = view()->restPose();
    for (size_t node = 0; node < pose.nodes.size(); ++node)
        pose.nodes[node].visible = !m_hidden.contains(int(node));
    if (pose.nodes != view()->restPose().nodes)
        view()->setRestPose(std::move(pose));
    list();
}

} // namespace Vitrine::Viewer
