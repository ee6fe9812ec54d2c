#pragma once

#include "Environment.h"

#include <QImage>

namespace Vitrine {

/// The cache keeps this many environments, and drops those that were used longest ago.
inline constexpr int maxCachedEnvironments = 32;

/// `vitrine/environments` in the user's cache folder.
[[nodiscard]] QString environmentCacheFolder();

/// Reads an `.hdr` or `.exr` panorama, or the first level of a `.dds` or `.ktx` cube map, as RGBA32FPx4. Throws
/// InputError.
[[nodiscard]] QImage readPanorama(const QString &path);

/// The prefiltered light of such a file. It is cached by the file's content; a cache that is damaged or
/// cannot be written only costs time. Safe on any thread. Throws InputError.
[[nodiscard]] Environment loadEnvironment(const QString &path, const QString &cacheFolder = environmentCacheFolder());

/// Takes the diffuse light from a file that holds it already filtered. Throws InputError.
[[nodiscard]] Environment withIrradiance(Environment environment, const QString &path);

} // namespace Vitrine
