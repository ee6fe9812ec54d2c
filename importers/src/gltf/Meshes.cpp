#include "Draco.h"
#include "Primitives.h"
#include "Readers.h"
#include "Schema.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Gltf {
namespace {

struct AttributeName {
    const AttributeKind *kind = nullptr;
    int set = 0;
};

AttributeName parseAttributeName(const QString &name) {
    for (const AttributeKind &kind : attributeKinds) {
        if (!name.startsWith(QLatin1String(kind.name)))
            continue;
        const QStringView rest = QStringView(name).mid(qsizetype(qstrlen(kind.name)));
        if (rest.isEmpty())
            return {&kind, 0};
        bool isNumber = false;
        const int set = rest.mid(1).toInt(&isNumber);
        if (kind.numbered && rest.startsWith('_') && isNumber && set >= 0 && set < maxAttributeSets)
            return {&kind, set};
    }
    return {};
}

class MeshReader {
public:
    MeshReader(Accessors &accessors, Asset &asset, bool withCustom)
        : m_accessors(accessors), m_asset(asset), m_withCustom(withCustom) {}

    Geometry readPrimitive(const Field &primitive, const DracoPrimitive &draco) {
        Geometry geometry;
        geometry.key = readAssetKey(primitive);
        const Field mode = primitive["mode"];
        if (mode)
            geometry.topology = Topology(mode.index(size_t(Topology::TriangleFan) + 1, "primitive mode"));
        readAttributes(primitive["attributes"], draco, geometry);
        if (draco.triangles && geometry.topology != Topology::Points) {
            geometry.indices = draco.triangles;
            geometry.topology = Topology::Triangles;
        } else if (primitive["indices"] && draco.attributes.empty()) {
            geometry.indices = m_accessors.indices(primitive["indices"]);
        }
        for (const Field &target : primitive["targets"].elements())
            geometry.morphTargets.push_back(readMorphTarget(target, geometry));

        geometry.material = primitive["material"].index(m_asset.materials.size(), "material");
        for (const Field &mapping : primitive.extension("KHR_materials_variants")["mappings"].elements()) {
            const int material = mapping.required("material").index(m_asset.materials.size(), "material");
            for (const Field &variant : mapping["variants"].elements())
                geometry.variantMaterials.emplace(variant.index(m_asset.variants.size(), "variant"), material);
        }
        return geometry;
    }

private:
    static void expectCount(const DataView &data, const Field &reference, size_t positions) {
        if (data.count != positions)
            reference.fail(QString("this has %1 elements, but POSITION has %2").arg(data.count).arg(positions));
    }

    void readCustom(const QString &name, const Accessor &accessor, size_t positions, Geometry &geometry) {
        QStringList &names = m_asset.customAttributes;
        if (accessor.columns > 1 || accessor.data.count != positions)
            return;
        if (!names.contains(name))
            names << name;
        geometry.setAttribute(Semantic::Custom, int(names.indexOf(name)), accessor.data);
    }

    void readAttributes(const Field &attributes, const DracoPrimitive &draco, Geometry &geometry) {
        const auto accessorOf = [&](const QString &name, const Field &reference) -> const Accessor & {
            const auto decoded = draco.attributes.find(name);
            return decoded == draco.attributes.end() ? m_accessors.read(reference) : decoded->second;
        };
        const size_t count = accessorOf("POSITION", attributes["POSITION"]).data.count;
        for (const auto &[name, reference] : attributes.members()) {
            const auto [kind, set] = parseAttributeName(name);
            if (m_withCustom && name.startsWith('_'))
                readCustom(name, accessorOf(name, reference), count, geometry);
            if (!kind && !name.startsWith('_'))
                reference.warn(QString("\"%1\" is not an attribute of glTF, and is ignored").arg(name));
            // The specification has tangents ignored where there are no normals.
            if (!kind || (kind->semantic == Semantic::Tangent && !attributes["NORMAL"]))
                continue;
            const Accessor &accessor = accessorOf(name, reference);
            expectComponents(accessor, reference, kind->minComponents, kind->maxComponents);
            expectCount(accessor.data, reference, count);
            geometry.setAttribute(kind->semantic, set, accessor.data);
        }
        for (const VertexAttribute &attribute : geometry.attributes) {
            if (attribute.semantic == Semantic::BoneIndex && !geometry.attribute(Semantic::BoneWeight, attribute.set))
                attributes.fail(QString("there is JOINTS_%1, but no WEIGHTS_%1").arg(attribute.set));
        }
    }

    MorphTarget readMorphTarget(const Field &object, const Geometry &geometry) {
        MorphTarget target;
        for (const auto &[name, reference] : object.members()) {
            const auto [kind, set] = parseAttributeName(name);
            if (!kind || kind->semantic >= Semantic::BoneIndex || !geometry.attribute(kind->semantic, set))
                continue;
            const Accessor &accessor = m_accessors.read(reference);
            const bool isTangent = kind->semantic == Semantic::Tangent;
            expectComponents(accessor, reference, isTangent ? 3 : kind->minComponents,
                             isTangent ? 3 : kind->maxComponents);
            expectCount(accessor.data, reference, geometry.vertexCount());
            target.attributes.push_back({kind->semantic, set, accessor.data});
        }
        return target;
    }

    Accessors &m_accessors;
    Asset &m_asset;
    bool m_withCustom;
};

std::vector<DracoPrimitive> decodeAllDraco(Document &document, Buffers &buffers, const Accessors &accessors,
                                           const std::vector<Primitive> &primitives) {
    std::vector<std::pair<size_t, Bytes>> jobs;
    for (size_t i = 0; i < primitives.size(); ++i) {
        if (const Field extension = primitives[i].object.extension("KHR_draco_mesh_compression"))
            jobs.emplace_back(i, buffers.view(extension.required("bufferView")).bytes);
    }
    std::vector<DracoPrimitive> decoded(primitives.size());
    parallelFor(jobs.size(), [&](size_t job) {
        document.context().checkpoint(0.3 + 0.3 * double(job) / double(jobs.size()));
        const auto &[index, bytes] = jobs[job];
        decoded[index] = decodeDraco(document, accessors, primitives[index].object, bytes);
    });
    return decoded;
}

/// Gives all geometries the same number of targets, with the names that exporters put in `extras`.
void readMorphing(const Field &object, Mesh &mesh) {
    size_t count = 0;
    for (const Geometry &geometry : mesh.geometries)
        count = std::max(count, geometry.morphTargets.size());
    if (count == 0)
        return;
    mesh.morphWeights = readMorphWeights(object["weights"], count);
    const JsonValue *names = object["extras"] ? findMember(object["extras"].json(), "targetNames") : nullptr;
    for (Geometry &geometry : mesh.geometries) {
        if (!geometry.morphTargets.empty())
            geometry.morphTargets.resize(count);
        for (unsigned i = 0; names && names->IsArray() && i < names->Size() && i < geometry.morphTargets.size(); ++i) {
            if ((*names)[i].IsString())
                geometry.morphTargets[i].name = toQString((*names)[i]);
        }
    }
}

} // namespace

std::vector<float> readMorphWeights(const Field &weights, size_t targetCount) {
    std::vector<float> result;
    for (const Field &weight : weights.elements())
        result.push_back(float(weight.number()));
    if (!result.empty() && result.size() != targetCount)
        weights.warn(QString("there are %1 weights for %2 morph targets").arg(result.size()).arg(targetCount));
    result.resize(targetCount);
    return result;
}

void readMeshes(Document &document, Buffers &buffers, Accessors &accessors, Asset &asset) {
    for (const Field &variant : document.root().extension("KHR_materials_variants")["variants"].elements())
        asset.variants << variant["name"].string();

    const std::vector<Field> objects = document.root()["meshes"].elements();
    asset.meshes.resize(objects.size());
    std::vector<Primitive> primitives;
    for (size_t index = 0; index < objects.size(); ++index) {
        std::vector<Field> drawn;
        for (const Field &primitive : objects[index].required("primitives").elements()) {
            if (primitive.required("attributes")["POSITION"])
                drawn.push_back(primitive);
            else
                primitive.warn("the primitive has no POSITION, and is not drawn");
        }
        Mesh &mesh = asset.meshes[index];
        mesh.name = objects[index]["name"].string();
        mesh.geometries.resize(drawn.size());
        for (size_t i = 0; i < drawn.size(); ++i)
            primitives.push_back({drawn[i], &mesh.geometries[i]});
    }

    const std::vector<DracoPrimitive> decoded = decodeAllDraco(document, buffers, accessors, primitives);
    MeshReader reader(accessors, asset, document.context().options().customAttributes);
    for (size_t i = 0; i < primitives.size(); ++i)
        *primitives[i].geometry = reader.readPrimitive(primitives[i].object, decoded[i]);
    for (size_t index = 0; index < objects.size(); ++index)
        readMorphing(objects[index], asset.meshes[index]);
    measurePrimitives(document, primitives);
    addMissingTangents(document, primitives, asset.materials);
}

} // namespace Vitrine::Gltf
