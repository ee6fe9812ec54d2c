#pragma once

#include <Importers/Packing.h>
#include <Pipeline/Studio.h>

#include <set>

namespace Vitrine::Pipeline {

enum class Step { Prune, Merge, Weld, Reorder, Simplify, Quantize, Animation, Resize, Encode };
inline constexpr std::array stepNames{"prune",    "merge",     "weld",   "reorder", "simplify",
                                      "quantize", "animation", "resize", "encode"};

/// What is left empty is decided by looking.
struct OptimizeOptions {
    double maxError = 2; ///< As BlurredPicture::error(), in the worst view.
    bool plain = false;  ///< As Packing::plain; nothing is compressed.
    std::set<Step> skipped;
    QStringList kept; ///< Names of meshes, materials and textures that stay though nothing uses them.

    std::optional<Packing::Compression> compression;
    std::optional<double> triangleShare;
    std::optional<int> positionBits; ///< Across a mesh.
    std::optional<int> normalBits;
    std::optional<int> uvBits;
    std::optional<int> textureSize;    ///< The longest side that an image may keep.
    std::optional<int> textureQuality; ///< From 1 to 100, which is lossless.

    /// Gets a number from 0 to 1, and what is being done.
    std::function<void(double, const QString &)> progress;

    [[nodiscard]] bool does(Step step) const { return !skipped.contains(step); }
};

struct Optimized {
    Asset asset; ///< To be written by exportPacked(), with `packing`.
    Packing packing;
    double error = 0; ///< Above the options' limit only if what was set by hand forced it.
    int views = 0;    ///< How many pictures the error is the worst of.
    QStringList removed;
    Diagnostics warnings;
};

/// The smallest form of the asset that was found to look like it. `path` is only for messages. Throws InputError.
[[nodiscard]] VITRINE_API Optimized optimize(Asset source, const QString &path, const OptimizeOptions &options,
                                             Studio &studio);

} // namespace Vitrine::Pipeline
