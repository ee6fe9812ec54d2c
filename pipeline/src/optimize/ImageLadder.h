#pragma once

#include "Choices.h"
#include "ImageSteps.h"

#include <Pipeline/Optimize.h>

#include <deque>

namespace Vitrine::Pipeline {

struct ImageForm {
    Cost cost;
    Bytes encoded;
};

/// The forms of one image that are worth a look. It starts round the size at which a texel is about a pixel, and goes
/// on to larger or smaller ones as the errors call for.
class ImageLadder {
public:
    /// The image and the options must outlive this. Without `isSeen`, forms are chosen with care and not looked at.
    ImageLadder(const Image &image, const ImageRole &role, double texelsPerPixel, bool isSeen,
                const OptimizeOptions &options);

    /// The next form to look at, or none at the end. Safe beside other ladders on any thread.
    [[nodiscard]] Bytes next();
    /// For the last one. `ownError` is over the pixels that show the image, and `error` over the whole model.
    void record(double ownError, double error);

    /// The first is the safest.
    [[nodiscard]] const std::vector<ImageForm> &forms() const { return m_forms; }

private:
    void plan(int halvings, int quality);
    [[nodiscard]] Bytes encode(const ImageRecipe &recipe) const;
    void addSafestForm();

    const Image &m_image;
    ImageRole m_role;
    const OptimizeOptions &m_options;
    bool m_isLookedAt;
    int m_leastHalvings = 0;
    int m_mostHalvings = 0;
    std::set<ImageRecipe> m_planned;
    std::deque<ImageRecipe> m_queue;
    ImageRecipe m_recipe;
    Bytes m_encoded;
    std::vector<ImageForm> m_forms;
};

} // namespace Vitrine::Pipeline
