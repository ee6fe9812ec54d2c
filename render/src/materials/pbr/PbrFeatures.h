#pragma once

#include "resources/RenderContext.h"

#include <Vitrine/PbrModel.h>

#include <set>

namespace Vitrine {

/// What a material's shader must be able to do. Materials with equal features share their programs.
struct PbrFeatures {
    struct TextureUse {
        const PbrTexture *slot = nullptr;
        int input = 0;      ///< The place of its coordinates in texCoordSets.
        bool moves = false; ///< It has a transform, or is animated.
    };

    AlphaMode alphaMode = AlphaMode::Opaque;
    bool doubleSided = false;
    bool unlit = false;
    bool specularGlossiness = false;
    bool receivesShadows = true;
    bool hasSpareSampler = true; ///< For a reflection.
    std::set<QByteArray> layers; ///< `CLEARCOAT` and so on.
    std::vector<TextureUse> textures;
    std::vector<int> texCoordSets;

    /// `index` is the material's place in the asset, by which animations name it. What the device has no room for is
    /// left out, with a warning to the context.
    PbrFeatures(const Material &material, int index, RenderContext &context, int maxSamplers);

    [[nodiscard]] bool transmits() const { return layers.contains("TRANSMISSION"); }
    /// Whether the shader reads the value or the texture of that name.
    [[nodiscard]] bool reads(QByteArrayView name) const;
    [[nodiscard]] bool usesTangents() const;
    /// For pbr/pbr.frag.
    [[nodiscard]] QByteArrayList defines() const;
    /// Whether this one's shader draws the other rightly too. It may have a layer that has since been turned to zero.
    [[nodiscard]] bool covers(const PbrFeatures &other) const;
};

} // namespace Vitrine
