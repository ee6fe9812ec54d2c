#include "Upright.h"

#include <Vitrine/Pose.h>

namespace Vitrine::App {

void standUpright(Asset &asset) {
    const std::vector<int> parents = asset.parents();
    Node root{"Z up", Transform::fromMatrix(zUpToYUp())};
    for (const int node : asset.nodesOfScene(asset.defaultScene)) {
        if (parents[node] < 0)
            root.children.push_back(node);
    }
    asset.scenes = {{{}, {int(asset.nodes.size())}}};
    asset.defaultScene = 0;
    asset.nodes.push_back(std::move(root));
}

} // namespace Vitrine::App
