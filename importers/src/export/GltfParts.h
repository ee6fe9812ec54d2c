#pragma once

#include "GltfData.h"
#include "Output.h"

/// The parts of a glTF, from an asset that has been through the steps of Conform.h.
namespace Vitrine::Export {

void writeMaterials(const Asset &asset, JsonTree &root);
/// And the images and samplers. Returns the extensions without which a reader would lack an image.
[[nodiscard]] QStringList writeTextures(const Asset &asset, JsonTree &root, GltfData &data, Output &output,
                                        bool binary);
/// Returns the extensions without which a reader would lack a mesh.
[[nodiscard]] QStringList writeMeshes(const Asset &asset, JsonTree &root, GltfData &data);
/// And the scenes, skins, cameras, lights and layers.
void writeNodes(const Asset &asset, JsonTree &root, GltfData &data);
void writeAnimations(const Asset &asset, JsonTree &root, GltfData &data);

/// An Asset has no place for `extras` and the copyright, so they are taken from the glTF that it was read from.
/// Returns the extensions that it required, and that are still used.
[[nodiscard]] QStringList copySourceNotes(const Asset &asset, JsonTree &root, Output &output, const Packing *packing);

} // namespace Vitrine::Export
