#include "ModelPart.h"
#include "XmlPart.h"

#include "classic/ClassicAsset.h"
#include "scans/MeshBuilder.h"

#include <Vitrine/Pose.h>

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {
namespace Scans {
namespace {

/// Puts the objects of a 3MF's parts together, as its build says.
class PackageReader {
public:
    static constexpr size_t maxNodes = 200'000;
    static constexpr int maxDepth = 64;

    explicit PackageReader(ImportContext &context)
        : m_context(context), m_zip(context, context.path(), readModelFile(context)), m_project(m_zip),
          m_root(rootEntry()) {}

    Asset read() {
        const ModelPart &root = part(m_root);
        m_asset.nodes.push_back(
            {"3MF", Transform::fromMatrix(zUpToYUp() * glm::dmat4(glm::dmat3(root.metresPerUnit)))});
        for (const ModelPart::Reference &item : root.build) {
            const SlicerProject::Piece &piece = m_project.object(item.object).piece;
            addNode(0, m_root, item, {piece.name, std::max(piece.filament, 1U)}, 0);
        }
        return std::move(m_asset);
    }

private:
    struct BuiltMesh {
        glm::dvec3 origin{0};
        Mesh mesh;
        std::map<std::vector<int>, int> byMaterials;
    };

    [[nodiscard]] const ZipFile::Entry &rootEntry() const {
        QString path = "3D/3dmodel.model";
        if (const ZipFile::Entry *relations = m_zip.find("_rels/.rels")) {
            readXmlPart(m_zip, *relations, [&](const XmlTag &tag) {
                if (tag.text("Type").ends_with("/3dmodel"))
                    path = tag.string("Target");
            });
        }
        return entryAt(path, {m_context.path()});
    }

    [[nodiscard]] const ZipFile::Entry &entryAt(const QString &path, const Place &place) const {
        const ZipFile::Entry *entry = m_zip.find(path);
        entry = entry ? entry : m_zip.find(QUrl::fromPercentEncoding(path.toUtf8()));
        if (!entry)
            throw InputError{place, QString("the archive has no part \"%1\"").arg(path)};
        return *entry;
    }

    ModelPart &part(const ZipFile::Entry &entry) {
        if (!m_parts.contains(&entry))
            m_parts[&entry] =
                ModelPart::read(m_context, m_zip, entry, &entry == &m_root ? &m_project : nullptr, m_asset);
        return m_parts[&entry];
    }

    void addNode(int parent, const ZipFile::Entry &from, const ModelPart::Reference &reference,
                 const SlicerProject::Piece &piece, int depth) {
        if (depth > maxDepth)
            throw InputError{
                reference.place,
                QString("an object is its own component, or they are nested past the limit of %1").arg(maxDepth)};
        if (m_asset.nodes.size() > maxNodes)
            throw InputError{reference.place,
                             QString("the build has more than the limit of %1 components").arg(maxNodes)};
        const ZipFile::Entry &entry = reference.path.isEmpty() ? from : entryAt(reference.path, reference.place);
        const auto found = part(entry).objects.find(reference.object);
        if (found == part(entry).objects.end())
            throw InputError{reference.place, QString("\"%1\" has no object %2").arg(entry.name).arg(reference.object)};
        ModelPart::Object &object = found->second;

        const QString id = QString::number(reference.object);
        const QString name = object.name.isEmpty() ? piece.name : object.name;
        BuiltMesh &built = meshOf(object, object.name.isEmpty() ? id : object.name);
        const int index = int(m_asset.nodes.size());
        m_asset.nodes[parent].children.push_back(index);
        m_asset.nodes.push_back({.name = name.isEmpty() ? "Object_" + id : name,
                                 .transform = Transform::fromMatrix(glm::translate(reference.matrix, built.origin)),
                                 .mesh = meshFor(built, piece.filament)});
        const auto &settings = m_project.object(&entry == &m_root ? reference.object : none).components;
        for (const ModelPart::Reference &component : object.components) {
            SlicerProject::Piece own =
                settings.contains(component.object) ? settings.at(component.object) : SlicerProject::Piece();
            own.filament = own.filament > 0 ? own.filament : piece.filament;
            if (own.isPrinted)
                addNode(index, entry, component, own, depth + 1);
        }
    }

    BuiltMesh &meshOf(ModelPart::Object &object, const QString &name) {
        const auto [entry, isNew] = m_meshes.try_emplace(&object);
        if (isNew && !object.parts.empty()) {
            MeshBuilder builder(m_context, std::move(object.lists));
            entry->second.origin = builder.origin();
            entry->second.mesh = builder.build(name, std::move(object.parts), [](int) { return plainColor; });
        }
        return entry->second;
    }

    /// One object may be printed with another filament at each of its places.
    int meshFor(BuiltMesh &built, uint32_t filament) {
        std::vector<int> materials;
        for (const Geometry &geometry : built.mesh.geometries) {
            const int own = geometry.material;
            materials.push_back(own >= 0 ? own
                                         : materialOf(geometry.attribute(Semantic::Color) ? 0
                                                      : own == ~0                         ? filament
                                                                                          : ~own));
        }
        if (materials.empty())
            return -1;
        const auto [entry, isNew] = built.byMaterials.try_emplace(materials, int(m_asset.meshes.size()));
        if (isNew) {
            Mesh &mesh = m_asset.meshes.emplace_back(built.mesh);
            for (size_t i = 0; i < materials.size(); ++i)
                mesh.geometries[i].material = materials[i];
        }
        return entry->second;
    }

    int materialOf(uint32_t filament) {
        if (filament > 1 && m_project.filaments().empty())
            m_context.warn({m_context.path()},
                           "the model has several filaments, but the file does not give their colours");
        filament = filament <= m_project.filaments().size() ? filament : 0;
        const auto [entry, isNew] = m_filamentMaterials.try_emplace(filament, int(m_asset.materials.size()));
        if (isNew) {
            m_asset.materials.push_back(filament == 0 ? placeholderMaterial()
                                                      : coloredMaterial(QString("Filament %1").arg(filament),
                                                                        m_project.filaments()[filament - 1]));
        }
        return entry->second;
    }

    ImportContext &m_context;
    ZipFile m_zip;
    SlicerProject m_project;
    const ZipFile::Entry &m_root;
    Asset m_asset{"3mf"};
    std::map<const ZipFile::Entry *, ModelPart> m_parts;
    std::map<const ModelPart::Object *, BuiltMesh> m_meshes;
    std::map<uint32_t, int> m_filamentMaterials;
};

} // namespace
} // namespace Scans

Asset import3mf(ImportContext &context) {
    Asset asset = Scans::PackageReader(context).read();
    return finishScan(context, std::move(asset), true);
}

} // namespace Vitrine
