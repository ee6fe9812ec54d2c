#pragma once

#include <Vitrine/Asset.h>

/// Nodes take the meshes in turn, and meshes the materials. Each material has an image if they have a size.
struct Tori {
    int nodes = 1;
    int meshes = 1;
    int materials = 1;
    int segments = 0;
    int rows = 0;
    int imageSide = 0;
};

/// Of the one animation of the animated models. It lifts their first node for a second.
inline constexpr const char *clipName = "lift";

/// The nodes stand in a cubic grid.
[[nodiscard]] Vitrine::Asset gridOf(const Tori &tori);
/// Nodes that share 20 meshes.
[[nodiscard]] Vitrine::Asset sharedMeshes(int nodes);
/// As from CAD: no two nodes share a mesh, and there are 10 materials.
[[nodiscard]] Vitrine::Asset separateMeshes(int count);
[[nodiscard]] Vitrine::Asset withFirstNodeAnimated(Vitrine::Asset asset);
/// One mesh that two joints bend.
[[nodiscard]] Vitrine::Asset animatedSkin(int vertices);
/// A small model whose mesh, textures and kind of material depend on the number.
[[nodiscard]] Vitrine::Asset variedModel(int number);
