#include "Loaders.h"

#include "ForeignFiles.h"

#include <Vitrine/BoneAnimation.h>
#include <Vitrine/Skeleton.h>

#include <mutex>

namespace Vitrine {
namespace {

struct Registry {
    std::mutex mutex;
    std::vector<std::shared_ptr<const AssetLoader>> loaders;
};

Registry &registry() {
    static Registry instance;
    return instance;
}

} // namespace

const QString &LoadContext::path() const {
    return m_context.path();
}

Bytes LoadContext::read(const QString &path) {
    return m_context.read(path);
}

Image LoadContext::readImage(const QString &reference) {
    return readForeignImage(m_context, m_context.folders(), reference);
}

void LoadContext::warn(const Place &place, const QString &cause) {
    m_context.warn(place, cause);
}

void LoadContext::checkpoint(double fraction) const {
    m_context.checkpoint(fraction);
}

ImportResult AssetLoader::load(const QString &pathOrUrl, bool animationOnly,
                               const std::vector<VertexSemantic> &requiredSemantic,
                               const ImportOptions &options) const {
    std::ignore = vertexSize(requiredSemantic); // Refuses a wrong size before the work is done.
    return ImportContext(toPath(pathOrUrl), options).run([&](ImportContext &context) {
        Asset asset = readWithLoader(*this, context, animationOnly);
        return animationOnly ? animationsOf(asset) : bindToSkeleton(std::move(asset), requiredSemantic);
    });
}

Asset readWithLoader(const AssetLoader &loader, ImportContext &context, bool animationOnly) {
    LoadContext loadContext(context, animationOnly);
    const QString name = loader.format().name;
    Asset asset;
    try {
        asset = loader.read(loadContext);
    } catch (const std::bad_alloc &) {
        throw;
    } catch (const std::exception &failure) {
        throw InputError{{context.path()}, QString("the %1 loader failed: %2").arg(name, failure.what())};
    }
    if (const QString fault = firstBrokenRule(asset); !fault.isEmpty())
        throw InputError{{context.path()}, QString("the %1 loader made a broken asset: %2").arg(name, fault)};
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries)
            geometry.updateBounds();
    }
    if (asset.format.isEmpty())
        asset.format = name;
    return asset;
}

void registerAssetLoader(std::shared_ptr<const AssetLoader> loader) {
    const std::lock_guard lock(registry().mutex);
    std::erase(registry().loaders, loader);
    if (loader)
        registry().loaders.insert(registry().loaders.begin(), std::move(loader));
}

void unregisterAssetLoader(const std::shared_ptr<const AssetLoader> &loader) {
    const std::lock_guard lock(registry().mutex);
    std::erase(registry().loaders, loader);
}

std::vector<std::shared_ptr<const AssetLoader>> registeredLoaders() {
    const std::lock_guard lock(registry().mutex);
    return registry().loaders;
}

} // namespace Vitrine
