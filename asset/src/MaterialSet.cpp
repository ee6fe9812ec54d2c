#include <Vitrine/MaterialSet.h>

#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QDir>

#include <stdexcept>

namespace Vitrine {
namespace {

void checkIndex(const char *what, uint32_t index) {
    if (index > MaterialSetBase::maxIndex) {
        throw std::out_of_range(std::string(what) + ' ' + std::to_string(index) + " is past the limit of " +
                                std::to_string(MaterialSetBase::maxIndex));
    }
}

/// Equal for two uses of one file, or of one embedded image.
QString identityOf(const Image &image) {
    if (!image.path.isEmpty())
        return "file " + QDir::cleanPath(QDir().absoluteFilePath(toPath(image.path)));
    return image.encoded.empty() ? "pixels " + QString::number(image.pixels.cacheKey())
                                 : "bytes " + QString::number(quintptr(image.encoded.data()));
}

Image loaded(Image image, Diagnostics &diagnostics) {
    if (!image.pixels.isNull())
        return image;
    if (image.place.file.isEmpty())
        image.place.file = image.path;
    try {
        if (image.encoded.empty())
            image.encoded = readFile(toPath(image.path));
        for (Diagnostic &diagnostic : decodeImage(image))
            diagnostics.push_back(std::move(diagnostic));
    } catch (const InputError &failure) {
        diagnostics.push_back({Severity::Warning, image.place,
                               QString("cannot read the image \"%1\": %2").arg(image.path, failure.cause)});
    }
    return image;
}

} // namespace

MaterialSetBase::MaterialSetBase(std::map<TextureType, uint32_t> textureSlots)
    : m_textureSlots(std::move(textureSlots)) {
    for (const auto &[type, slot] : m_textureSlots)
        checkIndex("slot", slot);
}

void MaterialSetBase::registerMaterials(uint32_t typeID, const Asset &asset) {
    checkIndex("type", typeID);
    std::vector<ClassicMaterial> materials = classicMaterials(asset);
    if (materials.empty())
        materials.emplace_back();
    m_types[typeID] = {{0, std::move(materials)}};
}

void MaterialSetBase::registerMaterialVariant(uint32_t typeID, uint32_t variant,
                                              std::vector<ClassicMaterial> materials) {
    checkIndex("variant", variant);
    const auto type = m_types.find(typeID);
    if (type == m_types.end())
        throw std::invalid_argument("type " + std::to_string(typeID) + " is not registered");
    if (variant == 0)
        throw std::invalid_argument("variant 0 is the asset's own look; others count from 1");
    if (const size_t count = type->second.at(0).size(); materials.size() != count) {
        throw std::invalid_argument("the variant has " + std::to_string(materials.size()) +
                                    " materials, but the type has " + std::to_string(count));
    }
    type->second[variant] = std::move(materials);
}

std::vector<ClassicMaterial> MaterialSetBase::getMaterials(uint32_t typeID) const {
    const auto type = m_types.find(typeID);
    return type == m_types.end() ? std::vector<ClassicMaterial>() : type->second.at(0);
}

void MaterialSetBase::pack(MaterialTables &tables,
                           const std::function<void(const ClassicMaterial &, const TextureIndices &)> &add) const {
    for (const auto &[type, slot] : m_textureSlots)
        tables.textures.resize(std::max(tables.textures.size(), size_t(slot) + 1));

    std::map<std::pair<uint32_t, QString>, std::optional<uint32_t>> places;
    const auto indicesOf = [&](const ClassicMaterial &material) {
        TextureIndices indices;
        for (const auto &[type, image] : material.textures) {
            const auto slot = m_textureSlots.find(type);
            if (slot == m_textureSlots.end())
                continue;
            const auto [place, isNew] = places.try_emplace({slot->second, identityOf(image)});
            if (Image decoded = isNew ? loaded(image, tables.diagnostics) : Image(); !decoded.pixels.isNull()) {
                place->second = uint32_t(tables.textures[slot->second].size());
                tables.textures[slot->second].push_back(std::move(decoded));
            }
            if (place->second)
                indices[type] = *place->second;
        }
        return indices;
    };

    uint32_t packed = 0;
    for (const auto &[typeID, variants] : m_types) {
        const auto first = uint32_t(tables.variants.size());
        for (const auto &[variant, materials] : variants) {
            while (tables.variants.size() < first + variant)
                tables.variants.push_back(tables.variants[first]);
            tables.variants.push_back({packed, uint32_t(materials.size())});
            packed += uint32_t(materials.size());
            for (const ClassicMaterial &material : materials)
                add(material, indicesOf(material));
        }
        tables.types.resize(typeID + 1);
        tables.types[typeID] = {first, uint32_t(tables.variants.size()) - first};
    }
}

void storeMaterialIndex(InterleavedGeometry &geometry) {
    size_t offset = 0;
    for (const VertexSemantic &part : geometry.semantic) {
        if (part.type == Semantic::TexCoord) {
            const size_t size = vertexSize(geometry.semantic);
            for (size_t at = offset + 2; part.size > 2 && at < geometry.vertices.size(); at += size)
                geometry.vertices[at] = float(std::max(geometry.materialIndex, 0));
            return;
        }
        offset += part.size;
    }
}

} // namespace Vitrine
