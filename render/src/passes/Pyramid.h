#pragma once

#include "Branches.h"

#include <Qt3DRender/QAbstractTexture>

#include <Qt3DRender/QSubtreeEnabler>

namespace Vitrine {

/// A picture at one sample a pixel, with ever more blurred levels: what glass refracts, or a mirror shows.
class Pyramid : public Qt3DRender::QSubtreeEnabler {
public:
    [[nodiscard]] static int levelsFor(const QSize &size);

    enum class Use { Glass, Mirror };
    Pyramid(Use use, int levels, Branch::Node *parent);

    /// Draws into the first level, before the others are made from it.
    [[nodiscard]] Branch::Node *sharpest() const { return m_sharpest; }
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture() const { return m_pyramid; }
    [[nodiscard]] Qt3DRender::QAbstractTexture *depth() const { return m_depth; }
    /// To a size that has at least as many levels.
    void resize(const QSize &size);

private:
    Qt3DRender::QAbstractTexture *m_pyramid;
    Qt3DRender::QAbstractTexture *m_depth;
    std::vector<Qt3DRender::QAbstractTexture *> m_levels; ///< Each level again, as a texture of its own.
    Branch::Node *m_sharpest = nullptr;
};

} // namespace Vitrine
