#include "VoxFile.h"
#include "VoxelMesh.h"

#include <QFileInfo>

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {
namespace Vox {
namespace {

constexpr size_t maxQuads = 6'000'000;
constexpr size_t maxCells = size_t(1) << 32;

double numberOf(const Dictionary &settings, const QByteArray &key, double fallback, double max = 1) {
    bool valid = false;
    const double number = lookUp(settings, key).toDouble(&valid);
    return valid && number >= 0 ? std::min(number, max) : fallback;
}

Material matte(const QString &name, int palette) {
    Material material{name};
    material.properties.values = {{"metallicFactor", 0.0}, {"roughnessFactor", 1.0}};
    material.properties.textures["baseColorTexture"] = {palette};
    return material;
}

/// The material of a palette entry that is metal, glass or a light. The format's older version has a `_weight`.
std::optional<Material> specialMaterial(int color, const Dictionary &settings, int palette) {
    const QByteArray type = lookUp(settings, "_type");
    const double weight = numberOf(settings, "_weight", 0);
    const bool blend = type == "_blend";
    const double metal = type == "_metal" || blend ? numberOf(settings, "_metal", weight) : 0;
    const double glass =
        type == "_glass" || blend ? numberOf(settings, "_trans", numberOf(settings, "_alpha", weight)) : 0;
    const double glow = type == "_emit" ? numberOf(settings, "_emit", weight) : 0;
    if (metal == 0 && glass == 0 && glow == 0)
        return std::nullopt;

    Material material = matte(QString("Color %1").arg(color), palette);
    auto &values = material.properties.values;
    if (glow > 0) {
        values["emissiveFactor"] = glm::vec3(float(glow));
        values["emissiveStrength"] = 1 + numberOf(settings, "_flux", 0, 4);
        material.properties.textures["emissiveTexture"] = {palette};
        return material;
    }
    values["metallicFactor"] = metal;
    values["roughnessFactor"] = numberOf(settings, "_rough", 0.1);
    if (glass > 0) {
        values["transmissionFactor"] = glass;
        values["ior"] = 1 + numberOf(settings, "_ior", 0.3, 2);
    }
    return material;
}

class Importer {
public:
    explicit Importer(ImportContext &context) : m_context(context), m_file(File::read(context, context.path())) {}

    Asset run() {
        m_asset.format = "vox";
        m_asset.layers = m_file.layers;
        findMaterials();
        addMeshes();
        addNodes(m_file.hasSceneGraph ? m_file.placements : sideBySide());
        return std::move(m_asset);
    }

private:
    void findMaterials() {
        const int palette = m_file.addPalette(m_asset);
        m_looks[0] = matte("Palette", palette);
        for (const auto &[color, settings] : m_file.materials) {
            if (color < 1 || color > 255)
                continue;
            if (std::optional<Material> material = specialMaterial(color, settings, palette)) {
                m_clear[color] = material->properties.values.contains("transmissionFactor");
                m_looks[color] = std::move(*material);
            }
        }
    }

    /// Adds a look to the asset when it is first used.
    int materialOf(int look) {
        const auto [entry, added] = m_materials.try_emplace(look, int(m_asset.materials.size()));
        if (added)
            m_asset.materials.push_back(m_looks.at(look));
        return entry->second;
    }

    void addMeshes() {
        size_t cells = 0;
        for (const Model &model : m_file.models)
            cells += size_t(model.size.x) * model.size.y * model.size.z;
        if (cells > maxCells)
            throw InputError{{m_file.path}, QString("its models have more than the limit of %1 cells").arg(maxCells)};

        size_t quadsLeft = maxQuads;
        for (const Model &model : m_file.models) {
            m_context.checkpoint(double(m_asset.meshes.size()) / double(m_file.models.size()));
            const std::optional<std::vector<Quad>> quads = mergedFaces(model.grid(), quadsLeft, m_clear);
            if (!quads) {
                throw InputError{{m_file.path},
                                 QString("its surface needs more than the limit of %1 triangles").arg(maxQuads * 2)};
            }
            quadsLeft -= quads->size();
            m_asset.meshes.push_back(meshOf(model, *quads));
        }
    }

    Mesh meshOf(const Model &model, const std::vector<Quad> &quads) {
        std::map<int, std::vector<Quad>> byLook;
        for (const Quad &quad : quads)
            byLook[m_looks.contains(quad.color) ? quad.color : 0].push_back(quad);
        Mesh mesh{QString("Model %1").arg(m_asset.meshes.size())};
        for (const auto &[look, faces] : byLook) {
            mesh.geometries.push_back(toGeometry(faces, -model.middle(), glm::vec3(1)));
            mesh.geometries.back().material = materialOf(look);
        }
        return mesh;
    }

    /// Models that no scene graph places stand in a row on the ground, a cell apart.
    [[nodiscard]] std::vector<Placement> sideBySide() const {
        std::vector<Placement> row;
        int left = -m_file.models.front().middle().x;
        for (const Model &model : m_file.models) {
            const glm::dvec3 position(left + model.middle().x, 0, model.middle().z);
            row.push_back({.model = int(row.size()), .matrix = glm::translate(glm::dmat4(1), position)});
            left += model.size.x + 1;
        }
        return row;
    }

    void addNodes(const std::vector<Placement> &placements) {
        Node root{QFileInfo(m_file.path).completeBaseName()};
        root.transform.rotation = glm::angleAxis(-glm::half_pi<double>(), glm::dvec3(1, 0, 0));
        m_asset.nodes.push_back(root);
        for (const Placement &placement : placements) {
            const Mesh &mesh = m_asset.meshes[placement.model];
            Node node{placement.name.isEmpty() ? mesh.name : placement.name, Transform::fromMatrix(placement.matrix)};
            node.mesh = mesh.geometries.empty() ? -1 : placement.model;
            if (placement.layer >= 0)
                node.layers = {placement.layer};
            m_asset.nodes.front().children.push_back(int(m_asset.nodes.size()));
            m_asset.nodes.push_back(std::move(node));
        }
    }

    ImportContext &m_context;
    File m_file;
    Asset m_asset;
    std::map<int, Material> m_looks; ///< By palette index; 0 is the look of all others.
    std::map<int, int> m_materials;  ///< From a look to the asset's material.
    std::bitset<256> m_clear;
};

} // namespace
} // namespace Vox

Asset importVox(ImportContext &context) {
    return Vox::Importer(context).run();
}

} // namespace Vitrine
