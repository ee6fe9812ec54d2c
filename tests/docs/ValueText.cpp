#include "ValueText.h"

#include <QColor>
#include <QMatrix4x4>
#include <QQuaternion>
#include <QRegularExpression>
#include <QVector2D>

namespace Vitrine::Test {
namespace {

QString numbers(std::initializer_list<double> values) {
    QStringList texts;
    for (const double value : values)
        texts << QString::number(value + 0.0, 'g', 4);
    return texts.join(", ");
}

} // namespace

QString qmlTypeName(const QString &type) {
    static const QMap<QString, QString> names{{"float", "real"},
                                              {"double", "real"},
                                              {"qreal", "real"},
                                              {"QString", "string"},
                                              {"QUrl", "url"},
                                              {"QColor", "color"},
                                              {"QVector2D", "vector2d"},
                                              {"QVector3D", "vector3d"},
                                              {"QVector4D", "vector4d"},
                                              {"QSize", "size"},
                                              {"QSizeF", "size"},
                                              {"QPointF", "point"},
                                              {"QRectF", "rect"},
                                              {"QQuaternion", "quaternion"},
                                              {"QMatrix4x4", "matrix4x4"},
                                              {"QVariant", "var"},
                                              {"QVariantMap", "var"},
                                              {"QJSValue", "var"},
                                              {"QVariantList", "list"},
                                              {"QStringList", "list of string"},
                                              {"QObject", "QtObject"},
                                              {"QQuickItem", "Item"},
                                              {"QMatrix3x3", "var"}};
    return names.value(type, type.startsWith("Qt3D") ? type.section("::Q", 1).replace("::", ".") : type);
}

bool needsUnit(const QString &qmlType) {
    return QStringList{"int", "real", "vector2d", "vector3d", "vector4d", "size", "point", "rect"}.contains(qmlType);
}

QString unitIn(const QString &comment) {
    static const QRegularExpression units(
        "\\b(scene units a second, each second|(?:scene units|radians|frames) a second|scene units|seconds|degrees|"
        "radians|pixels|texels|stops|0 to 1|factor|count|index|exponent|direction|linear light|texture coordinates|"
        "lux)\\b",
        QRegularExpression::CaseInsensitiveOption);
    const QString unit = units.match(comment).captured().toLower();
    return unit == "lux" ? "lux or candela"
                         : QString(unit).replace(" a second, each second", "/s²").replace(" a second", "/s");
}

QString valueText(const QMetaProperty &property, const QVariant &value) {
    if (property.isEnumType())
        return property.enumerator().valueToKey(value.toInt());
    if (property.metaType().flags().testFlag(QMetaType::PointerToQObject))
        return value.value<QObject *>() ? "its own" : "null";
    switch (value.typeId()) {
    case QMetaType::Float:
    case QMetaType::Double:
        return numbers({value.toDouble()});
    case QMetaType::QVector2D:
        return numbers({value.value<QVector2D>().x(), value.value<QVector2D>().y()});
    case QMetaType::QVector3D: {
        const auto vector = value.value<QVector3D>();
        return numbers({vector.x(), vector.y(), vector.z()});
    }
    case QMetaType::QVector4D: {
        const auto vector = value.value<QVector4D>();
        return numbers({vector.x(), vector.y(), vector.z(), vector.w()});
    }
    case QMetaType::QSize:
    case QMetaType::QSizeF:
        return value.toSizeF().isValid() ? numbers({value.toSizeF().width(), value.toSizeF().height()}) : "empty";
    case QMetaType::QPointF:
        return numbers({value.toPointF().x(), value.toPointF().y()});
    case QMetaType::QRectF: {
        const QRectF rect = value.toRectF();
        return numbers({rect.x(), rect.y(), rect.width(), rect.height()});
    }
    case QMetaType::QQuaternion:
        return value.value<QQuaternion>().isIdentity() ? "identity" : "turned";
    case QMetaType::QMatrix4x4:
        return value.value<QMatrix4x4>().isIdentity() ? "identity" : "moved";
    case QMetaType::QColor: {
        const auto color = value.value<QColor>();
        return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
    }
    default:
        break;
    }
    const QString text = value.typeId() != QMetaType::QString && value.canConvert<QVariantList>()
                             ? value.toStringList().join(", ")
                             : value.toString();
    return text.isEmpty() ? "empty" : text;
}

} // namespace Vitrine::Test
