#include "RenderContext.h"

#include "Device.h"
#include "Shaders.h"
#include "Textures.h"

namespace Vitrine {

using namespace Qt3DRender;

namespace {

template <typename Map, typename Make>
auto cached(Map &map, const typename Map::key_type &key, Qt3DCore::QNode *owner, Make make) {
    auto &node = map[key];
    if (!node) {
        node = make();
        node->setParent(owner);
    }
    return node;
}

} // namespace

QImage RenderContext::fittedPixels(const Image &image) {
    const int limit = Device::get().maxTextureSize;
    const QSize size = image.pixels.size();
    if (size.width() <= limit && size.height() <= limit)
        return image.pixels;
    report({Severity::Warning, image.place,
            QString("the image \"%1\" is %2x%3, and is scaled down to this device's limit of %4")
                .arg(image.name)
                .arg(size.width())
                .arg(size.height())
                .arg(limit)});
    return image.pixels.scaled(size.boundedTo({limit, limit}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QAbstractTexture *RenderContext::texture(int index, bool srgb) {
    if (index < 0)
        return nullptr;
    if (size_t(index) >= m_asset.textures.size()) {
        const size_t added = size_t(index) - m_asset.textures.size();
        QAbstractTexture *own = added < m_addedTextures.size() ? m_addedTextures[added].data() : nullptr;
        if (own && srgb && own->format() == QAbstractTexture::Automatic)
            own->setFormat(QAbstractTexture::SRGB8_Alpha8);
        return own;
    }
    const Texture &texture = m_asset.textures[index];
    if (texture.image < 0 || m_asset.images[texture.image].pixels.isNull())
        return nullptr;
    const Sampler &sampler = texture.sampler;
    return cached(
        m_textures,
        {texture.image, srgb, sampler.magFilter, sampler.minFilter, sampler.mipFilter, sampler.wrapU, sampler.wrapV},
        m_owner,
        [&] { return makeTexture(Pixels::fromImage(fittedPixels(m_asset.images[texture.image]), srgb), sampler); });
}

int RenderContext::addTexture(QAbstractTexture *texture) {
    auto found = std::find(m_addedTextures.begin(), m_addedTextures.end(), texture);
    if (found == m_addedTextures.end())
        found = m_addedTextures.insert(found, texture);
    return int(m_asset.textures.size()) + int(found - m_addedTextures.begin());
}

QAbstractTexture *RenderContext::solidTexture(const QColor &color) {
    return cached(m_solidTextures, color.rgba(), m_owner, [&] { return makeSolidTexture(color); });
}

QShaderProgram *RenderContext::program(const ShaderSource &vertex, const ShaderSource &fragment,
                                       const ShaderSource &geometry) {
    return cached(m_programs, {vertex.code, fragment.code, geometry.code}, m_owner,
                  [&] { return makeProgram(vertex, fragment, geometry); });
}

QEffect *RenderContext::effect(const QByteArray &key, const std::function<QEffect *()> &make) {
    return cached(m_effects, key, m_owner, make);
}

void RenderContext::updateShared(const Frame &frame) {
    for (const auto &[type, state] : m_shared)
        state->update(frame);
}

void RenderContext::report(const Diagnostic &diagnostic) {
    if (std::find(m_diagnostics.begin(), m_diagnostics.end(), diagnostic) == m_diagnostics.end())
        m_diagnostics.push_back(diagnostic);
}

} // namespace Vitrine
