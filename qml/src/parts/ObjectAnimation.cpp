#include "ObjectAnimation.h"

#include <Scene/DisplayColor.h>

#include <QQuaternion>
#include <QVariant>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

namespace Vitrine {
namespace {

/// The part that a channel drives, and the name that Qt3D or Kuesa has for the property.
struct DrivenProperty {
    int part;
    QByteArray name;
    bool isAngle = false;
};

struct PropertyOfTarget {
    DrivenProperty operator()(const NodeTarget &target) const {
        constexpr std::array names{"translation", "rotation", "scale3D", "morphWeights", "", "enabled", "morphWeight"};
        return {target.node, target.property == NodeTarget::Property::Extra
                                 ? target.extra.toUtf8()
                                 : QByteArray(names[size_t(target.property)])};
    }
    DrivenProperty operator()(const MaterialTarget &target) const {
        constexpr std::array names{"", "alphaCutoff", "offset", "rotation", "scale"};
        return {target.material, target.part == MaterialTarget::Part::Value ? target.name.toUtf8()
                                                                            : QByteArray(names[size_t(target.part)])};
    }
    DrivenProperty operator()(const LightTarget &target) const {
        constexpr std::array names{"color", "intensity", "range", "innerConeAngle", "outerConeAngle"};
        return {target.light, names[size_t(target.property)], target.property >= LightTarget::Property::InnerConeAngle};
    }
    DrivenProperty operator()(const CameraTarget &target) const {
        constexpr std::array names{"fieldOfView", "aspectRatio", "right", "top", "nearPlane", "farPlane"};
        return {target.camera, names[size_t(target.property)], target.property == CameraTarget::Property::VerticalFov};
    }
};

QVariant asType(const std::vector<float> &numbers, QMetaType type) {
    glm::vec4 v(0, 0, 0, 1);
    std::copy_n(numbers.begin(), std::min(numbers.size(), size_t(4)), &v.x);
    switch (type.id()) {
    case QMetaType::QVector2D:
        return QVector2D(v.x, v.y);
    case QMetaType::QVector3D:
        return QVector3D(v.x, v.y, v.z);
    case QMetaType::QVector4D:
        return QVector4D(v.x, v.y, v.z, v.w);
    case QMetaType::QQuaternion:
        return QQuaternion(v.w, v.x, v.y, v.z);
    case QMetaType::QColor:
        return toDisplayColor(v);
    default:
        return type == QMetaType::fromType<QList<qreal>>()
                   ? QVariant::fromValue(QList<qreal>(numbers.begin(), numbers.end()))
                   : v.x;
    }
}

} // namespace

QByteArray animateObjects(const Animation &animation, double seconds, const QList<QObject *> &objects) {
    QByteArray lacking;
    std::vector<std::pair<size_t, int>> parts;
    for (size_t index = 0; index < animation.channels.size(); ++index) {
        const Channel &channel = animation.channels[index];
        const DrivenProperty driven = std::visit(PropertyOfTarget(), channel.target);
        auto part = std::ranges::find(parts, std::pair(channel.target.index(), driven.part));
        if (part == parts.end())
            part = parts.emplace(part, channel.target.index(), driven.part);
        QObject *object =
            objects.value(objects.size() == std::ssize(animation.channels) ? qsizetype(index) : part - parts.begin());
        const QVariant last = object ? object->property(driven.name) : QVariant();
        if (!last.isValid()) {
            lacking = object ? driven.name : lacking;
            continue;
        }
        std::vector<float> numbers(channel.width());
        channel.sample(seconds, numbers);
        if (driven.isAngle)
            numbers.front() = glm::degrees(numbers.front());
        object->setProperty(driven.name, asType(numbers, last.metaType()));
    }
    return lacking;
}

} // namespace Vitrine
