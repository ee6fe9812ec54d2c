#include "MaterialReader.h"
#include "MeshReader.h"

#include <Vitrine/Shapes.h>

#include <QFileInfo>

namespace Vitrine {
namespace {

using namespace Omesh;

/// From the engine's X forward, Y right, Z up: (x, y, z) = (Y, Z, -X).
const glm::dmat3 engineToWorld(0, 0, -1, 1, 0, 0, 0, 1, 0);

/// The engine culls nothing, so real meshes wind either way; other formats light a back face from behind.
void windAlongNormals(MeshFile &mesh) {
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vertex &a = mesh.vertices[mesh.indices[i]];
        const Vertex &b = mesh.vertices[mesh.indices[i + 1]];
        const Vertex &c = mesh.vertices[mesh.indices[i + 2]];
        // The last vertex stays last, as `flat` outputs come from it.
        if (glm::dot(glm::cross(b.position - a.position, c.position - a.position), a.normal + b.normal + c.normal) < 0)
            std::swap(mesh.indices[i], mesh.indices[i + 1]);
    }
}

Geometry toGeometry(MeshFile mesh) {
    const size_t count = mesh.vertices.size();
    const Bytes bytes = Bytes::fromVector(std::move(mesh.vertices));
    const auto view = [&](size_t offset, int components) {
        return DataView{bytes, offset, sizeof(Vertex), count, ComponentType::Float, components};
    };
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0, view(offsetof(Vertex, position), 3));
    geometry.setAttribute(Semantic::Normal, 0, view(offsetof(Vertex, normal), 3));
    geometry.setAttribute(Semantic::TexCoord, 0, view(offsetof(Vertex, uv), 2));
    geometry.indices = DataView::fromIndices(std::move(mesh.indices));
    geometry.material = 0;
    geometry.updateBounds();
    return geometry;
}

/// Adds the mesh to an asset that has its material.
void addMesh(const ImportContext &context, MeshFile mesh, Asset &asset) {
    if (!std::get<GlslShading>(asset.materials.front().shading).fragment.code.contains("gl_FrontFacing"))
        windAlongNormals(mesh);
    const QString name = QFileInfo(context.path()).completeBaseName();
    asset.meshes.push_back({name, {toGeometry(std::move(mesh))}});
    asset.nodes.push_back({.name = name, .transform = Transform::fromMatrix(glm::dmat4(engineToWorld)), .mesh = 0});
}

MeshFile previewSphere() {
    InterleavedGeometry sphere;
    addSphere(sphere, {0, 0, 0}, 1, 96, 48);
    MeshFile mesh{.indices = sphere.indices};
    for (size_t i = 0; i < sphere.vertexCount(); ++i) {
        const VertexAccumulator vertex = sphere.vertex(i);
        // The image's top goes to the upper pole, and it reads from left to right in a left-handed space.
        const glm::vec2 uv = 1.0F - glm::vec2(vertex.get(Semantic::TexCoord));
        mesh.vertices.push_back({vertex.get(Semantic::Position), vertex.get(Semantic::Normal), uv});
    }
    // A left-handed space mirrors the winding, and gl_FrontFacing should hold on the outside.
    std::ranges::reverse(mesh.indices);
    return mesh;
}

} // namespace

Asset importOmesh(ImportContext &context) {
    Asset asset{.format = "omesh", .toneMapping = ToneMapping::Display};
    const Bytes text = toUtf8(context.read(context.path()));
    MeshFile mesh = readMesh(context, text);
    const auto materialPlace = [&] { return placeInText(context.path(), text, mesh.materialOffset); };

    GameFolder game(context.path());
    if (!mesh.material || mesh.material->isEmpty()) {
        if (!context.failed())
            context.warn(materialPlace(), "the mesh names no \"material\", so it is drawn in plain white");
        asset.materials.push_back(plainMaterial());
    } else if (const QString path = game.find(*mesh.material); !path.isEmpty()) {
        addMaterial(context, game, path, asset);
    } else {
        const QString expected = game.expectedPath(*mesh.material);
        context.dependOn(expected);
        context.error(materialPlace(),
                      QString("cannot find the material \"%1\": there is no %2").arg(*mesh.material, expected));
    }
    if (context.failed())
        return asset;
    if (mesh.indices.empty())
        context.warn({context.path()}, "the mesh has no triangles");
    addMesh(context, std::move(mesh), asset);
    return asset;
}

Asset importOmat(ImportContext &context) {
    Asset asset{.format = "omat", .toneMapping = ToneMapping::Display};
    GameFolder game(context.path());
    addMaterial(context, game, context.path(), asset);
    addMesh(context, previewSphere(), asset);
    return asset;
}

} // namespace Vitrine
