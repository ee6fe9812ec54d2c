#include "Decoders.h"

#ifndef VITRINE_WITHOUT_AVIF
#include <avif/avif.h>
#endif

namespace Vitrine {

#ifdef VITRINE_WITHOUT_AVIF

DecodedImage decodeAvif(const Bytes & /*encoded*/) {
    throw DecodingError{"this build of Vitrine has no AVIF; see VITRINE_WITH_AVIF"};
}

#else

DecodedImage decodeAvif(const Bytes &encoded) {
    const auto check = [](avifResult result) {
        if (result != AVIF_RESULT_OK)
            throw DecodingError{result == AVIF_RESULT_TRUNCATED_DATA ? cutShort : avifResultToString(result)};
    };
    const std::unique_ptr<avifDecoder, void (*)(avifDecoder *)> decoder(avifDecoderCreate(), avifDecoderDestroy);
    // Older encoders leave out boxes that say nothing new.
    decoder->strictFlags = AVIF_STRICT_DISABLED;
    check(avifDecoderSetIOMemory(decoder.get(), reinterpret_cast<const uint8_t *>(encoded.data()), encoded.size()));
    // With the size known, libavif takes data past the end for a fault of the header.
    decoder->io->sizeHint = 0;
    check(avifDecoderParse(decoder.get()));
    check(avifDecoderNextImage(decoder.get()));

    avifRGBImage rgb{};
    avifRGBImageSetDefaults(&rgb, decoder->image);
    QImage image = allocateImage({int(rgb.width), int(rgb.height)}, eightBitFormat(decoder->alphaPresent != 0));
    rgb.depth = 8;
    rgb.pixels = image.bits();
    rgb.rowBytes = uint32_t(image.bytesPerLine());
    check(avifImageYUVToRGB(decoder->image, &rgb));
    return fitted(std::move(image));
}

#endif

} // namespace Vitrine
