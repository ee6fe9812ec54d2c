#include "Materials.h"

#include <Scene/CustomValues.h>

#include <QQmlListReference>

namespace Vitrine::Quick3D {
namespace {

QVariantMap textureSettings(const TextureRef &reference, const Sampler &sampler) {
    constexpr std::array filters{"Nearest", "Linear"};
    constexpr std::array mipFilters{"None", "Nearest", "Linear"};
    constexpr std::array wraps{"Repeat", "MirroredRepeat", "ClampToEdge"};
    return {{"indexUV", reference.texCoord},
            {"positionU", reference.offset.x},
            {"positionV", reference.offset.y},
            {"rotationUV", -glm::degrees(reference.rotation)},
            {"scaleU", reference.scale.x},
            {"scaleV", reference.scale.y},
            {"magFilter", filters[size_t(sampler.magFilter)]},
            {"minFilter", filters[size_t(sampler.minFilter)]},
            {"mipFilter", mipFilters[size_t(sampler.mipFilter)]},
            {"generateMipmaps", sampler.mipFilter != MipFilter::None},
            {"tilingModeHorizontal", wraps[size_t(sampler.wrapU)]},
            {"tilingModeVertical", wraps[size_t(sampler.wrapV)]}};
}

} // namespace

bool Materials::Entry::blends(size_t pass) const {
    return custom ? passes[pass]->property("sourceBlend").toInt() != 0 : driven.last["alphaMode"] == "Blend";
}

const Material &Materials::posed(int material) const {
    static const Material plain;
    return material < 0 ? plain : m_loaded.model->pose().materials[material];
}

const Materials::Entry &Materials::entry(int material, bool unlit) {
    const Material &source = posed(material);
    const auto *custom = std::get_if<CustomShading>(&source.shading);
    QQmlComponent *type = custom ? m_types.find(source, m_loaded.diagnostics) : nullptr;
    const auto [found, isNew] = m_entries.try_emplace({material, unlit && !type});
    Entry &entry = found->second;
    if (!isNew)
        return entry;

    QQuick3DObject *object = type ? ObjectFactory::make(*type, m_owner) : m_factory.make(pbrTypeOf(source), m_owner);
    object->setObjectName(source.name);
    entry = {{object}, pbrNeedsOf(source), {object}};
    entry.unlit = unlit;
    if (type) {
        entry.custom = describe(*object, custom->type);
        const std::vector<int> sets = texCoordSets(*entry.custom, custom->properties);
        entry.needs = {{sets[0], sets[1]}, sets[0]};
        const auto has = [&](const QString &name) { return object->property(qPrintable(name)).isValid(); };
        std::ranges::move(checkValues(source, *entry.custom, has), std::back_inserter(m_loaded.diagnostics));
        const QQmlListReference later(object, "laterPasses");
        for (qsizetype index = 0; index < later.count(); ++index)
            entry.passes.push_back(qobject_cast<QQuick3DObject *>(later.at(index)));
    }
    apply(entry, source);
    return entry;
}

void Materials::update(int material) {
    for (const bool unlit : {false, true}) {
        if (const auto found = m_entries.find({material, unlit}); found != m_entries.end())
            apply(found->second, posed(material));
    }
}

void Materials::apply(Entry &entry, const Material &material) {
    MaterialSettings settings = entry.custom ? customSettingsOf(material, *entry.custom, *entry.driven.object)
                                             : pbrSettingsOf(material, entry.needs);
    if (entry.unlit && !entry.custom)
        settings.values["lighting"] = "NoLighting";
    if (!entry.custom)
        settings.values["pointSize"] = pointSize > 0                              ? pointSize
                                       : m_loaded.model->asset().pointSpacing > 0 ? 3.0F
                                                                                  : 1.0F;
    for (const auto &[property, reference] : settings.maps) {
        QQuick3DTextureData *image = imageOf(reference);
        if (!image)
            continue;
        DrivenObject &texture = entry.textures[property];
        if (!texture.object)
            texture.object = m_factory.make("Texture", m_owner);
        Sampler sampler = m_loaded.model->asset().textures[reference.texture].sampler;
        sampler.mipFilter = mipmaps ? sampler.mipFilter : MipFilter::None;
        texture.set(textureSettings(reference, sampler));
        texture.set({{"textureData", QVariant::fromValue(image)}});
        settings.values[property] = QVariant::fromValue(texture.object);
    }
    entry.driven.set(settings.values);
}

QQuick3DTextureData *Materials::imageOf(const TextureRef &reference) {
    const int index = reference.texture < 0 ? -1 : m_loaded.model->asset().textures[reference.texture].image;
    if (index < 0 || m_loaded.texels[index].bytes.isEmpty())
        return nullptr;
    QQuick3DTextureData *&image = m_images[index];
    if (!image) {
        const Texels &texels = m_loaded.texels[index];
        image = new QQuick3DTextureData(m_owner);
        image->setFormat(texels.format);
        image->setSize(texels.size);
        image->setTextureData(texels.bytes);
    }
    return image;
}

} // namespace Vitrine::Quick3D
