#include <Pipeline/Report.h>

#include "DiskBytes.h"
#include "Measures.h"

#include <Asset/ImageKinds.h>
#include <Asset/Usage.h>
#include <Importers/GltfSource.h>
#include <Vitrine/Counts.h>
#include <Vitrine/Pose.h>

namespace Vitrine::Pipeline {
namespace {

using Kind = Table::Kind;

constexpr Table::Column nameColumn{"name", "Name", Kind::Text};
constexpr Table::Column trianglesColumn{"triangles", "Triangles", Kind::Count};
constexpr Table::Column fileColumn{"fileBytes", "On disk", Kind::Bytes};
constexpr Table::Column deviceColumn{"deviceBytes", "On the device", Kind::Bytes};
constexpr Table::Column densityColumn{"texelDensity", "Texels a unit", Kind::Number};
constexpr Table::Column callsColumn{"drawCalls", "Draw calls", Kind::Count};
constexpr Table::Column usersColumn{"usedBy", "Used by", Kind::Names};

/// What the default scene draws of a mesh.
struct Drawn {
    qint64 nodes = 0;
    qint64 copies = 0;
    double scale = 0; ///< The largest.
};

std::vector<Drawn> drawnMeshes(const Asset &asset) {
    const WorldState world(asset, Pose(asset));
    std::vector<Drawn> drawn(asset.meshes.size());
    for (const int index : asset.nodesOfScene(asset.defaultScene)) {
        const Node &node = asset.nodes[index];
        if (node.mesh < 0)
            continue;
        Drawn &mesh = drawn[node.mesh];
        ++mesh.nodes;
        mesh.copies += std::max<qint64>(std::ssize(node.instances), 1);
        for (const glm::dmat4 &matrix :
             node.skin >= 0 ? world.jointMatrices(asset.skins[node.skin]) : world.placements(asset, index))
            mesh.scale = std::max(mesh.scale, largestScale(matrix));
    }
    return drawn;
}

template <typename Part>
QStringList userNames(const char *kind, const std::vector<Part> &parts, const std::vector<int> &users) {
    QStringList names;
    for (const int user : users)
        names << (parts[user].name.isEmpty() ? partLabel(kind, {}, user) : parts[user].name);
    return names;
}

Table heaviestFirst(Table table, const std::vector<QByteArrayView> &keys) {
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
        const auto column = std::ranges::find_if(table.columns, [&](const auto &one) { return *key == one.key; }) -
                            table.columns.begin();
        std::ranges::stable_sort(table.rows, std::greater(),
                                 [&](const Table::Row &row) { return row.cells[column].toDouble(); });
    }
    return table;
}

class Tables {
public:
    Tables(const Asset &asset, const JsonDocument *gltf)
        : m_asset(asset), m_usage(asset), m_disk(asset, gltf), m_imageBytes(deviceBytesOfImages(asset)),
          m_drawn(drawnMeshes(asset)), m_meshDensities(asset.meshes.size()), m_imageDensities(asset.images.size()),
          m_materialTriangles(asset.materials.size()), m_materialCalls(asset.materials.size()) {
        for (size_t mesh = 0; mesh < asset.meshes.size(); ++mesh) {
            for (const Geometry &geometry : asset.meshes[mesh].geometries)
                weigh(mesh, geometry);
        }
    }

    [[nodiscard]] Table meshes() const {
        Table table{"meshes",
                    "Meshes",
                    {nameColumn,
                     trianglesColumn,
                     {"vertices", "Vertices", Kind::Count},
                     callsColumn,
                     fileColumn,
                     deviceColumn,
                     densityColumn,
                     usersColumn}};
        for (int index = 0; index < int(m_asset.meshes.size()); ++index) {
            const Mesh &mesh = m_asset.meshes[index];
            qint64 triangles = 0;
            qint64 vertices = 0;
            for (const Geometry &geometry : mesh.geometries) {
                triangles += qint64(geometry.triangleCount());
                vertices += qint64(geometry.vertexCount());
            }
            table.rows.push_back(
                {index,
                 {mesh.name, triangles, vertices, qint64(m_drawn[index].nodes * std::ssize(mesh.geometries)),
                  m_disk.meshes[index], deviceBytesOf(mesh), m_meshDensities[index].mean(),
                  userNames("node", m_asset.nodes, m_usage.nodesOfMesh[index])}});
        }
        return heaviestFirst(table, {"triangles", "deviceBytes"});
    }

    [[nodiscard]] Table images() const {
        constexpr std::array formats{"PNG", "JPEG", "WebP", "AVIF", "KTX2", "DDS", "Radiance", "OpenEXR", "other"};
        Table table{"images",
                    "Images",
                    {nameColumn,
                     {"width", "Width", Kind::Count},
                     {"height", "Height", Kind::Count},
                     {"pixels", "Pixels", Kind::Count},
                     {"format", "Format", Kind::Text},
                     fileColumn,
                     deviceColumn,
                     densityColumn,
                     usersColumn}};
        for (int index = 0; index < int(m_asset.images.size()); ++index) {
            const Image &image = m_asset.images[index];
            const QSize size = image.pixels.size();
            const bool isMissing = image.encoded.empty() && image.pixels.isNull();
            QStringList users = userNames("material", m_asset.materials, m_usage.materialsOfImage[index]);
            if (const TextureRef *sky = m_asset.sky ? m_asset.sky->texture("color") : nullptr;
                sky && imageOf(*sky, m_asset) == index)
                users << "the environment";
            table.rows.push_back(
                {index,
                 {nameOf(image), size.width(), size.height(), qint64(size.width()) * size.height(),
                  QString(isMissing ? "missing" : formats[size_t(imageKindOf(image.encoded))]),
                  qint64(image.encoded.size()), m_imageBytes[index], m_imageDensities[index].mean(), users}});
        }
        return heaviestFirst(table, {"pixels", "fileBytes"});
    }

    [[nodiscard]] Table materials() const {
        Table table{"materials",
                    "Materials",
                    {nameColumn,
                     {"type", "Type", Kind::Text},
                     trianglesColumn,
                     callsColumn,
                     {"images", "Images", Kind::Count},
                     fileColumn,
                     deviceColumn,
                     usersColumn}};
        for (int index = 0; index < int(m_asset.materials.size()); ++index) {
            const Material &material = m_asset.materials[index];
            qint64 onDisk = 0;
            qint64 onDevice = 0;
            const std::set<int> images = imagesOf(material);
            for (const int image : images) {
                onDisk += qint64(m_asset.images[image].encoded.size());
                onDevice += m_imageBytes[image];
            }
            table.rows.push_back({index,
                                  {material.name, typeOf(material), m_materialTriangles[index], m_materialCalls[index],
                                   int(images.size()), onDisk, onDevice,
                                   userNames("mesh", m_asset.meshes, m_usage.meshesOfMaterial[index])}});
        }
        return heaviestFirst(table, {"deviceBytes", "triangles"});
    }

    [[nodiscard]] Table animations() const {
        Table table{"animations",
                    "Animations",
                    {nameColumn,
                     {"duration", "Seconds", Kind::Number},
                     {"channels", "Channels", Kind::Count},
                     {"keys", "Keys", Kind::Count},
                     fileColumn}};
        for (int index = 0; index < int(m_asset.animations.size()); ++index) {
            const Animation &animation = m_asset.animations[index];
            qint64 keys = 0;
            for (const Channel &channel : animation.channels)
                keys += std::ssize(channel.times);
            table.rows.push_back({index,
                                  {animation.name, animation.duration(), int(animation.channels.size()), keys,
                                   m_disk.animations[index]}});
        }
        return heaviestFirst(table, {"fileBytes", "keys"});
    }

    [[nodiscard]] Table unused() const {
        Table table{"unused", "Used by nothing", {nameColumn, {"kind", "Kind", Kind::Text}, fileColumn}};
        for (const auto &[kind, index, name] : unusedParts(m_asset)) {
            const qint64 bytes = kind == "mesh"    ? m_disk.meshes[index]
                                 : kind == "image" ? qint64(m_asset.images[index].encoded.size())
                                                   : 0;
            table.rows.push_back({index, {name, kind, bytes}});
        }
        return heaviestFirst(table, {"fileBytes"});
    }

private:
    /// Weighted by triangles.
    struct Density {
        double sum = 0;
        double weight = 0;

        void add(double value, double triangles) {
            sum += value * triangles;
            weight += triangles;
        }
        [[nodiscard]] QVariant mean() const {
            return std::isfinite(sum / weight) ? QVariant(sum / weight) : QVariant();
        }
    };

    void weigh(size_t mesh, const Geometry &geometry) {
        const auto triangles = qint64(geometry.triangleCount());
        double densest = 0;
        for (const int material : materialsOf(geometry)) {
            m_materialTriangles[material] += triangles;
            m_materialCalls[material] += m_drawn[mesh].nodes;
            forEachTexture(m_asset.materials[material], [&](const QString &, const TextureRef &reference, bool) {
                const int image = imageOf(reference, m_asset);
                if (image < 0 || m_drawn[mesh].scale == 0)
                    return;
                const double density =
                    texelsPerUnit(geometry, reference, m_asset.images[image].pixels.size()) / m_drawn[mesh].scale;
                m_imageDensities[image].add(density, double(triangles));
                densest = std::max(densest, density);
            });
        }
        if (densest > 0)
            m_meshDensities[mesh].add(densest, double(triangles));
    }

    [[nodiscard]] std::set<int> imagesOf(const Material &material) const {
        std::set<int> images;
        forEachTexture(material, [&](const QString &, const TextureRef &reference, bool) {
            images.insert(imageOf(reference, m_asset));
        });
        images.erase(-1);
        return images;
    }

    static QString typeOf(const Material &material) {
        if (const auto *custom = std::get_if<CustomShading>(&material.shading))
            return custom->type;
        if (const auto *pbr = std::get_if<PbrShading>(&material.shading))
            return pbr->unlit ? "unlit" : "PBR";
        return std::holds_alternative<GlslShading>(material.shading) ? "GLSL" : "ray-traced";
    }

    const Asset &m_asset;
    Usage m_usage;
    DiskBytes m_disk;
    std::vector<qint64> m_imageBytes;
    std::vector<Drawn> m_drawn;
    std::vector<Density> m_meshDensities;
    std::vector<Density> m_imageDensities;
    std::vector<qint64> m_materialTriangles;
    std::vector<qint64> m_materialCalls;
};

} // namespace

Totals::Totals(const Asset &asset) : fileBytes(fileBytesOf(asset)), triangles(qint64(Counts(asset).triangles)) {
    const Usage usage(asset);
    const std::vector<Drawn> drawn = drawnMeshes(asset);
    for (size_t mesh = 0; mesh < asset.meshes.size(); ++mesh) {
        deviceBytes += usage.meshes[mesh] ? deviceBytesOf(asset.meshes[mesh]) : 0;
        for (const Geometry &geometry : asset.meshes[mesh].geometries) {
            drawCalls += drawn[mesh].nodes;
            drawnTriangles += drawn[mesh].copies * qint64(geometry.triangleCount());
        }
    }
    const std::vector<qint64> imageBytes = deviceBytesOfImages(asset);
    for (size_t image = 0; image < asset.images.size(); ++image) {
        if (const QSize size = asset.images[image].pixels.size(); usage.images[image]) {
            deviceBytes += imageBytes[image];
            textureSize = std::max<qint64>(textureSize, std::max(size.width(), size.height()));
        }
    }
    for (const Skin &skin : asset.skins)
        joints = std::max<qint64>(joints, std::ssize(skin.joints));
    const Pose pose(asset);
    if (const Bounds bounds = sceneBounds(asset, pose, WorldState(asset, pose)); !bounds.empty())
        dimensions = bounds.max - bounds.min;
}

Report::Report(const Asset &asset) : file(asset.path), format(asset.format), totals(asset) {
    const std::unique_ptr<JsonDocument> gltf = gltfSourceOf(asset);
    const Tables all(asset, gltf.get());
    tables = {all.meshes(), all.images(), all.materials(), all.animations(), all.unused()};
    if (gltf)
        extensions = stringsAt(*gltf, "/extensionsUsed");
}

} // namespace Vitrine::Pipeline
