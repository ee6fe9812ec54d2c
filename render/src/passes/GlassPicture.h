#pragma once

#include "Branches.h"

#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {

/// What glass refracts: the scene so far, at one sample a pixel, as a pyramid of ever more blurred levels.
class GlassPicture : public Branch::Node {
public:
    [[nodiscard]] static int levelsFor(const QSize &size);

    /// `defines` are those of the framegraph's full-screen passes.
    GlassPicture(int levels, const QByteArrayList &defines, Branch::Node *parent);

    /// Draws into the copy of the scene, before it is blurred.
    [[nodiscard]] Branch::Node *onCopy() const { return m_onCopy; }
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture() const { return m_pyramid; }
    /// To a size that has the same number of levels.
    void resize(const QSize &size);

private:
    Qt3DRender::QAbstractTexture *m_pyramid;
    Qt3DRender::QAbstractTexture *m_depth;
    std::vector<Qt3DRender::QAbstractTexture *> m_levels; ///< Each level again, as a texture of its own.
    Branch::Node *m_onCopy = nullptr;
};

} // namespace Vitrine
