#include <Vitrine/MaterialProperties.h>

#include "DisplayColor.h"
#include "PoseEditor.h"

#include <Vitrine/PbrModel.h>

#include <QJSValue>
#include <QMetaProperty>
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

void MaterialProperties::attach(PoseEditor *editor, int index) {
    m_editor = editor;
    m_index = index;
    m_announced = material();
    setObjectName(m_announced.name);
    for (int i = staticMetaObject.propertyOffset(); i < metaObject()->propertyCount(); ++i)
        m_announcedValues << metaObject()->property(i).read(this);
    connect(editor, &PoseEditor::changed, this, &MaterialProperties::announceChanges);
}

const Material &MaterialProperties::material() const {
    return m_editor ? m_editor->pose().materials[m_index] : m_announced;
}

void MaterialProperties::edit(std::function<void(Material &)> change) {
    if (!m_editor)
        return;
    m_editor->edit([index = m_index, change = std::move(change)](Model &model) { change(model.editMaterial(index)); });
    announceChanges();
}

void MaterialProperties::announceChanges() {
    if (m_announced == material())
        return;
    m_announced = material();
    for (int i = 0; i < m_announcedValues.size(); ++i) {
        const QMetaProperty property = metaObject()->property(staticMetaObject.propertyOffset() + i);
        const QVariant now = property.read(this);
        if (std::exchange(m_announcedValues[i], now) != now)
            property.notifySignal().invoke(this, QGenericArgument(now.typeName(), now.constData()));
    }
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
    return use && m_editor ? m_editor->texture(use->texture, srgb) : nullptr;
}

void MaterialProperties::setTexture(const QString &name, Qt3DRender::QAbstractTexture *texture) {
    if (!m_editor)
        return;
    const QStringList known =
        knownNames(material(), pbrTextures(), m_editor->asset().materials[m_index].properties.textures);
    if (!known.contains(name))
        return warn(material(), QString("has no texture \"%1\"%2").arg(name, didYouMean(name, known)));
    edit([name, index = texture ? m_editor->textureIndex(texture) : -1](Material &material) {
        if (index < 0)
            material.properties.textures.erase(name);
        else
            material.properties.textures[name].texture = index;
    });
}

} // namespace Vitrine
