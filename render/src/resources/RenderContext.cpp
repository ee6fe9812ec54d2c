#include "RenderContext.h"

#include "Shaders.h"
#include "Textures.h"
#include "device/Device.h"
#include "device/Workarounds.h"

#include <Vitrine/ImageDecoding.h>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

template <typename Map, typename Make>
auto cached(Map &map, const typename Map::key_type &key, Qt3DCore::QNode *owner, const Make &make) {
    auto &node = map[key];
    if (!node) {
        node = make();
        node->setParent(owner);
    }
    return node;
}

QImage decodedPixels(Image image) {
    if (image.pixels.isNull() && !image.encoded.empty())
        std::ignore = decodeImage(image);
    return image.pixels;
}

QImage withinDeviceLimit(const QImage &pixels) {
    const int limit = Device::get().maxTextureSize;
    const QSize size = pixels.size().boundedTo({limit, limit});
    return size == pixels.size() ? pixels : pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

PixelSource decoderOf(const Image &image, bool srgb) {
    if (image.encoded.empty())
        return {};
    return [encoded = image.encoded, srgb] {
        const QImage pixels = decodedPixels({.encoded = encoded});
        return Pixels::fromImage(withinDeviceLimit(pixels), srgb);
    };
}

} // namespace

int RenderContext::unitsForMaterials() {
    if (!m_unitsForMaterials) {
        const bool morphs = std::ranges::any_of(m_asset.meshes, [](const Mesh &mesh) {
            return std::ranges::any_of(mesh.geometries, [](const Geometry &one) { return !one.morphTargets.empty(); });
        });
        // One holds the matrices of joints or of merged parts, and two hold morph offsets and weights.
        m_unitsForMaterials = Device::get().textureUnits - 1 - (morphs ? 2 : 0);
    }
    return *m_unitsForMaterials;
}

QImage RenderContext::fittedPixels(const Image &image) {
    const QImage pixels = decodedPixels(image);
    QImage fitted = withinDeviceLimit(pixels);
    if (fitted.size() != pixels.size())
        report({Severity::Warning, image.place,
                QString("the image \"%1\" is %2x%3, and is scaled down to this device's limit of %4")
                    .arg(image.name)
                    .arg(pixels.width())
                    .arg(pixels.height())
                    .arg(Device::get().maxTextureSize)});
    return fitted;
}

QAbstractTexture *RenderContext::texture(int index, bool srgb) {
    if (index < 0)
        return nullptr;
    if (size_t(index) >= m_asset.textures.size()) {
        const size_t added = size_t(index) - m_asset.textures.size();
        QAbstractTexture *own = added < m_addedTextures.size() ? m_addedTextures[added].data() : nullptr;
        if (own && srgb && own->format() == QAbstractTexture::Automatic) {
            own->setFormat(QAbstractTexture::SRGB8_Alpha8);
            if (own->generateMipMaps() && Workaround::skipsSrgbMipmaps())
                own->setMinificationFilter(own->magnificationFilter());
        }
        return own;
    }
    const Texture &texture = m_asset.textures[index];
    if (texture.image < 0)
        return nullptr;
    const Sampler &sampler = texture.sampler;
    const auto [entry, isNew] = m_textures.try_emplace(
        {texture.image, srgb, sampler.magFilter, sampler.minFilter, sampler.mipFilter, sampler.wrapU, sampler.wrapV});
    const Image &image = m_asset.images[texture.image];
    if (const QImage pixels = isNew ? fittedPixels(image) : QImage(); !pixels.isNull()) {
        const std::optional<StoredLevels> stored = StoredLevels::of(image.encoded);
        const Pixels top = Pixels::fromImage(pixels, srgb);
        entry->second = stored ? makeTexture(*stored, top, sampler, decoderOf(image, srgb))
                               : makeTexture(top, sampler, decoderOf(image, srgb));
        entry->second->setParent(m_owner);
    }
    return entry->second;
}

int RenderContext::addTexture(QAbstractTexture *texture) {
    auto found = std::find(m_addedTextures.begin(), m_addedTextures.end(), texture);
    if (found == m_addedTextures.end())
        found = m_addedTextures.insert(found, texture);
    return int(m_asset.textures.size()) + int(found - m_addedTextures.begin());
}

int RenderContext::addMaterial(QMaterial *material) {
    if (!m_addedMaterials.contains(material))
        m_addedMaterials << material;
    return int(std::ssize(m_asset.materials) + m_addedMaterials.indexOf(material));
}

QMaterial *RenderContext::addedMaterial(int index) const {
    return m_addedMaterials.value(index - std::ssize(m_asset.materials));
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

QLayer *RenderContext::layer(int index) {
    return cached(m_layers, index, m_owner, [&] {
        auto *made = new QLayer;
        made->setObjectName(m_asset.layers[index]);
        made->setRecursive(true);
        return made;
    });
}

void RenderContext::report(const Diagnostic &diagnostic) {
    if (std::find(m_diagnostics.begin(), m_diagnostics.end(), diagnostic) == m_diagnostics.end())
        m_diagnostics.push_back(diagnostic);
}

} // namespace Vitrine
