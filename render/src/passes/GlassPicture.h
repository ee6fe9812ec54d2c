#pragma once

#include "Branches.h"

#include <Qt3DRender/QAbstractTexture>

#include <Qt3DRender/QSubtreeEnabler>

namespace Vitrine {

/// What glass refracts: the scene so far, at one sample a pixel, as a pyramid of ever more blurred levels.
class GlassPicture : public Qt3DRender::QSubtreeEnabler {
public:
    [[nodiscard]] static int levelsFor(const QSize &size);

    GlassPicture(int levels, Branch::Node *parent);

    /// Draws into the first level, before the others are made from it.
    [[nodiscard]] Branch::Node *sharpest() const { return m_sharpest; }
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture() const { return m_pyramid; }
    /// To a size that has the same number of levels.
    void resize(const QSize &size);

private:
    Qt3DRender::QAbstractTexture *m_pyramid;
    Qt3DRender::QAbstractTexture *m_depth;
    std::vector<Qt3DRender::QAbstractTexture *> m_levels; ///< Each level again, as a texture of its own.
    Branch::Node *m_sharpest = nullptr;
};

} // namespace Vitrine
