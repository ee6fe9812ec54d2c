#include <Vitrine/Asset.h>

namespace Vitrine {

std::vector<int> Asset::parents() const {
    std::vector<int> result(nodes.size(), -1);
    for (size_t node = 0; node < nodes.size(); ++node) {
        for (const int child : nodes[node].children)
            result[child] = int(node);
    }
    return result;
}

std::vector<int> Asset::nodesOfScene(int scene) const {
    std::vector<int> pending;
    if (scene >= 0 && size_t(scene) < scenes.size()) {
        pending.assign(scenes[scene].roots.rbegin(), scenes[scene].roots.rend());
    } else {
        const std::vector<int> parentOf = parents();
        for (int node = int(nodes.size()) - 1; node >= 0; --node) {
            if (parentOf[node] < 0)
                pending.push_back(node);
        }
    }
    std::vector<int> order;
    while (!pending.empty()) {
        order.push_back(pending.back());
        pending.pop_back();
        const std::vector<int> &children = nodes[order.back()].children;
        pending.insert(pending.end(), children.rbegin(), children.rend());
    }
    return order;
}

} // namespace Vitrine
