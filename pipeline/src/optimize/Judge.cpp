#include "Judge.h"

#include "Measures.h"

#include <numeric>

namespace Vitrine::Pipeline {
namespace {

using Purpose = View::Purpose;

/// Two from above, and two from below.
constexpr std::array<glm::dvec3, 4> sides{{{0.6, 0.42, 1}, {-0.6, 0.42, -1}, {-1, -0.35, 0.6}, {1, -0.35, -0.6}}};
constexpr int mostClips = 4;
constexpr int mostVariants = 8;
constexpr int mostScenes = 4;

double aspectRatioOf(const Studio &studio) {
    return double(studio.size().width()) / studio.size().height();
}

std::vector<View> chooseViews(const Asset &asset, double aspectRatio) {
    std::vector<View> views;
    const auto add = [&](View view, size_t side) {
        const Pose pose = view.poseOf(asset);
        view.viewpoint = Viewpoint::lookingAt(sides[side], {0, 0, 0});
        view.viewpoint.frame(sceneBounds(asset, pose, WorldState(asset, pose)), aspectRatio);
        views.push_back(view);
    };
    const int scene = asset.defaultScene;
    for (size_t side = 0; side < sides.size(); ++side)
        add({Purpose::Side, scene}, side);
    add({Purpose::Framing, scene}, 0);
    const Pose rest(asset);
    if (const std::optional<Viewpoint> camera = Viewpoint::ofCamera(asset, rest, WorldState(asset, rest)))
        views.push_back({.purpose = Purpose::Camera, .scene = scene, .viewpoint = *camera});

    // The times are odd shares of a clip, so that they fall between keys.
    const int clips = int(asset.animations.size());
    const int poses = clips == 0 ? 0 : std::clamp(clips, 2, mostClips);
    for (int i = 0; i < poses; ++i) {
        const int clip = i * clips / poses;
        add({Purpose::Pose, scene, -1, clip, asset.animations[clip].duration() * (i % 2 ? 0.713 : 0.377)}, i % 2);
    }
    for (int variant = 0; variant < std::min(int(asset.variants.size()), mostVariants); ++variant)
        add({Purpose::Variant, scene, variant}, 0);
    for (int other = 0; other < std::min(int(asset.scenes.size()), mostScenes); ++other) {
        if (other != scene)
            add({Purpose::Scene, other}, 0);
    }
    return views;
}

double pixelSizeAt(const Viewpoint &viewpoint, const Bounds &bounds, int height) {
    if (viewpoint.lens.orthographic)
        return 2 * std::abs(viewpoint.lens.halfSize.y) / height;
    const double radius = bounds.radius();
    const double distance = std::max(glm::distance(viewpoint.position, bounds.center()) - radius / 2, radius / 4);
    return 2 * distance * std::tan(viewpoint.lens.verticalFov / 2) / height;
}

void lower(double &least, double value) {
    if (value > 0)
        least = std::min(least, value);
}

} // namespace

Pose View::poseOf(const Asset &asset) const {
    Pose pose(asset);
    pose.scene = scene;
    pose.variant = variant;
    if (animation >= 0)
        pose.animate(asset.animations[animation], time);
    return pose;
}

Judge::Judge(Studio &studio, std::shared_ptr<const Asset> source)
    : m_studio(studio), m_source(std::move(source)), m_views(chooseViews(*m_source, aspectRatioOf(studio))),
      m_order(m_views.size()) {
    std::iota(m_order.begin(), m_order.end(), 0);
    showSource();
    for (size_t view = 0; view < m_views.size(); ++view) {
        // The source in its own framing is the first view.
        if (m_views[view].purpose == Purpose::Framing)
            m_references.push_back(m_references.front());
        else
            m_references.emplace_back(take(m_views[view].poseOf(*m_source), view, Studio::Mode::Final));
    }
}

std::vector<size_t> Judge::viewsFor(View::Purpose purpose, size_t most) const {
    std::vector<size_t> found;
    for (size_t view = 0; view < m_views.size() && found.size() < most; ++view) {
        if (m_views[view].purpose == purpose)
            found.push_back(view);
    }
    return found;
}

PixelSizes Judge::pixelSizes() const {
    constexpr double unseen = std::numeric_limits<double>::infinity();
    const Asset &asset = *m_source;
    PixelSizes sizes{std::vector(asset.meshes.size(), unseen), std::vector(asset.nodes.size(), unseen),
                     1.0 / m_studio.size().height()};
    const std::vector<int> parents = asset.parents();
    for (const View &view : m_views) {
        const WorldState world(asset, view.poseOf(asset));
        double smallest = unseen;
        for (const int index : world.shownNodes) {
            const Node &node = asset.nodes[index];
            if (node.mesh < 0)
                continue;
            Bounds bounds;
            for (const Geometry &geometry : asset.meshes[node.mesh].geometries)
                bounds.add(geometry.bounds);
            for (const glm::dmat4 &matrix :
                 node.skin >= 0 ? world.jointMatrices(asset.skins[node.skin]) : world.placements(asset, index)) {
                const double size = pixelSizeAt(view.viewpoint, bounds.transformed(matrix), m_studio.size().height());
                lower(smallest, size);
                lower(sizes.ofMesh[node.mesh], size / largestScale(matrix));
            }
        }
        for (size_t node = 0; node < parents.size(); ++node)
            lower(sizes.ofNode[node], smallest / (parents[node] < 0 ? 1 : largestScale(world.matrices[parents[node]])));
    }
    return sizes;
}

void Judge::takeQuickReferences(const std::vector<size_t> &views) {
    for (const size_t view : views) {
        if (m_quickReferences.contains(view))
            continue;
        showSource();
        m_quickReferences.emplace(view, take(m_views[view].poseOf(*m_source), view, Studio::Mode::Quick));
    }
}

void Judge::show(std::shared_ptr<const Asset> asset) {
    if (asset != m_shown)
        m_studio.show(m_shown = std::move(asset));
}

QImage Judge::take(const Pose &pose, size_t view, Studio::Mode mode) {
    Viewpoint viewpoint = m_views[view].viewpoint;
    if (m_views[view].purpose == Purpose::Framing)
        viewpoint.frame(sceneBounds(*m_shown, pose, WorldState(*m_shown, pose)), aspectRatioOf(m_studio));
    return m_studio.take(pose, viewpoint, mode);
}

double Judge::errorOf(const QImage &picture, const BlurredPicture &reference, size_t view) const {
    // A flat model that is seen from its edge has few pixels, all of them on an outline.
    constexpr double leastShare = 0.02;
    const bool isUsual = view == 0 || m_views[view].purpose == Purpose::Framing;
    return BlurredPicture(picture).error(reference, qRgb(Studio::background, Studio::background, Studio::background),
                                         isUsual ? 0 : leastShare);
}

double Judge::probe(const Asset &posed, const std::vector<size_t> &views) {
    double worst = 0;
    for (const size_t view : views)
        worst = std::max(
            worst, errorOf(take(m_views[view].poseOf(posed), view, Studio::Mode::Quick), quickReference(view), view));
    return worst;
}

double Judge::measure(const std::shared_ptr<const Asset> &asset, double limit) {
    show(asset);
    double worst = 0;
    for (auto view = m_order.begin(); view != m_order.end(); ++view) {
        worst = std::max(worst, errorOf(take(m_views[*view].poseOf(*asset), *view, Studio::Mode::Final),
                                        m_references[*view], *view));
        if (worst > limit) {
            std::rotate(m_order.begin(), view, view + 1);
            break;
        }
    }
    return worst;
}

} // namespace Vitrine::Pipeline
