#pragma once

#include <QtGlobal>

#include <span>

/// What KHR_meshopt_compression adds to EXT_meshopt_compression, and meshoptimizer 0.18 lacks.
namespace Vitrine::Gltf {

inline constexpr uchar meshoptVersion1Header = 0xA1;

/// Fills `out` with elements of `stride` bytes, a multiple of 4 up to 256. False if the data is damaged.
[[nodiscard]] bool decodeMeshoptVersion1(std::span<uchar> out, size_t stride, std::span<const uchar> data);

/// From YCoCg and alpha to RGBA, in place. `stride` is 4 or 8.
void decodeMeshoptColors(void *elements, size_t count, size_t stride);

} // namespace Vitrine::Gltf
