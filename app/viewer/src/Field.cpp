#include "Field.h"

namespace Vitrine::Viewer {
namespace {

/// Null if an edit or a reload has changed the material's shading.
template <typename AnyMaterial>
auto *propertiesOf(AnyMaterial &material, const Field &field) {
    auto *custom = std::get_if<CustomShading>(&material.shading);
    return !field.custom ? &material.properties : custom && custom->type == field.type ? &custom->properties : nullptr;
}

template <typename T>
std::optional<T> find(const std::map<QString, T> &map, const QString &name) {
    const auto found = map.find(name);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <typename T>
void assign(std::map<QString, T> &map, const QString &name, const std::optional<T> &value) {
    if (value)
        map[name] = *value;
    else
        map.erase(name);
}

} // namespace

Field textureField(const Material &material, int index, const QString &slot, bool custom) {
    return {index, Field::Kind::Texture, slot, custom, custom ? customTypeOf(material) : QString()};
}

Setting read(const Material &material, const Field &field) {
    const Properties *properties = propertiesOf(material, field);
    switch (field.kind) {
    case Field::Kind::Type:
        return {.type = customTypeOf(material)};
    case Field::Kind::Value:
        return {properties ? find(properties->values, field.name) : std::nullopt};
    case Field::Kind::Texture:
        return {{}, properties ? find(properties->textures, field.name) : std::nullopt};
    case Field::Kind::AlphaMode:
        return {int(material.alphaMode)};
    case Field::Kind::AlphaCutoff:
        return {double(material.alphaCutoff)};
    case Field::Kind::DoubleSided:
        return {material.doubleSided};
    }
    return {};
}

void write(Material &material, const Field &field, const Setting &setting) {
    Properties *properties = propertiesOf(material, field);
    if (!properties)
        return;
    switch (field.kind) {
    case Field::Kind::Type:
        if (setting.type.isEmpty() && !customTypeOf(material).isEmpty())
            material.shading = PbrShading();
        else if (setting.type != customTypeOf(material))
            material.shading = CustomShading{setting.type};
        return;
    case Field::Kind::Value:
        return assign(properties->values, field.name, setting.value);
    case Field::Kind::Texture:
        return assign(properties->textures, field.name, setting.texture);
    case Field::Kind::AlphaMode:
        material.alphaMode = AlphaMode(int(setting.value->toFloat()));
        return;
    case Field::Kind::AlphaCutoff:
        material.alphaCutoff = setting.value->toFloat();
        return;
    case Field::Kind::DoubleSided:
        material.doubleSided = setting.value->toFloat() != 0;
        return;
    }
}

} // namespace Vitrine::Viewer
