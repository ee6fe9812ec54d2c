#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Gltf {

using Target = decltype(Channel::target);

/// What a path below a node, such as `scale` or `extras/speed`, drives.
[[nodiscard]] std::optional<Target> nodeTarget(int node, const QString &path);
/// What a JSON pointer of KHR_animation_pointer or EXT_property_animation drives, if the asset has such a thing.
[[nodiscard]] std::optional<Target> targetAt(const QString &pointer, const Asset &asset);
/// The reverse. It is empty for a material's value that glTF does not have.
[[nodiscard]] QString pointerTo(const Target &target, const Asset &asset);

/// How many numbers a value of the target has. 0 for the weights of a node with no morph targets, and for an extra or
/// a custom property that the file gives no value.
[[nodiscard]] size_t widthOf(const Target &target, const Asset &asset);

} // namespace Vitrine::Gltf
