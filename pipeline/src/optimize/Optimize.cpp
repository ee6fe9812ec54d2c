#include <Pipeline/Optimize.h>

#include "ImageTrials.h"
#include "Pruning.h"
#include "ShapeTrials.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Pipeline {
namespace {

/// Among the parts that are chosen for; the images follow.
constexpr size_t meshPart = 0;
constexpr size_t animationPart = 1;
constexpr size_t firstImagePart = 2;

template <typename Form>
std::vector<Cost> costsOf(const std::vector<Form> &forms) {
    std::vector<Cost> costs(forms.size());
    std::ranges::transform(forms, costs.begin(), &Form::cost);
    return costs;
}

} // namespace

Optimized optimize(Asset source, const QString &path, const OptimizeOptions &options, Studio &studio) {
    const auto tell = [&](double fraction, const QString &what) {
        if (options.progress)
            options.progress(fraction, what);
    };
    if (options.compression == Packing::Compression::Draco && !canPackWithDraco())
        throw InputError{{path}, "this build of Vitrine leaves out Draco"};
    Optimized result;
    Asset &asset = result.asset = conformedToGltf(std::move(source), path, result.warnings);
    dropFallbackImages(asset);
    if (options.does(Step::Prune))
        result.removed = pruneParts(asset, options.kept);
    if (options.does(Step::Merge))
        mergeDuplicates(asset);

    tell(0, "drawing the source");
    Judge judge(studio, std::make_shared<const Asset>(asset));
    const PixelSizes pixelSizes = judge.pixelSizes();
    result.views = int(judge.views().size());

    tell(0.1, "trying sizes and qualities of the images");
    const std::vector<std::vector<ImageForm>> imageForms =
        tryImages(asset, imageRoles(asset, studio), pixelSizes, options, judge);

    tell(0.45, "trying precisions and fewer triangles");
    if (options.does(Step::Prune))
        pruneAttributes(asset);
    tidyMeshes(asset, options.does(Step::Weld));
    ShapeTrials trials(asset, pixelSizes, options, judge);
    const std::vector<MeshForm> meshForms = trials.meshForms();
    if (!asset.animations.empty())
        tell(0.65, "trying fewer keys");
    const std::vector<AnimationForm> animationForms = trials.animationForms();

    std::vector<std::vector<Cost>> parts{costsOf(meshForms), costsOf(animationForms)};
    std::ranges::transform(imageForms, std::back_inserter(parts), costsOf<ImageForm>);
    const auto imagesIn = [&](const std::vector<size_t> &forms) {
        std::vector<Image> images(asset.images.size());
        parallelFor(images.size(), [&](size_t i) {
            images[i] = inForm(asset.images[i], imageForms[i][forms[firstImagePart + i]].encoded);
        });
        return images;
    };
    int attempt = 0;
    const Choice choice = choose(parts, options.maxError, [&](const std::vector<size_t> &forms, double limit) {
        tell(0.7 + 0.025 * attempt, QString("comparing candidate %1 with the source").arg(attempt + 1));
        ++attempt;
        const auto candidate = std::make_shared<Asset>(asset);
        candidate->meshes = meshForms[forms[meshPart]].read;
        candidate->animations = animationForms[forms[animationPart]].read;
        candidate->images = imagesIn(forms);
        return judge.measure(candidate, limit);
    });

    const MeshForm &meshes = meshForms[choice.forms[meshPart]];
    const AnimationForm &animations = animationForms[choice.forms[animationPart]];
    asset.images = imagesIn(choice.forms);
    asset.meshes = reducedMeshes(asset, pixelSizes.ofMesh, meshes.recipe, options);
    if (options.does(Step::Animation))
        asset.animations = reducedAnimations(asset, pixelSizes, animations.recipe);
    result.packing = trials.packing(meshes.normalBits, animations.rotationBits);
    result.error = choice.error;
    return result;
}

} // namespace Vitrine::Pipeline
