#pragma once

#include <Vitrine/Scene.h>
#include <Vitrine/SceneModel.h>
#include <Vitrine/Viewpoint.h>

namespace Vitrine {

/// Turns a scene into draw calls: places its nodes, culls them and sorts them.
class FrameBuilder {
public:
    explicit FrameBuilder(Scene &scene);

    DrawFrame frame;
    Viewpoint viewpoint;
    QList<QPointer<SceneModel>> models; ///< Those that are shown.
    Diagnostics diagnostics;

private:
    struct Entry {
        DrawCall call;
        SceneNode::RenderGroup group;
        float distance;
    };

    void takeCameraAndLight();
    void visit(SceneNode &node, bool shown);
    /// Empty if the node has nothing to draw, or has an error.
    [[nodiscard]] std::optional<DrawCall> callOf(SceneNode &node);
    [[nodiscard]] bool sees(const glm::vec4 &sphere) const;

    Scene &m_scene;
    std::vector<Entry> m_entries;
};

} // namespace Vitrine
