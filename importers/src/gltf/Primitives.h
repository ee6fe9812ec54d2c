#pragma once

#include "Document.h"

/// The work on primitives that reads every vertex, on all cores.
namespace Vitrine::Gltf {

struct Primitive {
    Field object;
    Geometry *geometry = nullptr;
};

/// Checks every index, and takes the bounds from the positions: an accessor's `min` and `max` are often wrong.
void measurePrimitives(Document &document, const std::vector<Primitive> &primitives);

/// For the primitives that have normals and a material that needs tangents.
void addMissingTangents(Document &document, const std::vector<Primitive> &primitives,
                        const std::vector<Material> &materials);

} // namespace Vitrine::Gltf
