#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

#include <QString>

#include <glm/glm.hpp>

namespace Vitrine {

struct VITRINE_API VoxelGrid {
    QString name;
    glm::ivec3 size{0};
    Bytes cells; ///< One palette index a cell, x fastest and z slowest. 0 is empty.
};

/// An exact surface in its node's space. Where a node has a shape and a mesh, the mesh stands for the shape in
/// whatever needs triangles, and is not drawn as well.
struct VITRINE_API Shape {
    enum class Kind {
        Plane,  ///< y = 0, without end.
        Sphere, ///< Radius 1.
        Cube,   ///< ±0.5.
        Voxels, ///< A grid stretched over ±0.5.
    };

    Kind kind = Kind::Sphere;
    int material = -1;
    int voxelGrid = -1;
};

} // namespace Vitrine
