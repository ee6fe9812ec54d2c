#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

#include <QSize>

namespace Vitrine {

[[nodiscard]] inline QSize halfOf(const QSize &size) {
    return {std::max(size.width() / 2, 1), std::max(size.height() / 2, 1)};
}

/// The next mip level of tightly packed 8-bit RGBA. Texels in sRGB are averaged as light.
[[nodiscard]] VITRINE_API Bytes halvedTexels(const Bytes &texels, const QSize &size, bool srgb);

} // namespace Vitrine
