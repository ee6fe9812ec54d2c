#include "YamlImporter.h"

#include "StandInMeshes.h"
#include "YamlSamplers.h"
#include "YamlValues.h"

namespace Vitrine {
namespace Yaml {
namespace {

constexpr size_t maxShapes = 100'000;
constexpr size_t maxLights = 1024;
constexpr double defaultFov = 80;
constexpr double defaultNear = 0.01;

/// The specification writes a map as a list of maps with one key each.
Item joinedMap(const Item &list) {
    Item map = list;
    map.kind = Item::Kind::Map;
    map.fields.clear();
    for (const Field &part : list.fields) {
        if (part->kind != Item::Kind::Map && !part->blank())
            return list;
        map.fields.insert(map.fields.end(), part->fields.begin(), part->fields.end());
    }
    return map;
}

class Importer {
public:
    explicit Importer(const Document &document)
        : m_document(document),
          m_root(document, {&document.root(), &document.root()}, "the file", {"scene", "resources"}),
          m_resources(document, m_root["resources"], m_asset) {}

    SceneSource run() {
        const Field field = m_root["scene"];
        if (!field)
            throw InputError{m_document.placeOf(m_document.root()), "the file has no \"scene\", so it is not a scene"};
        const Item map = field->kind == Item::Kind::List ? joinedMap(*field.value) : *field.value;
        const Record scene(m_document, {field.key, &map}, "the scene",
                           {"camera cam c", "shapes shape objects object objs obj s", "lights light l",
                            "materials material mats mat m", "environment environment_tex env_tex env e"});
        m_asset.format = "yaml";
        m_asset.toneMapping = ToneMapping::Reinhard;

        for (const Field &material : readTable(m_document, scene["materials"]))
            addMaterial(material);
        for (const Field &shape : elementsOf(scene["shapes"], "shapes", maxShapes))
            addShape(shape);
        for (const Field &light : elementsOf(scene["lights"], "lights", maxLights))
            addLight(light);
        if (scene["camera"])
            addCamera(scene["camera"]);
        if (!scene["environment"])
            m_document.warn(*field.key, "the scene has no \"environment\", so its sky is magenta");
        m_asset.sky = (scene["environment"] ? readEnvironment(m_document, scene["environment"], m_resources) : Paint())
                          .properties();

        return {std::move(m_asset), std::move(m_materialFields), m_root["resources"]};
    }

private:
    /// One tagged value stands for a list of it, as the singular aliases invite.
    [[nodiscard]] std::vector<Field> elementsOf(Field field, const QString &things, size_t limit) const {
        if (!field || (field->blank() && field->tag.isEmpty()))
            return {};
        if (field->kind != Item::Kind::List && !field->tag.isEmpty())
            return {field};
        if (field->kind != Item::Kind::List)
            m_document.error(field.mark(), QString("the %1 must be a list; start each with \"- \"").arg(things));
        else if (field->fields.size() > limit)
            m_document.error(*field.key, QString("there are more than the limit of %1 %2").arg(limit).arg(things));
        else
            return field->fields;
        return {};
    }

    void addMaterial(Field field) {
        if (!field->tag.isEmpty() && readTag(m_document, field, "a material", {"!lit"}) < 0)
            return;
        const Record record(m_document, field, "a material",
                            {"name", "color", "ambient", "diffuse", "specular", "reflection"});
        if (!record["color"])
            m_document.warn(*field.key, "this material has no \"color\", so it is drawn magenta");
        const Paint paint = record["color"] ? readSampler(m_document, record["color"], m_resources) : Paint();
        Material material{readText(m_document, record["name"], field.key->text), RayTracedShading(),
                          paint.properties()};
        for (const auto &[name, fallback] :
             {std::pair("ambient", 0.1), {"diffuse", 1.0}, {"specular", 1.0}, {"reflection", 0.1}})
            material.properties.values[name] = readFraction(m_document, record[name], fallback);
        material.place = m_document.placeOf(*field.key);

        m_materialFields.push_back(field);
        m_materialIds << idOf(*field.key);
        m_materials.insert(m_materialIds.last(), {int(m_asset.materials.size()), paint.kind});
        m_asset.materials.push_back(std::move(material));
    }

    [[nodiscard]] int materialFor(Field shape, Field id, Shape::Kind kind) const {
        if (readText(m_document, id).isEmpty()) {
            m_document.warn(shape.mark(), "this shape has no \"material\", so it is drawn magenta");
            return -1;
        }
        const auto found = m_materials.find(idOf(*id.value));
        if (found == m_materials.end()) {
            const QString advice = m_document.context().saturated() ? QString() : didYouMean(id->text, m_materialIds);
            m_document.warn(id.mark(),
                            "there is no material " + quote(id->text) + ", so the shape is drawn magenta" + advice);
            return -1;
        }
        const bool voxels = kind == Shape::Kind::Voxels;
        if (found->paint != (voxels ? Paint::Kind::Texture : Paint::Kind::Palette))
            return found->index;
        m_document.warn(id.mark(), QString("the material %1 has a %2, which a %3 does not allow; it is drawn magenta")
                                       .arg(quote(id->text), voxels ? "texture" : "palette", shape->tag));
        return -1;
    }

    [[nodiscard]] Record shapeRecord(Field field, Shape::Kind kind) const {
        if (kind == Shape::Kind::Sphere)
            return {m_document, field, "a sphere", {"name", "transform", "material", "radius"}};
        if (kind == Shape::Kind::Voxels)
            return {m_document, field, "a voxel shape", {"name", "transform", "material", "voxel_grid"}};
        return {m_document, field, "a " + field->tag.mid(1), {"name", "transform", "material"}};
    }

    void addShape(Field field) {
        static const QStringList tags{"!plane", "!sphere", "!cube", "!voxel"}; // In the order of Shape::Kind.
        const int tag = readTag(m_document, field, "a shape", tags);
        if (tag < 0)
            return;
        Shape shape{Shape::Kind(tag)};
        const Record record = shapeRecord(field, shape.kind);
        Node node{readText(m_document, record["name"], field->tag[1].toUpper() + field->tag.mid(2)),
                  readTransform(m_document, record["transform"])};
        shape.material = materialFor(field, record["material"], shape.kind);
        if (record["radius"])
            m_document.warn(*record["radius"].key,
                            "\"radius\" is ignored, as the ray tracer ignores it; use \"scale\"");
        if (shape.kind == Shape::Kind::Voxels) {
            if (record["voxel_grid"])
                shape.voxelGrid = m_resources.voxelGrid(record["voxel_grid"]);
            else
                m_document.warn(field.mark(), "this shape has no \"voxel_grid\", so it is drawn as a magenta cube");
            if (shape.voxelGrid < 0)
                shape = {Shape::Kind::Cube};
        }
        node.shape = int(m_asset.shapes.size());
        m_asset.shapes.push_back(shape);
        m_asset.nodes.push_back(std::move(node));
    }

    void addLight(Field field) {
        const int tag =
            field->tag == "!diractional" ? 0 : readTag(m_document, field, "a light", {"!directional", "!point"});
        if (tag < 0)
            return;
        const bool point = tag == 1;
        const Record record(m_document, field, point ? "a point light" : "a directional light",
                            {"name", "color", "intensity", point ? "position" : "direction"});
        const Light light{readText(m_document, record["name"], point ? "Point light" : "Directional light"),
                          point ? Light::Type::Point : Light::Type::Directional,
                          readColor(m_document, record["color"], defaultColor),
                          float(readNumber(m_document, record["intensity"], 1))};
        if (light.intensity < 0)
            m_document.warn(record["intensity"].mark(), "\"intensity\" is below 0, so this light darkens");

        Node node{light.name};
        if (point)
            node.transform.translation = readVector(m_document, record["position"], glm::dvec3(0));
        else
            node.transform.rotation = facing(record["direction"]);
        node.light = int(m_asset.lights.size());
        m_asset.lights.push_back(light);
        m_asset.nodes.push_back(std::move(node));
    }

    /// A direction points toward the light, so it is the node's +Z.
    [[nodiscard]] glm::dquat facing(Field field) const {
        glm::dvec3 direction = readVector(m_document, field, {0, 1, 0});
        if (glm::length(direction) == 0) {
            m_document.error(field.mark(), "\"direction\" must not be zero");
            return {1, 0, 0, 0};
        }
        direction = glm::normalize(direction);
        return glm::quatLookAtRH(-direction, std::abs(direction.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0));
    }

    void addCamera(Field field) {
        const Record record(m_document, field, "a camera", {"name", "transform", "fov", "near", "far"});
        const double fov = readNumber(m_document, record["fov"], defaultFov);
        if (fov <= 0 || fov >= 180)
            m_document.error(record["fov"].mark(), "\"fov\" must be above 0 and below 180 degrees");
        const auto readDistance = [&](const char *name) {
            const double distance = readNumber(m_document, record[name], defaultNear);
            if (distance <= 0)
                m_document.error(record[name].mark(), QString("\"%1\" must be above 0").arg(name));
            return distance;
        };
        Camera camera{readText(m_document, record["name"], "Camera")};
        camera.verticalFov = glm::radians(fov);
        camera.nearPlane = readDistance("near");
        readDistance("far"); // It never clips.

        Node node{camera.name, readTransform(m_document, record["transform"])};
        const glm::dvec3 scale = std::exchange(node.transform.scale, glm::dvec3(1));
        if (scale != glm::dvec3(std::abs(scale.x)))
            m_document.warn(*record["transform"].key, "a camera's \"scale\" is ignored; use \"fov\"");
        node.camera = 0;
        m_asset.cameras.push_back(camera);
        m_asset.nodes.push_back(std::move(node));
    }

    struct KnownMaterial {
        int index = 0;
        Paint::Kind paint = Paint::Kind::Color;
    };

    const Document &m_document;
    Asset m_asset;
    Record m_root;
    Resources m_resources;
    QHash<QString, KnownMaterial> m_materials; ///< By id.
    QStringList m_materialIds;
    std::vector<Field> m_materialFields;
};

} // namespace

SceneSource readScene(const Document &document) {
    return Importer(document).run();
}

} // namespace Yaml

Asset importYaml(ImportContext &context) {
    const Yaml::Document document(context);
    Asset asset = Yaml::readScene(document).asset;
    if (!context.failed())
        Yaml::addStandInMeshes(asset, context);
    return asset;
}

} // namespace Vitrine
