#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

template <typename T>
struct Key {
    float time = 0; ///< Seconds.
    T value;
};

/// The motion of one bone. Translate · rotate · scale replaces its local matrix, so an empty list stands for identity.
struct VITRINE_API BoneChannel {
    std::vector<Key<glm::vec3>> positions;
    std::vector<Key<glm::quat>> rotations;
    std::vector<Key<glm::vec3>> scales;
    /// Each list repeats over the range of its own keys.
    Extrapolation before = Extrapolation::Clamp;
    Extrapolation after = Extrapolation::Clamp;
};

/// Adds the three lists as linear channels for a node. Keys may come in any order.
VITRINE_API void addBoneChannel(Animation &animation, int node, const BoneChannel &channel);

/// The animations alone, to play on another asset: no meshes, skins or materials. Its nodes are only the names that
/// the channels are bound by. Channels of materials, lights and cameras are left out.
[[nodiscard]] VITRINE_API Asset animationsOf(const Asset &asset);

/// Appends the animations of `clips` to the asset. A channel finds its node by name; those that find none are left
/// out, and named in a warning.
[[nodiscard]] VITRINE_API Diagnostics addAnimations(Asset &asset, const Asset &clips);

} // namespace Vitrine
