#pragma once

#include <QImage>

/// What the maps of classic materials hold, and their packing for PBR. Images are RGBA8888 or RGBX8888, or null.
namespace Vitrine {

enum class Coverage {
    Full,   ///< No alpha, or none that varies.
    CutOut, ///< Nearly all pixels are solid or clear.
    Graded,
};

[[nodiscard]] Coverage coverageOf(const QImage &image);

/// Tells a tangent-space normal map from a grey height map.
[[nodiscard]] bool looksLikeNormalMap(const QImage &image);

/// The colours, or white, with the alpha of `opacity`, or its brightness if its alpha does not vary.
[[nodiscard]] QImage withOpacity(const QImage &colors, const QImage &opacity);

/// Roughness in green and metalness in blue, as glTF has them. One that is null counts as white.
[[nodiscard]] QImage packRoughnessAndMetalness(const QImage &roughness, const QImage &metalness);

} // namespace Vitrine
