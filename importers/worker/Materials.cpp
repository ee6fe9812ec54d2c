#include "Conversion.h"

#include <Vitrine/ClassicMaterial.h>

#include <set>

namespace Vitrine {
namespace {

constexpr std::array colorNames{"$clr.diffuse",     "$clr.ambient",    "$clr.specular", "$clr.emissive",
                                "$clr.transparent", "$clr.reflective", "$clr.base"};
constexpr std::array numberNames{"$mat.opacity",        "$mat.bumpscaling",    "$mat.shininess",
                                 "$mat.shinpercent",    "$mat.reflectivity",   "$mat.refracti",
                                 "$mat.metallicFactor", "$mat.roughnessFactor"};

static_assert(int(TextureType::Reflection) == aiTextureType_REFLECTION - 1);

/// Of two types with one name, the first that a material has counts.
std::vector<std::pair<aiTextureType, QString>> textureSlots() {
    std::vector<std::pair<aiTextureType, QString>> all;
    for (int type = aiTextureType_DIFFUSE; type <= aiTextureType_REFLECTION; ++type)
        all.emplace_back(aiTextureType(type), textureName(TextureType(type - 1)));
    all.insert(all.end(), {{aiTextureType_UNKNOWN, textureName(TextureType::Unknown)},
                           {aiTextureType_BASE_COLOR, textureName(TextureType::Diffuse)},
                           {aiTextureType_NORMAL_CAMERA, textureName(TextureType::Normals)},
                           {aiTextureType_EMISSION_COLOR, textureName(TextureType::Emissive)},
                           {aiTextureType_AMBIENT_OCCLUSION, textureName(TextureType::LightMap)},
                           {aiTextureType_METALNESS, "$tex.metalness"},
                           {aiTextureType_DIFFUSE_ROUGHNESS, "$tex.roughness"}});
    return all;
}

Wrap toWrap(int mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return Wrap::ClampToEdge;
    return mode == aiTextureMapMode_Mirror ? Wrap::MirroredRepeat : Wrap::Repeat;
}

/// assimp's coordinates have v = 0 at the bottom. It scales and turns about `centre`.
void place(TextureRef &reference, const aiUVTransform &transform, const glm::vec2 &centre, bool shiftsFirst) {
    const auto flipped = [](const glm::vec2 &uv) { return glm::vec2(uv.x, 1 - uv.y); };
    TextureRef placed = reference;
    placed.scale = {transform.mScaling.x, transform.mScaling.y};
    placed.rotation = transform.mRotation;
    const glm::mat2 linear(placed.matrix());
    const glm::vec2 shift(transform.mTranslation.x, -transform.mTranslation.y);
    placed.offset = flipped(centre) - linear * flipped(centre) + (shiftsFirst ? linear * shift : shift);
    if (std::isfinite(placed.offset.x + placed.offset.y))
        reference = placed;
}

Image embeddedImage(const aiTexture &texture, const QString &reference) {
    Image image{QString(texture.mFilename.length > 0 ? toQt(texture.mFilename) : reference)
                    .replace('\\', '/')
                    .section('/', -1)};
    if (texture.mHeight == 0) {
        image.encoded = Bytes(reinterpret_cast<const char *>(texture.pcData), texture.mWidth, nullptr);
    } else {
        image.pixels = QImage(reinterpret_cast<const uchar *>(texture.pcData), int(texture.mWidth),
                              int(texture.mHeight), QImage::Format_ARGB32)
                           .convertToFormat(QImage::Format_RGBA8888);
    }
    return image;
}

class MaterialConverter {
public:
    MaterialConverter(Conversion &conversion, const MapPlacements &placements)
        : m_conversion(conversion), m_placements(placements) {}

    Material convert(const aiMaterial &source) {
        Material material{toQt(source.GetName())};
        auto &values = material.properties.values;
        for (const char *name : colorNames) {
            if (aiColor3D color; source.Get(name, 0, 0, color) == aiReturn_SUCCESS)
                values[name] = glm::vec4(color.r, color.g, color.b, 1);
        }
        for (const char *name : numberNames) {
            if (float number = 0; source.Get(name, 0, 0, number) == aiReturn_SUCCESS)
                values[name] = glm::vec4(number, 0, 0, 0);
        }
        // For an FBX, assimp makes a roughness up from the shininess, and it reaches 0 at a modest 100.
        if (m_conversion.format.name == "fbx" && material.properties.value("$mat.shininess").toFloat() > 64)
            values.erase("$mat.roughnessFactor");
        if (isPlaceholder(material))
            values["$mat.placeholder"] = glm::vec4(1, 0, 0, 0);
        int twoSided = 0;
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        material.doubleSided = twoSided != 0;

        for (const auto &[type, name] : m_slots) {
            aiString path;
            if (!material.properties.texture(name) &&
                source.Get(AI_MATKEY_TEXTURE(type, 0), path) == aiReturn_SUCCESS && path.length > 0 &&
                !toQt(path).startsWith("Procedural,"))
                material.properties.textures[name] = referenceTo(source, type, path);
        }
        return material;
    }

private:
    /// The white or grey that assimp makes up for a file that has no material.
    [[nodiscard]] bool isPlaceholder(const Material &material) const {
        const glm::vec3 color = material.properties.value("$clr.diffuse", glm::vec3(1)).toVec4();
        if (material.name == "%%%DEFAULT")
            return true;
        return (color == glm::vec3(1) || color == glm::vec3(0.6F)) &&
               (material.name == AI_DEFAULT_MATERIAL_NAME ||
                (material.name.isEmpty() && m_conversion.format.up == FormatTraits::Up::Unknown));
    }

    int imageFor(const aiString &path) {
        const auto [entry, isNew] = m_images.try_emplace(toQt(path), int(m_conversion.asset.images.size()));
        if (isNew) {
            const aiTexture *embedded = m_conversion.scene.GetEmbeddedTexture(path.C_Str());
            m_conversion.asset.images.push_back(embedded && embedded->mWidth > 0 && embedded->pcData
                                                    ? embeddedImage(*embedded, toQt(path))
                                                    : Image{.path = toQt(path)});
        }
        return entry->second;
    }

    TextureRef referenceTo(const aiMaterial &source, aiTextureType type, const aiString &path) {
        TextureRef reference;
        int modeU = aiTextureMapMode_Wrap;
        int modeV = aiTextureMapMode_Wrap;
        source.Get(AI_MATKEY_MAPPINGMODE_U(type, 0), modeU);
        source.Get(AI_MATKEY_MAPPINGMODE_V(type, 0), modeV);
        source.Get(AI_MATKEY_UVWSRC(type, 0), reference.texCoord);
        reference.texCoord = std::clamp(reference.texCoord, 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1);

        std::vector<Texture> &textures = m_conversion.asset.textures;
        const int image = imageFor(path);
        const auto [entry, isNew] = m_textures.try_emplace({image, toWrap(modeU), toWrap(modeV)}, int(textures.size()));
        if (isNew) {
            textures.push_back({toQt(path).replace('\\', '/').section('/', -1),
                                image,
                                {.wrapU = toWrap(modeU), .wrapV = toWrap(modeV)}});
        }
        reference.texture = entry->second;

        const QString &format = m_conversion.format.name;
        const bool aboutCentre = format != "fbx" && format != "collada";
        if (const auto found = m_placements.find({toQt(source.GetName()), toQt(path)}); found != m_placements.end())
            place(reference, found->second, glm::vec2(0), false);
        else if (aiUVTransform transform; source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform) == aiReturn_SUCCESS)
            place(reference, transform, glm::vec2(aboutCentre ? 0.5 : 0), aboutCentre);
        return reference;
    }

    Conversion &m_conversion;
    const MapPlacements &m_placements;
    const std::vector<std::pair<aiTextureType, QString>> m_slots = textureSlots();
    std::map<QString, int> m_images;
    std::map<std::tuple<int, Wrap, Wrap>, int> m_textures;
};

} // namespace

void convertMaterials(Conversion &conversion, const MapPlacements &placements) {
    const aiScene &scene = conversion.scene;
    std::set<size_t> used;
    for (const aiMesh *mesh : listOf(scene.mMeshes, scene.mNumMeshes))
        used.insert(mesh->mMaterialIndex);
    MaterialConverter converter(conversion, placements);
    for (const aiMaterial *source : listOf(scene.mMaterials, scene.mNumMaterials)) {
        const bool kept = source && (used.contains(conversion.materials.size()) ||
                                     toQt(source->GetName()) != AI_DEFAULT_MATERIAL_NAME);
        conversion.materials.push_back(kept ? int(conversion.asset.materials.size()) : -1);
        if (kept)
            conversion.asset.materials.push_back(converter.convert(*source));
    }
}

} // namespace Vitrine
