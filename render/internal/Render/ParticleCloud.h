#pragma once

#include <Render/SceneGuest.h>

#include <Qt3DRender/QAbstractTexture>

#include <glm/glm.hpp>

namespace Vitrine {

/// Draws sprites that face the camera, in one call.
class VITRINE_API ParticleCloud : public SceneGuest {
public:
    /// As particles/particle.vert reads it.
    struct Sprite {
        glm::vec3 position;
        float angle;
        glm::vec3 velocity;
        float alignment; ///< 1 turns it along its velocity.
        glm::vec4 color;
        glm::vec4 size;
    };

    /// The entity outlives this.
    explicit ParticleCloud(Qt3DCore::QEntity &entity);
    ~ParticleCloud() override;

    /// Null is white.
    void setTexture(Qt3DRender::QAbstractTexture *texture);
    /// They are sorted for the first view that draws particles.
    void show(std::vector<Sprite> sprites);

    [[nodiscard]] SceneNeeds needs() const override { return {.particles = true}; }

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
