#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Pipeline {

/// `mesh "Wheel"`, or `mesh 3` for one with no name.
[[nodiscard]] QString partLabel(const QString &kind, const QString &name, size_t index);
/// Its own name, or else that of its file.
[[nodiscard]] QString nameOf(const Image &image);

/// How many units of a texture lie along one unit of the mesh, on average. 0 if the geometry has no such coordinates.
[[nodiscard]] double uvPerUnit(const Geometry &geometry, int set);
/// The same in texels of an image of that size, after the reference's transform.
[[nodiscard]] double texelsPerUnit(const Geometry &geometry, const TextureRef &reference, const QSize &size);
/// How much a matrix enlarges what it enlarges most.
[[nodiscard]] double largestScale(const glm::dmat4 &matrix);

[[nodiscard]] qint64 deviceBytesOf(const Mesh &mesh);
/// For each image, with its mip levels. One that is only a fallback takes none.
[[nodiscard]] std::vector<qint64> deviceBytesOfImages(const Asset &asset);

struct UnusedPart {
    QString kind; ///< `mesh`, `material`, `texture` or `image`.
    int index = 0;
    QString name;
};
/// What nothing that is drawn or animated leads to.
[[nodiscard]] std::vector<UnusedPart> unusedParts(const Asset &asset);

/// For each image, the first that has the same content and key.
[[nodiscard]] std::vector<int> firstEqualImages(const Asset &asset);
/// For each mesh, the first that has the same geometries and materials, whatever its name.
[[nodiscard]] std::vector<int> firstEqualMeshes(const Asset &asset);

} // namespace Vitrine::Pipeline
