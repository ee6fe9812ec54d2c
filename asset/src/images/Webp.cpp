#include "Decoders.h"

#include <webp/demux.h>

namespace Vitrine {

DecodedImage decodeWebp(const Bytes &encoded) {
    constexpr size_t riffHeaderSize = 8;
    if (encoded.size() < riffHeaderSize + numberAt<quint32>(encoded, 4))
        throw DecodingError{cutShort};
    // Of an animation, the first frame stands for all.
    const WebPData data{reinterpret_cast<const uint8_t *>(encoded.data()), encoded.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer *)> file(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame{};
    if (!file || !WebPDemuxGetFrame(file.get(), 1, &frame))
        throw DecodingError{damagedHeader};
    const QSize size(frame.width, frame.height);
    checkFitsInMemory(size);
    QImage image = allocateImage(size, eightBitFormat(frame.has_alpha != 0));
    if (!WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, image.bits(), size_t(image.sizeInBytes()),
                            int(image.bytesPerLine())))
        throw DecodingError{"its pixels are damaged"};
    return fitted(std::move(image));
}

} // namespace Vitrine
