#include "Mipmaps.h"

#include <Asset/Halving.h>

namespace Vitrine {
namespace {

Pixels halved(const Pixels &pixels) {
    const QSize size(pixels.size.x, pixels.size.y);
    return {halvedTexels(pixels.bytes, size, pixels.format == QOpenGLTexture::SRGB8_Alpha8),
            glm::max(pixels.size / 2, 1), pixels.format};
}

} // namespace

MipChain::MipChain(Pixels base, int levels, PixelSource again)
    : m_base(again ? std::move(again) : [base] { return base; }), m_levels(levels), m_held(std::move(base)) {}

Pixels MipChain::at(int level) {
    const std::lock_guard lock(m_mutex);
    if (level < m_heldLevel) {
        m_held = m_base();
        m_heldLevel = 0;
    }
    for (; m_heldLevel < level && !m_held.bytes.empty(); ++m_heldLevel)
        m_held = halved(m_held);
    if (level + 1 < m_levels)
        return m_held;
    m_heldLevel = m_levels;
    return std::exchange(m_held, {});
}

} // namespace Vitrine
