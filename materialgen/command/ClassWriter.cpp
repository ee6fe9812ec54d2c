#include "ClassWriter.h"

#include "CppText.h"
#include "Template.h"

#include <MaterialGen/Names.h>
#include <MaterialGen/Vocabulary.h>

#include <algorithm>

namespace Vitrine {
namespace {

using Type = MaterialProperty::Type;

struct CppType {
    const char *enumerator;
    const char *declarator; ///< What stands before a name that is declared with it.
    const char *parameter;
    const char *header;
};

const CppType &cppType(Type type) {
    static constexpr std::array<CppType, 8> types{{
        {"Float", "float ", "float ", nullptr},
        {"Int", "int ", "int ", nullptr},
        {"Bool", "bool ", "bool ", nullptr},
        {"Color", "QColor ", "const QColor &", "QColor"},
        {"Vec2", "QVector2D ", "const QVector2D &", "QVector2D"},
        {"Vec3", "QVector3D ", "const QVector3D &", "QVector3D"},
        {"Vec4", "QVector4D ", "const QVector4D &", "QVector4D"},
        {"Texture2D", "Qt3DRender::QAbstractTexture *", "Qt3DRender::QAbstractTexture *",
         "Qt3DRender/QAbstractTexture"},
    }};
    return types[size_t(type)];
}

QString defaultExpression(const MaterialProperty &property) {
    QString floats = defaultComponents(property, floatLiteral);
    switch (property.type) {
    case Type::Float:
        return floats;
    case Type::Int:
        return QString::number(int(property.defaultValue[0]));
    case Type::Bool:
        return property.defaultValue[0] != 0 ? "true" : "false";
    case Type::Color:
        return "QColor::fromRgbF(" + floats + ')';
    case Type::Texture2D:
        return "nullptr";
    default:
        return cppType(property.type).header + ('(' + floats + ')');
    }
}

bool isEffect(const MaterialDescription &description) {
    return description.kind == MaterialDescription::Kind::Effect;
}

QString describe(const MaterialProperty &property) {
    QStringList members{".name = " + stringExpression(property.name),
                        QString(".type = MaterialProperty::Type::") + cppType(property.type).enumerator};
    if (!property.doc.isEmpty())
        members << ".doc = " + stringExpression(property.doc);
    if (property.defaultValue != MaterialProperty().defaultValue)
        members << ".defaultValue = {" + defaultComponents(property, doubleLiteral) + '}';
    if (property.min)
        members << ".min = " + doubleLiteral(*property.min);
    if (property.max)
        members << ".max = " + doubleLiteral(*property.max);
    if (property.srgb)
        members << ".srgb = true";
    return bracedLines(members);
}

QString describe(const MaterialShader &shader) {
    QStringList members{".stage = ShaderStage::" + spelling(shader.stage)};
    if (shader.format)
        members << QString(".format = ShaderFormat{ShaderFormat::Api::%1, %2, %3}")
                       .arg(spelling(shader.format->api))
                       .arg(shader.format->majorVersion)
                       .arg(shader.format->minorVersion);
    if (shader.graph.isEmpty())
        members << QString(".code =\n" + bytesExpression(shader.code)).replace('\n', "\n    ");
    else
        members << ".graph = " + stringExpression(shader.graph);
    if (shader.isSurface)
        members << ".isSurface = true";
    return bracedLines(members);
}

QString describe(const MaterialBlending &blending) {
    return bracedLines({".function = MaterialBlending::Function::" + spelling(blending.function),
                        ".sourceRgb = MaterialBlending::Factor::" + spelling(blending.sourceRgb),
                        ".sourceAlpha = MaterialBlending::Factor::" + spelling(blending.sourceAlpha),
                        ".destinationRgb = MaterialBlending::Factor::" + spelling(blending.destinationRgb),
                        ".destinationAlpha = MaterialBlending::Factor::" + spelling(blending.destinationAlpha)});
}

template <typename Item>
QString describe(const std::vector<Item> &items);

QString describe(const MaterialPass &pass) {
    QStringList members{".type = MaterialPass::Type::" + spelling(pass.type)};
    if (pass.cull != MaterialPass::Cull::Default)
        members << ".cull = MaterialPass::Cull::" + spelling(pass.cull);
    if (pass.blending != MaterialBlending())
        members << ".blending = " + describe(pass.blending);
    return bracedLines(members << ".shaders = " + describe(pass.shaders));
}

template <typename Item>
QString describe(const std::vector<Item> &items) {
    QStringList described;
    for (const Item &item : items)
        described << describe(item);
    return bracedLines(described);
}

QString describe(const MaterialDescription &description) {
    QStringList members{".type = " + stringExpression(description.type)};
    if (!description.doc.isEmpty())
        members << ".doc = " + stringExpression(description.doc);
    members << ".properties = " + describe(description.properties) << ".passes = " + describe(description.passes);
    if (isEffect(description))
        members << ".kind = MaterialDescription::Kind::Effect";
    return bracedLines(members);
}

Fields namesOf(const MaterialDescription &description) {
    return {{"banner", generatedBanner}, {"Type", description.type}, {"stem", description.type.toLower()}};
}

FieldLists propertyLists(const MaterialDescription &description) {
    FieldLists lists;
    for (const MaterialProperty &property : description.properties) {
        const CppType &type = cppType(property.type);
        const bool isTexture = property.type == Type::Texture2D;
        const Fields entry{{"name", property.name},
                           {"setter", setterName(property.name)},
                           {"declarator", type.declarator},
                           {"parameter", type.parameter},
                           {"typeName", QString(type.declarator).section(' ', 0, 0)},
                           {"cppType", QString(type.declarator).trimmed()},
                           {"isPointer", isTexture ? "true" : "false"},
                           {"doc", propertyComment(property)},
                           {"default", defaultExpression(property)}};
        lists["properties"].push_back(entry);
        lists[isTexture ? "textures" : "values"].push_back(entry);
    }
    return lists;
}

} // namespace

OutputFiles writeClasses(const MaterialDescription &description) {
    const FieldLists lists = propertyLists(description);
    QStringList includes;
    QStringList srgbColors;
    for (const MaterialProperty &property : description.properties) {
        if (property.srgb)
            srgbColors << '"' + property.name + '"';
        if (const char *header = cppType(property.type).header)
            includes << QString("#include <%1>").arg(header);
    }
    includes.sort();
    includes.removeDuplicates();

    Fields fields = namesOf(description);
    fields["qmakeSettings"] = expandTemplate("settings.pri", {}).trimmed();
    fields["srgbColors"] = srgbColors.join(", ");
    fields["includes"] = includes.join('\n');
    fields["typeDoc"] = description.doc.trimmed().isEmpty() ? QString() : docComment(description.doc) + "\n///";
    fields["description"] = describe(description).replace('\n', "\n    ");

    const QString prefix = fields["stem"] + '/' + fields["stem"];
    if (isEffect(description))
        return {{prefix + ".pri", expandTemplate("posteffect.pri", fields)},
                {prefix + "effect.h", expandTemplate("posteffect.h", fields, lists)},
                {prefix + "effect.cpp", expandTemplate("posteffect.cpp", fields, lists)}};
    OutputFiles files{{prefix + ".pri", expandTemplate("material.pri", fields)}};
    for (const char *name : {"properties.h", "properties.cpp", "shaderdata_p.h", "shaderdata.cpp", "material.h",
                             "material.cpp", "effect.h", "effect.cpp"})
        files.push_back({prefix + name, expandTemplate(name, fields, lists)});
    return files;
}

OutputFiles writeRegistration(const QString &function, std::vector<MaterialDescription> descriptions) {
    std::ranges::sort(descriptions, {}, &MaterialDescription::type);
    FieldLists lists;
    QString components;
    for (const MaterialDescription &description : descriptions) {
        lists["all"].push_back(namesOf(description));
        lists[isEffect(description) ? "effects" : "materials"].push_back(namesOf(description));
        components += expandTemplate(isEffect(description) ? "posteffect.qmltypes" : "material.qmltypes",
                                     namesOf(description), propertyLists(description));
    }

    const Fields fields{{"banner", generatedBanner},
                        {"function", function},
                        {"functionStem", function.toLower()},
                        {"components", components.trimmed()}};
    OutputFiles files;
    for (const QString extension : {".h", ".cpp", ".pri"})
        files.push_back({function.toLower() + extension, expandTemplate("register" + extension, fields, lists)});
    for (const QString name : {"qmldir", "materials.qmltypes"})
        files.push_back({"qml/Vitrine/Materials/" + name, expandTemplate(name, fields)});
    return files;
}

} // namespace Vitrine
