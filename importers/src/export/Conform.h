#pragma once

#include "Output.h"

/// Other formats, and our own reader of glTF, allow much that glTF's specification forbids.
/// These steps, in their order, change an asset with PBR and custom materials until it is valid as it stands.
namespace Vitrine::Export {

/// Removes the textures that have no image, and brings values into their ranges.
void conformMaterials(Asset &asset, Output &output);
/// Removes empty geometries and meshes, and repairs vertex data.
void conformMeshes(Asset &asset, Output &output);
/// Covers transforms, skins, cameras and lights. Nodes keep their indices; some may be added.
void conformNodes(Asset &asset, Output &output);
void conformAnimations(Asset &asset, Output &output);

} // namespace Vitrine::Export
