#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

/// Of what an asset stores: a mesh that many nodes draw is counted once.
struct VITRINE_API Counts {
    size_t vertices = 0;
    size_t triangles = 0;
    size_t bones = 0; ///< Nodes that some skin has as a joint.
    size_t points = 0;

    explicit Counts(const Asset &asset);
};

} // namespace Vitrine
