#include <Vitrine/MaterialRegistry.h>

#include "CustomValues.h"

#include <Qt3DRender/QShaderData>

#include <QMap>

#include <mutex>

namespace Vitrine {
namespace {

struct Registry {
    std::mutex mutex;
    QMap<QString, std::shared_ptr<const MaterialType>> types;
};

Registry &registry() {
    static Registry instance;
    return instance;
}

class DescribedProperties : public GLTF2MaterialProperties {
public:
    explicit DescribedProperties(const MaterialDescription &description)
        : GLTF2MaterialProperties(defaults(description), srgbColors(description), nullptr) {}

private:
    static QByteArrayList srgbColors(const MaterialDescription &description) {
        QByteArrayList names;
        for (const MaterialProperty &property : description.properties) {
            if (property.srgb)
                names << property.name.toUtf8();
        }
        return names;
    }

    static Qt3DRender::QShaderData *defaults(const MaterialDescription &description) {
        auto *data = new Qt3DRender::QShaderData;
        for (const MaterialProperty &property : description.properties)
            data->setProperty(property.name.toUtf8(), toPropertyValue(property));
        return data;
    }
};

class DescribedEffect : public GLTF2MaterialEffect {
public:
    explicit DescribedEffect(const MaterialDescription &description) : GLTF2MaterialEffect(description, nullptr) {}
};

class DescribedMaterial : public GLTF2Material {
public:
    DescribedMaterial(GLTF2MaterialEffect *effect, GLTF2MaterialProperties *properties)
        : GLTF2Material(effect, properties, nullptr) {}
};

} // namespace

MaterialType MaterialType::fromDescription(const MaterialDescription &description) {
    const auto shared = std::make_shared<const MaterialDescription>(description);
    return {description, [shared] { return new DescribedProperties(*shared); },
            [shared] { return new DescribedEffect(*shared); },
            [](GLTF2MaterialEffect *effect, GLTF2MaterialProperties *properties) {
                return new DescribedMaterial(effect, properties);
            }};
}

void registerMaterialType(const QString &name, MaterialType type) {
    const std::scoped_lock lock(registry().mutex);
    registry().types[name] = std::make_shared<const MaterialType>(std::move(type));
}

std::shared_ptr<const MaterialType> findMaterialType(const QString &name) {
    const std::scoped_lock lock(registry().mutex);
    return registry().types.value(name);
}

QStringList materialTypeNames() {
    const std::scoped_lock lock(registry().mutex);
    return registry().types.keys();
}

} // namespace Vitrine
