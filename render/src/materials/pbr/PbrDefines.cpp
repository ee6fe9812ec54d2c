#include "PbrDefines.h"

#include "device/Device.h"

#include <Vitrine/PbrModel.h>

#include <QMetaEnum>

namespace Vitrine {

const QByteArrayList &valueDefines() {
    static const QByteArrayList defines = [] {
        QByteArrayList list{"VALUE_COUNT " + QByteArray::number(pbrValues().size() + 1)};
        int index = 0;
        for (const PbrValue &value : pbrValues()) {
            list << value.name + (" materialValues[" + QByteArray::number(++index)) + "]." +
                        QByteArray("xyzw", value.fallback.rows());
        }
        return list;
    }();
    return defines;
}

QByteArrayList inputDefines(const DrawVariant &variant) {
    QByteArrayList defines;
    for (const char *input : {"HAS_NORMAL", "HAS_TANGENT", "HAS_COLOR", "POINTS"}) {
        if (variant.defines.contains(input))
            defines << input;
    }
    return defines;
}

bool canBeLit(const DrawVariant &variant) {
    return variant.options.view == Look::Shaded && (variant.triangles || variant.defines.contains("HAS_NORMAL"));
}

QByteArrayList viewDefines(const DrawOptions &options, bool isLit) {
    QByteArrayList defines;
    if (options.view != Look::Shaded)
        defines << "CHANNEL show" + QByteArray(QMetaEnum::fromType<Look::View>().valueToKey(options.view));
    if (Device::get().maxSamples < 2)
        defines << "MAY_SUPERSAMPLE";
    if (!isLit)
        return defines << "UNSHADED";
    if (options.lamps)
        defines << "LAMPS";
    if (options.receivesShadows)
        defines << "SHADOWS";
    if (options.reflection)
        defines << "REFLECTION";
    return defines;
}

} // namespace Vitrine
