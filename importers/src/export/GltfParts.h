#pragma once

#include "GltfData.h"
#include "Output.h"

/// The parts of a glTF, from an asset that has been through the steps of Conform.h.
namespace Vitrine::Export {

/// And the textures and samplers, but not the images.
void writeMaterials(const Asset &asset, JsonTree &root);
void writeMeshes(const Asset &asset, JsonTree &root, GltfData &data);
/// And the scenes, skins, cameras, lights and layers.
void writeNodes(const Asset &asset, JsonTree &root, GltfData &data);
void writeAnimations(const Asset &asset, JsonTree &root, GltfData &data);

/// An Asset has no place for `extras` and the copyright, so they are taken from the glTF that it was read from.
void copySourceNotes(const Asset &asset, JsonTree &root, Output &output);

} // namespace Vitrine::Export
