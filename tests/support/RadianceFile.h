#pragma once

#include <QByteArray>
#include <QSize>

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace Vitrine::Test {

/// The content of an uncompressed `.hdr` panorama that shows `sky`, a function of direction.
inline QByteArray radianceFile(QSize size, const std::function<glm::vec3(const glm::vec3 &)> &sky) {
    QByteArray file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + QByteArray::number(size.height()) + " +X " +
                      QByteArray::number(size.width()) + '\n';
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double around = ((x + 0.5) / size.width() - 0.5) * 2 * std::numbers::pi;
            const double down = (y + 0.5) / size.height() * std::numbers::pi;
            const glm::vec3 color =
                sky({std::sin(down) * std::cos(around), std::cos(down), std::sin(down) * std::sin(around)});
            int exponent = 0;
            std::frexp(std::max({color.r, color.g, color.b}), &exponent);
            for (int channel = 0; channel < 3; ++channel)
                file += char(std::min(std::lround(std::ldexp(color[channel], 8 - exponent)), 255L));
            file += char(exponent + 128);
        }
    }
    return file;
}

} // namespace Vitrine::Test
