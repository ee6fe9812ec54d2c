#include "Readers.h"
#include "Schema.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Gltf {
namespace {

/// Kuesa's exporters write `{}` for no texture.
std::optional<TextureRef> readTextureRef(const Field &object, const Asset &asset) {
    const int texture = object["index"].index(asset.textures.size(), "texture");
    if (texture < 0)
        return std::nullopt;
    const Field transform = object.extension("KHR_texture_transform");
    const Field set = transform["texCoord"] ? transform["texCoord"] : object["texCoord"];
    return TextureRef{texture, std::max(0, set.index(maxAttributeSets, "set of texture coordinates")),
                      transform["offset"].vector(glm::dvec2(0)), float(transform["rotation"].number()),
                      transform["scale"].vector(glm::dvec2(1))};
}

Value readPbrValue(const Field &field, const PbrValue &model) {
    Value value = model.fallback;
    if (value.numbers.size() == 1)
        value.numbers[0] = field.number();
    else
        field.readNumbers({value.numbers.data(), size_t(value.numbers.size())});
    for (const double number : value.numbers) {
        if (number < model.min || number > model.max) {
            field.warn(number < model.min ? QString("%1 is below the least value, %2").arg(number).arg(model.min)
                                          : QString("%1 is above the greatest value, %2").arg(number).arg(model.max));
            break;
        }
    }
    return value;
}

/// The literals give the type: `1` is an int and `1.0` a float.
std::optional<Value> readCustomValue(const Field &field) {
    const std::vector<Field> items = field.json().IsArray() ? field.elements() : std::vector{field};
    const auto all = [&](bool (JsonValue::*is)() const) {
        return std::ranges::all_of(items, [&](const Field &item) { return (item.json().*is)(); });
    };
    Value value;
    value.columns = items.size() == 16 ? 4 : items.size() == 9 ? 3 : 1;
    const bool booleans = all(&JsonValue::IsBool) && value.columns == 1;
    if (items.empty() || items.size() > size_t(4) * value.columns || !(booleans || all(&JsonValue::IsNumber)))
        return std::nullopt;
    if (booleans)
        value.scalar = Value::Scalar::Bool;
    else if (all(&JsonValue::IsInt) && value.columns == 1)
        value.scalar = Value::Scalar::Int;
    for (const Field &item : items)
        value.numbers.push_back(booleans ? double(item.boolean()) : item.number());
    return value;
}

CustomShading readCustomShading(const Field &extension, const Asset &asset) {
    CustomShading shading{extension.required("type").string()};
    for (const auto &[name, field] : extension["properties"].members()) {
        if (field.json().IsObject()) {
            if (const auto texture = readTextureRef(field, asset))
                shading.properties.textures[name] = *texture;
        } else if (const auto value = readCustomValue(field)) {
            shading.properties.values[name] = *value;
        } else {
            field.warn(QString("\"%1\" is ignored: it is not a number, boolean, vector, matrix or texture").arg(name));
        }
    }
    return shading;
}

Material readMaterial(const Field &object, const Asset &asset) {
    Material material{object["name"].string()};
    for (const PbrValue &model : pbrValues()) {
        if (const Field field = object.below(model.gltfPath))
            material.properties.values[model.name] = readPbrValue(field, model);
    }
    for (const PbrTexture &model : pbrTextures()) {
        if (const auto texture = readTextureRef(object.below(model.gltfPath), asset))
            material.properties.textures[model.name] = *texture;
    }
    if (object.extension("KHR_materials_pbrSpecularGlossiness"))
        material.properties.values.try_emplace("glossinessFactor", pbrValue(material, "glossinessFactor"));

    material.alphaMode = AlphaMode(object["alphaMode"].choice(alphaModeNames));
    // The second spelling is that of Kuesa's exporters.
    material.alphaCutoff = float(object["alphaCutoff"].number(object["alphaCutOff"].number(material.alphaCutoff)));
    material.doubleSided = object["doubleSided"].boolean();
    if (const Field custom = object.extension("KDAB_custom_material"))
        material.shading = readCustomShading(custom, asset);
    else
        material.shading = PbrShading{bool(object.extension("KHR_materials_unlit"))};
    return material;
}

} // namespace

void readMaterials(Document &document, Asset &asset) {
    for (const Field &object : document.root()["materials"].elements()) {
        asset.materials.push_back(readMaterial(object, asset));
        asset.materials.back().place = document.placeOf("materials", asset.materials.size() - 1);
    }
}

} // namespace Vitrine::Gltf
