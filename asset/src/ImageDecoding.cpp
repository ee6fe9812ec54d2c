#include <Vitrine/ImageDecoding.h>

#include <QBuffer>
#include <QImageReader>

#include <stb_image.h>

#include <algorithm>
#include <cmath>

namespace Vitrine {
namespace {

QSize fittedSize(QSize size) {
    const double factor = std::min({1.0, double(maxImageSide) / std::max(size.width(), size.height()),
                                    std::sqrt(double(maxImagePixels) / size.width() / size.height())});
    return QSize(int(size.width() * factor), int(size.height() * factor)).expandedTo({1, 1});
}

QImage decodeRadiance(const Bytes &encoded, QString &failure) {
    int width = 0;
    int height = 0;
    float *pixels = stbi_loadf_from_memory(reinterpret_cast<const stbi_uc *>(encoded.data()), int(encoded.size()),
                                           &width, &height, nullptr, 4);
    if (!pixels) {
        failure = stbi_failure_reason();
        return {};
    }
    return {reinterpret_cast<uchar *>(pixels), width, height, QImage::Format_RGBA32FPx4, stbi_image_free, pixels};
}

} // namespace

Diagnostics decodeImage(Image &image) {
    const QString name = image.path.isEmpty() ? QString("the image") : QString("the image \"%1\"").arg(image.path);
    QString failure;
    if (image.encoded.rawArray().startsWith("#?")) {
        image.pixels = decodeRadiance(image.encoded, failure);
    } else {
        QByteArray data = image.encoded.rawArray();
        QBuffer buffer(&data);
        QImageReader reader(&buffer);
        const QSize size = reader.size();
        if (!size.isEmpty() && fittedSize(size) != size)
            reader.setScaledSize(fittedSize(size));
        image.pixels = reader.read();
        failure = reader.errorString();
        image.pixels.convertTo(image.pixels.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    }
    if (image.pixels.isNull())
        return {{Severity::Warning, image.place, QString("cannot decode %1: %2").arg(name, failure)}};
    return {};
}

} // namespace Vitrine
