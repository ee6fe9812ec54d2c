#include "Decoders.h"

#include <Vitrine/LargeMemory.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace Vitrine {
namespace {

constexpr int channels = 4;

QString describe(QSize size) {
    return QString("%1 x %2 pixels").arg(size.width()).arg(size.height());
}

} // namespace

QSize fittedSize(QSize size) {
    const double factor = std::min({1.0, double(maxImageSide) / std::max(size.width(), size.height()),
                                    std::sqrt(double(maxImagePixels) / size.width() / size.height())});
    constexpr double roundingSlack = 1e-6;
    return QSize(int(size.width() * factor + roundingSlack), int(size.height() * factor + roundingSlack))
        .expandedTo({1, 1});
}

void checkPlausible(QSize size, const Bytes &encoded, double maxPixelsPerByte) {
    if (size.isEmpty())
        throw DecodingError{"its header gives it " + describe(size)};
    if (double(size.width()) * size.height() > maxPixelsPerByte * double(encoded.size()))
        throw DecodingError{QString("%1: its header claims %2, which %3 bytes cannot hold")
                                .arg(cutShort, describe(size))
                                .arg(encoded.size())};
}

void checkFitsInMemory(QSize size) {
    constexpr qint64 limit = qint64(maxImageSide) * maxImageSide;
    if (qint64(size.width()) * size.height() > limit)
        throw DecodingError{QString("it has %1, and the limit for its format is %2 in all; save it as PNG")
                                .arg(describe(size))
                                .arg(limit)};
}

QImage allocateImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull())
        throw DecodingError{"there is not enough memory for " + describe(size)};
    willFill(image.bits(), size_t(image.sizeInBytes()));
    return image;
}

RowSink::RowSink(QSize source, QSize target, QImage::Format format)
    : m_source(source), m_image(allocateImage(target, format)) {
    if (source == target)
        return;
    m_row.resize(size_t(source.width()) * m_image.depth() / 8 / sizeof(float));
    m_sums.resize(size_t(target.width()) * channels);
    for (qint64 column = 0; column <= target.width(); ++column)
        m_firstColumns.push_back(int(column * source.width() / target.width()));
}

uchar *RowSink::row() {
    return m_row.empty() ? m_image.scanLine(m_sourceRow) : reinterpret_cast<uchar *>(m_row.data());
}

void RowSink::finishRow() {
    ++m_sourceRow;
    if (m_row.empty())
        return;
    if (m_image.format() == QImage::Format_RGBA32FPx4)
        accumulate<float>();
    else
        accumulate<uchar>();
}

template <typename Component>
void RowSink::accumulate() {
    constexpr bool integral = std::is_integral_v<Component>;
    const int width = m_image.width();
    const auto *pixel = reinterpret_cast<const Component *>(m_row.data());
    for (int column = 0; column < width; ++column) {
        glm::vec<channels, std::conditional_t<integral, int, float>> sum(0);
        for (int x = m_firstColumns[column]; x < m_firstColumns[column + 1]; ++x, pixel += channels)
            sum += decltype(sum)(pixel[0], pixel[1], pixel[2], pixel[3]);
        for (int c = 0; c < channels; ++c)
            m_sums[column * channels + c] += float(sum[c]);
    }
    ++m_rowsSummed;
    if (m_sourceRow < qint64(m_targetRow + 1) * m_source.height() / m_image.height())
        return;

    auto *out = reinterpret_cast<Component *>(m_image.scanLine(m_targetRow++));
    for (int column = 0; column < width; ++column) {
        const float share = 1 / float(m_rowsSummed * (m_firstColumns[column + 1] - m_firstColumns[column]));
        for (int i = column * channels; i < (column + 1) * channels; ++i)
            out[i] = Component(std::exchange(m_sums[i], 0) * share + (integral ? 0.5F : 0.0F));
    }
    m_rowsSummed = 0;
}

DecodedImage fitted(QImage image) {
    const QSize size = image.size();
    if (fittedSize(size) == size)
        return {std::move(image), size};
    RowSink sink(size, fittedSize(size), image.format());
    for (int y = 0; y < size.height(); ++y) {
        std::memcpy(sink.row(), image.constScanLine(y), size_t(size.width()) * image.depth() / 8);
        sink.finishRow();
    }
    return {sink.takeImage(), size};
}

} // namespace Vitrine
