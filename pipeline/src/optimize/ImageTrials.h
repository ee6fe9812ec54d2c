#pragma once

#include "ImageLadder.h"
#include "Judge.h"

namespace Vitrine::Pipeline {

/// For each image, the forms that it may take. Images that share no material are looked at in one picture, so the
/// number of pictures does not grow with that of the materials.
[[nodiscard]] std::vector<std::vector<ImageForm>> tryImages(const Asset &asset, const std::vector<ImageRole> &roles,
                                                            const PixelSizes &pixelSizes,
                                                            const OptimizeOptions &options, Judge &judge);

/// The image with other bytes, and their pixels.
[[nodiscard]] Image inForm(const Image &image, const Bytes &encoded);

} // namespace Vitrine::Pipeline
