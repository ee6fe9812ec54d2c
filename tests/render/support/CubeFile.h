#pragma once

#include <QByteArray>

#include <glm/glm.hpp>

#include <array>

namespace Vitrine::Test {

/// The content of a `.dds` cube map of 32-bit floats, with a colour for each face from +X to -Z. Its further levels
/// are black.
inline QByteArray ddsCube(const std::array<glm::vec3, 6> &faces) {
    constexpr uint32_t side = 4;
    constexpr uint32_t rgba32f = 116;
    constexpr uint32_t allFaces = 0xFE00;
    std::array<uint32_t, 31> header{124, 0x2100F, side, side, 0, 0, 3};
    header[18] = 32;
    header[19] = 4;
    header[20] = rgba32f;
    header[27] = allFaces;
    QByteArray file = "DDS " + QByteArray(reinterpret_cast<const char *>(header.data()), sizeof header);
    for (const glm::vec3 &face : faces) {
        const glm::vec4 texel(face, 1);
        file += QByteArray(reinterpret_cast<const char *>(&texel), sizeof texel).repeated(qsizetype(side) * side);
        file += QByteArray(sizeof texel * (4 + 1), 0);
    }
    return file;
}

inline QByteArray ddsCube(const glm::vec3 &all) {
    return ddsCube({all, all, all, all, all, all});
}

} // namespace Vitrine::Test
