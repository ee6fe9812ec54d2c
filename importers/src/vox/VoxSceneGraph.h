#pragma once

#include "VoxReader.h"

#include <glm/glm.hpp>

#include <optional>

namespace Vitrine::Vox {

/// One appearance of a model in the file's Z-up world.
struct Placement {
    QString name;
    int model = 0;
    glm::dmat4 matrix{1}; ///< Quarter turns, mirrors and whole steps, about the model's middle.
    int layer = -1;       ///< An index of SceneGraph::layerNames().
};

/// MagicaVoxel's tree of transforms, groups and shapes. All functions throw InputError.
class SceneGraph {
public:
    static constexpr size_t maxVisits = 1'000'000;
    static constexpr int maxDepth = 256;

    /// Chunks that are no part of the graph are ignored.
    void read(const QByteArray &id, Reader &content);

    [[nodiscard]] bool empty() const { return m_nodes.empty(); }
    [[nodiscard]] QStringList layerNames() const;
    /// What the first frame shows: hidden nodes and layers are left out.
    [[nodiscard]] std::vector<Placement> placements(size_t modelCount) const;

private:
    struct Node {
        Reader source;
        Dictionary attributes;
        glm::dmat4 matrix{1};
        std::vector<int> children;
        std::optional<int> model;
        int layer = -1;
    };
    struct Layer {
        QString name;
        bool hidden = false;
        int index = 0;
    };
    struct Walk {
        size_t modelCount = 0;
        size_t visits = 0;
        std::vector<Placement> placements;
    };

    void visit(const Node &node, Placement placement, int depth, Walk &walk) const;

    std::map<int, Node> m_nodes;
    std::map<int, Layer> m_layers;
};

} // namespace Vitrine::Vox
