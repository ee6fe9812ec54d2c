#include "Pyramid.h"

#include "resources/Targets.h"
#include "resources/Textures.h"

#include <Qt3DRender/QRenderTargetOutput>

#include <bit>

namespace Vitrine {

using namespace Qt3DRender;

int Pyramid::levelsFor(const QSize &size) {
    return int(std::bit_width(unsigned(std::max(size.width(), size.height()))));
}

Pyramid::Pyramid(Use use, int levels, Branch::Node *parent)
    : QSubtreeEnabler(parent), m_pyramid(makeTargetTexture(lightFormat(), 1, this)),
      m_depth(makeTargetTexture(QAbstractTexture::D24, 1, this)) {
    applySampler(m_pyramid, {.wrapU = Wrap::ClampToEdge, .wrapV = Wrap::ClampToEdge});
    for (int level = 0; level < levels; ++level)
        m_levels.push_back(makeFilteredTarget(lightFormat(), this));

    m_sharpest = Branch::into(this, makeTarget(m_levels.front(), m_depth, this));
    for (int level = 0; level < levels; ++level) {
        // Qt3D takes the size of a target from level 0, so the second output also gives the pass its size.
        QRenderTarget *target = makeTarget(m_pyramid, nullptr, this, level > 0 ? m_levels[level] : nullptr);
        target->outputs().front()->setMipLevel(level);
        QByteArrayList defines;
        if (use == Use::Mirror)
            defines << "MIRROR_LEVEL " + QByteArray::number(std::min(level, 2));
        Branch::fullScreen(Branch::into(this, target), "stages/shrink.frag", defines)
            ->addParameter(new QParameter("largerLevel", m_levels[std::max(level - 1, 0)]));
    }
}

void Pyramid::resize(const QSize &size) {
    m_pyramid->setSize(size.width(), size.height());
    m_depth->setSize(size.width(), size.height());
    for (size_t level = 0; level < m_levels.size(); ++level)
        m_levels[level]->setSize(std::max(size.width() >> level, 1), std::max(size.height() >> level, 1));
}

} // namespace Vitrine
