#include <Pipeline/PictureError.h>

namespace Vitrine::Pipeline {

BlurredPicture::BlurredPicture(const QImage &picture) : pixels(size_t(picture.width()) * picture.height()) {
    const QImage source = picture.convertToFormat(QImage::Format_RGB32);
    const int width = source.width();
    // The three channels are summed at once, each in 16 bits of its own.
    const auto spread = [](QRgb pixel) {
        return uint64_t(qRed(pixel)) | uint64_t(qGreen(pixel)) << 16 | uint64_t(qBlue(pixel)) << 32;
    };
    std::vector<uint64_t> columns(width);
    for (int y = 0; y < source.height(); ++y) {
        std::ranges::fill(columns, 0);
        for (const int row : {std::max(y - 1, 0), y, std::min(y + 1, source.height() - 1)}) {
            const auto *line = reinterpret_cast<const QRgb *>(source.constScanLine(row));
            for (int x = 0; x < width; ++x)
                columns[x] += spread(line[x]);
        }
        for (int x = 0; x < width; ++x) {
            const uint64_t sums = columns[std::max(x - 1, 0)] + columns[x] + columns[std::min(x + 1, width - 1)];
            const auto mean = [&](int shift) { return uint8_t((uint16_t(sums >> shift) + 4) / 9); };
            pixels[size_t(y) * width + x] = {mean(0), mean(16), mean(32)};
        }
    }
}

double BlurredPicture::error(const BlurredPicture &other, QRgb background, double leastShare) const {
    const auto isEmpty = [&](const std::array<uint8_t, 3> &pixel) {
        return pixel[0] == qRed(background) && pixel[1] == qGreen(background) && pixel[2] == qBlue(background);
    };
    double total = 0;
    double count = 0;
    for (size_t i = 0; i < pixels.size(); ++i) {
        if (!isEmpty(pixels[i]) || !isEmpty(other.pixels[i])) {
            total += distance(other, i);
            ++count;
        }
    }
    return total / std::max({count, leastShare * double(pixels.size()), 1.0});
}

} // namespace Vitrine::Pipeline
