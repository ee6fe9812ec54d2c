#include "ShapeTrials.h"

#include <Scene/Vertices.h>
#include <Vitrine/Import.h>

#include <QFileInfo>

namespace Vitrine::Pipeline {
namespace {

using Compression = Packing::Compression;

// In pixels.
constexpr double usualGrid = 1.0 / 4;
constexpr double finestGrid = 1.0 / 1024;
constexpr double coarsestGrid = 1;
constexpr std::array simplifications{0.06, 0.15, 0.35, 0.8};
constexpr std::array motionTolerances{1.0 / 32, 1.0 / 8, 1.0 / 2};

int normalBitsFor(double grid) {
    return grid == 0 ? 0 : std::min(7 - std::ilogb(grid), 14);
}

int rotationBitsFor(double angle) {
    return std::clamp(1 - std::ilogb(angle), 10, 16);
}

size_t trianglesOf(const std::vector<Mesh> &meshes) {
    size_t count = 0;
    for (const Mesh &mesh : meshes) {
        for (const Geometry &geometry : mesh.geometries)
            count += geometry.triangleCount();
    }
    return count;
}

/// Each geometry as one point, so that channels of morph weights still have their targets.
std::vector<Mesh> stubsOf(std::vector<Mesh> meshes) {
    for (Mesh &mesh : meshes) {
        for (Geometry &geometry : mesh.geometries) {
            geometry = withVertices(geometry, std::array<uint32_t, 1>{0});
            geometry.topology = Topology::Points;
        }
    }
    return meshes;
}

Asset readBack(const QString &path) {
    ImportResult result = importAsset(path, {.decodeImages = false});
    if (!result.asset)
        throw InputError{{path}, "a trial cannot be read back: " + toText(result.diagnostics)};
    return std::move(*result.asset);
}

} // namespace

ShapeTrials::ShapeTrials(const Asset &asset, const PixelSizes &pixelSizes, const OptimizeOptions &options, Judge &judge)
    : m_asset(asset), m_pixelSizes(pixelSizes), m_options(options), m_judge(judge) {
    if (!m_folder.isValid())
        throw InputError{{m_folder.path()}, "cannot make a temporary folder: " + m_folder.errorString()};
    if (options.plain || options.compression) {
        m_compression = options.plain ? Compression::None : *options.compression;
        return;
    }
    const double grid = options.does(Step::Quantize) ? usualGrid : 0;
    const double tolerance = options.does(Step::Animation) ? motionTolerances[1] : 0;
    const std::vector<Mesh> meshes = reducedMeshes(asset, pixelSizes.ofMesh, {grid}, options);
    const std::vector<Animation> animations = reducedAnimations(asset, pixelSizes, {tolerance, true, true});
    double least = std::numeric_limits<double>::infinity();
    for (const Compression compression : {Compression::None, Compression::Meshopt, Compression::Draco}) {
        if (compression == Compression::Draco && !canPackWithDraco())
            continue;
        const double bytes =
            write(meshes, animations, {compression, normalBitsFor(grid), tolerance > 0 ? 14 : 0}).bytes;
        if (bytes < least) {
            least = bytes;
            m_compression = compression;
        }
    }
}

Packing ShapeTrials::packing(int normalBits, int rotationBits) const {
    return {m_compression, normalBits, rotationBits, m_options.plain};
}

bool ShapeTrials::quantizes() const {
    // With no compression, a number on a grid takes as many bytes as any other.
    return m_options.does(Step::Quantize) && m_compression != Compression::None;
}

ShapeTrials::Written ShapeTrials::write(std::vector<Mesh> meshes, std::vector<Animation> animations,
                                        const Packing &packing) {
    Asset trial = m_asset;
    trial.path.clear();
    trial.meshes = std::move(meshes);
    trial.animations = std::move(animations);
    QImage dot(1, 1, QImage::Format_RGBX8888);
    dot.fill(Qt::white);
    std::ranges::fill(trial.images, Image{.pixels = dot});
    const QString path = m_folder.filePath("trial.glb");
    if (const ExportResult result = exportPacked(trial, path, packing); result.files.isEmpty())
        throw InputError{result.diagnostics.front().place, result.diagnostics.front().cause};
    return {double(QFileInfo(path).size()), path};
}

MeshForm ShapeTrials::tryMeshes(const MeshRecipe &recipe, const std::vector<size_t> &views) {
    MeshForm form{{}, recipe, m_options.normalBits.value_or(normalBitsFor(recipe.grid))};
    const Written file =
        write(reducedMeshes(m_asset, m_pixelSizes.ofMesh, recipe, m_options), {}, packing(form.normalBits));
    const auto shown = std::make_shared<Asset>(m_asset);
    form.read = shown->meshes = readBack(file.path).meshes;
    form.cost.bytes = file.bytes;
    if (!views.empty()) {
        m_judge.show(shown);
        form.cost.error = m_judge.probe(*shown, views);
    }
    return form;
}

std::vector<MeshForm> ShapeTrials::meshForms() {
    std::vector<size_t> views;
    for (const View::Purpose purpose : {View::Purpose::Framing, View::Purpose::Camera, View::Purpose::Pose})
        std::ranges::copy(m_judge.viewsFor(purpose, 1), std::back_inserter(views));
    m_judge.takeQuickReferences(views);
    const double limit = m_options.maxError;

    std::vector<MeshForm> forms{tryMeshes({}, {})};
    if (quantizes()) {
        const double usualError = forms.emplace_back(tryMeshes({usualGrid}, views)).cost.error;
        for (double grid = usualGrid, error = usualError; error < 0.4 * limit && grid < coarsestGrid;)
            error = forms.emplace_back(tryMeshes({grid *= 2}, views)).cost.error;
        for (double grid = usualGrid, error = usualError; error > 0.2 * limit && grid > finestGrid;)
            error = forms.emplace_back(tryMeshes({grid /= grid > usualGrid / 4 ? 2 : 4}, views)).cost.error;
    }
    if (!m_options.does(Step::Simplify) || m_options.triangleShare)
        return forms;

    // Fewer triangles are tried on the coarsest grid that leaves room for them.
    double grid = 0;
    for (const MeshForm &form : forms) {
        if (form.cost.error <= 0.35 * limit)
            grid = std::max(grid, form.recipe.grid);
    }
    size_t triangles = trianglesOf(m_asset.meshes);
    for (const double distance : simplifications) {
        const size_t left = trianglesOf(reducedMeshes(m_asset, m_pixelSizes.ofMesh, {0, distance}, m_options));
        if (double(left) >= 0.95 * double(triangles))
            continue;
        triangles = left;
        if (forms.emplace_back(tryMeshes({grid, distance}, views)).cost.error > 0.75 * limit)
            break;
    }
    return forms;
}

std::vector<AnimationForm> ShapeTrials::animationForms() {
    if (m_asset.animations.empty() || !m_options.does(Step::Animation))
        return {{.read = m_asset.animations}};
    const std::vector<size_t> views = m_judge.viewsFor(View::Purpose::Pose, 2);
    m_judge.takeQuickReferences(views);
    m_judge.showSource();
    const std::vector<Mesh> stubs = stubsOf(m_asset.meshes);
    const auto attempt = [&](const AnimationRecipe &recipe) {
        AnimationForm form{
            {}, recipe, recipe.tolerance > 0 ? rotationBitsFor(recipe.tolerance * m_pixelSizes.angle) : 0};
        const Written file =
            write(stubs, reducedAnimations(m_asset, m_pixelSizes, recipe), packing(0, form.rotationBits));
        form.cost.bytes = file.bytes;
        form.read = readBack(file.path).animations;
        return form;
    };

    std::vector<AnimationForm> forms{attempt({})};
    for (const double tolerance : motionTolerances) {
        // Keys that share their times may take fewer bytes than fewer keys that do not.
        const bool snaps = m_compression == Compression::Meshopt;
        AnimationForm form = std::min(attempt({tolerance, false, snaps}), attempt({tolerance, true, snaps}),
                                      [](const auto &a, const auto &b) { return a.cost.bytes < b.cost.bytes; });
        Asset posed = m_asset;
        posed.animations = form.read;
        form.cost.error = m_judge.probe(posed, views);
        forms.push_back(std::move(form));
    }
    return forms;
}

} // namespace Vitrine::Pipeline
