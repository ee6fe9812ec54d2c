#include "Pixels.h"

#include <algorithm>

namespace Vitrine::Test {

int colorDistance(const QColor &a, const QColor &b) {
    if (!a.isValid() || !b.isValid())
        return 256;
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                     std::abs(a.alpha() - b.alpha())});
}

QColor colorAt(const QImage &picture, double x, double y) {
    return picture.pixelColor(int(x * picture.width()), int(y * picture.height()));
}

} // namespace Vitrine::Test
