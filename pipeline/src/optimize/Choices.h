#pragma once

#include <functional>
#include <vector>

namespace Vitrine::Pipeline {

/// One form of a part: of an image, of the geometry or of the animation.
struct Cost {
    double bytes = 0;
    double error = 0; ///< In a picture where all else is as in the source.
};

struct Choice {
    std::vector<size_t> forms; ///< For each part.
    double error = 0;
};

/// Takes the changes that save the most bytes for their error, for as long as `measure` keeps within the limit. It may
/// stop early once past the limit that it is given. Each part's first form is its safest, and is chosen if none passes.
[[nodiscard]] Choice choose(const std::vector<std::vector<Cost>> &parts, double limit,
                            const std::function<double(const std::vector<size_t> &forms, double limit)> &measure);

} // namespace Vitrine::Pipeline
