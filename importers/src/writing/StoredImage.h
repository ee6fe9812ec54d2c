#pragma once

#include <Vitrine/Texture.h>

namespace Vitrine::Writing {

/// A PNG or JPEG file's bytes, which are the kinds that every reader of glTF takes.
struct StoredImage {
    QByteArray bytes; ///< Empty if the image is missing or broken.
    bool jpeg = false;
    bool original = false; ///< These are the bytes that were read.

    [[nodiscard]] const char *mimeType() const { return jpeg ? "image/jpeg" : "image/png"; }
    [[nodiscard]] const char *suffix() const { return jpeg ? ".jpg" : ".png"; }
};

/// The image's pixels, decoded now if they were not. Null if it is missing or broken.
[[nodiscard]] QImage pixelsOf(Image image);
/// Its own bytes if they are PNG or JPEG, else its pixels as a PNG.
[[nodiscard]] StoredImage store(const Image &image);

} // namespace Vitrine::Writing
