#include "ImageTrials.h"

#include "Footprints.h"
#include "Measures.h"

#include <Asset/Usage.h>
#include <Vitrine/ImageDecoding.h>
#include <Vitrine/Parallel.h>

namespace Vitrine::Pipeline {
namespace {

/// Fewer pixels say too little about an image.
constexpr double leastArea = 64;
constexpr size_t mostTrialViews = 6;

/// For each image, where it is stretched most. 0 if that is not known.
std::vector<double> texelsPerPixel(const Asset &asset, const PixelSizes &sizes) {
    std::vector<double> least(asset.images.size());
    for (size_t mesh = 0; mesh < asset.meshes.size(); ++mesh) {
        for (const Geometry &geometry : asset.meshes[mesh].geometries) {
            for (const int material : materialsOf(geometry)) {
                forEachTexture(asset.materials[material], [&](const QString &, const TextureRef &reference, bool) {
                    const int image = imageOf(reference, asset);
                    const double texels =
                        texelsPerUnit(geometry, reference, asset.images[image].pixels.size()) * sizes.ofMesh[mesh];
                    if (texels > 0 && std::isfinite(texels))
                        least[image] = least[image] > 0 ? std::min(least[image], texels) : texels;
                });
            }
        }
    }
    return least;
}

/// A view that shows each image well, from as few views as will do.
std::vector<std::optional<size_t>> chooseTrialViews(const Usage &usage, const Footprints &footprints,
                                                    size_t viewCount) {
    const size_t imageCount = usage.materialsOfImage.size();
    std::vector<std::vector<size_t>> shownWell(viewCount);
    for (size_t image = 0; image < imageCount; ++image) {
        std::vector<double> areas;
        areas.reserve(viewCount);
        for (size_t view = 0; view < viewCount; ++view)
            areas.push_back(footprints.area(view, usage.materialsOfImage[image]));
        const double enough = std::max(leastArea, 0.3 * std::ranges::max(areas));
        for (size_t view = 0; view < viewCount; ++view) {
            if (areas[view] >= enough)
                shownWell[view].push_back(image);
        }
    }
    std::vector<std::optional<size_t>> chosen(imageCount);
    for (size_t i = 0; i < mostTrialViews; ++i) {
        const auto best = std::ranges::max_element(shownWell, {}, [](const auto &images) { return images.size(); });
        for (const size_t image : *best)
            chosen[image] = size_t(best - shownWell.begin());
        for (std::vector<size_t> &images : shownWell)
            std::erase_if(images, [&](size_t image) { return chosen[image].has_value(); });
    }
    return chosen;
}

/// Images that one picture can try together.
struct Batch {
    size_t view = 0;
    std::vector<int> imageOfMaterial;
    std::vector<int> images;
};

class ImageTrials {
public:
    ImageTrials(const Asset &asset, Judge &judge)
        : m_asset(asset), m_judge(judge), m_usage(asset), m_footprints(asset, judge),
          m_views(chooseTrialViews(m_usage, m_footprints, judge.views().size())) {
        for (const std::optional<size_t> &view : m_views) {
            if (view)
                judge.takeQuickReferences({*view});
        }
    }

    [[nodiscard]] bool sees(size_t image) const { return m_views[image].has_value(); }

    /// Looks at the next form of each image, and returns false if none has one.
    bool climb(std::vector<ImageLadder> &ladders) {
        std::vector<Image> forms(ladders.size());
        parallelFor(ladders.size(), [&](size_t image) {
            if (const Bytes encoded = ladders[image].next(); !encoded.empty())
                forms[image] = inForm(m_asset.images[image], encoded);
        });
        const std::vector<Batch> batches = batchesOf(forms);
        if (batches.empty())
            return false;

        // The forms stand beside the source's images, so that a picture needs only other materials.
        const auto both = std::make_shared<Asset>(m_asset);
        both->images.insert(both->images.end(), forms.begin(), forms.end());
        for (Texture texture : m_asset.textures) {
            texture.image += int(m_asset.images.size());
            both->textures.push_back(texture);
        }
        m_judge.show(both);
        for (const Batch &batch : batches)
            look(batch, *both, ladders);
        return true;
    }

private:
    [[nodiscard]] std::vector<Batch> batchesOf(const std::vector<Image> &forms) const {
        std::vector<Batch> batches;
        for (int image = 0; image < int(forms.size()); ++image) {
            if (forms[image].pixels.isNull())
                continue;
            const std::vector<int> &materials = m_usage.materialsOfImage[image];
            const auto hasRoom = [&](const Batch &batch) {
                return batch.view == *m_views[image] && std::ranges::all_of(materials, [&](int material) {
                           return batch.imageOfMaterial[material] < 0;
                       });
            };
            const auto found = std::ranges::find_if(batches, hasRoom);
            Batch &batch =
                found != batches.end()
                    ? *found
                    : batches.emplace_back(Batch{*m_views[image], std::vector(m_asset.materials.size(), -1)});
            batch.images.push_back(image);
            for (const int material : materials)
                batch.imageOfMaterial[material] = image;
        }
        return batches;
    }

    void look(const Batch &batch, const Asset &both, std::vector<ImageLadder> &ladders) {
        Pose pose = m_judge.views()[batch.view].poseOf(both);
        for (size_t material = 0; material < pose.materials.size(); ++material) {
            forEachTexture(pose.materials[material], [&](const QString &, TextureRef &reference, bool) {
                if (imageOf(reference, both) == batch.imageOfMaterial[material])
                    reference.texture += int(m_asset.textures.size());
            });
        }
        const BlurredPicture picture(m_judge.take(pose, batch.view, Studio::Mode::Quick));
        const BlurredPicture &reference = m_judge.quickReference(batch.view);
        const std::vector<int16_t> &materials = m_footprints.materialsIn(batch.view);
        std::vector<double> sums(ladders.size());
        for (size_t pixel = 0; pixel < materials.size(); ++pixel) {
            if (const int image = materials[pixel] < 0 ? -1 : batch.imageOfMaterial[materials[pixel]]; image >= 0)
                sums[image] += picture.distance(reference, pixel);
        }
        for (const int image : batch.images)
            ladders[image].record(sums[image] / m_footprints.area(batch.view, m_usage.materialsOfImage[image]),
                                  sums[image] / m_footprints.modelArea(batch.view));
    }

    const Asset &m_asset;
    Judge &m_judge;
    Usage m_usage;
    Footprints m_footprints;
    std::vector<std::optional<size_t>> m_views; ///< By image.
};

} // namespace

Image inForm(const Image &image, const Bytes &encoded) {
    if (encoded.data() == image.encoded.data())
        return image;
    Image result{.name = image.name, .place = image.place, .encoded = encoded, .key = image.key};
    if (const Diagnostics faults = decodeImage(result); result.pixels.isNull())
        throw InputError{image.place, "the image cannot be encoded again: " + toText(faults)};
    return result;
}

std::vector<std::vector<ImageForm>> tryImages(const Asset &asset, const std::vector<ImageRole> &roles,
                                              const PixelSizes &pixelSizes, const OptimizeOptions &options,
                                              Judge &judge) {
    if (asset.images.empty())
        return {};
    ImageTrials trials(asset, judge);
    const std::vector<double> densities = texelsPerPixel(asset, pixelSizes);
    std::vector<ImageLadder> ladders;
    ladders.reserve(asset.images.size());
    for (size_t image = 0; image < asset.images.size(); ++image)
        ladders.emplace_back(asset.images[image], roles[image], densities[image], trials.sees(image), options);
    while (trials.climb(ladders)) {
    }
    std::vector<std::vector<ImageForm>> forms;
    forms.reserve(ladders.size());
    for (const ImageLadder &ladder : ladders)
        forms.push_back(ladder.forms());
    return forms;
}

} // namespace Vitrine::Pipeline
