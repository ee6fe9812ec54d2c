#include "Shortfalls.h"

#include <Vitrine/PbrModel.h>

#include <set>

namespace Vitrine::Quick3D {
namespace {

void addShortfalls(const Material &material, QStringList &lost) {
    const auto differs = [&](const char *name) {
        return pbrValue(material, name).toVec4() != pbrValue({}, name).toVec4();
    };
    std::set<int> sets;
    for (const auto &[name, reference] : material.properties.textures)
        sets.insert(reference.texCoord);
    const std::array<std::pair<bool, const char *>, 11> checks{{
        {std::holds_alternative<GlslShading>(material.shading), "an engine's own shaders"},
        {std::holds_alternative<RayTracedShading>(material.shading), "ray-traced shading"},
        {differs("sheenColorFactor"), "sheen"},
        {differs("iridescenceFactor"), "iridescence"},
        {differs("anisotropyStrength"), "anisotropy"},
        {differs("dispersion"), "dispersion"},
        {differs("diffuseTransmissionFactor"), "diffuse transmission"},
        {differs("specularColorFactor"), "a specular colour"},
        {material.properties.texture("specularTexture") != nullptr, "a texture of specular strength"},
        {differs("clearcoatNormalScale"), "a scale on the clear coat's normals"},
        {sets.size() > 2, "more than two sets of texture coordinates"},
    }};
    for (const auto &[applies, what] : checks) {
        if (applies)
            lost << what;
    }
}

} // namespace

Diagnostics shortfallsOf(const Asset &asset) {
    QStringList lost;
    for (const Material &material : asset.materials)
        addShortfalls(material, lost);
    for (const Mesh &mesh : asset.meshes) {
        if (std::ranges::any_of(mesh.geometries,
                                [](const Geometry &one) { return one.attribute(Semantic::BoneIndex, 1); }))
            lost << "more than four joints on a vertex";
    }
    if (std::ranges::any_of(asset.lights, [](const Light &light) { return light.range > 0; }))
        lost << "the range of a light";
    if (std::ranges::count_if(asset.nodes, [](const Node &node) { return node.light >= 0; }) > maxLights)
        lost << QString("more than %1 lights").arg(maxLights);
    if (std::ranges::count(asset.shapes, Shape::Kind::Plane, &Shape::kind) > 0)
        lost << "an endless plane";
    if (asset.sky)
        lost << "the file's sky";
    if (std::ranges::any_of(asset.nodes, [](const Node &node) { return node.reflectionPlane.has_value(); }))
        lost << "a reflection plane";
    lost.removeDuplicates();
    if (lost.isEmpty())
        return {};
    return {{Severity::Warning, {asset.path}, "Qt Quick 3D cannot show: " + lost.join(", ")}};
}

} // namespace Vitrine::Quick3D
