#include <Vitrine/MaterialDescription.h>

#include <MaterialGen/Vocabulary.h>

#include <algorithm>

namespace Vitrine {

template <>
const QStringList &spellings<MaterialProperty::Type>() {
    static const QStringList names{"float", "int", "bool", "color", "vec2", "vec3", "vec4", "texture2d"};
    return names;
}

template <>
const QStringList &spellings<ShaderStage>() {
    static const QStringList names{"Vertex", "Geometry", "Fragment"};
    return names;
}

template <>
const QStringList &spellings<ShaderFormat::Api>() {
    static const QStringList names{"OpenGL", "OpenGLES", "RHI"};
    return names;
}

template <>
const QStringList &spellings<MaterialBlending::Function>() {
    static const QStringList names{"Add", "Subtract", "ReverseSubtract", "Min", "Max"};
    return names;
}

template <>
const QStringList &spellings<MaterialBlending::Factor>() {
    static const QStringList names =
        QString("Zero One SourceColor SourceAlpha Source1Alpha Source1Color DestinationColor DestinationAlpha "
                "SourceAlphaSaturate ConstantColor ConstantAlpha OneMinusSourceColor OneMinusSourceAlpha "
                "OneMinusDestinationAlpha OneMinusDestinationColor OneMinusConstantColor OneMinusConstantAlpha "
                "OneMinusSource1Alpha OneMinusSource1Color OneMinusSource1Color0")
            .split(' ');
    return names;
}

template <>
const QStringList &spellings<MaterialPass::Type>() {
    static const QStringList names{"Opaque", "Transparent", "TransparentAndOpaque", "MultiPassTransparent",
                                   "Background"};
    return names;
}

template <>
const QStringList &spellings<MaterialPass::Cull>() {
    static const QStringList names{"Default", "Back", "Front", "None"};
    return names;
}

template <>
const QStringList &spellings<MaterialDescription::Kind>() {
    static const QStringList names{"material", "effect"};
    return names;
}

QString toText(const ShaderFormat &format) {
    return QString("%1 %2.%3").arg(spelling(format.api)).arg(format.majorVersion).arg(format.minorVersion);
}

int MaterialProperty::componentCount() const {
    constexpr std::array counts{1, 1, 1, 4, 2, 3, 4, 0};
    return counts[size_t(type)];
}

QString MaterialProperty::glslType() const {
    if (type == Type::Color)
        return "vec4";
    return type == Type::Texture2D ? "sampler2D" : spelling(type);
}

Place MaterialShader::placeOfLine(int line) const {
    return line < 1 || linePlaces.empty() ? place : linePlaces[std::min(size_t(line), linePlaces.size()) - 1];
}

const MaterialProperty *MaterialDescription::property(const QString &name) const {
    const auto found = std::ranges::find(properties, name, &MaterialProperty::name);
    return found == properties.end() ? nullptr : &*found;
}

} // namespace Vitrine
