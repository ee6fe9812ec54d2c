#include "Wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace Vitrine::Viewer {

QString numberText(double value) {
    const bool whole = std::abs(value) >= 1e4 && std::abs(value) < 1e12;
    return whole ? QString::number(value, 'f', 0) : QString::number(value + 0.0, 'g', 4);
}

QString countText(size_t count) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qulonglong(count));
}

QString vectorText(const glm::dvec3 &vector, const QString &separator) {
    const double noise = 1e-7 * glm::length(vector);
    QStringList parts;
    for (const double part : {vector.x, vector.y, vector.z})
        parts << numberText(std::abs(part) < noise ? 0 : part);
    return parts.join(separator);
}

QString placeText(const glm::dvec3 &point, double size) {
    const int decimals = std::isnormal(size) ? std::clamp(3 - int(std::floor(std::log10(size))), 0, 12) : 3;
    QStringList parts;
    for (const double part : {point.x, point.y, point.z}) {
        const double unit = std::pow(10, -decimals);
        parts << QString::number(std::round(part / unit) * unit + 0.0, 'f', decimals);
    }
    return parts.join(",  ");
}

QString lengthText(const Asset &asset, double length) {
    return asset.format == "gltf" ? QCoreApplication::translate("Wording", "%1 m").arg(numberText(length))
                                  : numberText(length);
}

QString spelledOut(QString name) {
    static const QRegularExpression suffix("(Factor|Texture)$");
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    name = name.remove(suffix).replace(wordStart, " ").toLower();
    name = name.left(1).toUpper() + name.mid(1);
    return name.replace(QRegularExpression("\\b[iI]or$"), "IOR");
}

} // namespace Vitrine::Viewer
