#include "Controls.h"

#include "Wording.h"

#include <Vitrine/MaterialRegistry.h>
#include <Vitrine/PbrModel.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace Vitrine::Viewer {
namespace {

class Builder {
    Q_DECLARE_TR_FUNCTIONS(Controls)

public:
    Builder(const Material &material, int index) : m_material(material), m_index(index) {}

    std::vector<Control> controls;

    void add(const PbrShading &shading) {
        const bool glossy = usesSpecularGlossiness(m_material);
        addPbr({}, glossy ? "diffuseFactor diffuseTexture" : "baseColor");
        if (!shading.unlit)
            addPbr({}, glossy ? "gloss specularGloss" : "metallic roughness");
        addSurface();
        if (shading.unlit)
            return;
        addPbr(tr("Normal and occlusion"), "normal occlusion");
        addPbr(tr("Emission"), "emissive");
        if (glossy)
            return;
        addPbr(tr("Specular"), "ior specularFactor specularTexture specularColor");
        addPbr(tr("Clearcoat"), "clearcoat");
        addPbr(tr("Sheen"), "sheen");
        addPbr(tr("Transmission"), "transmission thickness attenuation dispersion");
        addPbr(tr("Diffuse transmission"), "diffuseTransmission");
        addPbr(tr("Iridescence"), "iridescence");
        addPbr(tr("Anisotropy"), "anisotropy");
    }

    void add(const RayTracedShading & /*shading*/) {
        if (m_material.properties.texture("color"))
            controls.push_back({textureField(m_material, m_index, "color", false), tr("Colour")});
        else
            controls.push_back(
                {{m_index, Field::Kind::Value, "color"}, tr("Colour"), {}, {}, glm::vec3(1), Control::Color::Bytes});
        for (const char *name : {"ambient", "diffuse", "specular", "reflection"})
            controls.push_back(
                {{m_index, Field::Kind::Value, name}, spelledOut(name), {}, {}, 0.0, Control::Color::None, 0, 1});
    }

    void add(const GlslShading & /*shading*/) { addStored(m_material.properties, false, Control::Color::Display); }

    void add(const CustomShading &shading) {
        const std::shared_ptr<const MaterialType> type = findMaterialType(shading.type);
        if (!type)
            addStored(shading.properties, true, Control::Color::Linear);
        for (const MaterialProperty &property : type ? type->description.properties : std::vector<MaterialProperty>()) {
            using Type = MaterialProperty::Type;
            Control control{{m_index, property.type == Type::Texture2D ? Field::Kind::Texture : Field::Kind::Value,
                             property.name, true, shading.type},
                            property.name,
                            {},
                            property.doc};
            control.fallback.numbers.append(property.defaultValue.data(), property.componentCount());
            control.fallback.scalar = property.type == Type::Bool  ? Value::Scalar::Bool
                                      : property.type == Type::Int ? Value::Scalar::Int
                                                                   : Value::Scalar::Float;
            if (property.type == Type::Color || isNamedAsColor(property.name, control.fallback))
                control.color = property.srgb ? Control::Color::Display : Control::Color::Linear;
            control.min = property.min.value_or(control.min);
            control.max = property.max.value_or(control.max);
            controls.push_back(std::move(control));
        }
        addSurface();
    }

    [[nodiscard]] static QString nameOf(const PbrShading &shading) { return shading.unlit ? tr("Unlit") : tr("PBR"); }
    [[nodiscard]] static QString nameOf(const RayTracedShading & /*shading*/) { return tr("Ray traced"); }
    [[nodiscard]] static QString nameOf(const CustomShading &shading) { return shading.type; }
    [[nodiscard]] static QString nameOf(const GlslShading &shading) {
        return shading.fragment.code.isEmpty() ? tr("Built-in Phong") : QFileInfo(shading.fragment.path).fileName();
    }

private:
    [[nodiscard]] static bool isNamedAsColor(const QString &name, const Value &value) {
        static const QRegularExpression words("colou?r|tint|albedo|diffuse|ambient|emissi",
                                              QRegularExpression::CaseInsensitiveOption);
        return (value.glslType() == "vec3" || value.glslType() == "vec4") && name.contains(words);
    }

    /// The values and textures whose names start with one of the words.
    void addPbr(const QString &group, const QString &prefixes) {
        const QStringList words = prefixes.split(' ');
        const auto wanted = [&](const QString &name) {
            return std::ranges::any_of(words, [&](const QString &word) { return name.startsWith(word); });
        };
        for (const PbrValue &value : pbrValues()) {
            if (wanted(value.name)) {
                controls.push_back({{m_index, Field::Kind::Value, value.name},
                                    spelledOut(value.name),
                                    group,
                                    value.gltfPath,
                                    value.fallback,
                                    value.color ? Control::Color::Linear : Control::Color::None,
                                    value.min,
                                    value.max,
                                    true});
            }
        }
        for (const PbrTexture &texture : pbrTextures()) {
            if (wanted(texture.name))
                controls.push_back({{m_index, Field::Kind::Texture, texture.name},
                                    tr("%1 map").arg(spelledOut(texture.name)),
                                    group,
                                    texture.gltfPath});
        }
    }

    void addSurface() {
        controls.push_back({{m_index, Field::Kind::AlphaMode}, tr("Alpha mode"), {}, {}, 0});
        if (m_material.alphaMode == AlphaMode::Mask)
            controls.push_back({{m_index, Field::Kind::AlphaCutoff},
                                tr("Alpha cutoff"),
                                {},
                                {},
                                0.5,
                                Control::Color::None,
                                0,
                                1,
                                true});
        controls.push_back({{m_index, Field::Kind::DoubleSided}, tr("Double sided"), {}, {}, false});
    }

    void addStored(const Properties &properties, bool custom, Control::Color color) {
        for (const auto &[name, value] : properties.values) {
            if (!name.startsWith('$'))
                controls.push_back(
                    {{m_index, Field::Kind::Value, name, custom, custom ? customTypeOf(m_material) : QString()},
                     name,
                     {},
                     value.glslType(),
                     value,
                     isNamedAsColor(name, value) ? color : Control::Color::None});
        }
        for (const auto &[name, texture] : properties.textures)
            controls.push_back({textureField(m_material, m_index, name, custom), name});
    }

    const Material &m_material;
    int m_index;
};

} // namespace

std::vector<Control> controlsOf(const Material &material, int index) {
    Builder builder(material, index);
    std::visit([&](const auto &shading) { builder.add(shading); }, material.shading);
    return builder.controls;
}

QString shadingName(const Material &material) {
    return std::visit([](const auto &shading) { return Builder::nameOf(shading); }, material.shading);
}

} // namespace Vitrine::Viewer
