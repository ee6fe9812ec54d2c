#include "ColorVector.h"
#include <Qml/QmlPlace.h>

#include <Vitrine/SceneMaterial.h>

#include <QMatrix4x4>
#include <QMetaEnum>
#include <QVector2D>

namespace Vitrine {

namespace {

constexpr size_t maxTextures = 8;

QString samplerOf(const SceneTexture &texture) {
    const SceneTexture::Type type =
        texture.isCube() ? SceneTexture::CubeMap : std::max(texture.type(), SceneTexture::Diffuse);
    return "texture_" + QString(QMetaEnum::fromType<SceneTexture::Type>().valueToKey(type)).toLower();
}

Value floats(const float *first, int count, int columns = 1) {
    Value value;
    value.columns = columns;
    std::copy_n(first, count, std::back_inserter(value.numbers));
    return value;
}

std::optional<Value> valueOf(const QVariant &variant) {
    switch (variant.typeId()) {
    case QMetaType::Bool:
        return variant.toBool();
    case QMetaType::QColor:
        return glm::vec4(rgbOf(variant.value<QColor>()), variant.value<QColor>().alphaF());
    case QMetaType::QPointF:
        return glm::vec2(variant.toPointF().x(), variant.toPointF().y());
    case QMetaType::QVector2D:
        return glm::vec2(variant.value<QVector2D>().x(), variant.value<QVector2D>().y());
    case QMetaType::QVector3D: {
        const auto vector = variant.value<QVector3D>();
        return glm::vec3(vector.x(), vector.y(), vector.z());
    }
    case QMetaType::QVector4D: {
        const auto vector = variant.value<QVector4D>();
        return glm::vec4(vector.x(), vector.y(), vector.z(), vector.w());
    }
    case QMetaType::QMatrix4x4:
        return floats(variant.value<QMatrix4x4>().constData(), 16, 4);
    default:
        break;
    }
    Value value;
    for (const QVariant &element : variant.typeId() == QMetaType::QVariantList ? variant.toList() : QList{variant}) {
        bool isNumber = false;
        value.numbers.push_back(element.toDouble(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    return value;
}

} // namespace

void SceneMaterial::addTexture(SceneTexture *texture) {
    if (texture && !texture->parent())
        texture->setParent(this);
    m_textures << texture;
}

QQmlListProperty<SceneTexture> SceneMaterial::textureList() {
    using List = QQmlListProperty<SceneTexture>;
    static constexpr auto owner = [](List *list) { return static_cast<SceneMaterial *>(list->object); };
    return {this,
            nullptr,
            [](List *list, SceneTexture *texture) { owner(list)->addTexture(texture); },
            [](List *list) { return owner(list)->m_textures.size(); },
            [](List *list, qsizetype index) { return owner(list)->m_textures.value(index).data(); },
            [](List *list) { owner(list)->clearTextures(); }};
}

Diagnostics SceneMaterial::applyTo(DrawCall &call) const {
    call.diffuse = rgbOf(m_diffuse);
    call.emissive = rgbOf(m_emissive);
    call.specular = rgbOf(m_specular);
    call.shininess = m_shininess;
    call.offered["uDetailTextureFactor"] = double(m_detailTextureFactor);

    Diagnostics problems;
    const auto refuse = [&](const QString &cause) { problems.push_back({Severity::Error, placeOf(this), cause}); };
    for (const SceneTexture *texture : m_textures) {
        if (!texture)
            continue;
        std::ranges::copy(texture->diagnostics(), std::back_inserter(problems));
        const std::shared_ptr<const DrawTexture> drawn = texture->drawTexture();
        if (drawn && !call.textures.emplace(samplerOf(*texture), drawn).second)
            refuse("a material has two textures for " + samplerOf(*texture) + "; Unknown counts as Diffuse");
    }
    if (call.textures.size() > maxTextures)
        refuse(QString("a material has at most %1 textures").arg(maxTextures));
    for (const auto &[name, variant] : m_uniforms.asKeyValueRange()) {
        if (const std::optional<Value> value = valueOf(variant))
            call.uniforms[name] = *value;
        else
            refuse(QString("the uniform \"%1\" is no number, vector, colour or matrix").arg(name));
    }
    return problems;
}

} // namespace Vitrine
