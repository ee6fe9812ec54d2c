#include "ImageLadder.h"

#include <Asset/ImageKinds.h>

#include <bit>

namespace Vitrine::Pipeline {
namespace {

constexpr int fineQuality = 92;
constexpr int usualQuality = 80;
constexpr int roughQuality = 60;
/// An image that takes less is not worth another look.
constexpr size_t fewBytes = 400;
/// How far past the limit an image's own pixels may be. Without it a label would be given up, as it has few.
constexpr double ownErrorFactor = 1.25;

/// Such art is smaller with no loss than with some.
bool isFlatArt(const Image &image) {
    return imageKindOf(image.encoded) != ImageKind::Jpeg &&
           qint64(image.encoded.size()) * 6 < qint64(image.pixels.width()) * image.pixels.height();
}

} // namespace

ImageLadder::ImageLadder(const Image &image, const ImageRole &role, double texelsPerPixel, bool isSeen,
                         const OptimizeOptions &options)
    : m_image(image), m_role(role), m_options(options), m_isLookedAt(isSeen && !role.exact) {
    const int side = std::max(image.pixels.width(), image.pixels.height());
    while (options.textureSize && (side >> m_leastHalvings) > *options.textureSize)
        ++m_leastHalvings;
    const bool shrinks = options.does(Step::Resize) && !role.exact;
    m_mostHalvings = std::max(shrinks ? int(std::bit_width(unsigned(side))) - 2 : 0, m_leastHalvings);

    // A KTX2 image stays compressed on the device, which no other form would.
    if (!options.does(Step::Encode) || (imageKindOf(image.encoded) == ImageKind::Ktx2 && !options.plain))
        return;
    const int start = texelsPerPixel >= 1 ? std::min(std::ilogb(texelsPerPixel), m_mostHalvings) : 0;
    if (role.exact) {
        plan(0, ImageRecipe::lossless);
    } else if (!isSeen) {
        plan(start, fineQuality);
    } else {
        plan(start, usualQuality);
        if (isFlatArt(image))
            plan(start, ImageRecipe::lossless);
    }
}

void ImageLadder::plan(int halvings, int quality) {
    const ImageRecipe recipe{std::clamp(halvings, m_leastHalvings, m_mostHalvings),
                             m_options.textureQuality.value_or(quality)};
    if (m_planned.insert(recipe).second)
        m_queue.push_back(recipe);
}

Bytes ImageLadder::encode(const ImageRecipe &recipe) const {
    return encodeImage(m_image.pixels, m_role, recipe, m_options.plain);
}

void ImageLadder::addSafestForm() {
    const ImageKind kind = imageKindOf(m_image.encoded);
    const bool isPlain = kind == ImageKind::Png || kind == ImageKind::Jpeg;
    const bool hasExtension =
        kind == ImageKind::Webp || kind == ImageKind::Avif || kind == ImageKind::Ktx2 || kind == ImageKind::Dds;
    const bool isSetByHand = m_leastHalvings > 0 || (m_options.textureQuality && !m_queue.empty());
    Bytes encoded = m_image.encoded;
    if (isSetByHand || !(isPlain || (hasExtension && !m_options.plain))) {
        const ImageRecipe recipe{m_leastHalvings, m_options.textureQuality.value_or(ImageRecipe::lossless)};
        encoded = encode(recipe);
        if (encoded.empty())
            encoded = encodeImage(m_image.pixels, m_role, recipe, true);
    }
    m_forms.push_back({{double(encoded.size())}, encoded});
}

Bytes ImageLadder::next() {
    if (m_forms.empty())
        addSafestForm();
    while (!m_queue.empty()) {
        m_recipe = m_queue.front();
        m_queue.pop_front();
        m_encoded = encode(m_recipe);
        if (m_encoded.empty())
            continue;
        if (m_isLookedAt)
            return m_encoded;
        m_forms.push_back({{double(m_encoded.size()), m_role.exact ? 0 : 0.02 * m_options.maxError}, m_encoded});
    }
    return {};
}

void ImageLadder::record(double ownError, double error) {
    const double ownLimit = ownErrorFactor * m_options.maxError;
    if (ownError <= ownLimit)
        m_forms.push_back({{double(m_encoded.size()), error}, m_encoded});
    const auto [halvings, quality] = m_recipe;
    const bool isHarmful = ownError > 0.7 * ownLimit || error > 0.3 * m_options.maxError;
    if (quality == fineQuality && isHarmful && halvings == m_leastHalvings && m_forms.size() == 1)
        plan(halvings, ImageRecipe::lossless);
    if (quality != m_options.textureQuality.value_or(usualQuality))
        return;
    if (ownError < 0.8 * ownLimit && m_encoded.size() > fewBytes) {
        const bool isFree = ownError < 0.1 * ownLimit;
        plan(halvings + (isFree ? 2 : 1), usualQuality);
        if (!isFree && m_encoded.size() > 10 * fewBytes)
            plan(halvings, roughQuality);
    }
    if (isHarmful) {
        plan(halvings, fineQuality);
        plan(halvings - 1, usualQuality);
    }
}

} // namespace Vitrine::Pipeline
