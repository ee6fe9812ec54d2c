#pragma once

#include "gltf/Schema.h"

namespace Vitrine::Writing {

/// The bytes of an image file.
struct StoredImage {
    QByteArray bytes; ///< Empty if the image is missing or broken.
    Gltf::ImageFormat format = Gltf::imageFormats.back();
    bool original = false; ///< These are the bytes that were read.
};

enum class ImageKinds {
    Plain, ///< PNG and JPEG, which every reader of glTF takes.
    WithExtensions,
};

/// The image's pixels, decoded now if they were not. Null if it is missing or broken.
[[nodiscard]] QImage pixelsOf(Image image);
/// Its own bytes if they are of one of those kinds, else its pixels as a PNG.
[[nodiscard]] StoredImage store(const Image &image, ImageKinds kinds = ImageKinds::Plain);

} // namespace Vitrine::Writing
