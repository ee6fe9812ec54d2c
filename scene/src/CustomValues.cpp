#include <Scene/CustomValues.h>

#include <MaterialGen/LitShaders.h>
#include <MaterialGen/Vocabulary.h>

#include <QColor>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <climits>

namespace Vitrine {
namespace {

using Type = MaterialProperty::Type;

bool fits(const MaterialProperty &property, const Value &value) {
    const qsizetype count = value.numbers.size();
    return count > 0 && (count == property.componentCount() || (property.type == Type::Color && count == 3));
}

} // namespace

bool isReadByAShader(const QString &word, const MaterialDescription &description) {
    return std::ranges::any_of(description.passes, [&](const MaterialPass &pass) {
        return std::ranges::any_of(pass.shaders, [&](const MaterialShader &shader) {
            return !shader.graph.isEmpty() || mentions(shader, word.toUtf8());
        });
    });
}

QVariant toVariant(const MaterialProperty &property, const Value *value) {
    std::array<double, 4> numbers = property.defaultValue;
    if (value && fits(property, *value)) {
        numbers[3] = 1;
        std::ranges::copy(value->numbers, numbers.begin());
    }
    const QVector4D vector{float(numbers[0]), float(numbers[1]), float(numbers[2]), float(numbers[3])};
    switch (property.type) {
    case Type::Float:
        return vector.x();
    case Type::Int:
        return int(std::lround(std::clamp<double>(numbers[0], INT_MIN, INT_MAX)));
    case Type::Bool:
        return std::abs(numbers[0]) >= 0.5; // An animation passes through the numbers between.
    case Type::Color:
        return QColor::fromRgbF(vector.x(), vector.y(), vector.z(), std::clamp(vector.w(), 0.0F, 1.0F));
    case Type::Vec2:
        return vector.toVector2D();
    case Type::Vec3:
        return vector.toVector3D();
    case Type::Vec4:
        return vector;
    case Type::Texture2D:
        break;
    }
    return {};
}

std::vector<int> texCoordSets(const MaterialDescription &description, const Properties &properties) {
    std::vector<int> sets;
    for (const MaterialProperty &property : description.properties) {
        const TextureRef *texture = properties.texture(property.name);
        if (texture && sets.size() < 2 && std::ranges::count(sets, texture->texCoord) == 0)
            sets.push_back(texture->texCoord);
    }
    while (sets.size() < 2)
        sets.push_back(int(sets.size()));
    return sets;
}

Place placeInExtension(const Material &material, const QString &member) {
    if (material.place.pointer.isEmpty())
        return material.place;
    return {material.place.file, 0, 0, material.place.pointer + "/extensions/KDAB_custom_material/" + member};
}

Diagnostics checkValues(const Material &material, const MaterialDescription &description,
                        const std::function<bool(const QString &)> &readsUniform) {
    const auto &[type, given] = std::get<CustomShading>(material.shading);
    Diagnostics diagnostics;
    const auto warn = [&](QString name, const QString &cause) {
        name.replace('~', "~0").replace('/', "~1");
        diagnostics.push_back({Severity::Warning, placeInExtension(material, "properties/" + name), cause});
    };
    const auto find = [&, &type = type](const QString &name) {
        const MaterialProperty *property = description.property(name);
        if (!property) {
            QStringList names;
            for (const MaterialProperty &known : description.properties)
                names << known.name;
            warn(name,
                 QString("the material type \"%1\" has no property \"%2\"%3").arg(type, name, didYouMean(name, names)));
        }
        return property;
    };
    const auto warnOfType = [&](const MaterialProperty &property, const QString &found) {
        warn(property.name, QString("the property \"%1\" is a %2, but is given %3; its default is used")
                                .arg(property.name, spelling(property.type), found));
    };

    for (const auto &[name, value] : given.values) {
        const MaterialProperty *property = find(name);
        if (property && !fits(*property, value))
            warnOfType(*property, value.numbers.size() == 1 ? QString("one value")
                                                            : QString("%1 numbers").arg(value.numbers.size()));
    }
    for (const auto &[name, texture] : given.textures) {
        const MaterialProperty *property = find(name);
        if (property && property->type != Type::Texture2D)
            warnOfType(*property, "a texture");
        else if (property && texture.matrix() != glm::mat3(1) && !readsUniform(name + "Transform"))
            warn(name, QString("this texture's transform is ignored, as no shader of \"%1\" declares "
                               "\"uniform mat3 %2Transform\"")
                           .arg(type, name));
    }
    return diagnostics;
}

} // namespace Vitrine
