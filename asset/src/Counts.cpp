#include <Vitrine/Counts.h>

#include <set>

namespace Vitrine {

Counts::Counts(const Asset &asset) {
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            vertices += geometry.vertexCount();
            triangles += geometry.triangleCount();
            points += geometry.topology == Topology::Points ? geometry.elementCount() : 0;
        }
    }
    std::set<int> joints;
    for (const Skin &skin : asset.skins)
        joints.insert(skin.joints.begin(), skin.joints.end());
    bones = joints.size();
}

} // namespace Vitrine
