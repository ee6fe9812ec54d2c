#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

/// Appends all of `child` to `parent`, and hangs the roots of its default scene under the node `parentNode`, or with
/// -1, in the parent's default scene. Variants and layers of the same name become one.
/// Returns the index that the child's first node now has. Throws std::out_of_range if there is no such parent node.
VITRINE_API int mergeAsset(Asset &parent, int parentNode, Asset child);

} // namespace Vitrine
