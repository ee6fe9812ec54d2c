#include <Vitrine/MaterialProperties.h>

#include "PoseEditor.h"
#include "PropertyChanges.h"
#include <Scene/DisplayColor.h>

#include <Render/NodeTree.h>
#include <Vitrine/PbrModel.h>

#include <QJSValue>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

namespace Vitrine {
namespace {

using Numbers = QVarLengthArray<double, 4>;

/// Materials of the other formats work in display values, and have only the properties that their file sets.
bool isPbr(const Material &material) {
    return std::holds_alternative<PbrShading>(material.shading) ||
           std::holds_alternative<CustomShading>(material.shading);
}

Value valueOf(const Material &material, const QString &name) {
    return isPbr(material) ? pbrValue(material, name) : material.properties.value(name);
}

template <typename Model, typename Map>
QStringList knownNames(const Material &material, std::span<const Model> model, const Map &own) {
    QStringList names;
    for (const auto &entry : own)
        names << entry.first;
    for (const Model &entry : isPbr(material) ? model : std::span<const Model>())
        names << entry.name;
    return names;
}

/// Empty for anything but finite numbers. A colour gives `count` numbers if it can.
Numbers toNumbers(QVariant value, const Material &material, qsizetype count) {
    if (value.metaType() == QMetaType::fromType<QJSValue>())
        value = value.value<QJSValue>().toVariant();
    Numbers numbers;
    const auto take = [&numbers](const auto &vector, int size) {
        for (int i = 0; i < size; ++i)
            numbers << vector[i];
    };
    const int type = value.typeId();
    if (type == QMetaType::QVector2D) {
        take(value.value<QVector2D>(), 2);
    } else if (type == QMetaType::QVector3D) {
        take(value.value<QVector3D>(), 3);
    } else if (type == QMetaType::QVector4D) {
        take(value.value<QVector4D>(), 4);
    } else if (type == QMetaType::QColor || type == QMetaType::QString) {
        const auto color = value.value<QColor>();
        const glm::vec4 shown(color.redF(), color.greenF(), color.blueF(), color.alphaF());
        if (color.isValid())
            take(isPbr(material) ? toLinear(color) : shown, count == 3 ? 3 : 4);
    } else {
        for (const QVariant &item :
             value.canConvert<QVariantList>() ? value.value<QVariantList>() : QVariantList{value}) {
            bool isNumber = false;
            numbers << item.toDouble(&isNumber);
            if (!isNumber)
                return {};
        }
    }
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }) ? numbers : Numbers();
}

void warn(const Material &material, const QString &problem) {
    qWarning().noquote() << QString("Vitrine: the material \"%1\" %2").arg(material.name, problem);
}

} // namespace

MaterialProperties::MaterialProperties(bool unlit, QNode *parent) : QNode(parent) {
    m_announced.shading = PbrShading{unlit};
}

MaterialProperties::~MaterialProperties() = default;

/// Not in the constructor, where the derived classes' properties are not there yet.
void MaterialProperties::rememberValues() {
    if (!m_changes)
        m_changes =
            std::make_unique<PropertyChanges>(*this, staticMetaObject.propertyOffset(), firstQmlProperty(*this));
}

void MaterialProperties::attach(PoseEditor *editor, int index) {
    m_editor = editor;
    m_index = index;
    m_announced = material();
    setObjectName(m_announced.name);
    rememberValues();
    connect(editor, &PoseEditor::changed, this, &MaterialProperties::announceChanges);
}

const Material &MaterialProperties::material() const {
    return m_editor ? m_editor->pose().materials[m_index] : m_announced;
}

void MaterialProperties::edit(std::function<void(Material &)> change) {
    if (m_editor) {
        m_editor->edit(
            [index = m_index, change = std::move(change)](Model &model) { change(model.editMaterial(index)); });
        return announceChanges();
    }
    rememberValues();
    change(m_announced);
    m_changes->announce();
    emit anyPropertyChanged();
}

void MaterialProperties::announceChanges() {
    if (m_announced == material())
        return;
    m_announced = material();
    m_changes->announce();
    emit anyPropertyChanged();
}

TextureRef MaterialProperties::use(const QString &map) const {
    const TextureRef *found = material().properties.texture(map);
    return found ? *found : TextureRef();
}

void MaterialProperties::editUse(const QString &map, const std::function<void(TextureRef &)> &change) {
    edit([map, change](Material &material) {
        change(material.properties.textures[map]);
        if (material.properties.textures[map] == TextureRef())
            material.properties.textures.erase(map);
    });
}

void MaterialProperties::setTexCoordSet(const QString &map, int set) {
    editUse(map, [set](TextureRef &use) { use.texCoord = set; });
}

TextureTransform *MaterialProperties::textureTransform(const QString &map) {
    auto *made = findChild<TextureTransform *>(map, Qt::FindDirectChildrenOnly);
    return made ? made : new TextureTransform(*this, map);
}

void MaterialProperties::setReceivesShadows(bool on) {
    edit([on](Material &material) { material.receivesShadows = on; });
}

void MaterialProperties::setAlphaMode(AlphaMode mode) {
    edit([mode](Material &material) { material.alphaMode = Vitrine::AlphaMode(mode); });
}

void MaterialProperties::setAlphaCutoff(float cutoff) {
    edit([cutoff](Material &material) { material.alphaCutoff = cutoff; });
}

void MaterialProperties::setDoubleSided(bool on) {
    edit([on](Material &material) { material.doubleSided = on; });
}

QColor MaterialProperties::color(const QString &name) const {
    return toDisplayColor(valueOf(material(), name).toVec4());
}

QVariant MaterialProperties::value(const QString &name) const {
    const Numbers numbers = valueOf(material(), name).numbers;
    if (numbers.size() < 2)
        return numbers.empty() ? QVariant() : numbers.front();
    return QVariantList(numbers.begin(), numbers.end());
}

void MaterialProperties::setValue(const QString &name, const QVariant &value) {
    Value next = valueOf(material(), name);
    const qsizetype count = next.numbers.size();
    if (count == 0) {
        const QStringList known = knownNames(material(), pbrValues(), material().properties.values);
        return warn(material(), QString("has no value \"%1\"%2").arg(name, didYouMean(name, known)));
    }
    next.numbers = toNumbers(value, material(), count);
    if (next.numbers.size() != count) {
        const QString wanted = count == 1 ? QString("a number") : QString("%1 numbers").arg(count);
        return warn(material(), QString("needs %1 for \"%2\"").arg(wanted, name));
    }
    edit([name, next](Material &material) { material.properties.values[name] = next; });
}

Qt3DRender::QAbstractTexture *MaterialProperties::texture(const QString &name) const {
    const TextureRef *use = material().properties.texture(name);
    const bool srgb = isPbr(material()) && std::ranges::any_of(pbrTextures(), [&](const PbrTexture &slot) {
                          return slot.srgb && name == QLatin1String(slot.name);
                      });
    if (!use)
        return nullptr;
    return m_editor ? m_editor->texture(use->texture, srgb) : m_ownTextures.value(use->texture).data();
}

int MaterialProperties::ownTextureIndex(Qt3DRender::QAbstractTexture *texture) {
    if (!m_ownTextures.contains(texture)) {
        m_ownTextures << texture;
        adoptStray(texture, this);
        connect(texture, &QNode::nodeDestroyed, this, [this, index = m_ownTextures.size() - 1] {
            edit([&](Material &) { m_ownTextures[index] = nullptr; });
        });
    }
    return int(m_ownTextures.indexOf(texture));
}

void MaterialProperties::setTexture(const QString &name, Qt3DRender::QAbstractTexture *texture) {
    const Material &original = m_editor ? m_editor->asset().materials[m_index] : m_announced;
    const QStringList known = knownNames(material(), pbrTextures(), original.properties.textures);
    if (!known.contains(name))
        return warn(material(), QString("has no texture \"%1\"%2").arg(name, didYouMean(name, known)));
    const int index = texture ? (m_editor ? m_editor->textureIndex(texture) : ownTextureIndex(texture)) : -1;
    editUse(name, [index](TextureRef &use) { use.texture = index; });
}

} // namespace Vitrine
