#pragma once

#include <Asset/StoredLevels.h>
#include <Vitrine/Texture.h>

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>

#include <QOpenGLTexture>

#include <functional>

namespace Vitrine {

/// Tightly packed pixels for one image of a texture.
struct Pixels {
    Bytes bytes;
    glm::ivec3 size{1};
    QOpenGLTexture::TextureFormat format = QOpenGLTexture::RGBA8_UNorm;
    QOpenGLTexture::PixelFormat layout = QOpenGLTexture::RGBA; ///< `NoSourceFormat` if they are compressed.
    QOpenGLTexture::PixelType type = QOpenGLTexture::UInt8;

    /// Shares the image's memory if it is RGBA8888, RGBX8888 or RGBA32FPx4. Row 0 is v = 0.
    [[nodiscard]] static Pixels fromImage(const QImage &image, bool srgb = false);
};

/// Gives pixels each time that Qt3D uploads them, which may be on another thread.
using PixelSource = std::function<Pixels()>;

/// One face, layer and mip level of a texture, from memory.
class MemoryImage : public Qt3DRender::QAbstractTextureImage {
public:
    explicit MemoryImage(Pixels pixels) { setPixels(std::move(pixels)); }
    explicit MemoryImage(PixelSource source);
    void setPixels(Pixels pixels);

protected:
    [[nodiscard]] Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return m_generator; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr m_generator;
};

void applySampler(Qt3DRender::QAbstractTexture *texture, const Sampler &sampler);
/// With `again` to give the same pixels for a later upload, the texture lets go of them after the first.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeTexture(Pixels pixels, const Sampler &sampler, PixelSource again = {});
/// With the file's own levels, compressed if the device takes them so. `top` and `again` are its largest level, as
/// for makeTexture(), which this comes down to if the file lacks the levels that the sampler needs.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeTexture(const StoredLevels &stored, Pixels top, const Sampler &sampler,
                                                        PixelSource again);
/// One pixel, for a sampler with nothing to show: Qt3D draws nothing while a sampler is unset.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeSolidTexture(const QColor &color);

/// An array of vec4 that shaders read with dataAt() of core/data.glsl.
class DataTexture : public Qt3DRender::QTexture2D {
public:
    static constexpr size_t rowLength = 4096;

    explicit DataTexture(Qt3DCore::QNode *parent = nullptr);
    [[nodiscard]] static size_t capacity();
    void setTexels(std::vector<glm::vec4> texels);

private:
    MemoryImage *m_image;
};

} // namespace Vitrine
