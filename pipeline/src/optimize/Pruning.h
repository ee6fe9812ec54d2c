#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Pipeline {

/// Removes the meshes, materials, textures and images that nothing uses, but for those with a name in `kept`, and for
/// custom materials, which programs put on meshes. Nodes all stay. Returns a label for each removed part with a name.
QStringList pruneParts(Asset &asset, const QStringList &kept);
/// Removes the vertex attributes that no material reads, and tangents that a loader would compute just so.
void pruneAttributes(Asset &asset);
/// Equal images become one, and so do equal textures, materials and meshes that have one name or none.
void mergeDuplicates(Asset &asset);
/// Removes the images that are only there for readers that lack another's format.
void dropFallbackImages(Asset &asset);

} // namespace Vitrine::Pipeline
