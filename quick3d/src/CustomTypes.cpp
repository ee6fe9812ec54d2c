#include "CustomTypes.h"

#include <MaterialGen/Names.h>
#include <Scene/CustomValues.h>
#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

#include <QMetaProperty>
#include <QVector2D>

namespace Vitrine::Quick3D {
namespace {

using PropertyType = MaterialProperty::Type;

std::optional<MaterialProperty> propertyOf(const QMetaProperty &property, const QVariant &value) {
    const auto made = [&](PropertyType type, const QVector4D &numbers) {
        return MaterialProperty{property.name(), type, {}, {numbers.x(), numbers.y(), numbers.z(), numbers.w()}};
    };
    const auto color = value.value<QColor>();
    switch (property.typeId()) {
    case QMetaType::Double:
        return made(PropertyType::Float, {value.toFloat(), 0, 0, 0});
    case QMetaType::Int:
        return made(PropertyType::Int, {value.toFloat(), 0, 0, 0});
    case QMetaType::Bool:
        return made(PropertyType::Bool, {value.toFloat(), 0, 0, 0});
    case QMetaType::QColor:
        return made(PropertyType::Color, {color.redF(), color.greenF(), color.blueF(), color.alphaF()});
    case QMetaType::QVector2D:
        return made(PropertyType::Vec2, QVector4D(value.value<QVector2D>()));
    case QMetaType::QVector3D:
        return made(PropertyType::Vec3, QVector4D(value.value<QVector3D>()));
    case QMetaType::QVector4D:
        return made(PropertyType::Vec4, value.value<QVector4D>());
    default:
        return property.metaType().flags() & QMetaType::PointerToQObject
                   ? std::optional(made(PropertyType::Texture2D, {}))
                   : std::nullopt;
    }
}

} // namespace

QQmlComponent *CustomTypes::find(const Material &material, Diagnostics &diagnostics) {
    const QString &type = std::get<CustomShading>(material.shading).type;
    const auto [entry, isNew] = m_found.try_emplace(type);
    QString fault;
    if (isNew)
        entry->second = lookUp(type, fault);
    if (!fault.isEmpty())
        diagnostics.push_back(
            {Severity::Warning, placeInExtension(material, "type"),
             QString("the PBR values of the material type \"%1\" are drawn, as %2").arg(type, fault)});
    return entry->second;
}

QQmlComponent *CustomTypes::lookUp(const QString &type, QString &fault) {
    QStringList imports = m_modules;
    if (const auto described = m_described.find(type); described != m_described.end()) {
        if (!m_folder)
            m_folder.emplace();
        fault = m_folder->isValid() ? "its description has errors" : m_folder->errorString();
        if (described->second.empty() || !m_folder->isValid())
            return nullptr;
        try {
            for (const OutputFile &file : described->second)
                writeFile(m_folder->filePath(type + '/' + file.path), file.content);
        } catch (const InputError &error) {
            fault = toText(error.diagnostic());
            return nullptr;
        }
        imports = QStringList('"' + toUrl(m_folder->filePath(type)).toString(QUrl::FullyEncoded) + '"');
    }
    // The file's text goes into QML, and the prefix keeps it from naming one of Qt's own types.
    for (const QString &import : isIdentifier(type) ? imports : QStringList()) {
        QQmlComponent &component =
            m_factory.componentOf(QString("import %1 as Own; Own.%2Material {}").arg(import, type).toUtf8());
        const std::unique_ptr<QObject> sample(component.isReady() ? component.create() : nullptr);
        if (sample && sample->inherits("QQuick3DCustomMaterial") && sample->property("alphaBlending").isValid()) {
            fault.clear();
            return &component;
        }
    }
    fault = "it is neither in the materialModules nor among the materialDescriptions";
    return nullptr;
}

MaterialDescription describe(const QObject &material, const QString &type) {
    const QMetaObject &meta = *material.metaObject();
    const QMetaObject *base = &meta;
    while (base->superClass() && qstrcmp(base->className(), "QQuick3DCustomMaterial") != 0)
        base = base->superClass();
    MaterialDescription description{type};
    // Those of the description come first.
    for (int index = base->propertyCount(); index < meta.indexOfProperty("alphaBlending"); ++index) {
        if (const auto property = propertyOf(meta.property(index), meta.property(index).read(&material)))
            description.properties.push_back(*property);
    }
    return description;
}

MaterialSettings customSettingsOf(const Material &material, const MaterialDescription &description,
                                  const QObject &object) {
    const Properties &given = std::get<CustomShading>(material.shading).properties;
    MaterialSettings settings{{{"alphaBlending", material.alphaMode == AlphaMode::Blend},
                               {"doubleSided", material.doubleSided},
                               {"alphaCutoff", material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0.0F}}};
    for (const MaterialProperty &property : description.properties) {
        const bool isTexture = property.type == PropertyType::Texture2D;
        if (const auto value = given.values.find(property.name); value != given.values.end() && !isTexture)
            settings.values[property.name] = toVariant(property, &value->second);
        const TextureRef *texture = given.texture(property.name);
        if (!texture || !isTexture)
            continue;
        settings.maps[property.name] = {texture->texture};
        if (object.property(qPrintable(property.name + "Transform")).typeId() == QMetaType::QMatrix4x4)
            settings.values[property.name + "Transform"] = toQt(glm::dmat4(texture->matrix()));
    }
    return settings;
}

} // namespace Vitrine::Quick3D
