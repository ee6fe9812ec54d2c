#include "Readers.h"
#include "Schema.h"

#include <numbers>

namespace Vitrine::Gltf {
namespace {

/// A number between `least` and `most`, which are left out. A camera or light is no reason to refuse a model.
double readBetween(const Field &field, double fallback, double least,
                   double most = std::numeric_limits<double>::infinity()) {
    const double value = field.number(fallback);
    if (!field || (value > least && value < most))
        return value;
    field.warn(QString(value <= least ? "%1 is ignored: it must be above %2" : "%1 is ignored: it must be below %2")
                   .arg(value)
                   .arg(value <= least ? least : most));
    return fallback;
}

double readMagnification(const Field &field) {
    if (field.number() != 0)
        return field.number();
    field.warn("0 is ignored: a view must have a size");
    return 1;
}

LightShadow readShadow(const Field &object) {
    const LightShadow shadow;
    const auto side = [&](const char *key) {
        return int(std::ceil(readBetween(object[key], shadow.mapSize.x, 0, 1e6)));
    };
    return {object["castsShadows"].boolean(shadow.casts),
            object["softShadows"].boolean(shadow.soft),
            {side("shadowMapTextureWidth"), side("shadowMapTextureHeight")},
            float(object["shadowMapBias"].number(shadow.bias)),
            float(object["nearPlane"].number(shadow.nearPlane))};
}

} // namespace

void readCameras(Document &document, Asset &asset) {
    for (const Field &object : document.root()["cameras"].elements()) {
        Camera camera{object["name"].string()};
        const Field type = object.required("type");
        camera.orthographic = type.choice(std::array{"perspective", "orthographic"}) == 1;
        const Field lens = object.required(type.text());
        if (camera.orthographic) {
            camera.halfSize = {readMagnification(lens.required("xmag")), readMagnification(lens.required("ymag"))};
            camera.nearPlane = lens["znear"].number();
        } else {
            camera.verticalFov = readBetween(lens.required("yfov"), camera.verticalFov, 0, std::numbers::pi);
            camera.aspectRatio = readBetween(lens["aspectRatio"], 0, 0);
            camera.nearPlane = readBetween(lens["znear"], 0, 0);
        }
        camera.farPlane = readBetween(lens["zfar"], 0, camera.nearPlane);
        asset.cameras.push_back(camera);
    }
}

void readLights(Document &document, Asset &asset) {
    for (const Field &object : document.root().extension("KHR_lights_punctual")["lights"].elements()) {
        Light light{object["name"].string()};
        const Field type = object.required("type");
        if (std::ranges::find(lightTypeNames, type.text()) == lightTypeNames.end()) {
            type.warn(QString("a light of type \"%1\" is not supported, and gives no light").arg(type.string()));
            light.intensity = 0;
            asset.lights.push_back(light);
            continue;
        }
        light.type = Light::Type(type.choice(lightTypeNames));
        light.color = object["color"].vector(glm::dvec3(1));
        light.intensity = float(object["intensity"].number(light.intensity));
        light.range = float(readBetween(object["range"], 0, 0));
        light.innerConeAngle = float(object["spot"]["innerConeAngle"].number());
        light.outerConeAngle = float(readBetween(object["spot"]["outerConeAngle"], light.outerConeAngle, 0));
        if (const Field shadow = object.extension(kuesaShadows))
            light.shadow = readShadow(shadow);
        asset.lights.push_back(light);
    }
}

} // namespace Vitrine::Gltf
