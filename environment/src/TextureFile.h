#pragma once

#include <Vitrine/Bytes.h>

#include <QString>

#include <glm/glm.hpp>

#include <vector>

namespace Vitrine {

/// The images of a DDS, KTX or KTX2 file, as a device takes them.
struct TextureFile {
    /// In OpenGL's numbers. The layout and the type of a compressed format are 0.
    struct Format {
        uint32_t internal = 0;
        uint32_t layout = 0;
        uint32_t type = 0;

        /// 0 if it is compressed, or not known.
        [[nodiscard]] size_t texelSize() const;
    };

    Format format;
    glm::ivec2 size{0};
    int faces = 1;
    std::vector<Bytes> images; ///< Level by level, then face by face. Rows have no padding.

    [[nodiscard]] static bool isOne(const Bytes &content);
    /// Throws InputError. Of a DDS file, it reads only the first level.
    [[nodiscard]] static TextureFile read(const QString &path, const Bytes &content);

    [[nodiscard]] glm::ivec2 sizeOfLevel(int level) const { return glm::max(size >> level, 1); }
    /// The first level's, as light. The format must have a texel size.
    [[nodiscard]] glm::vec3 texel(int face, glm::ivec2 position) const;
};

} // namespace Vitrine
