#include "Conversion.h"

#include <set>

namespace Vitrine {
namespace {

/// assimp splits an FBX node into one for each pivot and offset, and which there are differs from file to file.
/// Folded into the node again, a clip finds its bones in any file. Geometric ones move only the mesh, and must stay.
bool isPivot(const aiNode &node) {
    const std::string_view name = node.mName.C_Str();
    return name.find("_$AssimpFbx$_") != name.npos && name.find("_$AssimpFbx$_Geometric") == name.npos &&
           node.mNumChildren == 1 && node.mNumMeshes == 0;
}

} // namespace

NodeTable convertNodes(Conversion &conversion) {
    std::vector<Node> &nodes = conversion.asset.nodes;
    NodeTable table;
    std::set<const aiNode *> seen;
    std::vector<std::pair<const aiNode *, int>> pending{{conversion.scene.mRootNode, -1}};
    while (!pending.empty()) {
        const auto [first, parent] = pending.back();
        pending.pop_back();
        if (!first || !seen.insert(first).second)
            continue;
        std::vector<const aiNode *> &chain = table.chains.emplace_back(1, first);
        while (isPivot(*chain.back()))
            chain.push_back(chain.back()->mChildren[0]);

        const int index = int(nodes.size());
        glm::dmat4 matrix(1);
        for (const aiNode *link : chain) {
            matrix *= glm::dmat4(toGlm(link->mTransformation));
            if (!table.byName.contains(toQt(link->mName)))
                table.byName.insert(toQt(link->mName), index);
        }
        const QString name = toQt(chain.back()->mName);
        if (!std::isfinite(glm::dot(matrix * glm::dvec4(1), glm::dvec4(1)))) {
            conversion.warnings << QString("the transform of the node \"%1\" is not finite, and is ignored").arg(name);
            matrix = glm::dmat4(1);
        }
        nodes.push_back({name, Transform::fromMatrix(matrix)});
        if (parent >= 0)
            nodes[parent].children.push_back(index);
        const std::span children = listOf(chain.back()->mChildren, chain.back()->mNumChildren);
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            pending.emplace_back(*child, index);
    }
    return table;
}

} // namespace Vitrine
