#include "StoredImages.h"

#include "TexelStore.h"

#include <cstring>

namespace Vitrine::RayTrace {
namespace {

constexpr int linearFlag = 1;
constexpr int sharedExponentFlag = 2;

/// Radiance's own encoding, so a `.hdr` loses nothing: Greg Ward, "Real Pixels" (1991).
glm::u8vec4 toRgbe(const glm::vec3 &color) {
    const float largest = std::max({color.r, color.g, color.b});
    if (!(largest > 1e-30F && largest < 1e30F))
        return glm::u8vec4(0);
    int exponent = 0;
    const float scale = std::frexp(largest, &exponent) * 256 / largest;
    return {glm::clamp(color * scale + 0.5F, 0.0F, 255.0F), exponent + 128};
}

glm::vec4 store(TexelStore &texels, const QImage &image) {
    const size_t count = size_t(image.width()) * image.height();
    const TexelStore::Run run = texels.append(count);
    const Pixels pixels = Pixels::fromImage(image);
    const bool isFloat = pixels.type == QOpenGLTexture::Float32;
    if (isFloat) {
        const auto *colors = reinterpret_cast<const glm::vec4 *>(pixels.bytes.data());
        std::transform(colors, colors + count, reinterpret_cast<glm::u8vec4 *>(run.bytes), toRgbe);
    } else {
        std::memcpy(run.bytes, pixels.bytes.data(), count * 4);
    }
    return {image.width(), image.height(), run.start, isFloat ? sharedExponentFlag : 0};
}

/// Palettes are among the small images, which keep their size.
QSize reduced(QSize size, int divisor) {
    constexpr int small = 256;
    return (size / divisor).expandedTo(size.boundedTo({small, small}));
}

int divisorToFit(const std::vector<Image> &images) {
    constexpr int maxDivisor = 64;
    for (int divisor = 1;; ++divisor) {
        size_t texels = 0;
        for (const Image &image : images) {
            const QSize size = reduced(image.pixels.size(), divisor);
            texels += size_t(size.width()) * size.height() + TexelStore::alignment;
        }
        if (texels <= TexelStore::capacity() || divisor == maxDivisor)
            return divisor;
    }
}

} // namespace

StoredImages::StoredImages(RenderContext &context, Parameters &parameters) : m_asset(context.asset()) {
    TexelStore texels(4);
    const int divisor = divisorToFit(m_asset.images);
    if (divisor > 1) {
        context.report({Severity::Warning,
                        {m_asset.path},
                        QString("the images have more than the limit of %1 pixels together, and are scaled down")
                            .arg(TexelStore::capacity())});
    }
    for (const Image &image : m_asset.images) {
        const QSize size = reduced(image.pixels.size(), divisor);
        const bool usable = !size.isEmpty() && size_t(size.width()) * size.height() <= texels.room();
        m_images.push_back(
            usable ? store(texels, image.pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
                   : glm::vec4(0));
    }
    const TexelStore::Upload upload = std::move(texels).upload();
    upload.texture->setParent(context.owner());
    parameters.set("imageStore", upload.texture);
    parameters.set("imageRowBits", QVariant(upload.rowBits));
}

Paint StoredImages::paintOf(const Properties &properties) const {
    Paint paint;
    const TextureRef *reference = properties.texture("color");
    if (!reference || size_t(reference->texture) >= m_asset.textures.size()) {
        paint.color = properties.value("color", paint.color).toVec4();
    } else if (const Texture &texture = m_asset.textures[reference->texture]; texture.image >= 0) {
        const Sampler &sampler = texture.sampler;
        paint.image = m_images[texture.image];
        paint.image.w += float((sampler.magFilter == Filter::Linear ? linearFlag : 0) | int(sampler.wrapU) << 2 |
                               int(sampler.wrapV) << 4);
    }
    return paint;
}

} // namespace Vitrine::RayTrace
