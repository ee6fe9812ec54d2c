#include <Asset/Halving.h>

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

} // namespace

Bytes halvedTexels(const Bytes &texels, const QSize &size, bool srgb) {
    static const std::array curves{Curve(false), Curve(true)};
    const Curve &curve = curves[srgb];
    const QSize half = halfOf(size);
    std::vector<uint8_t> halved(size_t(half.width()) * half.height() * channels);
    std::vector<std::pair<size_t, size_t>> columns(half.width());
    for (int x = 0; x < half.width(); ++x)
        columns[x] = sourcesOf(x, size.width(), half.width());

    constexpr int bandRows = 128;
    parallelFor((half.height() + bandRows - 1) / bandRows, [&](size_t band) {
        const auto *source = reinterpret_cast<const uint8_t *>(texels.data());
        for (int y = int(band) * bandRows; y < std::min(int(band + 1) * bandRows, half.height()); ++y) {
            const auto [above, below] = sourcesOf(y, size.height(), half.height());
            const uint8_t *top = source + above * size.width() * channels;
            const uint8_t *bottom = source + below * size.width() * channels;
            uint8_t *out = &halved[size_t(y) * half.width() * channels];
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
    return Bytes::fromVector(std::move(halved));
}

} // namespace Vitrine
