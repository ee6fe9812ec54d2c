#include "Wording.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace Vitrine::Viewer {

QString numberText(double value) {
    const double size = std::abs(value);
    if (size >= 1e4 && size < 1e12)
        return QString::number(value, 'f', 0);
    if (size >= 1e-9 && size < 1e-4)
        return QString::number(value, 'f', 1 - int(std::floor(std::log10(size))));
    return QString::number(value + 0.0, 'g', 4);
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

QString sizeText(const Asset &asset, const glm::dvec3 &size) {
    const QString numbers = vectorText(size, " × ");
    return asset.format == "gltf" ? QCoreApplication::translate("Wording", "%1 m").arg(numbers)
                                  : QCoreApplication::translate("Wording", "%1 units").arg(numbers);
}

QString distinctName(const Asset &asset, int image) {
    const QString name = QFileInfo(asset.images[image].path).fileName();
    qsizetype shared = asset.images.size() > 1 ? name.lastIndexOf('.') : 0;
    for (const Image &other : asset.images) {
        const QString otherName = QFileInfo(other.path).fileName();
        shared = std::min(shared, qsizetype(std::ranges::mismatch(name, otherName).in1 - name.begin()));
    }
    static const QRegularExpression separator("[-_ ]");
    const qsizetype start = shared > 0 ? name.left(shared).lastIndexOf(separator) + 1 : 0;
    return start > 0 ? "…" + name.mid(start) : name;
}

QString spelledOut(QString name) {
    static const QRegularExpression suffix("(Factor|Texture)$");
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    name = name.remove(suffix).replace(wordStart, " ").toLower().replace("color", "colour");
    name = name.left(1).toUpper() + name.mid(1);
    return name.replace(QRegularExpression("\\b[iI]or$"), "IOR");
}

} // namespace Vitrine::Viewer
