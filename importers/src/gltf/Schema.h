#pragma once

#include <Asset/ImageKinds.h>
#include <Vitrine/Asset.h>

#include <array>

/// glTF's names and numbers for the Asset's enumerations, each list in the order of its enumeration.
namespace Vitrine::Gltf {

inline constexpr std::array componentTypeCodes{5120, 5121, 5122, 5123, 5125, 5126};
inline constexpr std::array accessorTypeNames{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};
inline constexpr std::array alphaModeNames{"OPAQUE", "MASK", "BLEND"};
inline constexpr std::array interpolationNames{"STEP", "LINEAR", "CUBICSPLINE"};
inline constexpr std::array lightTypeNames{"directional", "point", "spot"};
inline constexpr std::array wrapCodes{10497, 33648, 33071};
/// By MipFilter, then by Filter. The first two are also the magnification filters.
inline constexpr std::array filterCodes{9728, 9729, 9984, 9985, 9986, 9987};

inline constexpr std::array nodePropertyPaths{"translation", "rotation", "scale", "weights"};
inline constexpr std::array lightPropertyPaths{"color", "intensity", "range", "spot/innerConeAngle",
                                               "spot/outerConeAngle"};
/// Below a camera's `perspective` or `orthographic`.
inline constexpr std::array cameraPropertyPaths{"yfov", "aspectRatio", "xmag", "ymag", "znear", "zfar"};
/// From MaterialTarget::Part::TextureOffset on.
inline constexpr std::array textureTransformPaths{"offset", "rotation", "scale"};
inline constexpr const char *visiblePath = "extensions/KHR_node_visibility/visible";
inline constexpr const char *customTypePath = "extensions/KDAB_custom_material/type";
inline constexpr const char *customPropertiesPath = "extensions/KDAB_custom_material/properties";

/// One of KDAB's extensions. Kuesa's earlier exporters wrote `KDAB_kuesa_` where it has `KDAB_`.
struct KuesaExtension {
    const char *name;
    const char *olderName;
};
inline constexpr KuesaExtension kuesaLayers{"KDAB_layers", "KDAB_kuesa_layers"};
inline constexpr KuesaExtension kuesaPlaceholder{"KDAB_placeholder", "KDAB_kuesa_placeholder"};
inline constexpr KuesaExtension kuesaShadows{"KDAB_shadows", "KDAB_kuesa_shadows"};
inline constexpr KuesaExtension kuesaReflectionPlanes{"KDAB_reflection_planes", "KDAB_kuesa_reflection_planes"};
inline constexpr KuesaExtension kuesaAssetKey{"KDAB_asset_key", "KDAB_kuesa_asset_key"};
inline constexpr std::array kuesaExtensions{kuesaLayers, kuesaPlaceholder, kuesaShadows, kuesaReflectionPlanes,
                                            kuesaAssetKey};

/// A kind of image that a texture can show.
struct ImageFormat {
    ImageKind kind;
    const char *mimeType;
    const char *suffix;
    const char *extension = nullptr; ///< Which a texture needs for it.
};
/// Of several that one texture has, the first is shown.
inline constexpr std::array imageFormats{
    ImageFormat{ImageKind::Ktx2, "image/ktx2", ".ktx2", "KHR_texture_basisu"},
#ifndef VITRINE_WITHOUT_AVIF
    ImageFormat{ImageKind::Avif, "image/avif", ".avif", "EXT_texture_avif"},
#endif
    ImageFormat{ImageKind::Webp, "image/webp", ".webp", "EXT_texture_webp"},
    ImageFormat{ImageKind::Dds, "image/vnd-ms.dds", ".dds", "MSFT_texture_dds"},
    ImageFormat{ImageKind::Jpeg, "image/jpeg", ".jpg"},
    ImageFormat{ImageKind::Png, "image/png", ".png"},
};

/// Of texture coordinates, colours, joints or weights.
inline constexpr int maxAttributeSets = 256;

struct AttributeKind {
    Semantic semantic;
    const char *name;
    bool numbered; ///< The name is followed by `_` and the set.
    int minComponents;
    int maxComponents;
};

inline constexpr std::array attributeKinds{
    AttributeKind{Semantic::Position, "POSITION", false, 3, 3},
    AttributeKind{Semantic::Normal, "NORMAL", false, 3, 3},
    AttributeKind{Semantic::Tangent, "TANGENT", false, 4, 4},
    AttributeKind{Semantic::TexCoord, "TEXCOORD", true, 2, 2},
    AttributeKind{Semantic::Color, "COLOR", true, 3, 4},
    AttributeKind{Semantic::BoneIndex, "JOINTS", true, 4, 4},
    AttributeKind{Semantic::BoneWeight, "WEIGHTS", true, 4, 4},
};

/// A key as one token of a JSON pointer.
[[nodiscard]] inline QString pointerToken(QString key) {
    return key.replace('~', "~0").replace('/', "~1");
}

/// The texture that a value such as `normalTexture/scale` stands in, and cannot stand without; else an empty string.
[[nodiscard]] inline QString textureHolding(const QString &valuePath) {
    const QString parent = valuePath.section('/', -2, -2);
    return parent.endsWith("Texture") ? parent : QString();
}

} // namespace Vitrine::Gltf
