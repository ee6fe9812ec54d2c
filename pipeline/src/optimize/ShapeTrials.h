#pragma once

#include "AnimationSteps.h"
#include "Choices.h"
#include "MeshSteps.h"

#include <QTemporaryDir>

namespace Vitrine::Pipeline {

struct MeshForm {
    Cost cost;
    MeshRecipe recipe;
    int normalBits = 0;
    std::vector<Mesh> read; ///< As a loader gets them from the file.
};

struct AnimationForm {
    Cost cost;
    AnimationRecipe recipe;
    int rotationBits = 0;
    std::vector<Animation> read;
};

/// Tries forms of an asset's geometry and animation, by writing each, reading it back and looking at it.
class ShapeTrials {
public:
    /// Chooses the compression. All that it is given must outlive it.
    ShapeTrials(const Asset &asset, const PixelSizes &pixelSizes, const OptimizeOptions &options, Judge &judge);

    [[nodiscard]] Packing packing(int normalBits = 0, int rotationBits = 0) const;
    // The first of each list is the safest.
    [[nodiscard]] std::vector<MeshForm> meshForms();
    [[nodiscard]] std::vector<AnimationForm> animationForms();

private:
    struct Written {
        double bytes = 0;
        QString path;
    };

    [[nodiscard]] Written write(std::vector<Mesh> meshes, std::vector<Animation> animations, const Packing &packing);
    [[nodiscard]] MeshForm tryMeshes(const MeshRecipe &recipe, const std::vector<size_t> &views);
    [[nodiscard]] bool quantizes() const;

    const Asset &m_asset;
    const PixelSizes &m_pixelSizes;
    const OptimizeOptions &m_options;
    Judge &m_judge;
    QTemporaryDir m_folder;
    Packing::Compression m_compression = Packing::Compression::None;
};

} // namespace Vitrine::Pipeline
