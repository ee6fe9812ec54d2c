#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Import.h>
#include <Vitrine/InterleavedGeometry.h>

#include <chrono>

namespace Vitrine {

class AssetLoader;
class ImportContext;

/// What an AssetLoader reads through.
class VITRINE_API LoadContext {
public:
    /// The file to load: a local path, or a resource that starts with a colon.
    [[nodiscard]] const QString &path() const;
    /// All but the nodes and the animations will be thrown away, and need not be read.
    [[nodiscard]] bool animationOnly() const { return m_animationOnly; }

    /// Reads a file, and notes it as a dependency. Throws InputError.
    [[nodiscard]] Bytes read(const QString &path);
    /// Finds an image that the file names, even by a path of another machine. Its pixels are decoded afterwards.
    /// If there is no such image, there is a warning and the image is empty.
    [[nodiscard]] Image readImage(const QString &reference);
    void warn(const Place &place, const QString &cause);
    /// Reports progress from 0 to 1. If the load should stop, it throws what must be let through.
    void checkpoint(double fraction) const;

private:
    friend class AssetLoaderAssimp;
    friend Asset readWithLoader(const AssetLoader &loader, ImportContext &context, bool animationOnly);
    LoadContext(ImportContext &context, bool animationOnly) : m_context(context), m_animationOnly(animationOnly) {}

    ImportContext &m_context;
    bool m_animationOnly;
};

/// A reader of one kind of file. Implement format() and read(), then call load() or registerAssetLoader().
class VITRINE_API AssetLoader {
public:
    virtual ~AssetLoader() = default;

    [[nodiscard]] virtual FileFormat format() const = 0;
    /// May be called on several threads at once. Throws InputError, or any std::exception, at a fault.
    /// The indices of the asset are checked afterwards, and its bounds are worked out.
    [[nodiscard]] virtual Asset read(LoadContext &context) const = 0;

    /// The file as bindToSkeleton() gives it, or with `animationOnly`, as animationsOf() does. Bad input never throws.
    [[nodiscard]] ImportResult load(const QString &pathOrUrl, bool animationOnly = false,
                                    const std::vector<VertexSemantic> &requiredSemantic = {},
                                    const ImportOptions &options = {}) const;
};

/// From now on importAsset(), and with it every view, reads the loader's extensions with it. It comes before the
/// built-in formats and before loaders that were registered earlier. Both functions are safe on any thread.
VITRINE_API void registerAssetLoader(std::shared_ptr<const AssetLoader> loader);
VITRINE_API void unregisterAssetLoader(const std::shared_ptr<const AssetLoader> &loader);

/// Reads FBX, OBJ, Collada and all else that assimp reads, Y up, and in metres where the file has a unit.
/// assimp runs in a process of its own, so that a crash or a hang in it is only an error.
class VITRINE_API AssetLoaderAssimp : public AssetLoader {
public:
    /// `aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices`
    static constexpr unsigned defaultImportFlags = 0x8 | 0x8000 | 0x2;

    [[nodiscard]] FileFormat format() const override;
    [[nodiscard]] Asset read(LoadContext &context) const override;

    /// assimp's aiPostProcessSteps. A Geometry has one topology and no polygons, so meshes are always split by type,
    /// and without `aiProcess_Triangulate` a polygon becomes a fan. Vertices are joined only if they are equal in all.
    [[nodiscard]] unsigned importFlags() const { return m_importFlags; }
    void setImportFlags(unsigned flags) { m_importFlags = flags; }

    /// Zero, the default, is the seconds in `VITRINE_ASSIMP_TIME_LIMIT`, or else 30 s and 2 s for each MiB read.
    [[nodiscard]] std::chrono::milliseconds timeLimit() const { return m_timeLimit; }
    void setTimeLimit(std::chrono::milliseconds limit) { m_timeLimit = limit; }

private:
    unsigned m_importFlags = defaultImportFlags;
    std::chrono::milliseconds m_timeLimit{0};
};

} // namespace Vitrine
