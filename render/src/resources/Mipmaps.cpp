#include "Mipmaps.h"

#include <Vitrine/Parallel.h>

#include <glm/gtc/color_space.hpp>

namespace Vitrine {
namespace {

constexpr int channels = 4;

/// Between a stored byte and 14 bits that can be averaged.
struct Curve {
    static constexpr int steps = 1 << 14;
    std::array<uint16_t, 256> decoded{};
    std::array<uint8_t, steps> encoded{};

    explicit Curve(bool srgb) {
        for (int value = 0; value < 256; ++value) {
            const glm::vec3 stored(float(value) / 255);
            decoded[value] = uint16_t(std::lround((srgb ? glm::convertSRGBToLinear(stored) : stored).x * (steps - 1)));
        }
        for (int light = 0, value = 0; light < steps; ++light) {
            value += value < 255 && 2 * light >= decoded[value] + decoded[value + 1];
            encoded[light] = uint8_t(value);
        }
    }
};

/// The two texels of `size` that lie round the middle of texel `index` of `halfSize`.
std::pair<size_t, size_t> sourcesOf(int index, int size, int halfSize) {
    const auto first = size_t(std::max((index + 0.5) * size / halfSize - 0.5, 0.0));
    return {first, std::min(first + 1, size_t(size) - 1)};
}

Pixels halved(const Pixels &pixels) {
    static const Curve linear(false);
    static const Curve srgb(true);
    const Curve &curve = pixels.format == QOpenGLTexture::SRGB8_Alpha8 ? srgb : linear;
    const glm::ivec3 size = glm::max(pixels.size / 2, 1);
    std::vector<uint8_t> texels(size_t(size.x) * size.y * channels);
    std::vector<std::pair<size_t, size_t>> columns(size.x);
    for (int x = 0; x < size.x; ++x)
        columns[x] = sourcesOf(x, pixels.size.x, size.x);

    constexpr int bandRows = 128;
    parallelFor((size.y + bandRows - 1) / bandRows, [&](size_t band) {
        const auto *source = reinterpret_cast<const uint8_t *>(pixels.bytes.data());
        for (int y = int(band) * bandRows; y < std::min(int(band + 1) * bandRows, size.y); ++y) {
            const auto [above, below] = sourcesOf(y, pixels.size.y, size.y);
            const uint8_t *top = source + above * pixels.size.x * channels;
            const uint8_t *bottom = source + below * pixels.size.x * channels;
            uint8_t *out = &texels[size_t(y) * size.x * channels];
            for (const auto &[left, right] : columns) {
                const uint8_t *a = top + left * channels;
                const uint8_t *b = top + right * channels;
                const uint8_t *c = bottom + left * channels;
                const uint8_t *d = bottom + right * channels;
                const auto &light = curve.decoded;
                for (int i = 0; i < 3; ++i)
                    *out++ = curve.encoded[(light[a[i]] + light[b[i]] + light[c[i]] + light[d[i]] + 2) / 4];
                *out++ = uint8_t((a[3] + b[3] + c[3] + d[3] + 2) / 4);
            }
        }
    });
    return {Bytes::fromVector(std::move(texels)), size, pixels.format};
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
