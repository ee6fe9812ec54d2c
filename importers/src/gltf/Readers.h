#pragma once

#include "Accessors.h"

/// The steps of an import, in their order. Each fills its part of the asset, and may rely on the parts before it.
namespace Vitrine::Gltf {

/// Refuses required extensions that are not supported, and warns of optional ones.
void checkExtensions(Document &document);
/// And the images that they show.
void readTextures(Document &document, Buffers &buffers, Asset &asset);
void readMaterials(Document &document, Asset &asset);
/// And the names of the material variants.
void readMeshes(Document &document, Buffers &buffers, Accessors &accessors, Asset &asset);
void readCameras(Document &document, Asset &asset);
void readLights(Document &document, Asset &asset);
/// And the layers and scenes.
void readNodes(Document &document, Accessors &accessors, Asset &asset);
void readSkins(Document &document, Accessors &accessors, Asset &asset);
void readAnimations(Document &document, Accessors &accessors, Asset &asset);

[[nodiscard]] inline QString readAssetKey(const Field &object) {
    return object.extension(kuesaAssetKey)["key"].string();
}

/// The `weights` of a mesh or node, one for each of `targetCount` morph targets.
[[nodiscard]] std::vector<float> readMorphWeights(const Field &weights, size_t targetCount);

} // namespace Vitrine::Gltf
