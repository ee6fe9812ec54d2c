#include "TexelStore.h"

#include "device/Device.h"

#include <bit>

namespace Vitrine::RayTrace {

size_t TexelStore::capacity() {
    // With this side, the last start is the largest whole number that a float holds exactly.
    constexpr unsigned maxSide = 16384;
    const size_t side = std::min(std::bit_floor(unsigned(Device::get().maxTextureSize)), maxSide);
    return side * side;
}

TexelStore::Run TexelStore::append(size_t texels) {
    const size_t start = m_bytes.size();
    m_bytes.resize(start + (texels + alignment - 1) / alignment * alignment * m_texelSize);
    const size_t units = start / m_texelSize / alignment;
    return {float(units), m_bytes.data() + start};
}

TexelStore::Upload TexelStore::upload() && {
    const size_t texels = std::max(m_bytes.size() / m_texelSize, alignment);
    const int rowBits = (int(std::bit_width(texels - 1)) + 1) / 2;
    const size_t width = size_t(1) << rowBits;
    const size_t height = (texels + width - 1) / width;
    m_bytes.resize(width * height * m_texelSize);
    Pixels pixels{Bytes::fromVector(std::move(m_bytes)), glm::ivec3(width, height, 1)};
    if (m_texelSize == 2) {
        pixels.format = QOpenGLTexture::RG8_UNorm;
        pixels.layout = QOpenGLTexture::RG;
    }
    return {makeTexture(std::move(pixels), {Filter::Nearest, Filter::Nearest, MipFilter::None}), rowBits};
}

} // namespace Vitrine::RayTrace
