#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>
#include <Vitrine/Diagnostic.h>

#include <QImage>

#include <glm/glm.hpp>

namespace Vitrine {

struct VITRINE_API Image {
    QString name;
    Place place;   ///< Where the asset names or holds it.
    QString path;  ///< Empty if it is embedded.
    Bytes encoded; ///< As stored: PNG, JPEG and so on. Empty if it is missing or was made in memory.
    QImage pixels; ///< Row 0 is the top. Null if it is missing, broken or not decoded yet.
    QString key{}; ///< Of `KDAB_asset_key`: what names the same image in other files.
};

enum class Filter { Nearest, Linear };
enum class MipFilter { None, Nearest, Linear };
enum class Wrap { Repeat, MirroredRepeat, ClampToEdge };

struct VITRINE_API Sampler {
    Filter magFilter = Filter::Linear;
    Filter minFilter = Filter::Linear;
    MipFilter mipFilter = MipFilter::Linear;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;

    bool operator==(const Sampler &) const = default;
};

struct VITRINE_API Texture {
    QString name;
    int image = -1; ///< -1 if it has none that can be read.
    Sampler sampler;
    QString key{}; ///< As Image::key.
    /// The PNG or JPEG that a glTF has for readers that lack the format of `image`. An import does not decode it.
    int fallbackImage = -1;
};

/// A material's use of a texture.
struct VITRINE_API TextureRef {
    int texture = -1;
    int texCoord = 0; ///< The set of texture coordinates.
    glm::vec2 offset{0};
    float rotation = 0; ///< Radians, as in KHR_texture_transform.
    glm::vec2 scale{1};

    /// From the geometry's coordinates to the image's.
    [[nodiscard]] glm::mat3 matrix() const;

    bool operator==(const TextureRef &) const = default;
};

} // namespace Vitrine
