#include "Blocks.h"

#include <Vitrine/Parallel.h>

namespace Vitrine {

QImage imageOfBlocks(QSize size, bool alpha, const std::function<BlockTexels(size_t)> &decode) {
    QImage image = allocateImage(size, eightBitFormat(alpha));
    auto *const pixels = reinterpret_cast<glm::u8vec4 *>(image.bits());
    const auto width = size_t(size.width());
    const auto height = size_t(size.height());
    const size_t columns = (width + 3) / 4;
    constexpr size_t bandHeight = 128;
    parallelFor((height + bandHeight - 1) / bandHeight, [&](size_t band) {
        for (size_t top = band * bandHeight; top < std::min((band + 1) * bandHeight, height); top += 4) {
            for (size_t left = 0; left < width; left += 4) {
                const BlockTexels texels = decode(top / 4 * columns + left / 4);
                for (size_t y = 0; y < std::min<size_t>(4, height - top); ++y)
                    std::copy_n(&texels[4 * y], std::min<size_t>(4, width - left), &pixels[(top + y) * width + left]);
            }
        }
    });
    return image;
}

} // namespace Vitrine
