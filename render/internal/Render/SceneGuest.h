#pragma once

#include <Render/DrawOptions.h>
#include <Render/RenderScene.h>
#include <Render/SceneNeeds.h>

namespace Vitrine {

/// A part of a scene that is no asset, and yet needs something of its views.
class VITRINE_API SceneGuest {
public:
    /// It is in the scene of the node's tree.
    explicit SceneGuest(Qt3DCore::QNode *node);
    virtual ~SceneGuest();
    Q_DISABLE_COPY_MOVE(SceneGuest)

    [[nodiscard]] RenderScene &scene() const { return m_link.scene(); }
    [[nodiscard]] virtual SceneNeeds needs() const = 0;
    /// With all that any of the views asks for.
    virtual void drawWith(const DrawOptions & /*options*/) {}

private:
    SceneLink m_link;
};

} // namespace Vitrine
